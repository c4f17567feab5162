phenomenon: apposition
language: fr
description: Two phrases that name the same thing, against lists, vocatives and other nouns between commas.
items:
  - id: name-then-role
    subtype: loose-subject
    text: $name, mon $role, arrive demain.
    vary:
      name: [Paul, Hugo, Karim]
      role: [voisin, cousin]
    expect:
      - apposition($name, $role)
      - subject($name, arrive)

  - id: role-then-name
    subtype: loose-subject
    text: Notre $role, $name, part en juin.
    vary:
      role: [directrice, comptable, voisine]
      name: [Jeanne, Sarah]
    expect:
      - apposition($role, $name)
      - subject($role, part)

  - id: indefinite
    subtype: loose-subject
    text: Son $pet, un vieux $breed, dort dehors.
    vary:
      pet: [chien, protégé]
      breed: [caniche, labrador, teckel]
    expect:
      - apposition($pet, $breed)
      - subject($pet, dort)

  - id: bare-noun
    subtype: loose-subject
    text: $name, $job à Lyon, gagne bien sa vie.
    vary:
      name: [Nina, Claire]
      job: [avocate, pharmacienne, dentiste]
    expect:
      - apposition|modifier($job, $name)
      - subject($name, gagne)

  - id: city
    subtype: loose-subject
    text: $city, la capitale du pays, attire les $people.
    vary:
      city: [Lisbonne, Rome, Madrid]
      people: [touristes, étudiants]
    expect:
      - apposition($city, capitale)
      - subject($city, attire)

  - id: species
    subtype: loose-subject
    text: Le $bird, un petit oiseau, vit dans nos $places.
    vary:
      bird: [moineau, pinson, roitelet]
      places: [jardins, forêts]
    expect:
      - apposition($bird, oiseau)
      - subject($bird, vit)

  - id: superlative
    subtype: loose-subject
    text: Le $thing, le meilleur $kind du quartier, ferme demain.
    vary:
      thing: [Central, Balto]
      kind: [café, restaurant, bar]
    expect:
      - apposition($thing, $kind)
      - subject($thing, ferme)

  - id: plural
    subtype: loose-subject
    text: Mes $people, deux jeunes $jobs, déménagent bientôt.
    vary:
      people: [voisins, locataires]
      jobs: [médecins, musiciens, ingénieurs]
    expect:
      - apposition($people, $jobs)
      - subject($people, déménagent)

  - id: before-auxiliary
    subtype: loose-subject
    text: Le $winner, un $job breton, a remercié le public.
    vary:
      winner: [gagnant, vainqueur]
      job: [pêcheur, boulanger, marin]
    expect:
      - apposition($winner, $job)
      - subject($winner, remercié)

  - id: number-mismatch
    subtype: loose-subject
    text: Les $animals, sa grande passion, $verb cher.
    vary:
      animals: [chevaux, voyages, timbres]
      verb: [coûtent, reviennent]
    expect:
      - apposition($animals, passion)
      - subject($animals, $verb)

  - id: object-name
    subtype: loose-object
    text: Nous attendons $name, notre $role.
    vary:
      name: [Marc, Louis, Samir]
      role: [guide, chauffeur]
    expect:
      - apposition($name, $role)
      - object($name, attendons)

  - id: object-role
    subtype: loose-object
    text: Léa a rencontré son futur $role, $name.
    vary:
      role: [patron, associé, collègue]
      name: [Victor, Antoine]
    expect:
      - apposition($role, $name)
      - object($role, rencontré)

  - id: object-description
    subtype: loose-object
    text: Il a vendu sa $vehicle, une $state épave.
    vary:
      vehicle: [voiture, moto, camionnette]
      state: [vieille, véritable]
    expect:
      - apposition($vehicle, épave)
      - object($vehicle, vendu)

  - id: object-dish
    subtype: loose-object
    text: Le chef prépare sa spécialité, une $dish aux $food.
    vary:
      dish: [tarte, soupe, omelette]
      food: [poireaux, champignons]
    expect:
      - apposition(spécialité, $dish)
      - object(spécialité, prépare)

  - id: object-then-complement
    subtype: loose-object
    text: Nina présente $name, son $role, à ses parents.
    vary:
      name: [Hugo, Karim, Thomas]
      role: [fiancé, compagnon]
    expect:
      - apposition($name, $role)
      - complement(parents, présente)

  - id: attribute
    subtype: loose-object
    text: Cet homme est $name, notre nouveau $role.
    vary:
      name: [Bernard, Michel, Olivier]
      role: [gardien, jardinier]
    expect:
      - apposition($name, $role)

  - id: dative
    subtype: loose-in-prepositional-phrase
    text: J'écris à $name, ma $role.
    vary:
      name: [Jeanne, Louise, Emma]
      role: [marraine, nièce]
    expect:
      - apposition($name, $role)
      - complement($name, écris)

  - id: place
    subtype: loose-in-prepositional-phrase
    text: Ils vivent à $town, une petite $kind.
    vary:
      town: [Dinan, Figeac, Sarlat]
      kind: [ville, commune]
    expect:
      - apposition($town, $kind)
      - attaches($town, vivent)

  - id: company
    subtype: loose-in-prepositional-phrase
    text: Luc voyage avec son $role, un $job retraité.
    vary:
      role: [oncle, parrain]
      job: [facteur, marin, professeur]
    expect:
      - apposition($role, $job)
      - attaches($role, voyage)

  - id: fronted
    subtype: loose-in-prepositional-phrase
    text: Chez $name, mon $role, tout brille.
    vary:
      name: [Victor, Louis, Marc]
      role: [cousin, oncle]
    expect:
      - apposition($name, $role)
      - attaches($name, brille)
      - subject(tout, brille)

  - id: date
    subtype: loose-in-prepositional-phrase
    text: Nous fermons $day, le jour de la $event.
    vary:
      day: [lundi, jeudi, samedi]
      event: [foire, grève]
    expect:
      - apposition($day, jour)
      - attaches($day, fermons)

  - id: anchor-high
    subtype: anchor
    text: La sœur de Paul, une $quality $job, vit ici.
    vary:
      quality: [jeune, excellente]
      job: [avocate, danseuse, chirurgienne]
    expect:
      - apposition(sœur, $job)
      - subject(sœur, vit)

  - id: anchor-low
    subtype: anchor
    text: Le chien de Paul, mon $quality $role, aboie souvent.
    vary:
      quality: [nouveau, jeune]
      role: [voisin, collègue, locataire]
    expect:
      - apposition(Paul, $role)
      - subject(chien, aboie)

  - id: anchor-thing
    subtype: anchor
    pair: voiture-$name-$verb
    text: La voiture de $name, une vieille berline, $verb mal.
    vary:
      name: [Léa, Nina, Sarah]
      verb: [démarre, freine]
    expect:
      - apposition(voiture, berline)
      - subject(voiture, $verb)

  - id: anchor-owner
    subtype: anchor
    pair: voiture-$name-$verb
    text: La voiture de $name, une vieille amie, $verb mal.
    vary:
      name: [Léa, Nina, Sarah]
      verb: [démarre, freine]
    expect:
      - apposition($name, amie)
      - subject(voiture, $verb)

  - id: anchor-mayor
    subtype: anchor
    pair: maire-$town-$verb
    text: Le maire de $town, un ancien instituteur, $verb demain.
    vary:
      town: [Dinan, Vannes, Sète]
      verb: [parlera, démissionnera]
    expect:
      - apposition(maire, instituteur)
      - subject(maire, $verb)

  - id: anchor-town
    subtype: anchor
    pair: maire-$town-$verb
    text: Le maire de $town, un ancien port, $verb demain.
    vary:
      town: [Dinan, Vannes, Sète]
      verb: [parlera, démissionnera]
    expect:
      - apposition($town, port)
      - subject(maire, $verb)

  - id: anchor-book
    subtype: anchor
    pair: livre-$work-$name
    text: J'ai lu le $work de $name, un court récit.
    vary:
      work: [livre, manuscrit]
      name: [Claire, Marc, Jeanne]
    expect:
      - apposition($work, récit)

  - id: anchor-author
    subtype: anchor
    pair: livre-$work-$name
    text: J'ai lu le $work de $name, un jeune talent.
    vary:
      work: [livre, manuscrit]
      name: [Claire, Marc, Jeanne]
    expect:
      - apposition($name, talent)

  - id: kin-name
    subtype: close
    text: Mon $kin $name travaille ici.
    vary:
      kin: [frère, oncle, ami]
      name: [Paul, Karim]
    expect:
      - apposition($kin, $name)
      - subject($kin|$name, travaille)

  - id: title-name
    subtype: close
    text: Le $title $name reçoit le matin.
    vary:
      title: [docteur, professeur, juge]
      name: [Morel, Garnier]
    expect:
      - apposition($title, $name)
      - subject($title|$name, reçoit)

  - id: close-object
    subtype: close
    text: Nous invitons ta $kin $name.
    vary:
      kin: [cousine, tante, sœur]
      name: [Louise, Emma]
    expect:
      - apposition($kin, $name)
      - object($kin|$name, invitons)

  - id: close-in-phrase
    subtype: close
    text: Elle joue avec son $pet $name.
    vary:
      pet: [chien, chat, lapin]
      name: [Filou, Biscuit]
    expect:
      - apposition($pet, $name)
      - attaches($pet|$name, joue)

  - id: job-full-name
    subtype: close
    text: La $job $name Morel expose ses œuvres.
    vary:
      job: [photographe, sculptrice, peintre]
      name: [Anne, Julie]
    expect:
      - apposition($job, $name)
      - subject($job|$name, expose)

  - id: mentioned-word
    subtype: close
    text: Le mot « $word » $verb souvent.
    vary:
      word: [liberté, courage, silence]
      verb: [revient, apparaît]
    expect:
      - apposition|modifier($word, mot)
      - subject(mot|$word, $verb)

  - id: planet
    subtype: close
    text: La planète $name $verb ce soir.
    vary:
      name: [Mars, Vénus, Saturne]
      verb: [brille, apparaît]
    expect:
      - apposition($name, planète)
      - subject(planète|$name, $verb)

  - id: parentheses
    subtype: other-punctuation
    text: Le $role ($name) signera demain.
    vary:
      role: [propriétaire, gérant, trésorier]
      name: [Victor, Antoine]
    expect:
      - apposition($role, $name)
      - subject($role, signera)

  - id: dashes
    subtype: other-punctuation
    text: Son $thing — un vieux $kind — prend l'eau.
    vary:
      thing: [bateau, navire]
      kind: [voilier, chalutier, remorqueur]
    expect:
      - apposition($thing, $kind)
      - subject($thing, prend)

  - id: colon
    subtype: other-punctuation
    text: "Elle a une seule $thing : la $what."
    vary:
      thing: [passion, distraction]
      what: [musique, lecture, peinture]
    expect:
      - apposition($thing, $what)
      - object($thing, a)

  - id: acronym
    subtype: other-punctuation
    text: Le train à grande vitesse (TGV) $verb à midi.
    vary:
      verb: [part, arrive, passe, repart]
    expect:
      - apposition(train, TGV)
      - subject(train, $verb)

  - id: parenthesised-gloss
    subtype: other-punctuation
    text: Il apprend le $thing (un instrument $age).
    vary:
      thing: [luth, cor, tambour]
      age: [ancien, difficile]
    expect:
      - apposition($thing, instrument)

  - id: dashes-object
    subtype: other-punctuation
    text: J'ai revu $name — mon ancien $role — hier soir.
    vary:
      name: [Marc, Louis, Samir]
      role: [patron, professeur]
    expect:
      - apposition($name, $role)
      - object($name, revu)

  - id: with-relative
    subtype: complex
    text: $name, le $job qui habite en face, déménage.
    vary:
      name: [Paul, Victor, Samir]
      job: [dentiste, libraire]
    expect:
      - apposition($name, $job)
      - subject($name, déménage)

  - id: with-complement
    subtype: complex
    text: $name, la $kin de mon meilleur ami, chante bien.
    vary:
      name: [Nina, Claire, Emma]
      kin: [sœur, femme]
    expect:
      - apposition($name, $kin)
      - subject($name, chante)

  - id: two-appositions
    subtype: complex
    text: $first, mon frère, connaît $second, ta sœur.
    vary:
      first: [Paul, Hugo, Karim]
      second: [Léa, Nina]
    expect:
      - apposition($first, frère)
      - apposition($second, sœur)
      - subject($first, connaît)
      - object($second, connaît)

  - id: coordinated-appositive
    subtype: complex
    text: Mes deux $kin, $first et Louis, vivent au Canada.
    vary:
      kin: [fils, frères, neveux]
      first: [Marc, Hugo]
    expect:
      - apposition($kin, $first)
      - coordination($first, Louis)
      - subject($kin, vivent)

  - id: coordinated-anchor
    subtype: complex
    text: $first et Léa, leurs $kin, arrivent ce soir.
    vary:
      first: [Paul, Nina, Hugo]
      kin: [enfants, voisins]
    expect:
      - apposition($first|Léa, $kin)
      - coordination($first, Léa)
      - subject($first, arrivent)

  - id: pronoun-anchor
    subtype: complex
    text: Nous, les $people, $verb une réponse.
    vary:
      people: [parents, habitants, salariés]
      verb: [attendons, exigeons]
    expect:
      - apposition(Nous, $people)
      - subject(Nous, $verb)

  - id: with-adverb
    subtype: complex
    text: $name, autrefois mon $role, dirige une banque.
    vary:
      name: [Victor, Antoine, Michel]
      role: [élève, voisin]
    expect:
      - apposition($name, $role)
      - subject($name, dirige)

  - id: celui
    subtype: complex
    text: Un seul $thing, celui de $name, reste ouvert.
    vary:
      thing: [bureau, atelier, magasin]
      name: [Claire, Marc]
    expect:
      - apposition($thing, celui)
      - subject($thing, reste)

  - id: one-guest
    subtype: against-lists
    pair: vient-$job-$role
    text: Le $job, mon $role, vient ce soir.
    vary:
      job: [maire, notaire, dentiste]
      role: [frère, cousin]
    expect:
      - apposition($job, $role)
      - subject($job, vient)

  - id: three-guests
    subtype: against-lists
    pair: vient-$job-$role
    text: Le $job, mon $role et Léa viennent ce soir.
    vary:
      job: [maire, notaire, dentiste]
      role: [frère, cousin]
    expect:
      - coordination($job, $role, Léa)
    forbid:
      - apposition($job, $role)

  - id: one-tree
    subtype: against-lists
    pair: arbre-$kind
    text: Nous avons planté un arbre, un $kind.
    vary:
      kind: [chêne, tilleul, cerisier, pommier, érable]
    expect:
      - apposition(arbre, $kind)
      - object(arbre, planté)

  - id: three-plants
    subtype: against-lists
    pair: arbre-$kind
    text: Nous avons planté un rosier, un $kind et une haie.
    vary:
      kind: [chêne, tilleul, cerisier, pommier, érable]
    expect:
      - coordination(rosier, $kind, haie)
    forbid:
      - apposition(rosier, $kind)

  - id: one-thanked
    subtype: against-lists
    pair: remercie-$name-$role
    text: Je remercie $name, la $role.
    vary:
      name: [Claire, Jeanne, Sarah]
      role: [directrice, trésorière]
    expect:
      - apposition($name, $role)
      - object($name, remercie)

  - id: three-thanked
    subtype: against-lists
    pair: remercie-$name-$role
    text: Je remercie $name, la $role et le maire.
    vary:
      name: [Claire, Jeanne, Sarah]
      role: [directrice, trésorière]
    expect:
      - coordination($name, $role, maire)
    forbid:
      - apposition($name, $role)

  - id: apposition-inside-subjects
    subtype: against-lists
    text: $name, mon $role, et sa femme arrivent tous les deux.
    vary:
      name: [Marc, Louis, Victor]
      role: [oncle, patron]
    expect:
      - apposition($name, $role)
      - coordination($name, femme)

  - id: described
    subtype: against-vocatives
    pair: ferme-$name-$role
    text: $name, ton $role, a fermé la porte.
    vary:
      name: [Paul, Hugo, Karim]
      role: [voisin, collègue]
    expect:
      - apposition($name, $role)
      - subject($name, fermé)

  - id: addressed
    subtype: against-vocatives
    pair: ferme-$name-$role
    text: $name, ton $role a fermé la porte.
    vary:
      name: [Paul, Hugo, Karim]
      role: [voisin, collègue]
    expect:
      - vocative|modifier($name, fermé)
      - subject($role, fermé)
    forbid:
      - apposition($name, $role)

  - id: described-late
    subtype: against-vocatives
    pair: retard-$name-$kin
    text: $name, ta $kin, est en retard.
    vary:
      name: [Léa, Nina, Emma]
      kin: [sœur, cousine]
    expect:
      - apposition($name, $kin)
      - subject($name, est)

  - id: addressed-late
    subtype: against-vocatives
    pair: retard-$name-$kin
    text: $name, ta $kin est en retard.
    vary:
      name: [Léa, Nina, Emma]
      kin: [sœur, cousine]
    expect:
      - vocative|modifier($name, est|retard)
      - subject($kin, est)
    forbid:
      - apposition($name, $kin)

  - id: final-vocative
    subtype: against-vocatives
    text: J'ai retrouvé tes $things, $name.
    vary:
      things: [clés, lunettes, gants]
      name: [Paul, Jeanne]
    expect:
      - vocative|modifier($name, retrouvé)
    forbid:
      - apposition($things, $name)

  - id: final-title
    subtype: against-vocatives
    text: Votre $thing est prête, $title.
    vary:
      thing: [chambre, table, voiture]
      title: [madame, monsieur]
    expect:
      - vocative|modifier($title, est|prête)
    forbid:
      - apposition(_, $title)

  - id: medial-vocative
    subtype: against-vocatives
    text: Ta $thing, $name, sent très bon.
    vary:
      thing: [soupe, tarte, sauce]
      name: [Marc, Louis]
    expect:
      - vocative|modifier($name, sent)
      - subject($thing, sent)
    forbid:
      - apposition($thing, $name)

  - id: time-between-commas
    subtype: against-other-nouns
    pair: visite-$role-$verb
    text: Le $role, ce matin, $verb une usine.
    vary:
      role: [ministre, préfet, maire]
      verb: [visite, inaugure]
    expect:
      - modifier(matin, $verb)
      - subject($role, $verb)
    forbid:
      - apposition($role, matin)

  - id: role-between-commas
    subtype: against-other-nouns
    pair: visite-$role-$verb
    text: Le $role, ce bavard, $verb une usine.
    vary:
      role: [ministre, préfet, maire]
      verb: [visite, inaugure]
    expect:
      - apposition($role, bavard)
      - subject($role, $verb)

  - id: fronted-time
    subtype: against-other-nouns
    text: Le $day, mon $kin travaille.
    vary:
      day: [samedi, dimanche, lundi]
      kin: [père, frère]
    expect:
      - modifier($day, travaille)
      - subject($kin, travaille)
    forbid:
      - apposition($day, $kin)

  - id: final-time
    subtype: against-other-nouns
    text: Nous verrons le $role, la semaine $which.
    vary:
      role: [notaire, médecin, directeur]
      which: [prochaine, suivante]
    expect:
      - modifier(semaine, verrons)
    forbid:
      - apposition($role, semaine)

  - id: absolute
    subtype: against-other-nouns
    text: Le $person, les mains dans les poches, $verb.
    vary:
      person: [gardien, garçon, patron]
      verb: [attend, sifflote]
    expect:
      - modifier(mains, $verb|$person)
      - subject($person, $verb)
    forbid:
      - apposition($person, mains)

phenomenon: agreement
language: fr
description: Number, gender and person as the clue to a structure, with ungrammatical twins that break the agreement.
items:
  - id: singular-head
    subtype: attractor
    pair: singular-head-$head-$inner
    text: Le $head des $inner augmente.
    vary:
      head: [prix, coût, poids]
      inner: [colis, bagages]
    expect:
      - subject($head, augmente)
      - modifier($inner, $head)

  - id: singular-head-bad
    subtype: attractor
    pair: singular-head-$head-$inner
    text: Le $head des $inner augmentent.
    vary:
      head: [prix, coût, poids]
      inner: [colis, bagages]
    grammatical: false

  - id: plural-head
    subtype: attractor
    pair: plural-head-$head-$inner
    text: Les $head de la $inner grincent.
    vary:
      head: [portes, fenêtres, volets]
      inner: [maison, grange]
    expect:
      - subject($head, grincent)
      - modifier($inner, $head)

  - id: plural-head-bad
    subtype: attractor
    pair: plural-head-$head-$inner
    text: Les $head de la $inner grince.
    vary:
      head: [portes, fenêtres, volets]
      inner: [maison, grange]
    grammatical: false

  - id: across-relative
    subtype: attractor
    pair: across-relative-$head-$inner
    text: Le $head qui soigne les $inner habite ici.
    vary:
      head: [médecin, docteur]
      inner: [enfants, marins, sportifs]
    expect:
      - subject($head, habite)
      - object($inner, soigne)

  - id: across-relative-bad
    subtype: attractor
    pair: across-relative-$head-$inner
    text: Le $head qui soigne les $inner habitent ici.
    vary:
      head: [médecin, docteur]
      inner: [enfants, marins, sportifs]
    grammatical: false

  - id: two-attractors
    subtype: attractor
    text: La $head des $inner des voisins reste ouverte.
    vary:
      head: [porte, fenêtre]
      inner: [garages, ateliers, bureaux]
    expect:
      - subject($head, reste)

  - id: object-relative-attractor
    subtype: attractor
    text: Les $head que le $inner prépare sentent bon.
    vary:
      head: [plats, gâteaux, pains]
      inner: [chef, cuisinier]
    expect:
      - subject($head, sentent)
      - subject($inner, prépare)

  - id: plural-after-verb
    subtype: inverted-subject
    pair: inverted-$place-$animals
    text: Dans ce $place vivent des $animals.
    vary:
      place: [bois, parc, marais]
      animals: [renards, cerfs]
    expect:
      - subject($animals, vivent)

  - id: plural-after-verb-bad
    subtype: inverted-subject
    pair: inverted-$place-$animals
    text: Dans ce $place vit des $animals.
    vary:
      place: [bois, parc, marais]
      animals: [renards, cerfs]
    grammatical: false

  - id: question-subject-first
    subtype: inverted-subject
    pair: attend-$people-$person
    text: Quels $people attendent le $person ?
    vary:
      people: [élèves, clients, patients]
      person: [directeur, médecin]
    expect:
      - subject($people, attendent)
      - object($person, attendent)

  - id: question-subject-last
    subtype: inverted-subject
    pair: attend-$people-$person
    text: Quels $people attend le $person ?
    vary:
      people: [élèves, clients, patients]
      person: [directeur, médecin]
    expect:
      - object($people, attend)
      - subject($person, attend)

  - id: high-by-gender
    subtype: adjective
    pair: vert-$garment-$cloth
    text: Elle porte une $garment de $cloth verte.
    vary:
      garment: [robe, jupe, veste]
      cloth: [coton, velours]
    expect:
      - modifier(verte, $garment)

  - id: low-by-gender
    subtype: adjective
    pair: vert-$garment-$cloth
    text: Elle porte une $garment de $cloth vert.
    vary:
      garment: [robe, jupe, veste]
      cloth: [coton, velours]
    expect:
      - modifier(vert, $cloth)

  - id: high-by-number
    subtype: adjective
    pair: ancien-$things-$stuff
    text: Il vend des $things de $stuff anciens.
    vary:
      things: [meubles, jouets, coffres]
      stuff: [chêne, bois]
    expect:
      - modifier(anciens, $things)

  - id: low-by-number
    subtype: adjective
    pair: ancien-$things-$stuff
    text: Il vend des $things de $stuff massif.
    vary:
      things: [meubles, jouets, coffres]
      stuff: [chêne, bois]
    expect:
      - modifier(massif, $stuff)

  - id: predicate
    subtype: adjective
    pair: blanche-$thing-$place
    text: La $thing du $place est blanche.
    vary:
      thing: [porte, façade, grille]
      place: [garage, château]
    expect:
      - subject($thing, est)
      - attribute(blanche, est)
      - feature(blanche, Gender=Fem)

  - id: predicate-bad
    subtype: adjective
    pair: blanche-$thing-$place
    text: La $thing du $place est blanc.
    vary:
      thing: [porte, façade, grille]
      place: [garage, château]
    grammatical: false

  - id: high-verb
    subtype: relative-verb
    pair: vit-$kin-$people
    text: Je connais le $kin des $people qui vit ici.
    vary:
      kin: [fils, cousin, neveu]
      people: [boulangers, fermiers]
    expect:
      - modifier(vit, $kin)

  - id: low-verb
    subtype: relative-verb
    pair: vit-$kin-$people
    text: Je connais le $kin des $people qui vivent ici.
    vary:
      kin: [fils, cousin, neveu]
      people: [boulangers, fermiers]
    expect:
      - modifier(vivent, $people)

  - id: with-etre
    subtype: past-participle
    text: Mes $kin sont $verb hier.
    vary:
      kin: [sœurs, tantes, cousines]
      verb: [parties, arrivées]
    expect:
      - subject($kin, $verb)
      - feature($verb, Gender=Fem)
      - feature($verb, Number=Plur)

  - id: with-etre-singular
    subtype: past-participle
    pair: venue-$kin-$when
    text: Ma $kin est venue $when.
    vary:
      kin: [sœur, mère, tante]
      when: [hier, lundi]
    expect:
      - subject($kin, venue)
      - feature(venue, Gender=Fem)

  - id: with-etre-singular-bad
    subtype: past-participle
    pair: venue-$kin-$when
    text: Ma $kin est venu $when.
    vary:
      kin: [sœur, mère, tante]
      when: [hier, lundi]
    grammatical: false

  - id: object-before
    subtype: past-participle
    pair: ecrites-$things-$name
    text: Voici les $things que $name a écrites.
    vary:
      things: [lettres, pages, chansons]
      name: [Paul, Marc]
    expect:
      - object(que, écrites)
      - feature(écrites, Gender=Fem)
      - feature(écrites, Number=Plur)

  - id: object-before-bad
    subtype: past-participle
    pair: ecrites-$things-$name
    text: Voici les $things que $name a écrits.
    vary:
      things: [lettres, pages, chansons]
      name: [Paul, Marc]
    grammatical: false

  - id: object-after
    subtype: past-participle
    pair: ecrit-$name-$things
    text: $name a écrit des $things.
    vary:
      name: [Léa, Nina]
      things: [lettres, pages, chansons]
    expect:
      - object($things, écrit)
      - auxiliary(a, écrit)

  - id: object-after-bad
    subtype: past-participle
    pair: ecrit-$name-$things
    text: $name a écrites des $things.
    vary:
      name: [Léa, Nina]
      things: [lettres, pages, chansons]
    grammatical: false

  - id: participle-picks-high
    subtype: past-participle
    pair: prise-$thing-$inner
    text: Voici la $thing du $inner que j'ai prise.
    vary:
      thing: [photo, vidéo]
      inner: [château, port, village]
    expect:
      - modifier(prise, $thing)

  - id: participle-picks-low
    subtype: past-participle
    pair: prise-$thing-$inner
    text: Voici la $thing du $inner que j'ai visité.
    vary:
      thing: [photo, vidéo]
      inner: [château, port, village]
    expect:
      - modifier(visité, $inner)

  - id: fronted-object
    subtype: past-participle
    text: Quelles $things as-tu $verb ?
    vary:
      things: [fleurs, chaussures, pommes]
      verb: [choisies, achetées]
    expect:
      - object($things, $verb)
      - feature($verb, Number=Plur)

  - id: gender-by-article-feminine
    subtype: determiner
    pair: article-$noun
    text: Il regarde la $noun.
    vary:
      noun: [voile, tour, poêle, moule]
    expect:
      - determiner(la, $noun)
      - feature($noun, Gender=Fem)

  - id: gender-by-article-masculine
    subtype: determiner
    pair: article-$noun
    text: Il regarde le $noun.
    vary:
      noun: [voile, tour, poêle, moule]
    expect:
      - determiner(le, $noun)
      - feature($noun, Gender=Masc)

  - id: number-by-article-plural
    subtype: determiner
    pair: nombre-$noun
    text: Elle dessine les $noun.
    vary:
      noun: [souris, noix, croix, brebis]
    expect:
      - determiner(les, $noun)
      - feature($noun, Number=Plur)

  - id: number-by-article-singular
    subtype: determiner
    pair: nombre-$noun
    text: Elle dessine la $noun.
    vary:
      noun: [souris, noix, croix, brebis]
    expect:
      - determiner(la, $noun)
      - feature($noun, Number=Sing)

  - id: demonstrative
    subtype: determiner
    pair: cette-$noun-$verb
    text: Cette $noun $verb bien.
    vary:
      noun: [lampe, machine, cafetière]
      verb: [marche, fonctionne]
    expect:
      - determiner(Cette, $noun)
      - subject($noun, $verb)

  - id: demonstrative-bad
    subtype: determiner
    pair: cette-$noun-$verb
    text: Ce $noun $verb bien.
    vary:
      noun: [lampe, machine, cafetière]
      verb: [marche, fonctionne]
    grammatical: false

  - id: first-plural
    subtype: person
    pair: partons-$when
    text: Nous partons $when.
    vary:
      when: [demain, lundi, bientôt, tôt]
    expect:
      - subject(Nous, partons)
      - feature(partons, Person=1)

  - id: first-plural-bad
    subtype: person
    pair: partons-$when
    text: Nous partez $when.
    vary:
      when: [demain, lundi, bientôt, tôt]
    grammatical: false

  - id: syncretic-first
    subtype: person
    pair: personne-$verb
    text: Je $verb souvent.
    vary:
      verb: [chante, danse, voyage, cuisine]
    expect:
      - subject(Je, $verb)
      - feature($verb, Person=1)

  - id: syncretic-third
    subtype: person
    pair: personne-$verb
    text: Elle $verb souvent.
    vary:
      verb: [chante, danse, voyage, cuisine]
    expect:
      - subject(Elle, $verb)
      - feature($verb, Person=3)

  - id: la-plupart
    subtype: quantity
    text: La plupart des $people $verb.
    vary:
      people: [élèves, invités, voyageurs]
      verb: [dorment, attendent]
    expect:
      - subject(plupart|$people, $verb)
      - feature($verb, Number=Plur)

  - id: la-plupart-bad
    subtype: quantity
    text: La plupart des $people $verb.
    vary:
      people: [élèves, invités, voyageurs]
      verb: [dort, attend]
    grammatical: false

  - id: chacun
    subtype: quantity
    text: Chacun des $people $verb un badge.
    vary:
      people: [visiteurs, employés, candidats]
      verb: [reçoit, porte]
    expect:
      - subject(Chacun, $verb)
      - modifier($people, Chacun)

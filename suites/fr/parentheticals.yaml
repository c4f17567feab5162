phenomenon: parentheticals
language: fr
description: Words and clauses slipped into a sentence, which must keep its own subject and verb around them.
items:
  - id: final-pronoun
    subtype: reporting-clause
    text: Le $vehicle arrive, $verb-il.
    vary:
      vehicle: [train, bateau, car]
      verb: [dit, répondit]
    expect:
      - juxtaposition|object(arrive, $verb)
      - subject(il, $verb)
      - subject($vehicle, arrive)

  - id: final-name
    subtype: reporting-clause
    text: Nous partons demain, $verb $name.
    vary:
      verb: [annonce, répond, déclare]
      name: [Paul, Léa]
    expect:
      - juxtaposition|object(partons, $verb)
      - subject($name, $verb)

  - id: medial-noun
    subtype: reporting-clause
    text: La $thing, $verb le maire, ouvrira lundi.
    vary:
      thing: [piscine, route, cantine]
      verb: [explique, affirme]
    expect:
      - juxtaposition|object(ouvrira, $verb)
      - subject($thing, ouvrira)
      - subject(maire, $verb)

  - id: quoted
    subtype: reporting-clause
    text: « Le $thing est prêt », $verb la cuisinière.
    vary:
      thing: [repas, dîner, café]
      verb: [crie, annonce]
    expect:
      - juxtaposition|object(est, $verb)
      - subject(cuisinière, $verb)

  - id: compound-tense
    subtype: reporting-clause
    text: Les $things baisseront, a $verb le ministre.
    vary:
      things: [prix, impôts, loyers]
      verb: [promis, assuré]
    expect:
      - juxtaposition|object(baisseront, $verb)
      - subject(ministre, $verb)

  - id: quoted-question
    subtype: reporting-clause
    text: « Qui $verb ? » demande le $person.
    vary:
      verb: [frappe, parle]
      person: [gardien, voisin, concierge]
    expect:
      - juxtaposition|object($verb, demande)
      - subject($person, demande)

  - id: je-crois
    subtype: comment-clause
    pair: crois-$person-$verb
    text: Le $person, je $verb, habite ici.
    vary:
      person: [notaire, médecin, facteur]
      verb: [crois, pense]
    expect:
      - juxtaposition($verb, habite)
      - subject($person, habite)
      - subject(je, $verb)

  - id: governing-verb
    subtype: comment-clause
    pair: crois-$person-$verb
    text: Je $verb que le $person habite ici.
    vary:
      verb: [crois, pense]
      person: [notaire, médecin, facteur]
    expect:
      - object(habite, $verb)
      - subject($person, habite)

  - id: semble-t-il
    subtype: comment-clause
    text: Ce $thing, semble-t-il, $verb une fortune.
    vary:
      thing: [tableau, tapis, violon]
      verb: [coûte, vaut]
    expect:
      - juxtaposition(semble, $verb)
      - subject($thing, $verb)

  - id: tu-sais
    subtype: comment-clause
    text: Ta $kin, tu sais, $verb beaucoup.
    vary:
      kin: [sœur, mère, fille]
      verb: [travaille, voyage]
    expect:
      - juxtaposition(sais, $verb)
      - subject($kin, $verb)

  - id: final-comment
    subtype: comment-clause
    text: Il $verb demain, je $comment.
    vary:
      verb: [pleuvra, neigera]
      comment: [suppose, pense, crois]
    expect:
      - juxtaposition($comment, $verb)
      - subject(je, $comment)

  - id: inside-verb-group
    subtype: comment-clause
    text: Le $person a, je crois, $verb la clé.
    vary:
      person: [gardien, locataire]
      verb: [perdu, gardé, rendu]
    expect:
      - auxiliary(a, $verb)
      - subject($person, $verb)
      - juxtaposition(crois, $verb)

  - id: bracketed-clause
    subtype: brackets
    text: Le $place (il date de 1900) $verb demain.
    vary:
      place: [théâtre, musée, cinéma]
      verb: [ferme, rouvre]
    expect:
      - juxtaposition(date, $verb|$place)
      - subject($place, $verb)
      - subject(il, date)

  - id: bracketed-adjective
    subtype: brackets
    text: Le $thing (très $quality) pèse dix kilos.
    vary:
      thing: [colis, paquet, carton]
      quality: [fragile, encombrant]
    expect:
      - subject($thing, pèse)
      - attaches($quality, $thing|pèse)

  - id: bracketed-year
    subtype: brackets
    text: Son premier $work ($year) $verb encore.
    vary:
      work: [roman, film]
      year: [1998, 2004]
      verb: [plaît, surprend]
    expect:
      - subject($work, $verb)
      - attaches($year, $work)

  - id: bracketed-final
    subtype: brackets
    text: Nina $verb demain (sa voiture est en $state).
    vary:
      verb: [marchera, restera]
      state: [panne, réparation, révision]
    expect:
      - juxtaposition(est|$state, $verb)
      - subject(voiture, est)

  - id: dashed-clause
    subtype: dashes
    text: Mon $kin — il a $age ans — court chaque matin.
    vary:
      kin: [oncle, voisin, père]
      age: [soixante, cinquante]
    expect:
      - subject($kin, court)
      - juxtaposition(a, court|$kin)

  - id: dashed-before-object
    subtype: dashes
    text: Elle a $verb — quelle chance ! — un $thing.
    vary:
      verb: [gagné, reçu]
      thing: [voyage, vélo, piano]
    expect:
      - object($thing, $verb)
      - attaches|juxtaposition(chance, $verb|$thing)

  - id: dashed-phrase
    subtype: dashes
    text: Les $people — sauf Paul — $verb demain.
    vary:
      people: [élèves, joueurs, invités]
      verb: [partent, reviennent]
    expect:
      - subject($people, $verb)
      - attaches(Paul, $people|$verb)

  - id: selon
    subtype: inserted-phrase
    text: Le $thing, selon le $person, fonctionne bien.
    vary:
      thing: [moteur, chauffage, frein]
      person: [vendeur, garagiste]
    expect:
      - subject($thing, fonctionne)
      - modifier($person, fonctionne)

  - id: a-mon-avis
    subtype: inserted-phrase
    text: Cette $thing, à mon avis, $verb trop cher.
    vary:
      thing: [robe, maison, voiture]
      verb: [coûte, revient]
    expect:
      - subject($thing, $verb)
      - modifier(avis, $verb)

  - id: connective
    subtype: inserted-phrase
    text: Les $people, $adverb, refusent cette offre.
    vary:
      people: [ouvriers, vendeurs]
      adverb: [cependant, pourtant, toutefois]
    expect:
      - subject($people, refusent)
      - modifier($adverb, refusent)

  - id: comme-clause
    subtype: inserted-phrase
    text: Le $person, comme tu sais, $verb tôt.
    vary:
      person: [boulanger, facteur, fermier]
      verb: [commence, déjeune]
    expect:
      - subject($person, $verb)
      - modifier|juxtaposition(sais, $verb)

  - id: helas
    subtype: interjection
    text: Le $thing, hélas, a $verb.
    vary:
      thing: [gâteau, rôti, pain]
      verb: [brûlé, disparu]
    expect:
      - subject($thing, $verb)
      - attaches(hélas, $verb)

  - id: politeness
    subtype: interjection
    text: $verb, s'il vous plaît, cette $thing.
    vary:
      verb: [Signez, Lisez]
      thing: [page, lettre, feuille]
    expect:
      - object($thing, $verb)
      - root($verb)

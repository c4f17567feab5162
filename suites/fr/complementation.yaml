phenomenon: complementation
language: fr
description: "What a verb takes after it: objects, prepositional objects, infinitives and clauses, against adjuncts that look like them."
items:
  - id: transitive
    subtype: direct-object
    text: Le $person $verb une échelle.
    vary:
      person: [peintre, pompier, voisin]
      verb: [apporte, cherche]
    expect:
      - subject($person, $verb)
      - object(échelle, $verb)

  - id: partitive-object
    subtype: direct-object
    pair: du-$food
    text: Nina achète du $food.
    vary:
      food: [pain, fromage, riz, poisson]
    expect:
      - object($food, achète)

  - id: de-complement
    subtype: direct-object
    pair: du-$food
    text: Nina parle du $food.
    vary:
      food: [pain, fromage, riz, poisson]
    expect:
      - complement($food, parle)

  - id: des-object
    subtype: direct-object
    pair: des-$person-$things
    text: Le $person mange des $things.
    vary:
      person: [client, touriste]
      things: [huîtres, moules, crêpes]
    expect:
      - object($things, mange)

  - id: des-complement
    subtype: direct-object
    pair: des-$person-$things
    text: Le $person raffole des $things.
    vary:
      person: [client, touriste]
      things: [huîtres, moules, crêpes]
    expect:
      - complement($things, raffole)

  - id: hates-the-day
    subtype: object-or-time
    pair: jour-$person-$time
    text: Le $person déteste le $time.
    vary:
      person: [boulanger, gardien, facteur]
      time: [lundi, dimanche]
    expect:
      - object($time, déteste)

  - id: sleeps-on-the-day
    subtype: object-or-time
    pair: jour-$person-$time
    text: Le $person dort le $time.
    vary:
      person: [boulanger, gardien, facteur]
      time: [lundi, dimanche]
    expect:
      - modifier($time, dort)
    forbid:
      - object($time, dort)

  - id: object-then-time
    subtype: object-or-time
    text: Léa $verb sa tante le $day.
    vary:
      verb: [voit, appelle]
      day: [lundi, jeudi, dimanche]
    expect:
      - object(tante, $verb)
      - modifier($day, $verb)

  - id: a-object
    subtype: prepositional-object
    text: Cet enfant $verb à son $kin.
    vary:
      verb: [ressemble, obéit, ment]
      kin: [père, frère]
    expect:
      - complement($kin, $verb)

  - id: de-object
    subtype: prepositional-object
    text: Le $thing dépend de la $what.
    vary:
      thing: [prix, résultat, départ]
      what: [météo, saison]
    expect:
      - complement($what, dépend)

  - id: sur-object
    subtype: prepositional-object
    text: Nous $verb sur ton $thing.
    vary:
      verb: [comptons, misons]
      thing: [aide, talent, expérience]
    expect:
      - complement($thing, $verb)

  - id: ditransitive
    subtype: prepositional-object
    text: Le $person $verb un colis à Jeanne.
    vary:
      person: [facteur, voisin]
      verb: [remet, apporte, confie]
    expect:
      - object(colis, $verb)
      - complement(Jeanne, $verb)

  - id: shifted-object
    subtype: prepositional-object
    text: Marc $verb à ses $people la fin de l'histoire.
    vary:
      verb: [raconte, explique]
      people: [enfants, amis, élèves]
    expect:
      - complement($people, $verb)
      - object(fin, $verb)

  - id: bare-infinitive
    subtype: infinitive
    text: Mon $kin $main nager.
    vary:
      kin: [fils, frère]
      main: [sait, adore, veut]
    expect:
      - object|complement(nager, $main)
      - subject($kin, $main)

  - id: de-infinitive
    subtype: infinitive
    text: Le $person $main de partir.
    vary:
      person: [client, témoin]
      main: [refuse, décide, accepte]
    expect:
      - object|complement(partir, $main)
      - complementizer(de, partir)

  - id: a-infinitive
    subtype: infinitive
    text: Ma $kin $main à conduire.
    vary:
      kin: [fille, sœur]
      main: [apprend, hésite, renonce]
    expect:
      - object|complement(conduire, $main)
      - complementizer(à, conduire)

  - id: object-and-infinitive
    subtype: infinitive
    text: Le maître $main les élèves à $verb.
    vary:
      main: [aide, oblige, encourage]
      verb: [lire, réfléchir]
    expect:
      - object(élèves, $main)
      - object|complement($verb, $main)

  - id: dative-and-infinitive
    subtype: infinitive
    text: Léa $main à son fils de $verb.
    vary:
      main: [demande, permet, interdit]
      verb: [sortir, jouer]
    expect:
      - complement(fils, $main)
      - object|complement($verb, $main)

  - id: purpose-infinitive
    subtype: infinitive
    text: Paul $main pour $verb.
    vary:
      main: [court, nage, pédale]
      verb: [maigrir, oublier]
    expect:
      - modifier($verb, $main)
      - complementizer(pour, $verb)

  - id: que-indicative
    subtype: clause
    text: Le $person $main que la route est libre.
    vary:
      person: [chauffeur, guide]
      main: [dit, pense, affirme]
    expect:
      - object(est, $main)
      - complementizer(que, est)

  - id: que-subjunctive
    subtype: clause
    text: Je $main que tu $verb.
    vary:
      main: [veux, souhaite, regrette]
      verb: [partes, restes]
    expect:
      - object($verb, $main)
      - complementizer(que, $verb)

  - id: dative-and-clause
    subtype: clause
    text: Nina $main à Paul que le $thing ferme.
    vary:
      main: [annonce, rappelle]
      thing: [magasin, musée, parc]
    expect:
      - complement(Paul, $main)
      - object(ferme, $main)

  - id: a-ce-que
    subtype: clause
    text: Je $main à ce que tout $verb.
    vary:
      main: [tiens, veille]
      verb: [fonctionne, brille, continue]
    expect:
      - complement|object(ce|$verb, $main)
      - subject(tout, $verb)

  - id: adverbial-clause
    subtype: clause
    text: Le $person $main parce que la route glisse.
    vary:
      person: [chauffeur, cycliste]
      main: [ralentit, freine, hésite]
    expect:
      - modifier(glisse, $main)
      - subject(route, glisse)

  - id: infinitive-subject
    subtype: subject-clause-or-impersonal
    text: $verb $main les jambes.
    vary:
      verb: [Courir, Nager, Pédaler]
      main: [fatigue, muscle]
    expect:
      - subject($verb, $main)
      - object(jambes, $main)

  - id: clause-subject
    subtype: subject-clause-or-impersonal
    text: Que $name $verb étonne tout le monde.
    vary:
      name: [Paul, Nina, Karim]
      verb: [parte, refuse]
    expect:
      - subject($verb, étonne)
      - complementizer(Que, $verb)

  - id: il-faut
    subtype: subject-clause-or-impersonal
    text: Il faut que le $person $verb.
    vary:
      person: [maire, médecin, directeur]
      verb: [vienne, signe]
    expect:
      - subject(Il, faut)
      - object|subject($verb, faut)
      - subject($person, $verb)

  - id: noun-infinitive
    subtype: noun-or-adjective
    text: Son $noun de $verb grandit.
    vary:
      noun: [envie, désir, besoin]
      verb: [partir, voyager]
    expect:
      - modifier($verb, $noun)
      - subject($noun, grandit)

  - id: adjective-infinitive
    subtype: noun-or-adjective
    text: Voici un $person capable de $verb.
    vary:
      person: [élève, joueur, candidat]
      verb: [gagner, progresser]
    expect:
      - modifier($verb, capable)
      - complementizer(de, $verb)

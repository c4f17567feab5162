phenomenon: negation
language: fr
description: The two parts of a French negation, the verb that they bear on, and negative words that are subjects or objects.
items:
  - id: simple-tense
    subtype: ne-pas
    text: Le $person ne $verb pas.
    vary:
      person: [bébé, gardien, voisin]
      verb: [dort, répond]
    expect:
      - modifier(ne, $verb)
      - modifier(pas, $verb)
      - subject($person, $verb)

  - id: compound-tense
    subtype: ne-pas
    text: $name n'a pas $verb.
    vary:
      name: [Paul, Léa]
      verb: [mangé, compris, téléphoné]
    expect:
      - modifier(n', $verb)
      - modifier(pas, $verb)
      - auxiliary(a, $verb)

  - id: copula
    subtype: ne-pas
    text: La $thing n'est pas $quality.
    vary:
      thing: [soupe, sauce]
      quality: [chaude, prête, bonne]
    expect:
      - modifier(pas, est|$quality)
      - attribute($quality, est)

  - id: pas-de
    subtype: ne-pas
    text: Nous n'avons pas de $thing.
    vary:
      thing: [voiture, jardin, chien, monnaie, télévision]
    expect:
      - modifier(pas, avons)
      - object($thing, avons)

  - id: spoken
    subtype: ne-pas
    text: Je $verb pas ce $thing.
    vary:
      verb: [connais, comprends, trouve]
      thing: [mot, nom]
    expect:
      - modifier(pas, $verb)
      - object($thing, $verb)

  - id: jamais-plus
    subtype: other-adverbs
    text: Mon $kin ne $verb $negation.
    vary:
      kin: [père, oncle]
      verb: [fume, conduit]
      negation: [jamais, plus]
    expect:
      - modifier(ne, $verb)
      - modifier($negation, $verb)

  - id: guere
    subtype: other-adverbs
    text: Ce $thing ne $verb guère.
    vary:
      thing: [village, quartier, pays]
      verb: [change, grandit]
    expect:
      - modifier(ne, $verb)
      - modifier(guère, $verb)

  - id: jamais-compound
    subtype: other-adverbs
    text: Elle n'a jamais $verb la $place.
    vary:
      verb: [vu, quitté]
      place: [mer, montagne, capitale]
    expect:
      - modifier(jamais, $verb)
      - object($place, $verb)

  - id: jamais-fronted
    subtype: other-adverbs
    text: Jamais $name ne $verb.
    vary:
      name: [Paul, Nina]
      verb: [mentira, cédera, reviendra]
    expect:
      - modifier(Jamais, $verb)
      - subject($name, $verb)

  - id: nulle-part
    subtype: other-adverbs
    text: Je ne $verb mes $things nulle part.
    vary:
      verb: [trouve, vois]
      things: [clés, lunettes, gants]
    expect:
      - object($things, $verb)
      - complement|modifier("nulle part", $verb)

  - id: personne-subject
    subtype: negative-pronoun
    pair: personne-$verb-$name
    text: Personne ne $verb $name.
    vary:
      verb: [connaît, croit, regarde]
      name: [Paul, Léa]
    expect:
      - subject(Personne, $verb)
      - object($name, $verb)

  - id: personne-object
    subtype: negative-pronoun
    pair: personne-$verb-$name
    text: $name ne $verb personne.
    vary:
      name: [Paul, Léa]
      verb: [connaît, croit, regarde]
    expect:
      - subject($name, $verb)
      - object(personne, $verb)

  - id: rien-subject
    subtype: negative-pronoun
    text: Rien ne $verb $where.
    vary:
      verb: [bouge, pousse, change]
      where: [ici, dehors]
    expect:
      - subject(Rien, $verb)

  - id: rien-object
    subtype: negative-pronoun
    text: Le $person ne $verb rien.
    vary:
      person: [témoin, client]
      verb: [dit, voit, demande]
    expect:
      - object(rien, $verb)
      - subject($person, $verb)

  - id: rien-before-participle
    subtype: negative-pronoun
    text: $name n'a rien $verb.
    vary:
      name: [Hugo, Claire]
      verb: [mangé, entendu, acheté]
    expect:
      - object(rien, $verb)
      - auxiliary(a, $verb)

  - id: rien-before-infinitive
    subtype: negative-pronoun
    text: Il ne $modal rien $verb.
    vary:
      modal: [veut, peut]
      verb: [dire, avaler, promettre]
    expect:
      - object(rien, $verb)

  - id: personne-dative
    subtype: negative-pronoun
    text: Elle ne $verb à personne.
    vary:
      verb: [parle, téléphone, répond, ment, sourit]
    expect:
      - complement(personne, $verb)

  - id: two-negative-words
    subtype: negative-pronoun
    text: Personne n'a rien $verb.
    vary:
      verb: [vu, dit, compris, remarqué]
    expect:
      - subject(Personne, $verb)
      - object(rien, $verb)

  - id: aucun-subject
    subtype: negative-determiner
    text: Aucun $thing ne $verb aujourd'hui.
    vary:
      thing: [train, bus, bateau]
      verb: [circule, part]
    expect:
      - determiner(Aucun, $thing)
      - subject($thing, $verb)

  - id: aucun-object
    subtype: negative-determiner
    text: Je n'ai $verb aucune $thing.
    vary:
      verb: [reçu, trouvé]
      thing: [lettre, réponse, explication]
    expect:
      - determiner(aucune, $thing)
      - object($thing, $verb)

  - id: upper-verb
    subtype: which-verb
    pair: sortir-$name-$main
    text: $name ne $main pas sortir.
    vary:
      name: [Paul, Nina]
      main: [préfère, pense, souhaite]
    expect:
      - modifier(pas, $main)
      - modifier(ne, $main)

  - id: lower-verb
    subtype: which-verb
    pair: sortir-$name-$main
    text: $name $main ne pas sortir.
    vary:
      name: [Paul, Nina]
      main: [préfère, pense, souhaite]
    expect:
      - modifier(pas, sortir)

  - id: upper-clause
    subtype: which-verb
    pair: dis-$person-$verb
    text: Je ne dis pas que le $person $verb.
    vary:
      person: [témoin, vendeur, garçon]
      verb: [ment, triche]
    expect:
      - modifier(pas, dis)

  - id: lower-clause
    subtype: which-verb
    pair: dis-$person-$verb
    text: Je dis que le $person ne $verb pas.
    vary:
      person: [témoin, vendeur, garçon]
      verb: [ment, triche]
    expect:
      - modifier(pas, $verb)

  - id: after-de
    subtype: which-verb
    text: Elle promet de ne $negation $verb.
    vary:
      negation: [plus, jamais]
      verb: [mentir, crier, fumer]
    expect:
      - modifier($negation, $verb)
      - object|complement($verb, promet)

  - id: ne-que
    subtype: ne-without-negation
    text: Le $person ne $verb que du thé.
    vary:
      person: [patient, client, moine]
      verb: [boit, prend]
    expect:
      - object(thé, $verb)
      - modifier(ne, $verb)

  - id: expletive-ne
    subtype: ne-without-negation
    text: Je crains que le $thing ne $verb.
    vary:
      thing: [mur, toit, pont]
      verb: [tombe, cède]
    expect:
      - modifier(ne, $verb)
      - object($verb, crains)

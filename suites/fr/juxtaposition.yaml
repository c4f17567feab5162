phenomenon: juxtaposition
language: fr
description: Clauses set side by side with punctuation alone, against clauses joined by a conjunction.
items:
  - id: two-events
    subtype: comma
    text: Le $first tombe, les $second rentrent.
    vary:
      first: [soir, jour]
      second: [oiseaux, pêcheurs, enfants]
    expect:
      - juxtaposition(tombe, rentrent)
      - subject($first, tombe)
      - subject($second, rentrent)

  - id: same-pronoun
    subtype: comma
    text: Il $first, il $second.
    vary:
      first: [crie, pleure, tremble]
      second: [supplie, transpire]
    expect:
      - juxtaposition($first, $second)
      - subject(il#2, $second)

  - id: with-objects
    subtype: comma
    text: Paul lave la $first, Léa range le $second.
    vary:
      first: [vaisselle, voiture, terrasse]
      second: [salon, garage]
    expect:
      - juxtaposition(lave, range)
      - object($first, lave)
      - subject(Léa, range)

  - id: compound-tenses
    subtype: comma
    text: Le $thing a sonné, personne n'a $verb.
    vary:
      thing: [téléphone, réveil]
      verb: [bougé, réagi, entendu]
    expect:
      - juxtaposition(sonné, $verb)
      - subject(personne, $verb)

  - id: copulas
    subtype: comma
    text: La $first est vide, le $second est fermé.
    vary:
      first: [rue, place, gare]
      second: [café, marché]
    expect:
      - juxtaposition(est#1|vide, est#2|fermé)
      - subject($second, est#2|fermé)

  - id: contrast
    subtype: comma
    text: Les uns $first, les autres $second.
    vary:
      first: [lisent, dessinent, travaillent]
      second: [dorment, bavardent]
    expect:
      - juxtaposition($first, $second)
      - subject(autres, $second)

  - id: plain
    subtype: semicolon
    text: Le $first ferme ; les $second sortent.
    vary:
      first: [musée, magasin, théâtre]
      second: [visiteurs, employés]
    expect:
      - juxtaposition(ferme, sortent)
      - subject($second, sortent)

  - id: with-connective
    subtype: semicolon
    text: Il $first ; pourtant, nous $second.
    vary:
      first: [pleut, neige, gèle]
      second: [sortons, marchons]
    expect:
      - juxtaposition($first, $second)
      - modifier(pourtant, $second)

  - id: with-objects-semicolon
    subtype: semicolon
    text: Nina aime le $first ; son frère préfère le $second.
    vary:
      first: [théâtre, piano, tennis]
      second: [football, dessin]
    expect:
      - juxtaposition(aime, préfère)
      - object($second, préfère)

  - id: negated
    subtype: semicolon
    text: Je ne $first pas ; je $second.
    vary:
      first: [dors, joue, rêve]
      second: [réfléchis, travaille]
    expect:
      - juxtaposition($first, $second)
      - modifier(pas, $first)

  - id: cause
    subtype: colon
    text: "Le $person ralentit : la route $verb."
    vary:
      person: [chauffeur, cycliste, motard]
      verb: [glisse, tourne]
    expect:
      - juxtaposition(ralentit, $verb)
      - subject(route, $verb)

  - id: result
    subtype: colon
    text: "La $thing a cédé : l'eau $verb la cave."
    vary:
      thing: [digue, conduite, vanne]
      verb: [envahit, inonde]
    expect:
      - juxtaposition(cédé, $verb)
      - subject(eau, $verb)

  - id: after-imperative
    subtype: colon
    text: "$verb : le $thing commence."
    vary:
      verb: [Venez, Entrez]
      thing: [film, spectacle, cours]
    expect:
      - juxtaposition($verb, commence)
      - subject($thing, commence)

  - id: three-subjects
    subtype: three-clauses
    text: Le vent $first, la pluie tombe, le tonnerre $third.
    vary:
      first: [souffle, siffle, hurle]
      third: [gronde, éclate]
    expect:
      - juxtaposition($first, tombe)
      - juxtaposition($third, $first|tombe)

  - id: three-actions
    subtype: three-clauses
    text: Elle entre, elle $second, elle $third.
    vary:
      second: [salue, sourit, hésite]
      third: [repart, ressort]
    expect:
      - juxtaposition(entre, $second)
      - juxtaposition($third, entre|$second)

  - id: three-imperatives
    subtype: three-clauses
    text: Épluchez les $things, coupez le $food, versez le lait.
    vary:
      things: [pommes, poires, bananes]
      food: [beurre, pain]
    expect:
      - juxtaposition(Épluchez, coupez)
      - juxtaposition(versez, Épluchez|coupez)
      - object($food, coupez)

  - id: condition
    subtype: implied-link
    text: Tu $first, tu $second.
    vary:
      first: [casses, perds, abîmes]
      second: [paies, rembourses]
    expect:
      - juxtaposition|modifier($first, $second)
      - subject(tu#2, $second)

  - id: plus-plus
    subtype: implied-link
    text: Plus il $first, plus il $second.
    vary:
      first: [travaille, lit, voyage]
      second: [apprend, doute]
    expect:
      - juxtaposition|modifier($first, $second)
      - modifier(plus#2, $second)

  - id: order-and-reason
    subtype: implied-link
    text: $verb ton $thing, il pleut.
    vary:
      verb: [Prends, Mets]
      thing: [manteau, imperméable, chapeau]
    expect:
      - juxtaposition($verb, pleut)
      - object($thing, $verb)

  - id: question-after
    subtype: implied-link
    text: Je $verb, tu $second ?
    vary:
      verb: [sors, descends, pars]
      second: [viens, restes]
    expect:
      - juxtaposition($verb, $second)
      - subject(tu, $second)

  - id: bare
    subtype: against-conjunction
    pair: aboie-$animal-$person
    text: Le $animal aboie, le $person recule.
    vary:
      animal: [chien, caniche]
      person: [facteur, livreur, voleur]
    expect:
      - juxtaposition(aboie, recule)
      - subject($person, recule)

  - id: with-quand
    subtype: against-conjunction
    pair: aboie-$animal-$person
    text: Quand le $animal aboie, le $person recule.
    vary:
      animal: [chien, caniche]
      person: [facteur, livreur, voleur]
    expect:
      - modifier(aboie, recule)
      - root(recule)
    forbid:
      - juxtaposition(aboie, recule)

  - id: bare-cause
    subtype: against-conjunction
    pair: tousse-$name-$kin
    text: $name reste ici, sa $kin tousse.
    vary:
      name: [Paul, Claire]
      kin: [fille, mère, sœur]
    expect:
      - juxtaposition(reste, tousse)
      - subject($kin, tousse)

  - id: with-car
    subtype: against-conjunction
    pair: tousse-$name-$kin
    text: $name reste ici, car sa $kin tousse.
    vary:
      name: [Paul, Claire]
      kin: [fille, mère, sœur]
    expect:
      - coordination|modifier(tousse, reste)
    forbid:
      - juxtaposition(reste, tousse)

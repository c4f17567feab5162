phenomenon: complementation
language: en
description: The objects, prepositional objects, particles and clauses that a verb takes.
items:
  - id: evening-object
    subtype: object-or-adjunct
    text: She $verb that $time.
    vary:
      verb: [enjoyed, remembered, described]
      time: [evening, morning]
    expect:
      - object($time, $verb)

  - id: evening-adjunct
    subtype: object-or-adjunct
    text: She $verb that $time.
    vary:
      verb: [arrived, slept, resigned]
      time: [evening, morning]
    expect:
      - modifier($time, $verb)
    forbid:
      - object($time, $verb)

  - id: object-then-time
    subtype: object-or-adjunct
    text: We $verb the $thing last week.
    vary:
      verb: [painted, cleaned, sold]
      thing: [shed, boat]
    expect:
      - object($thing, $verb)
      - modifier(week, $verb)

  - id: gave
    subtype: two-objects
    text: He $verb the $person a pen.
    vary:
      verb: [gave, offered, lent]
      person: [student, stranger]
    expect:
      - complement($person, $verb)
      - object(pen, $verb)

  - id: baked
    subtype: two-objects
    text: She $verb her $relative a cake.
    vary:
      verb: [baked, bought, made]
      relative: [son, father]
    expect:
      - complement($relative, $verb)
      - object(cake, $verb)

  - id: bare-plural
    subtype: two-objects
    text: They $verb $people card tricks.
    vary:
      verb: [teach, show]
      people: [children, tourists, students]
    expect:
      - complement($people, $verb)
      - object(tricks, $verb)

  - id: her-recipient
    subtype: two-objects
    pair: her-$things-$verb
    text: I $verb her the $things.
    vary:
      verb: [gave, sold, brought]
      things: [books, flowers]
    expect:
      - complement(her, $verb)
      - object($things, $verb)

  - id: her-possessor
    subtype: two-objects
    pair: her-$things-$verb
    text: I $verb her $things to Tom.
    vary:
      verb: [gave, sold, brought]
      things: [books, flowers]
    expect:
      - modifier(her, $things)
      - object($things, $verb)

  - id: rely-on
    subtype: prepositional-object
    text: The $place $verb on rain.
    vary:
      place: [village, island, farm]
      verb: [relies, depends]
    expect:
      - complement(rain, $verb)

  - id: belong-to
    subtype: prepositional-object
    text: This $thing belongs to my $relative.
    vary:
      thing: [field, desk, violin]
      relative: [aunt, cousin]
    expect:
      - complement($relative, belongs)

  - id: object-and-phrase
    subtype: prepositional-object
    text: They $verb the $people with maps.
    vary:
      verb: [provided, supplied]
      people: [hikers, crew, pupils]
    expect:
      - object($people, $verb)
      - complement(maps, $verb)

  - id: up-particle
    subtype: particle
    text: She $verb up the $thing.
    vary:
      verb: [looked, dug]
      thing: [address, recipe, result]
    expect:
      - particle(up, $verb)
      - object($thing, $verb)

  - id: up-preposition
    subtype: particle
    text: She $verb up the $place.
    vary:
      verb: [walked, ran]
      place: [hill, stairs, lane]
    expect:
      - attaches($place, $verb)
    forbid:
      - particle(up, $verb)

  - id: split-particle
    subtype: particle
    text: He $verb the old $things away.
    vary:
      verb: [threw, gave, put]
      things: [shoes, toys]
    expect:
      - particle|modifier(away, $verb)
      - object($things, $verb)

  - id: off-particle
    subtype: particle
    text: He $verb off his $thing.
    vary:
      verb: [took, pulled]
      thing: [hat, boots, gloves]
    expect:
      - particle(off, $verb)
      - object($thing, $verb)

  - id: off-preposition
    subtype: particle
    text: He $verb off his $thing.
    vary:
      verb: [fell, jumped]
      thing: [horse, bike, ladder]
    expect:
      - attaches($thing, $verb)
    forbid:
      - object($thing, $verb)

  - id: that-clause
    subtype: finite-clause
    text: We $verb that the $thing will hold.
    vary:
      verb: [believe, hope, fear]
      thing: [bridge, dam]
    expect:
      - object(hold, $verb)
      - complementizer(that, hold)

  - id: knew-object
    subtype: finite-clause
    pair: knew-$thing-$verb
    text: She $verb the $thing.
    vary:
      verb: [knew, forgot, understood]
      thing: [answer, rule]
    expect:
      - object($thing, $verb)

  - id: knew-clause
    subtype: finite-clause
    pair: knew-$thing-$verb
    text: She $verb the $thing had changed.
    vary:
      verb: [knew, forgot, understood]
      thing: [answer, rule]
    expect:
      - object(changed, $verb)
      - subject($thing, changed)

  - id: person-and-clause
    subtype: finite-clause
    text: He $verb the $person that the road was icy.
    vary:
      verb: [told, reminded, warned]
      person: [driver, guide]
    expect:
      - object|complement($person, $verb)
      - object(was, $verb)
      - complementizer(that, was)

  - id: subject-clause
    subtype: finite-clause
    text: That she $verb $effect everyone.
    vary:
      verb: [won, resigned, refused]
      effect: [surprised, pleased]
    expect:
      - subject($verb, $effect)
      - complementizer(That, $verb)

  - id: subjunctive
    subtype: finite-clause
    text: They $verb that he $act.
    vary:
      verb: [insisted, demanded, asked]
      act: [leave, pay]
    expect:
      - object($act, $verb)
      - subject(he, $act)

  - id: recipient-with-relative
    subtype: finite-clause
    text: She $verb the boy the dog $act a bandage.
    vary:
      verb: [gave, offered, handed]
      act: [bit, scratched]
    expect:
      - object(bandage, $verb)
      - complement(boy, $verb)
      - subject(dog, $act)

  - id: infinitive
    subtype: non-finite-clause
    text: The $people $verb to work.
    vary:
      people: [miners, nurses, pilots]
      verb: [refused, agreed]
    expect:
      - object|complement(work, $verb)
      - complementizer(to, work)

  - id: gerund
    subtype: non-finite-clause
    text: She $verb $act the wall.
    vary:
      verb: [stopped, kept, finished]
      act: [painting, washing]
    expect:
      - object|complement($act, $verb)
      - object(wall, $act)

  - id: persuade
    subtype: non-finite-clause
    text: We $verb the $person to sell.
    vary:
      verb: [persuaded, urged, forced]
      person: [owner, tenant]
    expect:
      - object($person, $verb)
      - object|complement(sell, $verb)

  - id: bare-infinitive
    subtype: non-finite-clause
    text: The $thing made the $people laugh.
    vary:
      thing: [joke, film, clown]
      people: [children, crowd]
    expect:
      - attaches(laugh, made)
      - subject|object($people, laugh|made)

  - id: purpose
    subtype: non-finite-clause
    text: He $verb to $act the child.
    vary:
      verb: [whispered, knelt, paused]
      act: [calm, comfort]
    expect:
      - modifier($act, $verb)
      - object(child, $act)

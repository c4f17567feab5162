phenomenon: questions
language: en
description: Subjects, objects and auxiliaries when a question changes their order.
items:
  - id: do-support
    subtype: yes-no
    text: Does your $relative $verb?
    vary:
      relative: [brother, aunt, son]
      verb: [cook, drive]
    expect:
      - subject($relative, $verb)
      - auxiliary(Does, $verb)

  - id: modal
    subtype: yes-no
    text: Can the $people use the $place?
    vary:
      people: [children, guests, students]
      place: [pool, kitchen]
    expect:
      - subject($people, use)
      - auxiliary(Can, use)
      - object($place, use)

  - id: perfect
    subtype: yes-no
    text: Has the $thing $verb yet?
    vary:
      thing: [parcel, taxi, bill]
      verb: [come, arrived]
    expect:
      - subject($thing, $verb)
      - auxiliary(Has, $verb)

  - id: progressive
    subtype: yes-no
    text: Is the $person $verb?
    vary:
      person: [baby, patient, guard]
      verb: [sleeping, eating]
    expect:
      - subject($person, $verb)
      - auxiliary(Is, $verb)

  - id: copula-adjective
    subtype: yes-no
    text: Is the $thing $state?
    vary:
      thing: [water, oven, bath]
      state: [hot, ready]
    expect:
      - subject($thing, Is)
      - attribute($state, Is)

  - id: copula-noun
    subtype: yes-no
    text: Is your $relative a $job?
    vary:
      relative: [sister, father, neighbour]
      job: [doctor, pilot]
    expect:
      - subject($relative, Is)
      - attribute($job, Is)

  - id: main-verb-have
    subtype: yes-no
    text: Do $who have a $thing?
    vary:
      who: [you, they, we]
      thing: [ticket, ladder]
    expect:
      - auxiliary(Do, have)
      - object($thing, have)

  - id: long-subject
    subtype: yes-no
    text: Will the $person who $verb outside move?
    vary:
      person: [person, driver, guest]
      verb: [parked, stopped]
    expect:
      - subject($person, move)
      - auxiliary(Will, move)

  - id: who-subject
    subtype: wh-subject
    pair: who-$person-$verb
    text: Who $verb the $person?
    vary:
      verb: [called, visited, helped]
      person: [doctor, mayor]
    expect:
      - subject(Who, $verb)
      - object($person, $verb)

  - id: what-subject
    subtype: wh-subject
    text: What $verb the $event?
    vary:
      verb: [caused, started, stopped]
      event: [fire, fight]
    expect:
      - subject(What, $verb)
      - object($event, $verb)

  - id: which-subject
    subtype: wh-subject
    pair: which-$animal-$verb
    text: Which $animal has $verb the boy?
    vary:
      animal: [mule, horse, goat]
      verb: [kicked, followed]
    expect:
      - subject($animal, $verb)
      - object(boy, $verb)

  - id: how-many-subject
    subtype: wh-subject
    text: How many $people $verb?
    vary:
      people: [people, pupils, members]
      verb: [voted, came]
    expect:
      - subject($people, $verb)
      - attaches(many, $people)

  - id: who-object
    subtype: wh-object
    pair: who-$person-$verb
    text: Who has the $person $verb?
    vary:
      person: [doctor, mayor]
      verb: [called, visited, helped]
    expect:
      - object(Who, $verb)
      - subject($person, $verb)

  - id: which-object
    subtype: wh-object
    pair: which-$animal-$verb
    text: Which $animal has the boy $verb?
    vary:
      animal: [mule, horse, goat]
      verb: [kicked, followed]
    expect:
      - object($animal, $verb)
      - subject(boy, $verb)

  - id: what-object
    subtype: wh-object
    text: What did the $person $verb?
    vary:
      person: [judge, waiter, child]
      verb: [say, want]
    expect:
      - object(What, $verb)
      - subject($person, $verb)

  - id: whose-object
    subtype: wh-object
    text: Whose $thing did you $verb?
    vary:
      thing: [bike, coat, pen]
      verb: [borrow, take]
    expect:
      - object($thing, $verb)
      - modifier|determiner(Whose, $thing)

  - id: how-much-object
    subtype: wh-object
    text: How much $food do we $verb?
    vary:
      food: [sugar, flour, rice]
      verb: [need, have]
    expect:
      - object($food, $verb)
      - subject(we, $verb)

  - id: where
    subtype: wh-adjunct
    text: Where do $birds $verb?
    vary:
      birds: [swallows, storks, owls]
      verb: [nest, sleep]
    expect:
      - attaches(Where, $verb)
      - subject($birds, $verb)

  - id: why
    subtype: wh-adjunct
    text: Why did the $thing $verb?
    vary:
      thing: [engine, clock, music]
      verb: [stop, start]
    expect:
      - modifier(Why, $verb)
      - subject($thing, $verb)

  - id: which-day
    subtype: wh-adjunct
    text: Which $time did they $verb?
    vary:
      time: [day, week, month]
      verb: [arrive, marry]
    expect:
      - attaches($time, $verb)
      - subject(they, $verb)

  - id: how-adjective
    subtype: wh-adjunct
    text: How $quality is the $place?
    vary:
      quality: [deep, wide, cold]
      place: [river, lake]
    expect:
      - modifier(How, $quality)
      - subject($place, is)
      - attribute($quality, is)

  - id: to-which
    subtype: wh-adjunct
    text: To which $place should I $verb?
    vary:
      place: [address, office, branch]
      verb: [write, reply]
    expect:
      - complement|modifier($place, $verb)
      - subject(I, $verb)

  - id: whether
    subtype: embedded
    text: She asked whether the $place had $verb.
    vary:
      place: [shop, museum, bank]
      verb: [closed, moved]
    expect:
      - object($verb, asked)
      - complementizer(whether, $verb)

  - id: embedded-what
    subtype: embedded
    text: I $verb what the $person wanted.
    vary:
      verb: [wonder, forget, know]
      person: [cook, plumber]
    expect:
      - object(what, wanted)
      - subject($person, wanted)

  - id: embedded-who
    subtype: embedded
    text: Nobody $verb who wrote the $thing.
    vary:
      verb: [knows, remembers, asked]
      thing: [note, song]
    expect:
      - subject(who, wrote)
      - object(wrote, $verb)

  - id: tag
    subtype: tag-and-echo
    text: You $verb the $thing, did you not?
    vary:
      verb: [locked, closed, painted]
      thing: [door, gate]
    expect:
      - root($verb)
      - object($thing, $verb)
      - subject(You#1, $verb)

  - id: echo
    subtype: tag-and-echo
    text: $who $verb what?
    vary:
      who: [She, He, They]
      verb: [sold, ate]
    expect:
      - object(what, $verb)
      - subject($who, $verb)

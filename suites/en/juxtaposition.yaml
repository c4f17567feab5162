phenomenon: juxtaposition
language: en
description: Clauses set side by side with punctuation alone, each keeping its own subject and objects.
items:
  - id: two-events
    subtype: semicolon
    text: The $thing stopped; the $people went outside.
    vary:
      thing: [rain, wind, snow]
      people: [children, workers]
    expect:
      - juxtaposition(stopped, went)
      - subject($people, went)

  - id: contrast
    subtype: semicolon
    text: $name likes $first; Ben prefers silence.
    vary:
      name: [Nora, Felix, Ida]
      first: [tea, jazz]
    expect:
      - juxtaposition(likes, prefers)
      - subject(Ben, prefers)
      - object($first, likes)

  - id: two-copulas
    subtype: semicolon
    text: The $first is warm; the $second is cold.
    vary:
      first: [kitchen, hall, attic]
      second: [cellar, garage]
    expect:
      - juxtaposition(is#1, is#2)
      - subject($second, is#2)

  - id: with-connective
    subtype: semicolon
    text: The $thing left late; $adverb, we arrived early.
    vary:
      thing: [flight, train, boat]
      adverb: [however, nevertheless]
    expect:
      - juxtaposition(left, arrived)
      - modifier($adverb, arrived)

  - id: after-subordinate
    subtype: semicolon
    text: We stayed because it $weather; the $people left.
    vary:
      weather: [rained, snowed]
      people: [others, boys, guides]
    expect:
      - juxtaposition(stayed, left)
      - modifier($weather, stayed)

  - id: explanation
    subtype: colon
    text: "She $verb: the $thing had come."
    vary:
      verb: [smiled, relaxed, cheered]
      thing: [parcel, letter]
    expect:
      - juxtaposition($verb, come)
      - subject($thing, come)

  - id: reason
    subtype: colon
    text: "We cannot $verb: the $thing has returned."
    vary:
      verb: [leave, drive, sail]
      thing: [fog, storm]
    expect:
      - juxtaposition($verb, returned)
      - subject($thing, returned)

  - id: after-object
    subtype: colon
    text: "He checked the $thing: the $content had vanished."
    vary:
      thing: [drawer, safe, box]
      content: [money, ring]
    expect:
      - juxtaposition(checked, vanished)
      - subject($content, vanished)

  - id: splice
    subtype: comma
    text: The $thing rang, $who moved.
    vary:
      thing: [bell, phone, alarm]
      who: [nobody, everyone]
    expect:
      - juxtaposition(rang, moved)
      - subject($who, moved)

  - id: some-others
    subtype: comma
    text: Some $people $verb, others slept.
    vary:
      people: [guests, pupils, sailors]
      verb: [sang, danced]
    expect:
      - juxtaposition($verb, slept)
      - subject(others, slept)

  - id: cooks-clauses
    subtype: comma
    pair: cooks-$food-$verb
    text: I $verb the $food, you wash the plates.
    vary:
      verb: [cook, buy, serve]
      food: [fish, rice]
    expect:
      - juxtaposition($verb, wash)
      - subject(you, wash)
      - object($food, $verb)

  - id: cooks-subordinate
    subtype: comma
    pair: cooks-$food-$verb
    text: If I $verb the $food, you wash the plates.
    vary:
      verb: [cook, buy, serve]
      food: [fish, rice]
    expect:
      - modifier($verb, wash)
      - root(wash)

  - id: noun-meets-noun
    subtype: comma
    text: $name brought the $first, the neighbours brought chairs.
    vary:
      name: [Lena, Hugo, Marta]
      first: [wine, bread]
    expect:
      - juxtaposition(brought#1, brought#2)
      - subject(neighbours, brought#2)
      - object($first, brought#1)

  - id: spaced-dash
    subtype: dash
    text: The $thing has broken — $who must walk.
    vary:
      thing: [lift, escalator]
      who: [we, you, they]
    expect:
      - juxtaposition(broken, walk)
      - subject($who, walk)

  - id: unspaced-dash
    subtype: dash
    text: Nobody $verb—the $place was empty.
    vary:
      verb: [answered, came, replied]
      place: [office, house]
    expect:
      - juxtaposition($verb, was)
      - subject($place, was)

  - id: hyphen
    subtype: dash
    text: I $verb the $place - the staff helped us.
    vary:
      verb: [loved, enjoyed, liked]
      place: [hotel, campsite]
    expect:
      - juxtaposition($verb, helped)
      - subject(staff, helped)

  - id: three-semicolons
    subtype: three-clauses
    text: The $thing dimmed; the curtain rose; the $people began.
    vary:
      thing: [lights, lamps]
      people: [band, choir, actors]
    expect:
      - juxtaposition(dimmed, rose)
      - juxtaposition(began, dimmed|rose)
      - subject($people, began)

  - id: three-commas
    subtype: three-clauses
    text: $animals barked, doors slammed, $people cried.
    vary:
      animals: [Dogs, Foxes]
      people: [babies, children, people]
    expect:
      - juxtaposition|coordination(barked, slammed)
      - subject(doors, slammed)
      - subject($people, cried)

  - id: command-statement
    subtype: mixed-moods
    text: $verb, the $place closes soon.
    vary:
      verb: [Hurry, Run]
      place: [shop, bank, gate]
    expect:
      - juxtaposition($verb, closes)
      - subject($place, closes)

  - id: statement-command
    subtype: mixed-moods
    text: The $thing is wet; $verb carefully.
    vary:
      thing: [floor, paint, step]
      verb: [walk, tread]
    expect:
      - juxtaposition(is, $verb)
      - modifier(carefully, $verb)

  - id: statement-question
    subtype: mixed-moods
    text: I $verb my $thing; can you lend me one?
    vary:
      verb: [lost, forgot, broke]
      thing: [pen, pencil]
    expect:
      - juxtaposition($verb, lend)
      - subject(you, lend)

  - id: two-commands
    subtype: mixed-moods
    text: Take the $thing; $verb the lift.
    vary:
      thing: [stairs, path, ramp]
      verb: [avoid, ignore]
    expect:
      - juxtaposition(Take, $verb)
      - object(lift, $verb)

  - id: object-then-subject
    subtype: mixed-moods
    text: Bring a $thing, the $time get cold.
    vary:
      thing: [coat, scarf, blanket]
      time: [nights, evenings]
    expect:
      - juxtaposition(Bring, get)
      - object($thing, Bring)
      - subject($time, get)

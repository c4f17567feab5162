phenomenon: clitics
language: en
description: Contracted auxiliaries, copulas, negation and pronouns, and the possessive ending that looks like one of them.
items:
  - id: is-progressive
    subtype: s-auxiliary
    text: $who's $verb upstairs.
    vary:
      who: [She, He]
      verb: [cooking, reading, sleeping]
    expect:
      - auxiliary('s, $verb)
      - subject($who, $verb)

  - id: has-perfect
    subtype: s-auxiliary
    text: $who's $verb the key.
    vary:
      who: [He, She]
      verb: [lost, broken, found]
    expect:
      - auxiliary('s, $verb)
      - subject($who, $verb)
      - object(key, $verb)

  - id: weather
    subtype: s-auxiliary
    text: It's $verb $when.
    vary:
      verb: [raining, snowing, freezing]
      when: [again, outside]
    expect:
      - auxiliary('s, $verb)
      - subject(It, $verb)

  - id: has-been
    subtype: s-auxiliary
    text: The $animal's been $verb all night.
    vary:
      animal: [dog, puppy, fox]
      verb: [digging, barking]
    expect:
      - auxiliary('s, $verb)
      - auxiliary(been, $verb)
      - subject($animal, $verb)

  - id: has-got
    subtype: s-auxiliary
    text: $name's got a new $thing.
    vary:
      name: [Nora, Felix, Adam]
      thing: [bike, job]
    expect:
      - auxiliary('s, got)
      - subject($name, got)

  - id: who-has
    subtype: s-auxiliary
    text: Who's $verb my $thing?
    vary:
      verb: [taken, moved, hidden]
      thing: [pen, coat]
    expect:
      - auxiliary('s, $verb)
      - subject(Who, $verb)

  - id: what-does
    subtype: s-auxiliary
    text: What's $who $verb?
    vary:
      who: [she, he]
      verb: [want, mean, need]
    expect:
      - auxiliary('s, $verb)
      - subject($who, $verb)
      - object(What, $verb)

  - id: indefinite-subject
    subtype: s-auxiliary
    text: $who's $verb.
    vary:
      who: [Someone, Somebody, Nobody]
      verb: [knocking, listening]
    expect:
      - auxiliary('s, $verb)
      - subject($who, $verb)

  - id: pronoun-adjective
    subtype: s-copula
    text: $who's very $quality.
    vary:
      who: [She, He]
      quality: [tall, kind, shy]
    expect:
      - subject($who, 's)
      - attribute($quality, 's)

  - id: that-noun
    subtype: s-copula
    text: That's a $quality $noun.
    vary:
      quality: [good, strange, bad]
      noun: [idea, question]
    expect:
      - subject(That, 's)
      - attribute($noun, 's)

  - id: noun-adjective
    subtype: s-copula
    text: The $food's too $quality.
    vary:
      food: [soup, tea, bath]
      quality: [hot, cold]
    expect:
      - subject($food, 's)
      - attribute($quality, 's)

  - id: existential
    subtype: s-copula
    text: There's a $animal $where.
    vary:
      animal: [wasp, spider, mouse]
      where: [here, upstairs]
    expect:
      - root('s)
      - subject(There|$animal, 's)

  - id: where-is
    subtype: s-copula
    text: Where's the $thing?
    vary:
      thing: [station, exit, kettle, ladder]
    expect:
      - root('s)
      - subject($thing, 's)

  - id: name-noun
    subtype: s-copula
    text: $name's a $job.
    vary:
      name: [Oscar, Maya, Ruth]
      job: [nurse, lawyer]
    expect:
      - subject($name, 's)
      - attribute($job, 's)

  - id: embedded-copula
    subtype: s-copula
    text: I $verb the $thing's open.
    vary:
      verb: [think, hope, know]
      thing: [door, gate]
    expect:
      - subject($thing, 's)
      - attribute(open, 's)
      - object('s, $verb)

  - id: name-possessor
    subtype: possessive
    text: $name's $thing vanished.
    vary:
      name: [Clara, Hugo, Ben]
      thing: [bicycle, umbrella]
    expect:
      - modifier($name, $thing)
      - subject($thing, vanished)

  - id: object-possessor
    subtype: possessive
    text: We borrowed the $person's $thing.
    vary:
      person: [farmer, neighbour, painter]
      thing: [ladder, van]
    expect:
      - modifier($person, $thing)
      - object($thing, borrowed)

  - id: plural-possessor
    subtype: possessive
    text: The $people' $things got wet.
    vary:
      people: [players, girls, workers]
      things: [boots, coats]
    expect:
      - modifier($people, $things)
      - subject($things, got)

  - id: irregular-plural
    subtype: possessive
    text: She tidied the $people's $room.
    vary:
      people: [children, women, men]
      room: [room, lockers]
    expect:
      - modifier($people, $room)
      - object($room, tidied)

  - id: stacked
    subtype: possessive
    text: My $first's $second's dog barks.
    vary:
      first: [sister, uncle, boss]
      second: [friend, neighbour]
    expect:
      - modifier($first, $second)
      - modifier($second, dog)
      - subject(dog, barks)

  - id: group-possessor
    subtype: possessive
    text: The $ruler of $land's yacht sank.
    vary:
      ruler: [king, queen]
      land: [Spain, Norway, Denmark]
    expect:
      - modifier($ruler, yacht)
      - subject(yacht, sank)

  - id: time-possessor
    subtype: possessive
    text: $day's $event damaged the bridge.
    vary:
      day: [Yesterday, Monday, Sunday]
      event: [storm, flood]
    expect:
      - modifier($day, $event)
      - subject($event, damaged)

  - id: name-in-s
    subtype: possessive
    text: I $verb $name' letter.
    vary:
      verb: [read, lost, copied]
      name: [James, Doris]
    expect:
      - modifier($name, letter)
      - object(letter, $verb)

  - id: independent
    subtype: possessive
    text: This $thing is $name's.
    vary:
      thing: [coat, seat, cup]
      name: [Lena, Peter]
    expect:
      - subject($thing, is)
      - attribute($name, is)

  - id: cooking-possessive
    subtype: possessive-or-verb
    text: $name's cooking $verb wonderful.
    vary:
      name: [Maria, Tom, Grandma]
      verb: [smells, tastes]
    expect:
      - modifier($name, cooking)
      - subject(cooking, $verb)

  - id: cooking-pasta
    subtype: possessive-or-verb
    text: $name's cooking $food tonight.
    vary:
      name: [Maria, Tom, Grandma]
      food: [pasta, rice]
    expect:
      - auxiliary('s, cooking)
      - subject($name, cooking)
      - object($food, cooking)

  - id: singing-possessive
    subtype: possessive-or-verb
    text: The $person's singing $verb us.
    vary:
      person: [girl, boy, tenor]
      verb: [pleased, moved]
    expect:
      - modifier($person, singing)
      - subject(singing, $verb)

  - id: singing-verb
    subtype: possessive-or-verb
    text: The $person's singing a $song.
    vary:
      person: [girl, boy, tenor]
      song: [hymn, lullaby]
    expect:
      - auxiliary('s, singing)
      - subject($person, singing)

  - id: painting-possessive
    subtype: possessive-or-verb
    pair: painting-$person-$when
    text: The $person's painting fell $when.
    vary:
      person: [artist, student, child]
      when: [today, again]
    expect:
      - modifier($person, painting)
      - subject(painting, fell)

  - id: painting-verb
    subtype: possessive-or-verb
    pair: painting-$person-$when
    text: The $person's painting tulips $when.
    vary:
      person: [artist, student, child]
      when: [today, again]
    expect:
      - auxiliary('s, painting)
      - subject($person, painting)
      - object(tulips, painting)

  - id: rich-possessive
    subtype: possessive-or-verb
    pair: rich-$name-$state
    text: $name's $state uncle arrived.
    vary:
      name: [Vera, Paul, Nadia]
      state: [rich, famous]
    expect:
      - modifier($name, uncle)
      - subject(uncle, arrived)

  - id: rich-copula
    subtype: possessive-or-verb
    pair: rich-$name-$state
    text: $name's $state now.
    vary:
      name: [Vera, Paul, Nadia]
      state: [rich, famous]
    expect:
      - subject($name, 's)
      - attribute($state, 's)

  - id: cold-possessive
    subtype: possessive-or-verb
    text: The $person's cold $adverb worries me.
    vary:
      person: [baby, child, patient]
      adverb: [still, really]
    expect:
      - modifier($person, cold)
      - subject(cold, worries)

  - id: cold-copula
    subtype: possessive-or-verb
    text: The $person's cold $when.
    vary:
      person: [baby, child, patient]
      when: [again, today]
    expect:
      - subject($person, 's)
      - attribute(cold, 's)

  - id: broken-possessive
    subtype: possessive-or-verb
    pair: broken-$name-$thing
    text: $name's broken $thing works again.
    vary:
      name: [Leo, Anna, Sam]
      thing: [watch, radio]
    expect:
      - modifier($name, $thing)
      - subject($thing, works)

  - id: broken-verb
    subtype: possessive-or-verb
    pair: broken-$name-$thing
    text: $name's broken the $thing again.
    vary:
      name: [Leo, Anna, Sam]
      thing: [watch, radio]
    expect:
      - auxiliary('s, broken)
      - subject($name, broken)
      - object($thing, broken)

  - id: left-possessive
    subtype: possessive-or-verb
    text: The $person's left $part hurts.
    vary:
      person: [driver, dancer, goalkeeper]
      part: [foot, knee]
    expect:
      - modifier($person, $part)
      - subject($part, hurts)

  - id: left-verb
    subtype: possessive-or-verb
    text: The $person's left the $place.
    vary:
      person: [driver, dancer, goalkeeper]
      place: [building, team]
    expect:
      - auxiliary('s, left)
      - subject($person, left)
      - object($place, left)

  - id: teacher-possessive
    subtype: possessive-or-verb
    pair: teacher-$name-$role
    text: $name's $role called.
    vary:
      name: [Ivan, Rosa, Carl]
      role: [teacher, doctor]
    expect:
      - modifier($name, $role)
      - subject($role, called)

  - id: teacher-copula
    subtype: possessive-or-verb
    pair: teacher-$name-$role
    text: $name's a $role now.
    vary:
      name: [Ivan, Rosa, Carl]
      role: [teacher, doctor]
    expect:
      - subject($name, 's)
      - attribute($role, 's)

  - id: its-possessive
    subtype: possessive-or-verb
    text: Its $part is running $how.
    vary:
      part: [engine, motor, fan]
      how: [smoothly, well]
    expect:
      - modifier(Its, $part)
      - subject($part, running)

  - id: its-verb
    subtype: possessive-or-verb
    text: It's the $part that runs $how.
    vary:
      part: [engine, motor, fan]
      how: [smoothly, well]
    expect:
      - subject(It, 's)
      - root('s)

  - id: late-possessive
    subtype: possessive-or-verb
    pair: late-$name-$verb
    text: $name's late husband $verb.
    vary:
      name: [Edith, Carla, Joan]
      verb: [complained, shouted]
    expect:
      - modifier($name, husband)
      - subject(husband, $verb)

  - id: late-copula
    subtype: possessive-or-verb
    pair: late-$name-$verb
    text: $name's late, her husband $verb.
    vary:
      name: [Edith, Carla, Joan]
      verb: [complained, shouted]
    expect:
      - subject($name, 's)
      - attribute(late, 's)

  - id: writing-possessive
    subtype: possessive-or-verb
    pair: writing-$person-$when
    text: The $person's writing improved $when.
    vary:
      person: [boy, girl, pupil]
      when: [today, again]
    expect:
      - modifier($person, writing)
      - subject(writing, improved)

  - id: writing-verb
    subtype: possessive-or-verb
    pair: writing-$person-$when
    text: The $person's writing letters $when.
    vary:
      person: [boy, girl, pupil]
      when: [today, again]
    expect:
      - auxiliary('s, writing)
      - subject($person, writing)
      - object(letters, writing)

  - id: stolen-possessive
    subtype: possessive-or-verb
    pair: stolen-$name-$thing
    text: $name's stolen $thing reappeared.
    vary:
      name: [Oscar, Mia, Karl]
      thing: [car, bike]
    expect:
      - modifier($name, $thing)
      - subject($thing, reappeared)

  - id: stolen-verb
    subtype: possessive-or-verb
    pair: stolen-$name-$thing
    text: $name's stolen my $thing.
    vary:
      name: [Oscar, Mia, Karl]
      thing: [car, bike]
    expect:
      - auxiliary('s, stolen)
      - subject($name, stolen)
      - object($thing, stolen)

  - id: new-possessive
    subtype: possessive-or-verb
    pair: new-$person-$thing
    text: Our $person's new $thing is here.
    vary:
      person: [teacher, doctor, coach]
      thing: [car, van]
    expect:
      - modifier($person, $thing)
      - subject($thing, is)

  - id: new-copula
    subtype: possessive-or-verb
    pair: new-$person-$thing
    text: Our $person's new, but the $thing is old.
    vary:
      person: [teacher, doctor, coach]
      thing: [car, van]
    expect:
      - subject($person, 's)
      - attribute(new, 's)

  - id: do-not
    subtype: negation
    text: $who don't $verb meat.
    vary:
      who: [I, We, They]
      verb: [eat, sell]
    expect:
      - modifier(n't, $verb)
      - auxiliary(do, $verb)
      - subject($who, $verb)

  - id: does-not
    subtype: negation
    text: The $thing doesn't $verb.
    vary:
      thing: [lift, printer, tap]
      verb: [work, stop]
    expect:
      - modifier(n't, $verb)
      - auxiliary(does, $verb)
      - subject($thing, $verb)

  - id: cannot
    subtype: negation
    text: $name can't $verb.
    vary:
      name: [Omar, Lucy, Greta]
      verb: [swim, drive]
    expect:
      - modifier(n't, $verb)
      - auxiliary(can, $verb)

  - id: will-not
    subtype: negation
    text: The $thing won't $verb.
    vary:
      thing: [door, jar, window]
      verb: [open, close]
    expect:
      - modifier(n't, $verb)
      - auxiliary(will, $verb)
      - subject($thing, $verb)

  - id: is-not
    subtype: negation
    text: The $food isn't $state.
    vary:
      food: [milk, bread, fish]
      state: [fresh, cheap]
    expect:
      - modifier(n't, is)
      - attribute($state, is)

  - id: have-not
    subtype: negation
    text: They haven't $verb the $thing.
    vary:
      verb: [paid, seen, checked]
      thing: [bill, invoice]
    expect:
      - modifier(n't, $verb)
      - auxiliary(have, $verb)

  - id: inverted
    subtype: negation
    text: Didn't $who $verb the bell?
    vary:
      who: [you, she, they]
      verb: [hear, ring]
    expect:
      - modifier(n't, $verb)
      - auxiliary(Did, $verb)
      - subject($who, $verb)

  - id: must-not
    subtype: negation
    text: $people mustn't $verb the animals.
    vary:
      people: [Visitors, Children, Guests]
      verb: [touch, feed]
    expect:
      - modifier(n't, $verb)
      - auxiliary(must, $verb)

  - id: nonstandard
    subtype: negation
    text: $who ain't $verb.
    vary:
      who: [I, We, They]
      verb: [leaving, joking]
    expect:
      - modifier(n't, $verb)
      - subject($who, $verb)

  - id: pronoun-will
    subtype: will-and-would
    text: $who'll $verb the drinks.
    vary:
      who: [I, We, They]
      verb: [bring, buy]
    expect:
      - auxiliary('ll, $verb)
      - subject($who, $verb)

  - id: that-will
    subtype: will-and-would
    text: That'll $verb.
    vary:
      verb: [help, work, hurt, do]
    expect:
      - auxiliary('ll, $verb)
      - subject(That, $verb)

  - id: noun-will
    subtype: will-and-would
    text: The $thing'll $verb soon.
    vary:
      thing: [bus, train, ferry]
      verb: [leave, arrive]
    expect:
      - auxiliary('ll, $verb)
      - subject($thing, $verb)

  - id: who-will
    subtype: will-and-would
    text: Who'll $verb the $animal?
    vary:
      verb: [feed, walk, wash]
      animal: [dog, pony]
    expect:
      - auxiliary('ll, $verb)
      - subject(Who, $verb)

  - id: take-would
    subtype: will-and-would
    pair: take-$thing-$who
    text: $who'd take the $thing.
    vary:
      who: [She, He, They]
      thing: [train, money]
    expect:
      - auxiliary('d, take)
      - subject($who, take)
      - object($thing, take)

  - id: take-had
    subtype: will-and-would
    pair: take-$thing-$who
    text: $who'd taken the $thing.
    vary:
      who: [She, He, They]
      thing: [train, money]
    expect:
      - auxiliary('d, taken)
      - subject($who, taken)
      - object($thing, taken)

  - id: would-rather
    subtype: will-and-would
    text: $who'd rather $verb.
    vary:
      who: [I, We]
      verb: [walk, wait, stay]
    expect:
      - auxiliary('d, $verb)
      - subject($who, $verb)

  - id: did-in-question
    subtype: will-and-would
    text: Where'd you $verb the $thing?
    vary:
      verb: [put, hide, buy]
      thing: [cake, map]
    expect:
      - auxiliary('d, $verb)
      - subject(you, $verb)

  - id: pronoun-have
    subtype: have-and-be
    text: $who've $verb the meeting.
    vary:
      who: [I, We, You]
      verb: [missed, forgotten]
    expect:
      - auxiliary('ve, $verb)
      - subject($who, $verb)

  - id: modal-have
    subtype: have-and-be
    text: You $modal've $verb.
    vary:
      modal: [should, could, might]
      verb: [called, asked]
    expect:
      - auxiliary($modal, $verb)
      - auxiliary('ve, $verb)
      - subject(You, $verb)

  - id: are-progressive
    subtype: have-and-be
    text: $who're $verb.
    vary:
      who: [We, They, You]
      verb: [winning, dreaming]
    expect:
      - auxiliary('re, $verb)
      - subject($who, $verb)

  - id: are-copula
    subtype: have-and-be
    text: $who're $state.
    vary:
      who: [You, They, We]
      state: [late, lucky]
    expect:
      - subject($who, 're)
      - attribute($state, 're)

  - id: am-progressive
    subtype: have-and-be
    text: I'm $verb the $thing.
    vary:
      verb: [painting, cleaning, fixing]
      thing: [fence, shed]
    expect:
      - auxiliary('m, $verb)
      - subject(I, $verb)

  - id: am-copula
    subtype: have-and-be
    text: I'm $degree $state.
    vary:
      degree: [so, really]
      state: [hungry, sorry, busy]
    expect:
      - subject(I, 'm)
      - attribute($state, 'm)

  - id: main-verb-have
    subtype: have-and-be
    text: $who've no $noun.
    vary:
      who: [I, We]
      noun: [idea, money, choice]
    expect:
      - subject($who, 've)
      - object($noun, 've)

  - id: would-have
    subtype: clusters-and-pronouns
    text: $who'd've $verb.
    vary:
      who: [I, She, They]
      verb: [helped, waited]
    expect:
      - auxiliary('d, $verb)
      - auxiliary('ve, $verb)
      - subject($who, $verb)

  - id: should-not-have
    subtype: clusters-and-pronouns
    text: You shouldn't've $verb.
    vary:
      verb: [lied, shouted, paid, come]
    expect:
      - auxiliary(should, $verb)
      - modifier(n't, $verb)
      - auxiliary('ve, $verb)

  - id: let-us
    subtype: clusters-and-pronouns
    text: Let's $verb a $food.
    vary:
      verb: [order, share, make]
      food: [pizza, salad]
    expect:
      - object|subject('s, Let|$verb)
      - object($food, $verb)
    forbid:
      - auxiliary('s, $verb)

  - id: them
    subtype: clusters-and-pronouns
    text: $verb 'em $when!
    vary:
      verb: [Grab, Catch, Bring]
      when: [now, quickly]
    expect:
      - object(em, $verb)

  - id: two-clauses
    subtype: clusters-and-pronouns
    text: $who'll $verb if we're late.
    vary:
      who: [She, He]
      verb: [shout, complain, worry]
    expect:
      - auxiliary('ll, $verb)
      - subject(we, 're)
      - attribute(late, 're)

  - id: verb-and-possessive
    subtype: clusters-and-pronouns
    text: $who's $verb Nina's car.
    vary:
      who: [He, She]
      verb: [driving, washing, selling]
    expect:
      - auxiliary('s#1, $verb)
      - modifier(Nina, car)
      - object(car, $verb)

  - id: curly-has
    subtype: curly-apostrophe
    text: $who’s $verb a novel.
    vary:
      who: [She, He]
      verb: [written, sold, finished]
    expect:
      - auxiliary(’s, $verb)
      - subject($who, $verb)

  - id: curly-possessive
    subtype: curly-apostrophe
    text: The $person’s $relative waved.
    vary:
      person: [captain, cook, tailor]
      relative: [wife, son]
    expect:
      - modifier($person, $relative)
      - subject($relative, waved)

  - id: curly-negation
    subtype: curly-apostrophe
    text: We didn’t $verb $thing.
    vary:
      verb: [order, want, expect]
      thing: [dessert, wine]
    expect:
      - modifier(n’t, $verb)
      - auxiliary(did, $verb)

  - id: curly-will
    subtype: curly-apostrophe
    text: $who’ll $verb the show.
    vary:
      who: [You, They]
      verb: [like, enjoy, remember]
    expect:
      - auxiliary(’ll, $verb)
      - subject($who, $verb)

phenomenon: apposition
language: en
description: Two phrases that name the same thing, against the lists, vocatives and clauses that look like them.
items:
  - id: name-then-job
    subtype: loose-subject
    text: $name, our $job, retired last year.
    vary:
      name: [Clara, Hugo, Amina]
      job: [dentist, plumber]
    expect:
      - apposition($name, $job)
      - subject($name, retired)

  - id: job-then-name
    subtype: loose-subject
    text: The $job, $name, resigned.
    vary:
      job: [captain, goalkeeper, coach]
      name: [Lena Marsh, Tom Vance]
    expect:
      - apposition($job, $name)
      - subject($job, resigned)

  - id: indefinite-job
    subtype: loose-subject
    text: My $relative, a $job, speaks Greek.
    vary:
      relative: [aunt, cousin, grandfather]
      job: [pilot, chemist]
    expect:
      - apposition($relative, $job)
      - subject($relative, speaks)

  - id: pet-breed
    subtype: loose-subject
    text: Their dog, a $size $breed, bit the postman.
    vary:
      size: [small, young, noisy]
      breed: [terrier, poodle]
    expect:
      - apposition(dog, $breed)
      - subject(dog, bit)

  - id: plural-description
    subtype: loose-subject
    text: The $people, $kind teachers, arrived early.
    vary:
      people: [visitors, winners, volunteers]
      kind: [local, retired]
    expect:
      - apposition($people, teachers)
      - subject($people, arrived)

  - id: superlative
    subtype: loose-subject
    text: The $building, the oldest building here, $verb yesterday.
    vary:
      building: [mill, chapel, inn]
      verb: [collapsed, reopened]
    expect:
      - apposition($building, building)
      - subject($building, $verb)

  - id: in-question
    subtype: loose-subject
    text: Has $name, the new $job, started yet?
    vary:
      name: [Omar, Julia, Peter]
      job: [cook, driver]
    expect:
      - apposition($name, $job)
      - subject($name, started)

  - id: in-complement
    subtype: loose-subject
    text: I heard that $name, your $role, moved away.
    vary:
      name: [Greta, Simon, Paula]
      role: [landlord, tutor]
    expect:
      - apposition($name, $role)
      - subject($name, moved)

  - id: met-name
    subtype: loose-object
    text: We $verb the $job, Nina Roth.
    vary:
      verb: [met, thanked, invited]
      job: [author, director]
    expect:
      - apposition($job, Roth)
      - object($job, $verb)

  - id: sold-vehicle
    subtype: loose-object
    text: He $verb his car, an old $kind.
    vary:
      verb: [sold, repaired, washed]
      kind: [taxi, convertible]
    expect:
      - apposition(car, $kind)
      - object(car, $verb)

  - id: only-possession
    subtype: loose-object
    text: She lost her $thing, a $kind present.
    vary:
      thing: [ring, watch, necklace]
      kind: [wedding, birthday]
    expect:
      - apposition($thing, present)
      - object($thing, lost)

  - id: before-adverb
    subtype: loose-object
    text: They visited $city, the capital, $when.
    vary:
      city: [Lisbon, Oslo, Vienna]
      when: [yesterday, twice]
    expect:
      - apposition($city, capital)
      - object($city, visited)

  - id: recipient
    subtype: loose-object
    text: She gave $name, her $role, a key.
    vary:
      name: [Felix, Maya, Jonas]
      role: [assistant, neighbour]
    expect:
      - apposition($name, $role)
      - object(key, gave)
    forbid:
      - apposition($role, key)

  - id: after-preposition
    subtype: loose-object
    text: I spoke to $name, the $job.
    vary:
      name: [Irene, Marco, David]
      job: [manager, owner]
    expect:
      - apposition($name, $job)
      - attaches($name, spoke)

  - id: fronted-place
    subtype: loose-object
    text: In $town, a $kind village, nothing changes.
    vary:
      town: [Alby, Norton, Redcliff]
      kind: [quiet, tiny]
    expect:
      - apposition($town, village)
      - subject(nothing, changes)

  - id: predicate
    subtype: loose-object
    text: This is $name, my $role.
    vary:
      name: [Rosa, Victor, Hannah]
      role: [partner, colleague]
    expect:
      - apposition($name, $role)

  - id: relative-name
    subtype: close
    text: My $relative $name plays chess.
    vary:
      relative: [brother, friend, nephew]
      name: [Oscar, Daniel]
    expect:
      - apposition($relative, $name)
      - subject($relative|$name, plays)

  - id: job-name
    subtype: close
    text: The $job $name died young.
    vary:
      job: [poet, painter, singer]
      name: [Ada Finch, Leo Brandt]
    expect:
      - apposition($job, $name)
      - subject($job|$name, died)

  - id: object-name
    subtype: close
    text: We $verb our $role Stella.
    vary:
      verb: [invited, phoned, visited]
      role: [cousin, neighbour]
    expect:
      - apposition($role, Stella)
      - object($role|Stella, $verb)

  - id: pet-name
    subtype: close
    text: Her $pet $name escaped again.
    vary:
      pet: [cat, rabbit, parrot]
      name: [Milo, Bella]
    expect:
      - apposition($pet, $name)
      - subject($pet|$name, escaped)

  - id: cited-word
    subtype: close
    text: The word "$word" $verb children.
    vary:
      word: [island, rhythm, yacht]
      verb: [confuses, puzzles]
    expect:
      - apposition(word, $word)
      - subject(word|$word, $verb)

  - id: work-title
    subtype: close
    text: They $verb the play $title.
    vary:
      verb: [staged, studied, filmed]
      title: [Hamlet, Macbeth]
    expect:
      - apposition(play, $title)
      - object(play|$title, $verb)

  - id: sister-name
    subtype: close
    pair: sister-$relative-$verb
    text: I $verb my $relative Emma a photo.
    vary:
      verb: [showed, sent, brought]
      relative: [sister, niece]
    expect:
      - apposition($relative, Emma)
      - object(photo, $verb)
    forbid:
      - apposition($relative, photo)

  - id: sister-second-object
    subtype: close
    pair: sister-$relative-$verb
    text: I $verb my $relative a photo.
    vary:
      verb: [showed, sent, brought]
      relative: [sister, niece]
    expect:
      - object(photo, $verb)
      - complement($relative, $verb)
    forbid:
      - apposition($relative, photo)

  - id: friend-name
    subtype: close
    pair: friend-$role-$verb
    text: She $verb her $role Martin we had left.
    vary:
      verb: [told, warned, assured]
      role: [friend, colleague]
    expect:
      - apposition($role, Martin)
      - object(left, $verb)

  - id: friend-subject
    subtype: close
    pair: friend-$role-$verb
    text: She $verb her $role Martin had left.
    vary:
      verb: [told, warned, assured]
      role: [friend, colleague]
    expect:
      - subject(Martin, left)
    forbid:
      - apposition($role, Martin)

  - id: cities-apposition
    subtype: against-lists
    pair: cities-$first-$verb
    text: We $verb two cities, $first and Madrid.
    vary:
      verb: [visited, toured, loved]
      first: [Rome, Porto]
    expect:
      - apposition(cities, $first)
      - coordination($first, Madrid)
    forbid:
      - coordination(cities, $first)

  - id: cities-list
    subtype: against-lists
    pair: cities-$first-$verb
    text: We $verb Paris, $first and Madrid.
    vary:
      verb: [visited, toured, loved]
      first: [Rome, Porto]
    expect:
      - coordination(Paris, $first, Madrid)
    forbid:
      - apposition(Paris, $first)

  - id: sons-apposition
    subtype: against-lists
    pair: sons-$first-$verb
    text: She $verb her twins, $first and Noah.
    vary:
      verb: [brought, called, woke]
      first: [Adam, Ella]
    expect:
      - apposition(twins, $first)
      - coordination($first, Noah)
    forbid:
      - coordination(twins, $first)

  - id: sons-list
    subtype: against-lists
    pair: sons-$first-$verb
    text: She $verb Lucy, $first and Noah.
    vary:
      verb: [brought, called, woke]
      first: [Adam, Ella]
    expect:
      - coordination(Lucy, $first, Noah)
    forbid:
      - apposition(Lucy, $first)

  - id: languages-apposition
    subtype: against-lists
    pair: languages-$first-$verb
    text: He $verb two languages, $first and Greek.
    vary:
      verb: [speaks, teaches, studies]
      first: [Polish, Danish]
    expect:
      - apposition(languages, $first)
    forbid:
      - coordination(languages, $first)

  - id: languages-list
    subtype: against-lists
    pair: languages-$first-$verb
    text: He $verb Italian, $first and Greek.
    vary:
      verb: [speaks, teaches, studies]
      first: [Polish, Danish]
    expect:
      - coordination(Italian, $first, Greek)
    forbid:
      - apposition(Italian, $first)

  - id: host-apposition
    subtype: against-lists
    pair: host-$job-$name
    text: $name, a $job and a teacher, lives here.
    vary:
      name: [Vera, Anton, Sofia]
      job: [writer, dancer]
    expect:
      - apposition($name, $job)
      - coordination($job, teacher)
    forbid:
      - coordination($name, $job)

  - id: host-list
    subtype: against-lists
    pair: host-$job-$name
    text: $name, a $job and a teacher live here.
    vary:
      name: [Vera, Anton, Sofia]
      job: [writer, dancer]
    expect:
      - coordination($name, $job, teacher)
    forbid:
      - apposition($name, $job)

  - id: tools-apposition
    subtype: against-lists
    pair: tools-$first-$verb
    text: I $verb both tools, the $first and the saw.
    vary:
      verb: [need, borrowed, found]
      first: [hammer, drill]
    expect:
      - apposition(tools, $first)
    forbid:
      - coordination(tools, $first)

  - id: tools-list
    subtype: against-lists
    pair: tools-$first-$verb
    text: I $verb the ladder, the $first and the saw.
    vary:
      verb: [need, borrowed, found]
      first: [hammer, drill]
    expect:
      - coordination(ladder, $first, saw)
    forbid:
      - apposition(ladder, $first)

  - id: metals-apposition
    subtype: against-lists
    pair: metals-$first-$state
    text: Two metals, $first and tin, are $state.
    vary:
      first: [copper, iron, zinc]
      state: [scarce, expensive]
    expect:
      - apposition(metals, $first)
      - subject(metals, are)
    forbid:
      - coordination(metals, $first)

  - id: metals-list
    subtype: against-lists
    pair: metals-$first-$state
    text: Silver, $first and tin are $state.
    vary:
      first: [copper, iron, zinc]
      state: [scarce, expensive]
    expect:
      - coordination(Silver, $first, tin)
    forbid:
      - apposition(Silver, $first)

  - id: arrived-apposition
    subtype: against-vocatives
    pair: arrived-$job-$name
    text: $name, the $job, has arrived.
    vary:
      name: [Laura, Henry, Nadia]
      job: [doctor, electrician]
    expect:
      - apposition($name, $job)
      - subject($name, arrived)

  - id: arrived-vocative
    subtype: against-vocatives
    pair: arrived-$job-$name
    text: $name, the $job has arrived.
    vary:
      name: [Laura, Henry, Nadia]
      job: [doctor, electrician]
    expect:
      - subject($job, arrived)
      - attaches($name, arrived)
    forbid:
      - subject($name, arrived)
      - apposition($name, $job)

  - id: waiting-apposition
    subtype: against-vocatives
    pair: waiting-$name-$role
    text: $name, your $role, is waiting outside.
    vary:
      name: [Martin, Grace, Yusuf]
      role: [driver, guide]
    expect:
      - apposition($name, $role)
      - subject($name, waiting)

  - id: waiting-vocative
    subtype: against-vocatives
    pair: waiting-$name-$role
    text: $name, your $role is waiting outside.
    vary:
      name: [Martin, Grace, Yusuf]
      role: [driver, guide]
    expect:
      - subject($role, waiting)
      - attaches($name, waiting)
    forbid:
      - subject($name, waiting)
      - apposition($name, $role)

  - id: seen-apposition
    subtype: against-vocatives
    pair: seen-$relative-$verb
    text: Have you $verb my $relative, the bride?
    vary:
      verb: [seen, met]
      relative: [daughter, sister, niece]
    expect:
      - apposition($relative, bride)
      - object($relative, $verb)

  - id: seen-vocative
    subtype: against-vocatives
    pair: seen-$relative-$verb
    text: Have you $verb my $relative, sir?
    vary:
      verb: [seen, met]
      relative: [daughter, sister, niece]
    expect:
      - attaches(sir, $verb)
    forbid:
      - apposition($relative, sir)

  - id: close-the-door
    subtype: against-vocatives
    text: Close the $thing, $name.
    vary:
      thing: [door, window, gate]
      name: [Peter, Maria]
    expect:
      - object($thing, Close)
      - vocative($name, Close)
    forbid:
      - apposition($thing, $name)

  - id: lost-the-keys
    subtype: against-vocatives
    text: I have lost the $things, $name.
    vary:
      things: [keys, tickets, receipts]
      name: [Mum, Dad]
    expect:
      - object($things, lost)
      - attaches($name, lost)
    forbid:
      - apposition($things, $name)

  - id: medial-address
    subtype: against-vocatives
    text: Your $thing, $address, is getting cold.
    vary:
      thing: [soup, tea, dinner]
      address: [madam, sir]
    expect:
      - subject($thing, getting)
      - attaches($address, getting)
    forbid:
      - subject($address, getting)
      - apposition($thing, $address)

  - id: met-apposition
    subtype: against-clauses
    pair: met-$job-$name
    text: When we met $name, the $job, we smiled.
    vary:
      name: [Carla, Boris, Edith]
      job: [owner, manager]
    expect:
      - apposition($name, $job)
      - root(smiled)

  - id: met-new-clause
    subtype: against-clauses
    pair: met-$job-$name
    text: When we met $name, the $job smiled.
    vary:
      name: [Carla, Boris, Edith]
      job: [owner, manager]
    expect:
      - subject($job, smiled)
    forbid:
      - apposition($name, $job)

  - id: after-apposition
    subtype: against-clauses
    pair: after-$kind-$meal
    text: After the $meal, a $kind affair, a dance began.
    vary:
      meal: [meal, lunch, dinner]
      kind: [long, noisy]
    expect:
      - apposition($meal, affair)
      - subject(dance, began)

  - id: after-new-clause
    subtype: against-clauses
    pair: after-$kind-$meal
    text: After the $meal, a $kind dance began.
    vary:
      meal: [meal, lunch, dinner]
      kind: [long, noisy]
    expect:
      - subject(dance, began)
    forbid:
      - apposition($meal, dance)

  - id: time-phrase
    subtype: against-clauses
    text: She sold the $thing last $time.
    vary:
      thing: [piano, house, boat]
      time: [spring, winter]
    expect:
      - attaches($time, sold)
    forbid:
      - apposition($thing, $time)

  - id: absolute
    subtype: against-clauses
    text: He faced the $person, his $part shaking.
    vary:
      person: [judge, crowd, captain]
      part: [hands, knees]
    expect:
      - subject($part, shaking)
    forbid:
      - apposition($person, $part)

  - id: dash-pair
    subtype: dashes-colons-brackets
    text: The $prize — a $thing — surprised everyone.
    vary:
      prize: [prize, reward, gift]
      thing: [bicycle, camera]
    expect:
      - apposition($prize, $thing)
      - subject($prize, surprised)

  - id: final-dash
    subtype: dashes-colons-brackets
    text: She $verb one thing — $thing.
    vary:
      verb: [wanted, needed, requested]
      thing: [silence, money]
    expect:
      - apposition(thing, $thing)
      - object(thing, $verb)

  - id: colon
    subtype: dashes-colons-brackets
    text: "We have one $noun: the $cause."
    vary:
      noun: [problem, worry, enemy]
      cause: [weather, cold]
    expect:
      - apposition($noun, $cause)
      - object($noun, have)

  - id: colon-list
    subtype: dashes-colons-brackets
    text: "He keeps three $kind: a $first, a cat and a duck."
    vary:
      kind: [animals, pets]
      first: [goat, pony, dog]
    expect:
      - apposition($kind, $first)
      - coordination($first, cat, duck)

  - id: bracketed-name
    subtype: dashes-colons-brackets
    text: Our $job ($name) spoke softly.
    vary:
      job: [guide, host, teacher]
      name: [Pablo, Ingrid]
    expect:
      - apposition($job, $name)
      - subject($job, spoke)

  - id: bracketed-description
    subtype: dashes-colons-brackets
    text: $name (the $job) counted the votes.
    vary:
      name: [Tessa, Ahmed, Colin]
      job: [treasurer, secretary]
    expect:
      - apposition($name, $job)
      - subject($name, counted)

  - id: abbreviation
    subtype: dashes-colons-brackets
    text: The Northern Rail Union (NRU) $verb the $thing.
    vary:
      verb: [rejected, accepted, discussed]
      thing: [offer, plan]
    expect:
      - apposition(Union, NRU)
      - subject(Union, $verb)

  - id: unspaced-dashes
    subtype: dashes-colons-brackets
    text: His $noun—$pastime—costs a fortune.
    vary:
      noun: [hobby, passion, weakness]
      pastime: [chess, golf]
    expect:
      - apposition($noun, $pastime)
      - subject($noun, costs)

  - id: owner-first-noun
    subtype: distant-anchor
    pair: owner-$kind-$place
    text: The owner of the $place, a $kind woman, greeted us.
    vary:
      place: [bakery, garage, hotel]
      kind: [tall, large]
    expect:
      - apposition(owner, woman)

  - id: owner-second-noun
    subtype: distant-anchor
    pair: owner-$kind-$place
    text: The owner of the $place, a $kind building, greeted us.
    vary:
      place: [bakery, garage, hotel]
      kind: [tall, large]
    expect:
      - apposition($place, building)

  - id: mayor-of-town
    subtype: distant-anchor
    text: The mayor of the $town, $name, apologised.
    vary:
      town: [town, city, village]
      name: [Carla Benn, Ivan Petrov]
    expect:
      - apposition(mayor, $name)
      - subject(mayor, apologised)

  - id: author-of-book
    subtype: distant-anchor
    text: We met the author of the $book, a $kind woman.
    vary:
      book: [novel, cookbook, memoir]
      kind: [shy, cheerful]
    expect:
      - apposition(author, woman)

  - id: photo-of-person
    subtype: distant-anchor
    text: She kept a $thing of her father, a $job.
    vary:
      thing: [photo, portrait, drawing]
      job: [sailor, miner]
    expect:
      - apposition(father, $job)

  - id: roof-of-house
    subtype: distant-anchor
    text: They mended the roof of their home, a $kind $house.
    vary:
      kind: [stone, wooden, brick]
      house: [cottage, farmhouse]
    expect:
      - apposition(home, $house)

  - id: past-relative
    subtype: distant-anchor
    text: The man who $verb our $thing, a Scotsman, called again.
    vary:
      verb: [fixed, sold, delivered]
      thing: [boiler, fridge]
    expect:
      - apposition(man, Scotsman)
      - subject(man, called)

  - id: namely
    subtype: extended
    text: One $person, namely $name, complained.
    vary:
      person: [pupil, player, guest]
      name: [Jonas, Clara]
    expect:
      - apposition($person, $name)
      - subject($person, complained)

  - id: former
    subtype: extended
    text: $name, formerly a $job, runs the club.
    vary:
      name: [Edith, Karl, Mona]
      job: [nurse, judge]
    expect:
      - apposition($name, $job)
      - subject($name, runs)

  - id: two-anchors
    subtype: extended
    text: $name, the cook, and Mia, the $job, quarrelled.
    vary:
      name: [Paul, Rita, Igor]
      job: [waitress, cashier]
    expect:
      - apposition($name, cook)
      - apposition(Mia, $job)
      - coordination($name, Mia)

  - id: now-role
    subtype: extended
    text: Her $relative, now a $job, rarely visits.
    vary:
      relative: [son, nephew, daughter]
      job: [surgeon, banker]
    expect:
      - apposition($relative, $job)
      - subject($relative, visits)

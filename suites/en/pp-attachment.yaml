phenomenon: pp-attachment
language: en
description: Whether a prepositional phrase belongs to a verb, a noun or an adjective, where the words leave one natural reading.
items:
  - id: soup-verb
    subtype: instrument-or-feature
    pair: soup-$food-$verb
    text: She $verb a $food with a spoon.
    vary:
      verb: [ate, tasted, stirred]
      food: [soup, stew]
    expect:
      - attaches(spoon, $verb)

  - id: soup-noun
    subtype: instrument-or-feature
    pair: soup-$food-$verb
    text: She $verb a $food with a strange smell.
    vary:
      verb: [ate, tasted, stirred]
      food: [soup, stew]
    expect:
      - attaches(smell, $food)

  - id: door-verb
    subtype: instrument-or-feature
    pair: door-$thing-$verb
    text: He $verb the $thing with a crowbar.
    vary:
      verb: [opened, forced, broke]
      thing: [door, chest]
    expect:
      - attaches(crowbar, $verb)

  - id: door-noun
    subtype: instrument-or-feature
    pair: door-$thing-$verb
    text: He $verb the $thing with the rusty hinges.
    vary:
      verb: [opened, forced, broke]
      thing: [door, chest]
    expect:
      - attaches(hinges, $thing)

  - id: dress-verb
    subtype: instrument-or-feature
    pair: dress-$thing-$verb
    text: She $verb the $thing with sharp scissors.
    vary:
      verb: [cut, trimmed, shortened]
      thing: [dress, shirt]
    expect:
      - attaches(scissors, $verb)

  - id: dress-noun
    subtype: instrument-or-feature
    pair: dress-$thing-$verb
    text: She $verb the $thing with the long sleeves.
    vary:
      verb: [cut, trimmed, shortened]
      thing: [dress, shirt]
    expect:
      - attaches(sleeves, $thing)

  - id: house-verb
    subtype: instrument-or-feature
    pair: house-$home-$verb
    text: They $verb a $home with their savings.
    vary:
      verb: [bought, rented, furnished]
      home: [house, flat]
    expect:
      - attaches(savings, $verb)

  - id: house-noun
    subtype: instrument-or-feature
    pair: house-$home-$verb
    text: They $verb a $home with three bedrooms.
    vary:
      verb: [bought, rented, furnished]
      home: [house, flat]
    expect:
      - attaches(bedrooms, $home)

  - id: man-verb
    subtype: instrument-or-feature
    pair: man-$person-$verb
    text: We $verb the $person with a cheer.
    vary:
      verb: [greeted, welcomed, thanked]
      person: [man, sailor]
    expect:
      - attaches(cheer, $verb)

  - id: man-noun
    subtype: instrument-or-feature
    pair: man-$person-$verb
    text: We $verb the $person with the beard.
    vary:
      verb: [greeted, welcomed, thanked]
      person: [man, sailor]
    expect:
      - attaches(beard, $person)

  - id: table-verb
    subtype: instrument-or-feature
    pair: table-$thing-$verb
    text: I $verb the $thing with a damp cloth.
    vary:
      verb: [wiped, polished, cleaned]
      thing: [table, desk]
    expect:
      - attaches(cloth, $verb)

  - id: table-noun
    subtype: instrument-or-feature
    pair: table-$thing-$verb
    text: I $verb the $thing with the glass top.
    vary:
      verb: [wiped, polished, cleaned]
      thing: [table, desk]
    expect:
      - attaches(top, $thing)

  - id: book-verb
    subtype: time-or-topic
    pair: book-$verb-$work
    text: He $verb a $work on Sunday.
    vary:
      verb: [read, finished, borrowed]
      work: [book, report]
    expect:
      - attaches(Sunday, $verb)

  - id: book-noun
    subtype: time-or-topic
    pair: book-$verb-$work
    text: He $verb a $work on volcanoes.
    vary:
      verb: [read, finished, borrowed]
      work: [book, report]
    expect:
      - attaches(volcanoes, $work)

  - id: course-verb
    subtype: time-or-topic
    pair: course-$class-$verb
    text: She $verb a $class in October.
    vary:
      verb: [took, taught, started]
      class: [course, class]
    expect:
      - attaches(October, $verb)

  - id: course-noun
    subtype: time-or-topic
    pair: course-$class-$verb
    text: She $verb a $class in chemistry.
    vary:
      verb: [took, taught, started]
      class: [course, class]
    expect:
      - attaches(chemistry, $class)

  - id: cure-verb
    subtype: time-or-topic
    pair: cure-$thing-$verb
    text: They $verb a $thing for years.
    vary:
      verb: [sought, studied, tested]
      thing: [cure, remedy]
    expect:
      - attaches(years, $verb)

  - id: cure-noun
    subtype: time-or-topic
    pair: cure-$thing-$verb
    text: They $verb a $thing for malaria.
    vary:
      verb: [sought, studied, tested]
      thing: [cure, remedy]
    expect:
      - attaches(malaria, $thing)

  - id: hole-verb
    subtype: time-or-topic
    pair: hole-$flaw-$verb
    text: We $verb the $flaw in ten minutes.
    vary:
      verb: [mended, patched, filled]
      flaw: [hole, crack]
    expect:
      - attaches(minutes, $verb)

  - id: hole-noun
    subtype: time-or-topic
    pair: hole-$flaw-$verb
    text: We $verb the $flaw in the ceiling.
    vary:
      verb: [mended, patched, filled]
      flaw: [hole, crack]
    expect:
      - attaches(ceiling, $flaw)

  - id: dispute-verb
    subtype: time-or-topic
    pair: dispute-$thing-$verb
    text: They $verb the $thing over a quiet lunch.
    vary:
      verb: [settled, discussed, ended]
      thing: [dispute, quarrel]
    expect:
      - attaches(lunch, $verb)

  - id: dispute-noun
    subtype: time-or-topic
    pair: dispute-$thing-$verb
    text: They $verb the $thing over wages.
    vary:
      verb: [settled, discussed, ended]
      thing: [dispute, quarrel]
    expect:
      - attaches(wages, $thing)

  - id: key-verb
    subtype: goal-or-relation
    text: She $verb the $thing to the porter.
    vary:
      verb: [gave, handed, returned]
      thing: [key, code]
    expect:
      - attaches(porter, $verb)

  - id: key-noun
    subtype: goal-or-relation
    text: She $verb the $thing to the safe.
    vary:
      verb: [lost, forgot, found]
      thing: [key, code]
    expect:
      - attaches(safe, $thing)

  - id: answer-verb
    subtype: goal-or-relation
    pair: answer-$thing-$verb
    text: He $verb the $thing to his friend.
    vary:
      verb: [whispered, sent, explained]
      thing: [answer, solution]
    expect:
      - attaches(friend, $verb)

  - id: answer-noun
    subtype: goal-or-relation
    pair: answer-$thing-$verb
    text: He $verb the $thing to the riddle.
    vary:
      verb: [whispered, sent, explained]
      thing: [answer, solution]
    expect:
      - attaches(riddle, $thing)

  - id: wine-verb
    subtype: goal-or-relation
    pair: wine-$drink-$verb
    text: We $verb $drink from a jug.
    vary:
      verb: [poured, drank, sipped]
      drink: [wine, beer]
    expect:
      - attaches(jug, $verb)

  - id: wine-noun
    subtype: goal-or-relation
    pair: wine-$drink-$verb
    text: We $verb $drink from Belgium.
    vary:
      verb: [poured, drank, sipped]
      drink: [wine, beer]
    expect:
      - attaches(Belgium, $drink)

  - id: accused-verb
    subtype: goal-or-relation
    pair: accused-$person-$verb
    text: They $verb the $person of fraud.
    vary:
      verb: [accused, suspected, convicted]
      person: [manager, owner]
    expect:
      - attaches(fraud, $verb)

  - id: accused-noun
    subtype: goal-or-relation
    pair: accused-$person-$verb
    text: They $verb the $person of the hotel.
    vary:
      verb: [accused, suspected, convicted]
      person: [manager, owner]
    expect:
      - attaches(hotel, $person)

  - id: put-on
    subtype: goal-or-relation
    text: She put the $thing on the $place.
    vary:
      thing: [vase, lamp, clock]
      place: [shelf, desk]
    expect:
      - attaches($place, put)

  - id: warned-verb
    subtype: goal-or-relation
    text: He warned the $people about $topic.
    vary:
      people: [children, tourists, pupils]
      topic: [sharks, snakes]
    expect:
      - attaches($topic, warned)

  - id: rumour-noun
    subtype: goal-or-relation
    text: He believed the $story about $topic.
    vary:
      story: [rumour, story, article]
      topic: [sharks, snakes]
    expect:
      - attaches($topic, $story)

  - id: motion
    subtype: verb
    text: The $animal dragged a $thing under the fence.
    vary:
      animal: [cat, fox, squirrel]
      thing: [sock, twig]
    expect:
      - attaches(fence, dragged)

  - id: into
    subtype: verb
    text: She translated the $text into $language.
    vary:
      text: [letter, poem, menu]
      language: [Dutch, Arabic]
    expect:
      - attaches($language, translated)

  - id: during
    subtype: verb
    text: He dropped his $thing during the $event.
    vary:
      thing: [phone, glasses, wallet]
      event: [concert, match]
    expect:
      - attaches($event, dropped)

  - id: without
    subtype: verb
    text: They crossed the $place without a $thing.
    vary:
      place: [desert, forest, border]
      thing: [map, guide]
    expect:
      - attaches($thing, crossed)

  - id: protect-from
    subtype: verb
    text: This $thing protects your skin from $harm.
    vary:
      thing: [cream, hat, screen]
      harm: [sunlight, burns]
    expect:
      - attaches($harm, protects)

  - id: compare-with
    subtype: verb
    text: We compared the $first with the $second.
    vary:
      first: [copy, sketch, draft]
      second: [original, photograph]
    expect:
      - attaches($second, compared)

  - id: remind-of
    subtype: verb
    text: The $thing reminded my mother of $memory.
    vary:
      thing: [smell, tune, photo]
      memory: [home, school]
    expect:
      - attaches($memory, reminded)

  - id: spend-on
    subtype: verb
    text: He spent his $money on $things.
    vary:
      money: [wages, savings, pension]
      things: [books, horses]
    expect:
      - attaches($things, spent)

  - id: after-pronoun
    subtype: verb
    text: She hid $it behind the $place.
    vary:
      it: [it, them]
      place: [sofa, piano, curtain]
    expect:
      - attaches($place, hid)

  - id: subject-phrase
    subtype: noun
    text: The $person in the $clothes waved.
    vary:
      person: [woman, boy, man]
      clothes: [raincoat, uniform]
    expect:
      - attaches($clothes, $person)
      - subject($person, waved)

  - id: of-phrase
    subtype: noun
    text: We painted the $part of the $building.
    vary:
      part: [roof, door, walls]
      building: [shed, barn]
    expect:
      - attaches($building, $part)

  - id: rise-in
    subtype: noun
    text: The bank $verb a rise in $things.
    vary:
      verb: [expects, fears, predicts]
      things: [prices, wages]
    expect:
      - attaches($things, rise)

  - id: ban-on
    subtype: noun
    text: The council $verb a ban on $things.
    vary:
      verb: [lifted, proposed, supports]
      things: [fireworks, cars]
    expect:
      - attaches($things, ban)

  - id: between
    subtype: noun
    text: Nobody $verb the difference between the two $things.
    vary:
      verb: [noticed, understood, explained]
      things: [plans, maps]
    expect:
      - attaches($things, difference)

  - id: noun-without
    subtype: noun
    text: I $verb a $thing without pockets.
    vary:
      verb: [want, prefer, need]
      thing: [jacket, coat]
    expect:
      - attaches(pockets, $thing)

  - id: recipient-phrase
    subtype: noun
    text: She gave the $person from $place a pencil.
    vary:
      person: [girl, boy, student]
      place: [Peru, Kenya]
    expect:
      - attaches($place, $person)
      - object(pencil, gave)

  - id: in-question
    subtype: noun
    text: Did the $thing to $city leave?
    vary:
      thing: [train, bus, ferry]
      city: [Dover, Hull]
    expect:
      - attaches($city, $thing)
      - subject($thing, leave)

  - id: proud-of
    subtype: adjective
    text: The $person $verb proud of the result.
    vary:
      person: [coach, teacher, farmer]
      verb: [seemed, looked]
    expect:
      - attaches(result, proud)

  - id: angry-adjective
    subtype: adjective
    pair: angry-$name-$verb
    text: $name $verb angry with the waiter.
    vary:
      name: [Nora, Victor, Ali]
      verb: [became, grew]
    expect:
      - attaches(waiter, angry)

  - id: angry-verb
    subtype: adjective
    pair: angry-$name-$verb
    text: $name $verb angry within a minute.
    vary:
      name: [Nora, Victor, Ali]
      verb: [became, grew]
    expect:
      - attaches(minute, $verb)

  - id: full-of
    subtype: adjective
    text: He carried a $thing full of $things.
    vary:
      thing: [basket, bucket, bag]
      things: [apples, shells]
    expect:
      - attaches($things, full)
      - modifier(full, $thing)

  - id: afraid-of
    subtype: adjective
    text: The $event made her afraid of $thing.
    vary:
      event: [accident, storm, film]
      thing: [water, the dark]
    expect:
      - attaches($thing, afraid)

  - id: similar-to
    subtype: adjective
    text: She owns a $thing $quality to mine.
    vary:
      thing: [ring, bike, lamp]
      quality: [similar, identical]
    expect:
      - attaches(mine, $quality)

  - id: rich-in
    subtype: adjective
    text: $food rich in $thing help you.
    vary:
      food: [Foods, Diets, Meals]
      thing: [iron, fibre]
    expect:
      - attaches($thing, rich)

  - id: good-at
    subtype: adjective
    text: My $relative seems good at $game.
    vary:
      relative: [son, niece, uncle]
      game: [chess, tennis]
    expect:
      - attaches($game, good)

  - id: noun-noun
    subtype: chains
    text: She $verb the son of the $job of the mill.
    vary:
      verb: [knows, married, met]
      job: [owner, founder]
    expect:
      - attaches($job, son)
      - attaches(mill, $job)

  - id: verb-verb
    subtype: chains
    text: He drove the $vehicle to the $place on Tuesday.
    vary:
      vehicle: [van, lorry, tractor]
      place: [market, garage]
    expect:
      - attaches($place, drove)
      - attaches(Tuesday, drove)

  - id: noun-verb
    subtype: chains
    text: She put a $thing of $food into her bag.
    vary:
      thing: [jar, pot, tin]
      food: [honey, jam]
    expect:
      - attaches($food, $thing)
      - attaches(bag, put)

  - id: verb-noun
    subtype: chains
    text: We sent a $thing to the $person of the race.
    vary:
      thing: [card, gift, cheque]
      person: [winner, organiser]
    expect:
      - attaches($person, sent)
      - attaches(race, $person)

  - id: same-noun
    subtype: chains
    text: I $verb the $thing from my aunt about the wedding.
    vary:
      verb: [lost, reread, framed]
      thing: [letter, note]
    expect:
      - attaches(aunt, $thing)
      - attaches(wedding, $thing)

  - id: three-phrases
    subtype: chains
    text: He moved the $thing of $things from the attic to the cellar.
    vary:
      thing: [box, pile, bag]
      things: [toys, clothes]
    expect:
      - attaches($things, $thing)
      - attaches(attic, moved)
      - attaches(cellar, moved)

  - id: lid-inner
    subtype: chains
    pair: lid-$thing-$verb
    text: He $verb the $thing in a box with a lid.
    vary:
      verb: [hid, put, placed]
      thing: [coins, letters]
    expect:
      - attaches(box, $verb)
      - attaches(lid, box)

  - id: lid-outer
    subtype: chains
    pair: lid-$thing-$verb
    text: He $verb the $thing in a box with great care.
    vary:
      verb: [hid, put, placed]
      thing: [coins, letters]
    expect:
      - attaches(box, $verb)
      - attaches(care, $verb)

  - id: fronted-time
    subtype: fronted
    text: After the $event, the $people swept the yard.
    vary:
      event: [storm, party, flood]
      people: [neighbours, children]
    expect:
      - attaches($event, swept)
      - subject($people, swept)

  - id: no-comma
    subtype: fronted
    text: In $season $animals visit the garden.
    vary:
      season: [winter, autumn, spring]
      animals: [deer, foxes]
    expect:
      - attaches($season, visit)
      - subject($animals, visit)

  - id: fronted-tool
    subtype: fronted
    text: With a $tool, she opened the $thing.
    vary:
      tool: [knife, razor, blade]
      thing: [parcel, envelope]
    expect:
      - attaches($tool, opened)

  - id: fronted-chain
    subtype: fronted
    text: At the $part of the $way, we found a well.
    vary:
      part: [end, top, bottom]
      way: [lane, path]
    expect:
      - attaches($part, found)
      - attaches($way, $part)

  - id: inversion
    subtype: fronted
    text: Behind the $place stands an old $tree.
    vary:
      place: [church, school, inn]
      tree: [oak, elm]
    expect:
      - attaches($place, stands)
      - subject($tree, stands)

  - id: fronted-recipient
    subtype: fronted
    text: To his $relative he left the $thing.
    vary:
      relative: [niece, grandson, wife]
      thing: [farm, piano]
    expect:
      - attaches($relative, left)
      - object($thing, left)

  - id: promised-lower
    subtype: two-verbs
    text: She $verb to paint the $thing with a roller.
    vary:
      verb: [promised, agreed, decided]
      thing: [fence, gate]
    expect:
      - attaches(roller, paint)

  - id: promised-higher
    subtype: two-verbs
    text: She $verb on $day to sell the farm.
    vary:
      verb: [promised, agreed, decided]
      day: [Monday, Thursday]
    expect:
      - attaches($day, $verb)

  - id: relative-lower
    subtype: two-verbs
    text: He put away the $things that he had $verb at the market.
    vary:
      things: [tools, boots, books]
      verb: [bought, found]
    expect:
      - attaches(market, $verb)

  - id: relative-higher
    subtype: two-verbs
    text: He put the $things that he had $verb into a cupboard.
    vary:
      things: [tools, boots, books]
      verb: [bought, found]
    expect:
      - attaches(cupboard, put)

  - id: participle-lower
    subtype: two-verbs
    text: We $verb a $bird singing in the hedge.
    vary:
      verb: [saw, heard, watched]
      bird: [bird, robin]
    expect:
      - attaches(hedge, singing)
      - tag(singing, VERB)

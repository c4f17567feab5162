phenomenon: coordination
language: en
description: Which words a conjunction joins, and which dependents the conjuncts share.
items:
  - id: two-subjects
    subtype: nouns
    text: The $first and the $second arrived early.
    vary:
      first: [baker, farmer, teacher]
      second: [driver, nurse]
    expect:
      - coordination($first, $second)
      - coordinator(and, $second)
      - subject($first, arrived)
      - subject($second, arrived)

  - id: two-objects
    subtype: nouns
    text: We need $first and $second.
    vary:
      first: [flour, sugar, rice]
      second: [butter, eggs]
    expect:
      - coordination($first, $second)
      - object($first, need)
      - object($second, need)

  - id: noun-and-pronoun
    subtype: nouns
    text: My $relative and I $verb home.
    vary:
      relative: [sister, uncle, cousin]
      verb: [walked, drove]
    expect:
      - coordination($relative, I)
      - subject($relative, $verb)
      - subject(I, $verb)

  - id: either-drink
    subtype: nouns
    text: Would you like $first or $second?
    vary:
      first: [tea, coffee, milk]
      second: [juice, water]
    expect:
      - coordination($first, $second)
      - coordinator(or, $second)

  - id: under-preposition
    subtype: nouns
    text: She wrote to her $first and her $second.
    vary:
      first: [aunt, doctor, lawyer]
      second: [landlord, brother]
    expect:
      - coordination($first, $second)
      - attaches($second, wrote)

  - id: before-noun
    subtype: nouns
    text: The shop sells $first and $second tarts.
    vary:
      first: [apple, cherry, lemon]
      second: [plum, peach]
    expect:
      - coordination($first, $second)
      - object(tarts, sells)
      - modifier($first, tarts)

  - id: three-subjects
    subtype: lists
    text: $first, $second and Hugo laughed.
    vary:
      first: [Nora, Felix, Maya]
      second: [Omar, Lucy]
    expect:
      - coordination($first, $second, Hugo)
      - coordinator(and, Hugo)
      - subject($first, laughed)
      - subject(Hugo, laughed)

  - id: serial-comma
    subtype: lists
    text: He packed a $first, a $second, and a rope.
    vary:
      first: [towel, map, torch]
      second: [knife, blanket]
    expect:
      - coordination($first, $second, rope)
      - object(rope, packed)

  - id: five-crops
    subtype: lists
    text: They grow $first, onions, carrots, $fourth and potatoes.
    vary:
      first: [beans, peas, leeks]
      fourth: [turnips, radishes]
    expect:
      - coordination($first, onions, carrots, $fourth, potatoes)

  - id: three-verbs
    subtype: lists
    text: The $group ate, drank and $last.
    vary:
      group: [children, guests, sailors]
      last: [sang, danced]
    expect:
      - coordination(ate, drank, $last)
      - subject($group, $last)

  - id: three-adjectives
    subtype: lists
    text: The $place was cold, $second and damp.
    vary:
      place: [room, cellar, hall]
      second: [dark, dirty]
    expect:
      - coordination(cold, $second, damp)
      - attribute(damp, was)

  - id: repeated-and
    subtype: lists
    text: She brought $first and cheese and $last.
    vary:
      first: [bread, soup, fruit]
      last: [wine, cake]
    expect:
      - coordination($first, cheese, $last)
      - coordinator(and#2, $last)

  - id: three-actions
    subtype: lists
    text: $name locked the door, closed the $thing and fed the cat.
    vary:
      name: [Rosa, Peter, Ivan]
      thing: [windows, shutters]
    expect:
      - coordination(locked, closed, fed)
      - object($thing, closed)
      - object(cat, fed)

  - id: semicolon-list
    subtype: lists
    text: We ordered a $first pizza; a $second salad; and a lemon tart.
    vary:
      first: [large, small]
      second: [green, mixed, warm]
    expect:
      - coordination(pizza, salad, tart)

  - id: two-verbs
    subtype: verbs
    text: The $animal $first and ran.
    vary:
      animal: [dog, fox, wolf]
      first: [turned, jumped]
    expect:
      - coordination($first, ran)
      - coordinator(and, ran)
      - subject($animal, ran)

  - id: two-verb-phrases
    subtype: verbs
    text: She opened the $thing and found a $find.
    vary:
      thing: [box, drawer, bag]
      find: [ring, letter]
    expect:
      - coordination(opened, found)
      - object($find, found)
    forbid:
      - object($thing, found)

  - id: but-verb
    subtype: verbs
    text: $name studied hard but failed the $test.
    vary:
      name: [Leo, Clara, Sam]
      test: [exam, test]
    expect:
      - coordination(studied, failed)
      - coordinator(but, failed)
      - subject($name, failed)

  - id: two-infinitives
    subtype: verbs
    text: They hope to sell the $old and to buy a $new.
    vary:
      old: [farm, shop, flat]
      new: [boat, van]
    expect:
      - coordination(sell, buy)

  - id: two-gerunds
    subtype: verbs
    text: He $verb washing dishes and ironing $things.
    vary:
      verb: [enjoys, hates, avoids]
      things: [shirts, sheets]
    expect:
      - coordination(washing, ironing)
      - object($things, ironing)

  - id: writes-lower-verb
    subtype: verbs
    pair: writes-$verb-$when
    text: She promised to $verb and write $when.
    vary:
      verb: [call, visit, wait]
      when: [soon, later]
    expect:
      - coordination($verb, write)

  - id: writes-higher-verb
    subtype: verbs
    pair: writes-$verb-$when
    text: She promised to $verb and wrote $when.
    vary:
      verb: [call, visit, wait]
      when: [soon, later]
    expect:
      - coordination(promised, wrote)
    forbid:
      - coordination($verb, wrote)

  - id: cooks-noun
    subtype: verbs
    pair: cooks-$food-$verb
    text: He $verb $food and fresh vegetables.
    vary:
      verb: [cooks, buys, serves]
      food: [rice, fish]
    expect:
      - coordination($food, vegetables)
      - object(vegetables, $verb)

  - id: cooks-verb
    subtype: verbs
    pair: cooks-$food-$verb
    text: He $verb $food and grows vegetables.
    vary:
      verb: [cooks, buys, serves]
      food: [rice, fish]
    expect:
      - coordination($verb, grows)
      - object(vegetables, grows)

  - id: called-objects
    subtype: clauses
    pair: called-$first-$name
    text: $name called the $first and the nurse.
    vary:
      name: [Nora, Victor, Alice]
      first: [doctor, porter]
    expect:
      - coordination($first, nurse)
      - object(nurse, called)

  - id: called-clauses
    subtype: clauses
    pair: called-$first-$name
    text: $name called the $first and the nurse left.
    vary:
      name: [Nora, Victor, Alice]
      first: [doctor, porter]
    expect:
      - coordination(called, left)
      - subject(nurse, left)
    forbid:
      - coordination($first, nurse)

  - id: fed-objects
    subtype: clauses
    pair: fed-$first-$second
    text: We fed the $first and the $second quickly.
    vary:
      first: [goats, hens, pigs]
      second: [horses, cows]
    expect:
      - coordination($first, $second)
      - object($second, fed)

  - id: fed-clauses
    subtype: clauses
    pair: fed-$first-$second
    text: We fed the $first and the $second slept.
    vary:
      first: [goats, hens, pigs]
      second: [horses, cows]
    expect:
      - coordination(fed, slept)
      - subject($second, slept)
    forbid:
      - coordination($first, $second)

  - id: but-clause
    subtype: clauses
    text: The $thing rang, but $who moved.
    vary:
      thing: [phone, bell, alarm]
      who: [nobody, few people]
    expect:
      - coordination(rang, moved)
      - subject($thing, rang)
      - coordinator(but, moved)

  - id: or-clause
    subtype: clauses
    text: You must $verb or the $place will close.
    vary:
      verb: [hurry, run, leave]
      place: [shop, bank]
    expect:
      - coordination($verb, close)
      - coordinator(or, close)
      - subject($place, close)

  - id: two-that-clauses
    subtype: clauses
    text: She $verb that the roof leaked and that the $thing smoked.
    vary:
      verb: [said, knew, wrote]
      thing: [stove, chimney]
    expect:
      - coordination(leaked, smoked)
      - object(smoked, $verb)

  - id: two-conditions
    subtype: clauses
    text: If the $weather stops and the $road opens, we will leave.
    vary:
      weather: [rain, snow, wind]
      road: [road, pass]
    expect:
      - coordination(stops, opens)
      - root(leave)

  - id: knows-lower-clause
    subtype: clauses
    pair: knows-$thing-$verb
    text: He $verb that the $thing closed and that the owner left.
    vary:
      verb: [knows, says, regrets]
      thing: [shop, school]
    expect:
      - coordination(closed, left)

  - id: knows-higher-verb
    subtype: clauses
    pair: knows-$thing-$verb
    text: He $verb that the $thing closed and blames the owner.
    vary:
      verb: [knows, says, regrets]
      thing: [shop, school]
    expect:
      - coordination($verb, blames)
      - subject(He, blames)

  - id: sells-in-relative
    subtype: scope
    pair: sells-$things-$verb
    text: She $verb a man who sells $things and repairs bicycles.
    vary:
      verb: [married, met, hired]
      things: [boats, clocks]
    expect:
      - coordination(sells, repairs)
      - object(bicycles, repairs)

  - id: sells-main-verb
    subtype: scope
    pair: sells-$things-$verb
    text: She $verb a man who sells $things and left town.
    vary:
      verb: [married, met, hired]
      things: [boats, clocks]
    expect:
      - coordination($verb, left)
      - subject(She, left)

  - id: parent-inner
    subtype: scope
    pair: parent-$name-$relative
    text: The $relative of $name and Ben is here.
    vary:
      relative: [mother, father, aunt]
      name: [Lucy, Omar]
    expect:
      - coordination($name, Ben)
    forbid:
      - subject(Ben, is)

  - id: parent-outer
    subtype: scope
    pair: parent-$name-$relative
    text: The $relative of $name and I are here.
    vary:
      relative: [mother, father, aunt]
      name: [Lucy, Omar]
    expect:
      - coordination($relative, I)
      - subject(I, are)

  - id: with-inner
    subtype: scope
    pair: with-$food-$verb
    text: I $verb a $food with cheese and olives.
    vary:
      verb: [ordered, wanted, bought]
      food: [salad, sandwich]
    expect:
      - coordination(cheese, olives)

  - id: with-outer
    subtype: scope
    pair: with-$food-$verb
    text: I $verb a $food with cheese and a coffee.
    vary:
      verb: [ordered, wanted, bought]
      food: [salad, sandwich]
    expect:
      - coordination($food, coffee)
      - object(coffee, $verb)

  - id: cakes-two-nouns
    subtype: scope
    pair: cakes-$goods-$verb
    text: We $verb $goods and small cakes.
    vary:
      verb: [sell, import, store]
      goods: [tea, coffee]
    expect:
      - coordination($goods, cakes)
      - object(cakes, $verb)

  - id: cakes-two-verbs
    subtype: scope
    pair: cakes-$goods-$verb
    text: We $verb $goods and bake cakes.
    vary:
      verb: [sell, import, store]
      goods: [tea, coffee]
    expect:
      - coordination($verb, bake)
      - object(cakes, bake)

  - id: if-inside
    subtype: scope
    pair: if-$name-$verb
    text: If $name $verb and Ben dances, I clap.
    vary:
      name: [Nora, Paul, Ida]
      verb: [sings, plays]
    expect:
      - coordination($verb, dances)
      - root(clap)

  - id: if-outside
    subtype: scope
    pair: if-$name-$verb
    text: If $name $verb, Ben dances and I clap.
    vary:
      name: [Nora, Paul, Ida]
      verb: [sings, plays]
    expect:
      - coordination(dances, clap)
    forbid:
      - coordination($verb, dances)

  - id: before-the-noun
    subtype: adjectives-and-adverbs
    text: They hired a $first and $second driver.
    vary:
      first: [young, calm, clever]
      second: [careful, honest]
    expect:
      - coordination($first, $second)
      - modifier($first, driver)
      - modifier($second, driver)

  - id: but-adjective
    subtype: adjectives-and-adverbs
    text: The $thing was $first but clean.
    vary:
      thing: [hotel, cabin, flat]
      first: [small, cheap]
    expect:
      - coordination($first, clean)
      - coordinator(but, clean)
      - attribute(clean, was)

  - id: two-adverbs
    subtype: adjectives-and-adverbs
    text: She spoke $first and $second.
    vary:
      first: [slowly, softly, calmly]
      second: [clearly, firmly]
    expect:
      - coordination($first, $second)
      - modifier($second, spoke)

  - id: two-numbers
    subtype: adjectives-and-adverbs
    text: We waited two or three $unit.
    vary:
      unit: [hours, days, weeks, minutes]
    expect:
      - coordination(two, three)
      - attaches(two, $unit)

  - id: graded-adjectives
    subtype: adjectives-and-adverbs
    text: The $food tasted very $first and rather stale.
    vary:
      food: [soup, stew, sauce]
      first: [salty, bitter]
    expect:
      - coordination($first, stale)
      - modifier(rather, stale)

  - id: two-places
    subtype: prepositional-phrases
    text: We looked under the $first and behind the $second.
    vary:
      first: [bed, sofa, rug]
      second: [door, curtain]
    expect:
      - coordination($first, $second)
      - attaches($second, looked)

  - id: two-times
    subtype: prepositional-phrases
    text: The $place opens on $day and during the holidays.
    vary:
      place: [pool, library, gym]
      day: [Mondays, Fridays]
    expect:
      - coordination($day, holidays)
      - attaches(holidays, opens)

  - id: two-means
    subtype: prepositional-phrases
    text: You can travel by $first or on $second.
    vary:
      first: [train, bus, ferry]
      second: [foot, horseback]
    expect:
      - coordination($first, $second)
      - coordinator(or, $second)

  - id: box-inner-noun
    subtype: prepositional-phrases
    pair: box-$things-$verb
    text: He $verb a box of $things and screws.
    vary:
      verb: [carried, opened, dropped]
      things: [nails, bolts]
    expect:
      - coordination($things, screws)

  - id: box-outer-noun
    subtype: prepositional-phrases
    pair: box-$things-$verb
    text: He $verb a box of $things and a suitcase.
    vary:
      verb: [carried, opened, dropped]
      things: [nails, bolts]
    expect:
      - coordination(box, suitcase)
    forbid:
      - coordination($things, suitcase)

  - id: parallel-phrases
    subtype: prepositional-phrases
    text: She ordered a $first of tea and a $second of cake.
    vary:
      first: [cup, pot, mug]
      second: [slice, piece]
    expect:
      - coordination($first, $second)
    forbid:
      - coordination(tea, $second)

  - id: shared-object
    subtype: shared-dependents
    text: He $first and sliced the $food.
    vary:
      first: [washed, peeled, weighed]
      food: [apples, carrots]
    expect:
      - coordination($first, sliced)
      - object($food, $first)
      - object($food, sliced)

  - id: shared-auxiliary
    subtype: shared-dependents
    text: The $people have eaten and $second.
    vary:
      people: [guests, workers, players]
      second: [gone, left]
    expect:
      - coordination(eaten, $second)
      - auxiliary(have, $second)
      - subject($people, $second)

  - id: shared-modal
    subtype: shared-dependents
    text: You $modal sign the $thing and keep a copy.
    vary:
      modal: [should, must, can]
      thing: [form, card]
    expect:
      - coordination(sign, keep)
      - auxiliary($modal, keep)

  - id: shared-possessor
    subtype: shared-dependents
    text: Her $first and $second disappeared.
    vary:
      first: [hat, scarf, coat]
      second: [gloves, boots]
    expect:
      - coordination($first, $second)
      - modifier(Her, $first)
      - modifier(Her, $second)

  - id: shared-determiner
    subtype: shared-dependents
    text: The $first and $second broke.
    vary:
      first: [cups, plates, bowls]
      second: [saucers, glasses]
    expect:
      - coordination($first, $second)
      - determiner(The, $first)
      - determiner(The, $second)

  - id: sang-shared-subject
    subtype: shared-dependents
    pair: sang-$name-$verb
    text: $name sang and then $verb.
    vary:
      name: [Ella, Hugo, Priya]
      verb: [danced, left]
    expect:
      - coordination(sang, $verb)
      - subject($name, $verb)

  - id: sang-own-subject
    subtype: shared-dependents
    pair: sang-$name-$verb
    text: $name sang and Tom $verb.
    vary:
      name: [Ella, Hugo, Priya]
      verb: [danced, left]
    expect:
      - coordination(sang, $verb)
      - subject(Tom, $verb)
    forbid:
      - subject($name, $verb)

  - id: own-object
    subtype: shared-dependents
    text: The $person smiled and opened the $thing.
    vary:
      person: [clerk, guard, judge]
      thing: [door, file]
    expect:
      - coordination(smiled, opened)
      - object($thing, opened)
      - subject($person, opened)

  - id: both-and
    subtype: correlatives
    text: Both the $first and the $second work.
    vary:
      first: [oven, fridge, kettle]
      second: [heater, lamp]
    expect:
      - coordination($first, $second)
      - coordinator(and, $second)
      - subject($first, work)

  - id: either-or
    subtype: correlatives
    text: You may choose either the $first or the $second.
    vary:
      first: [fish, soup, pasta]
      second: [salad, chicken]
    expect:
      - coordination($first, $second)
      - coordinator(or, $second)
      - object($second, choose)

  - id: neither-nor
    subtype: correlatives
    text: Neither $first nor $second answered.
    vary:
      first: [Omar, Greta, Paul]
      second: [Lena, Jack]
    expect:
      - coordination($first, $second)
      - coordinator(nor, $second)
      - subject($first, answered)

  - id: neither-verb
    subtype: correlatives
    text: My $relative neither $first nor drinks.
    vary:
      relative: [father, aunt, brother]
      first: [smokes, gambles]
    expect:
      - coordination($first, drinks)
      - subject($relative, drinks)

  - id: not-only
    subtype: correlatives
    text: She not only $first the $thing but also played the piano.
    vary:
      first: [wrote, chose, arranged]
      thing: [song, music]
    expect:
      - coordination($first, played)
      - coordinator(but, played)

  - id: either-clause
    subtype: correlatives
    text: Either the $first died or the $second snapped.
    vary:
      first: [battery, motor, pump]
      second: [cable, belt]
    expect:
      - coordination(died, snapped)
      - subject($first, died)
      - subject($second, snapped)

  - id: both-adjectives
    subtype: correlatives
    text: The $thing seems both $first and safe.
    vary:
      thing: [plan, method, route]
      first: [cheap, simple]
    expect:
      - coordination($first, safe)
      - attribute(safe, seems)

  - id: adjective-and-noun
    subtype: unlike-categories
    text: $name is $quality and a generous host.
    vary:
      name: [Marta, Simon, Helen]
      quality: [rich, clever]
    expect:
      - coordination($quality, host)

  - id: noun-and-adjective
    subtype: unlike-categories
    text: He is a $job and $feeling of it.
    vary:
      job: [plumber, farmer, nurse]
      feeling: [proud, glad]
    expect:
      - coordination($job, $feeling)

  - id: adverb-and-phrase
    subtype: unlike-categories
    text: She worked $manner and with great $noun.
    vary:
      manner: [quickly, quietly, slowly]
      noun: [care, skill]
    expect:
      - coordination($manner, $noun)
      - attaches($noun, worked)

  - id: adjective-and-phrase
    subtype: unlike-categories
    text: The $people were $state and in a bad mood.
    vary:
      people: [hikers, children, soldiers]
      state: [tired, hungry]
    expect:
      - coordination($state, mood)

  - id: noun-and-clause
    subtype: unlike-categories
    text: He $verb the $thing and that we needed cash.
    vary:
      verb: [remembered, forgot, mentioned]
      thing: [address, date]
    expect:
      - coordination($thing, needed)
      - complementizer(that, needed)

  - id: time-and-phrase
    subtype: unlike-categories
    text: We can $verb $when or after the weekend.
    vary:
      verb: [meet, talk, leave]
      when: [today, tomorrow]
    expect:
      - coordination($when, weekend)

  - id: ordered-gap
    subtype: gapping
    text: $name ordered $first and Ben a sandwich.
    vary:
      name: [Nora, Alice, Oscar]
      first: [tea, soup]
    expect:
      - object($first, ordered)
      - remnant(Ben, sandwich)
    forbid:
      - coordination($first, Ben)

  - id: plays-gap
    subtype: gapping
    text: My sister plays the $first, and my brother the $second.
    vary:
      first: [flute, harp, violin]
      second: [drums, piano]
    expect:
      - object($first, plays)
      - remnant(brother, $second)

  - id: travel-gap
    subtype: gapping
    text: $name flew to $city and Sara to Lisbon.
    vary:
      name: [Ivan, Julia, Marco]
      city: [Rome, Oslo]
    expect:
      - attaches($city, flew)
      - remnant(Sara, Lisbon)
    forbid:
      - coordination($city, Sara)

  - id: comma-gap
    subtype: gapping
    text: The adults drank $first; the children, $second.
    vary:
      first: [wine, beer, coffee]
      second: [milk, juice]
    expect:
      - object($first, drank)
      - remnant(children, $second)

  - id: won-gap
    subtype: gapping
    text: $name won a $prize and her coach a holiday.
    vary:
      name: [Lena, Maria, Tessa]
      prize: [medal, trophy]
    expect:
      - subject($name, won)
      - object($prize, won)
    forbid:
      - coordination($prize, coach)
      - coordination($prize, holiday)

  - id: chose-gap
    subtype: gapping
    text: The $first chose a red $thing and the boy a blue one.
    vary:
      first: [girl, woman, bride]
      thing: [scarf, hat]
    expect:
      - subject($first, chose)
      - object($thing, chose)
    forbid:
      - coordination($thing, boy)
      - coordination($thing, one)

  - id: washed-dried
    subtype: right-node-raising
    text: $name washed and Tom dried the $things.
    vary:
      name: [Rosa, Felix, Emma]
      things: [plates, glasses]
    expect:
      - coordination(washed, dried)
      - subject(Tom, dried)
      - object($things, washed)
      - object($things, dried)

  - id: loves-hates
    subtype: right-node-raising
    text: I love, but my $relative hates, $things.
    vary:
      relative: [wife, son, mother]
      things: [old films, long walks]
    expect:
      - coordination(love, hates)
      - object($things, love)
      - object($things, hates)

  - id: grow-sell
    subtype: right-node-raising
    text: Farmers grow and $sellers sell these $crops.
    vary:
      sellers: [grocers, traders, shops]
      crops: [melons, beans]
    expect:
      - coordination(grow, sell)
      - subject($sellers, sell)
      - object($crops, grow)
      - object($crops, sell)

  - id: wrote-signed
    subtype: right-node-raising
    text: The $first wrote, and the mayor signed, a long $thing.
    vary:
      first: [clerk, lawyer, secretary]
      thing: [letter, report]
    expect:
      - coordination(wrote, signed)
      - object($thing, wrote)
      - object($thing, signed)

  - id: will-build
    subtype: right-node-raising
    text: We will design and they will build the new $thing.
    vary:
      thing: [bridge, school, library, station]
    expect:
      - coordination(design, build)
      - object($thing, design)
      - object($thing, build)

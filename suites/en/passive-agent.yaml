phenomenon: passive-agent
language: en
description: A by-phrase that names the doer in a passive, against one that gives a time, a place, a means or an amount.
items:
  - id: past
    subtype: plain-agent
    text: The $thing was broken by a $doer.
    vary:
      thing: [window, vase, mirror]
      doer: [child, guest]
    expect:
      - agent($doer, broken)
      - subject($thing, broken)
      - auxiliary(was, broken)

  - id: present
    subtype: plain-agent
    text: These $things are cleaned by $doer.
    vary:
      things: [rooms, stairs, offices]
      doer: [students, volunteers]
    expect:
      - agent($doer, cleaned)
      - subject($things, cleaned)

  - id: pronoun
    subtype: plain-agent
    text: The $thing was written by $doer.
    vary:
      thing: [song, poem, speech]
      doer: [her, them]
    expect:
      - agent($doer, written)

  - id: name
    subtype: plain-agent
    text: The $thing was scored by $doer.
    vary:
      thing: [goal, point]
      doer: [Marta, Diego, Ali Hassan]
    expect:
      - agent($doer, scored)

  - id: force
    subtype: plain-agent
    text: The $thing was destroyed by $doer.
    vary:
      thing: [barn, bridge, tower]
      doer: [lightning, a flood]
    expect:
      - agent($doer, destroyed)

  - id: perfect-modal
    subtype: plain-agent
    text: The $thing must have been opened by a $doer.
    vary:
      thing: [lock, safe, parcel]
      doer: [thief, neighbour]
    expect:
      - agent($doer, opened)
      - auxiliary(must, opened)
      - auxiliary(been, opened)

  - id: progressive
    subtype: plain-agent
    text: The $person is being questioned by $doer.
    vary:
      person: [suspect, driver, witness]
      doer: [detectives, the police]
    expect:
      - agent($doer, questioned)
      - auxiliary(being, questioned)

  - id: recipient-subject
    subtype: plain-agent
    text: $name was given a $thing by the mayor.
    vary:
      name: [Lena, Oscar, Priya]
      thing: [medal, prize]
    expect:
      - agent(mayor, given)
      - subject($name, given)

  - id: infinitive
    subtype: plain-agent
    text: The $person wants to be $verb by everyone.
    vary:
      person: [actor, singer, chef]
      verb: [admired, noticed]
    expect:
      - agent(everyone, $verb)

  - id: after-adverb
    subtype: plain-agent
    text: The $thing was rejected $when by the council.
    vary:
      thing: [plan, offer, budget]
      when: [yesterday, again]
    expect:
      - agent(council, rejected)

  - id: noon-agent
    subtype: temporal-by
    pair: noon-$thing-$verb
    text: The $thing was $verb by lawyers.
    vary:
      thing: [report, lease, contract]
      verb: [signed, checked]
    expect:
      - agent(lawyers, $verb)

  - id: noon-time
    subtype: temporal-by
    pair: noon-$thing-$verb
    text: The $thing was $verb by noon.
    vary:
      thing: [report, lease, contract]
      verb: [signed, checked]
    expect:
      - attaches(noon, $verb)
    forbid:
      - agent(_, $verb)

  - id: friday-agent
    subtype: temporal-by
    pair: friday-$thing-$verb
    text: The $thing will be $verb by Frank.
    vary:
      thing: [roof, boiler, car]
      verb: [repaired, inspected]
    expect:
      - agent(Frank, $verb)

  - id: friday-time
    subtype: temporal-by
    pair: friday-$thing-$verb
    text: The $thing will be $verb by Friday.
    vary:
      thing: [roof, boiler, car]
      verb: [repaired, inspected]
    expect:
      - attaches(Friday, $verb)
    forbid:
      - agent(_, $verb)

  - id: evening-agent
    subtype: temporal-by
    pair: evening-$things-$verb
    text: The $things had been $verb by the crew.
    vary:
      things: [tents, stalls, flags]
      verb: [removed, packed]
    expect:
      - agent(crew, $verb)

  - id: evening-time
    subtype: temporal-by
    pair: evening-$things-$verb
    text: The $things had been $verb by the evening.
    vary:
      things: [tents, stalls, flags]
      verb: [removed, packed]
    expect:
      - attaches(evening, $verb)
    forbid:
      - agent(_, $verb)

  - id: next-week-agent
    subtype: temporal-by
    pair: next-week-$thing-$verb
    text: The $thing must be $verb by the next tenant.
    vary:
      thing: [rent, fine, fee]
      verb: [paid, collected]
    expect:
      - agent(tenant, $verb)

  - id: next-week-time
    subtype: temporal-by
    pair: next-week-$thing-$verb
    text: The $thing must be $verb by the next morning.
    vary:
      thing: [rent, fine, fee]
      verb: [paid, collected]
    expect:
      - attaches(morning, $verb)
    forbid:
      - agent(_, $verb)

  - id: year
    subtype: temporal-by
    text: The $building was completed by $year.
    vary:
      building: [church, castle, canal]
      year: [1850, 1920]
    expect:
      - attaches($year, completed)
    forbid:
      - agent(_, completed)

  - id: fronted-time
    subtype: temporal-by
    text: By $time, the $thing had been stolen.
    vary:
      time: [midnight, dawn, sunset]
      thing: [food, wine]
    expect:
      - attaches($time, stolen)
    forbid:
      - agent(_, stolen)

  - id: by-then
    subtype: temporal-by
    text: All the $things were sold by $time.
    vary:
      things: [tickets, seats, cakes]
      time: [lunchtime, ten]
    expect:
      - attaches($time, sold)
    forbid:
      - agent(_, sold)

  - id: river-agent
    subtype: locative-by
    pair: river-$vehicle-$verb
    text: The $vehicle was $verb by the driver.
    vary:
      vehicle: [van, car, truck]
      verb: [parked, abandoned]
    expect:
      - agent(driver, $verb)

  - id: river-place
    subtype: locative-by
    pair: river-$vehicle-$verb
    text: The $vehicle was $verb by the river.
    vary:
      vehicle: [van, car, truck]
      verb: [parked, abandoned]
    expect:
      - attaches(river, $verb)
    forbid:
      - agent(_, $verb)

  - id: door-agent
    subtype: locative-by
    pair: door-$thing-$verb
    text: The $thing was $verb by the porter.
    vary:
      thing: [parcel, suitcase, umbrella]
      verb: [left, dropped]
    expect:
      - agent(porter, $verb)

  - id: door-place
    subtype: locative-by
    pair: door-$thing-$verb
    text: The $thing was $verb by the door.
    vary:
      thing: [parcel, suitcase, umbrella]
      verb: [left, dropped]
    expect:
      - attaches(door, $verb)
    forbid:
      - agent(_, $verb)

  - id: fence-agent
    subtype: locative-by
    pair: fence-$plants-$verb
    text: The $plants were $verb by the gardener.
    vary:
      plants: [roses, tulips, beans]
      verb: [planted, grown]
    expect:
      - agent(gardener, $verb)

  - id: fence-place
    subtype: locative-by
    pair: fence-$plants-$verb
    text: The $plants were $verb by the fence.
    vary:
      plants: [roses, tulips, beans]
      verb: [planted, grown]
    expect:
      - attaches(fence, $verb)
    forbid:
      - agent(_, $verb)

  - id: lake-agent
    subtype: locative-by
    pair: lake-$building-$verb
    text: A $building was $verb by the villagers.
    vary:
      building: [cabin, hotel, chapel]
      verb: [built, erected]
    expect:
      - agent(villagers, $verb)

  - id: lake-place
    subtype: locative-by
    pair: lake-$building-$verb
    text: A $building was $verb by the lake.
    vary:
      building: [cabin, hotel, chapel]
      verb: [built, erected]
    expect:
      - attaches(lake, $verb)
    forbid:
      - agent(_, $verb)

  - id: seated
    subtype: locative-by
    text: The $person was seated by the $place.
    vary:
      person: [bride, guest, child]
      place: [window, fireplace]
    expect:
      - attaches($place, seated)
    forbid:
      - agent(_, seated)

  - id: train-agent
    subtype: means-by
    pair: train-$things-$verb
    text: The $things were $verb by friends.
    vary:
      things: [goods, crates, books]
      verb: [sent, delivered]
    expect:
      - agent(friends, $verb)

  - id: train-means
    subtype: means-by
    pair: train-$things-$verb
    text: The $things were $verb by train.
    vary:
      things: [goods, crates, books]
      verb: [sent, delivered]
    expect:
      - attaches(train, $verb)
    forbid:
      - agent(_, $verb)

  - id: hand-agent
    subtype: means-by
    pair: hand-$things-$verb
    text: These $things are $verb by monks.
    vary:
      things: [rugs, baskets, shirts]
      verb: [made, washed]
    expect:
      - agent(monks, $verb)

  - id: hand-means
    subtype: means-by
    pair: hand-$things-$verb
    text: These $things are $verb by hand.
    vary:
      things: [rugs, baskets, shirts]
      verb: [made, washed]
    expect:
      - attaches(hand, $verb)
    forbid:
      - agent(_, $verb)

  - id: mistake-agent
    subtype: means-by
    pair: mistake-$thing-$verb
    text: The $thing was $verb by Martin.
    vary:
      thing: [file, photo, message]
      verb: [deleted, shared]
    expect:
      - agent(Martin, $verb)

  - id: mistake-manner
    subtype: means-by
    pair: mistake-$thing-$verb
    text: The $thing was $verb by mistake.
    vary:
      thing: [file, photo, message]
      verb: [deleted, shared]
    expect:
      - attaches(mistake, $verb)
    forbid:
      - agent(_, $verb)

  - id: phone-agent
    subtype: means-by
    pair: phone-$people-$verb
    text: The $people were $verb by staff.
    vary:
      people: [winners, parents, owners]
      verb: [informed, contacted]
    expect:
      - agent(staff, $verb)

  - id: phone-means
    subtype: means-by
    pair: phone-$people-$verb
    text: The $people were $verb by phone.
    vary:
      people: [winners, parents, owners]
      verb: [informed, contacted]
    expect:
      - attaches(phone, $verb)
    forbid:
      - agent(_, $verb)

  - id: by-doing
    subtype: means-by
    text: The $thing was removed by $verb the cloth.
    vary:
      thing: [stain, mark, paint]
      verb: [scrubbing, soaking]
    expect:
      - attaches($verb, removed)
    forbid:
      - agent(_, removed)

  - id: percent-agent
    subtype: measure-by
    pair: percent-$thing-$verb
    text: The $thing was $verb by ten councils.
    vary:
      thing: [price, rent, tax]
      verb: [raised, cut]
    expect:
      - agent(councils, $verb)

  - id: percent-amount
    subtype: measure-by
    pair: percent-$thing-$verb
    text: The $thing was $verb by ten percent.
    vary:
      thing: [price, rent, tax]
      verb: [raised, cut]
    expect:
      - attaches(percent, $verb)
    forbid:
      - agent(_, $verb)

  - id: hour-agent
    subtype: measure-by
    pair: hour-$people-$verb
    text: The $people are $verb by the school.
    vary:
      people: [cleaners, guides, tutors]
      verb: [paid, hired]
    expect:
      - agent(school, $verb)

  - id: hour-rate
    subtype: measure-by
    pair: hour-$people-$verb
    text: The $people are $verb by the hour.
    vary:
      people: [cleaners, guides, tutors]
      verb: [paid, hired]
    expect:
      - attaches(hour, $verb)
    forbid:
      - agent(_, $verb)

  - id: criterion
    subtype: measure-by
    text: The $things were sorted by $key.
    vary:
      things: [files, shirts, stones]
      key: [size, colour]
    expect:
      - attaches($key, sorted)
    forbid:
      - agent(_, sorted)

  - id: agent-then-time
    subtype: two-by-phrases
    text: The $thing must be approved by the $doer by Monday.
    vary:
      thing: [form, permit, budget]
      doer: [director, board]
    expect:
      - agent($doer, approved)
      - attaches(Monday, approved)
    forbid:
      - agent(Monday, approved)

  - id: means-then-agent
    subtype: two-by-phrases
    text: The $thing was sent by email by the $doer.
    vary:
      thing: [invitation, warning, bill]
      doer: [secretary, bank]
    expect:
      - agent($doer, sent)
      - attaches(email, sent)
    forbid:
      - agent(email, sent)

  - id: time-then-agent
    subtype: two-by-phrases
    text: By $time the $place had been captured by rebels.
    vary:
      time: [dusk, noon, spring]
      place: [town, fort]
    expect:
      - agent(rebels, captured)
    forbid:
      - agent($time, captured)

  - id: author-and-agent
    subtype: two-by-phrases
    text: A $work by Keats was read by the $doer.
    vary:
      work: [poem, story, play]
      doer: [teacher, class]
    expect:
      - agent($doer, read)
      - attaches(Keats, $work)
    forbid:
      - agent(Keats, read)

  - id: stood
    subtype: active-by
    text: The $person has stood by the $place all day.
    vary:
      person: [guard, waiter, boy]
      place: [gate, stove]
    expect:
      - attaches($place, stood)
    forbid:
      - agent(_, stood)

  - id: were-eaten
    subtype: active-by
    text: The $animals were eaten by $doer.
    vary:
      animals: [hens, geese, lambs]
      doer: [foxes, wolves]
    expect:
      - agent($doer, eaten)
      - subject($animals, eaten)

  - id: had-eaten
    subtype: active-by
    text: The $animals had eaten by $time.
    vary:
      animals: [hens, geese, lambs]
      time: [dawn, seven]
    expect:
      - attaches($time, eaten)
    forbid:
      - agent(_, eaten)

  - id: progressive-active
    subtype: active-by
    text: The $people were $verb by the fountain.
    vary:
      people: [children, tourists, soldiers]
      verb: [resting, waiting]
    expect:
      - attaches(fountain, $verb)
    forbid:
      - agent(_, $verb)

  - id: noun-by
    subtype: active-by
    text: She has $verb a $work by a young doctor.
    vary:
      verb: [bought, borrowed, reviewed]
      work: [novel, biography]
    expect:
      - attaches(doctor, $work)
    forbid:
      - agent(_, $verb)

  - id: subject-modifier
    subtype: reduced-passive
    text: The $thing baked by my $doer won a prize.
    vary:
      thing: [cake, pie, bread]
      doer: [aunt, neighbour]
    expect:
      - agent($doer, baked)
      - modifier(baked, $thing)
      - subject($thing, won)

  - id: object-modifier
    subtype: reduced-passive
    text: We $verb a picture painted by a $doer.
    vary:
      verb: [bought, admired, hung]
      doer: [monk, prisoner]
    expect:
      - agent($doer, painted)
      - modifier(painted, picture)

  - id: fronted-participle
    subtype: reduced-passive
    text: $verb by a $doer, the rabbit fled.
    vary:
      verb: [Chased, Startled, Frightened]
      doer: [dog, hawk]
    expect:
      - agent($doer, $verb)
      - subject(rabbit, fled)

  - id: received-agent
    subtype: reduced-passive
    pair: received-$things-$verb
    text: $things $verb by members get priority.
    vary:
      things: [Orders, Forms, Entries]
      verb: [received, submitted]
    expect:
      - agent(members, $verb)
      - subject($things, get)

  - id: received-time
    subtype: reduced-passive
    pair: received-$things-$verb
    text: $things $verb by Tuesday get priority.
    vary:
      things: [Orders, Forms, Entries]
      verb: [received, submitted]
    expect:
      - attaches(Tuesday, $verb)
      - subject($things, get)
    forbid:
      - agent(_, $verb)

  - id: causative-have
    subtype: reduced-passive
    text: She had her $thing cut by a $doer.
    vary:
      thing: [hair, lawn, hedge]
      doer: [friend, student]
    expect:
      - agent($doer, cut)

  - id: looks-active
    subtype: reduced-passive
    text: The $person $verb by the doctor recovered.
    vary:
      person: [patient, boy, soldier]
      verb: [examined, treated]
    expect:
      - agent(doctor, $verb)
      - subject($person, recovered)
      - modifier($verb, $person)

  - id: got-stung
    subtype: get-passive
    text: $name got stung by a $doer.
    vary:
      name: [Hugo, Ella, Sam]
      doer: [wasp, bee]
    expect:
      - agent($doer, stung)
      - subject($name, stung|got)

  - id: getting-soaked
    subtype: get-passive
    text: The $people are getting $verb by the rain.
    vary:
      people: [campers, runners, players]
      verb: [soaked, drenched]
    expect:
      - agent(rain, $verb)

  - id: caught-agent
    subtype: get-passive
    pair: caught-$person-$verb
    text: The $person got $verb by police.
    vary:
      person: [thief, smuggler, spy]
      verb: [caught, arrested]
    expect:
      - agent(police, $verb)

  - id: caught-manner
    subtype: get-passive
    pair: caught-$person-$verb
    text: The $person got $verb by chance.
    vary:
      person: [thief, smuggler, spy]
      verb: [caught, arrested]
    expect:
      - attaches(chance, $verb)
    forbid:
      - agent(_, $verb)

  - id: get-fixed-agent
    subtype: get-passive
    pair: get-fixed-$thing-$verb
    text: The $thing will get $verb by somebody.
    vary:
      thing: [leak, heater, lock]
      verb: [fixed, mended]
    expect:
      - agent(somebody, $verb)

  - id: get-fixed-time
    subtype: get-passive
    pair: get-fixed-$thing-$verb
    text: The $thing will get $verb by Saturday.
    vary:
      thing: [leak, heater, lock]
      verb: [fixed, mended]
    expect:
      - attaches(Saturday, $verb)
    forbid:
      - agent(_, $verb)

  - id: who-by
    subtype: stranding-and-fronting
    text: Who was the $thing $verb by?
    vary:
      thing: [opera, mural, film]
      verb: [made, commissioned]
    expect:
      - agent(Who, $verb)
      - subject($thing, $verb)

  - id: by-whom
    subtype: stranding-and-fronting
    text: By whom was the $thing $verb?
    vary:
      thing: [order, cheque, letter]
      verb: [signed, sent]
    expect:
      - agent(whom, $verb)
      - subject($thing, $verb)

  - id: which-by
    subtype: stranding-and-fronting
    text: Which $doer was $who bitten by?
    vary:
      doer: [dog, snake, insect]
      who: [he, she]
    expect:
      - agent($doer, bitten)
      - subject($who, bitten)

  - id: relative-by
    subtype: stranding-and-fronting
    text: I met the $doer by whom she was $verb.
    vary:
      doer: [nurse, coach, tutor]
      verb: [trained, raised]
    expect:
      - agent(whom|$doer, $verb)

  - id: prepositional-passive
    subtype: stranding-and-fronting
    text: The $person was looked after by a $doer.
    vary:
      person: [baby, patient, puppy]
      doer: [neighbour, relative]
    expect:
      - agent($doer, looked)
      - subject($person, looked)

  - id: laughed-at
    subtype: stranding-and-fronting
    text: The $person was $verb at by the crowd.
    vary:
      person: [speaker, clown, poet]
      verb: [laughed, shouted]
    expect:
      - agent(crowd, $verb)
      - subject($person, $verb)

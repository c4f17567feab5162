phenomenon: parentheticals
language: en
description: A comment, an aside or a reporting clause set inside a sentence, which must not break the clause around it.
items:
  - id: think-comment
    subtype: comment-clause
    pair: think-$thing-$verb
    text: The $thing, I $verb, has left.
    vary:
      thing: [train, ferry, bus]
      verb: [think, believe]
    expect:
      - juxtaposition($verb, left)
      - subject($thing, left)
      - subject(I, $verb)

  - id: think-main-clause
    subtype: comment-clause
    pair: think-$thing-$verb
    text: I $verb the $thing has left.
    vary:
      verb: [think, believe]
      thing: [train, ferry, bus]
    expect:
      - object(left, $verb)
      - root($verb)
      - subject($thing, left)

  - id: you-know
    subtype: comment-clause
    text: My $relative, you $verb, hates boats.
    vary:
      relative: [sister, uncle, father]
      verb: [know, see]
    expect:
      - juxtaposition($verb, hates)
      - subject($relative, hates)

  - id: it-seems
    subtype: comment-clause
    text: The $people, it $verb, have moved.
    vary:
      people: [owners, tenants, neighbours]
      verb: [seems, appears]
    expect:
      - juxtaposition($verb, moved)
      - subject($people, moved)

  - id: after-auxiliary
    subtype: comment-clause
    text: They will, I $verb, $act soon.
    vary:
      verb: [hope, suppose, expect]
      act: [pay, return]
    expect:
      - juxtaposition($verb, $act)
      - auxiliary(will, $act)
      - subject(They, $act)

  - id: before-attribute
    subtype: comment-clause
    text: The $thing is, I $verb, absurd.
    vary:
      thing: [plan, price, offer]
      verb: [admit, fear]
    expect:
      - juxtaposition($verb, is)
      - attribute(absurd, is)

  - id: before-object
    subtype: comment-clause
    text: She has bought, I $verb, a small $thing.
    vary:
      verb: [hear, gather]
      thing: [farm, island, hotel]
    expect:
      - object($thing, bought)
      - juxtaposition($verb, bought)

  - id: medial-report
    subtype: reporting-clause
    text: The $thing, the mayor $verb, will reopen.
    vary:
      thing: [bridge, tunnel, school]
      verb: [said, added]
    expect:
      - juxtaposition|object($verb|reopen, reopen|$verb)
      - subject($thing, reopen)
      - subject(mayor, $verb)

  - id: inverted-report
    subtype: reporting-clause
    text: '"The $thing," $verb the guest, "is cold."'
    vary:
      thing: [soup, tea, rice]
      verb: [said, complained]
    expect:
      - subject(guest, $verb)
      - subject($thing, is)
      - attribute(cold, is)

  - id: officials-say
    subtype: reporting-clause
    text: $things, $people warn, may fall.
    vary:
      things: [Prices, Rents, Wages]
      people: [experts, bankers]
    expect:
      - subject($things, fall)
      - subject($people, warn)
    forbid:
      - apposition($things, $people)

  - id: final-inverted
    subtype: reporting-clause
    text: '"We are $state," $verb the guide.'
    vary:
      state: [safe, late, ready]
      verb: [whispered, shouted]
    expect:
      - subject(guide, $verb)
      - subject(We, are)

  - id: brackets
    subtype: bracketed-clause
    text: The $thing (we $verb it cheaply) needs repairs.
    vary:
      thing: [piano, clock, table]
      verb: [bought, found]
    expect:
      - juxtaposition($verb, needs|$thing)
      - subject($thing, needs)

  - id: dashes
    subtype: bracketed-clause
    text: Our $person — she $verb bees — brought honey.
    vary:
      person: [neighbour, landlord, tutor]
      verb: [keeps, breeds]
    expect:
      - juxtaposition($verb, brought|$person)
      - subject($person, brought)

  - id: question-aside
    subtype: bracketed-clause
    text: The $person (do you $verb him?) sent a bill.
    vary:
      person: [plumber, builder, painter]
      verb: [remember, know]
    expect:
      - subject($person, sent)
      - subject(you, $verb)
      - root(sent)

  - id: command-aside
    subtype: bracketed-clause
    text: The $thing (see page $page) shows the route.
    vary:
      thing: [map, chart, table]
      page: [nine, twelve]
    expect:
      - subject($thing, shows)
      - root(shows)
      - object(page, see)

  - id: final-brackets
    subtype: bracketed-clause
    text: We $verb home (the $thing had stopped).
    vary:
      verb: [walked, cycled, drove]
      thing: [trains, buses]
    expect:
      - juxtaposition(stopped, $verb)
      - root($verb)

  - id: as-you-know
    subtype: as-clause
    text: The $place, as you $verb, closes early.
    vary:
      place: [office, library, clinic]
      verb: [know, recall]
    expect:
      - modifier|juxtaposition($verb, closes)
      - subject($place, closes)

  - id: if-aside
    subtype: as-clause
    text: Your $thing, if I may say so, needs $work.
    vary:
      thing: [car, bike, van]
      work: [paint, oil]
    expect:
      - subject($thing, needs)
      - modifier|juxtaposition(say, needs)

  - id: to-be-fair
    subtype: as-clause
    text: The $thing, to be $quality, was excellent.
    vary:
      thing: [hotel, food, service]
      quality: [fair, honest]
    expect:
      - subject($thing, was)
      - attribute(excellent, was)
      - modifier|juxtaposition(be, was)

  - id: however
    subtype: inserted-phrase
    text: The $people, $adverb, disagreed.
    vary:
      people: [judges, voters, critics]
      adverb: [however, nevertheless]
    expect:
      - modifier($adverb, disagreed)
      - subject($people, disagreed)

  - id: for-example
    subtype: inserted-phrase
    text: $animals, for $noun, hunt at night.
    vary:
      animals: [Owls, Bats, Foxes]
      noun: [example, instance]
    expect:
      - subject($animals, hunt)
    forbid:
      - apposition($animals, $noun)

  - id: in-my-view
    subtype: inserted-phrase
    text: This $thing, in my $noun, harms everyone.
    vary:
      thing: [rule, tax, law]
      noun: [view, opinion]
    expect:
      - subject($thing, harms)
      - attaches($noun, harms)

  - id: between-verb-and-clause
    subtype: inserted-phrase
    text: She $verb, without a $noun, that we had failed.
    vary:
      verb: [said, added, replied]
      noun: [smile, pause]
    expect:
      - object(failed, $verb)
      - attaches($noun, $verb)

  - id: alas
    subtype: interjection
    text: The $thing, $word, collapsed.
    vary:
      thing: [cake, roof, tent]
      word: [alas, sadly]
    expect:
      - subject($thing, collapsed)
      - attaches($word, collapsed)

  - id: well
    subtype: interjection
    text: $word, the $thing works.
    vary:
      word: [Well, Oh, Yes]
      thing: [key, code]
    expect:
      - attaches($word, works)
      - subject($thing, works)

  - id: hesitation
    subtype: interjection
    text: We need, $word, a bigger $thing.
    vary:
      word: [um, uh, er]
      thing: [box, van]
    expect:
      - object($thing, need)
      - root(need)

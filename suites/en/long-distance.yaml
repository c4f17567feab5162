phenomenon: long-distance
language: en
description: A phrase that stands far from the word that it depends on, often across a clause boundary.
items:
  - id: what-think
    subtype: question-across-clauses
    text: What do you $bridge she $verb?
    vary:
      bridge: [think, suppose]
      verb: [bought, wants, found]
    expect:
      - object(What, $verb)
      - subject(she, $verb)

  - id: who-said
    subtype: question-across-clauses
    text: Who did $name say that the police $verb?
    vary:
      name: [Nora, Felix]
      verb: [arrested, questioned, released]
    expect:
      - object(Who, $verb)
      - subject(police, $verb)

  - id: which-believe
    subtype: question-across-clauses
    text: Which $thing do you $bridge they took?
    vary:
      thing: [road, train, bus]
      bridge: [think, believe]
    expect:
      - object($thing, took)

  - id: two-bridges
    subtype: question-across-clauses
    text: What did $name say you thought he had $verb?
    vary:
      name: [Ella, Omar]
      verb: [stolen, hidden, lost]
    expect:
      - object(What, $verb)

  - id: think-object
    subtype: question-across-clauses
    pair: think-$bridge-$verb
    text: Who do you $bridge Maria $verb?
    vary:
      bridge: [think, suppose]
      verb: [called, helped, invited]
    expect:
      - object(Who, $verb)
      - subject(Maria, $verb)

  - id: think-subject
    subtype: extracted-subject
    pair: think-$bridge-$verb
    text: Who do you $bridge $verb Maria?
    vary:
      bridge: [think, suppose]
      verb: [called, helped, invited]
    expect:
      - subject(Who, $verb)
      - object(Maria, $verb)

  - id: which-will-win
    subtype: extracted-subject
    text: Which $runner did she $bridge would win?
    vary:
      runner: [horse, team, boat]
      bridge: [say, predict]
    expect:
      - subject($runner, win)

  - id: relative-subject
    subtype: extracted-subject
    text: We hired the $person who Paul $bridge would suit us.
    vary:
      person: [cook, driver, guide]
      bridge: [said, thought]
    expect:
      - subject(who|$person, suit)
      - subject(Paul, $bridge)

  - id: want-to
    subtype: across-infinitives
    text: What do you $bridge to $verb?
    vary:
      bridge: [want, plan]
      verb: [cook, sing, study]
    expect:
      - object(What, $verb)

  - id: try-to
    subtype: across-infinitives
    text: Which $thing did the thief $bridge to open?
    vary:
      thing: [window, drawer, safe]
      bridge: [try, manage]
    expect:
      - object($thing, open)

  - id: ask-to
    subtype: across-infinitives
    text: Which $thing did she $bridge you to clean?
    vary:
      thing: [room, shelf, floor]
      bridge: [ask, tell]
    expect:
      - object($thing, clean)

  - id: two-infinitives
    subtype: across-infinitives
    text: What did they decide to $bridge to $verb?
    vary:
      bridge: [try, offer]
      verb: [sell, build, repair]
    expect:
      - object(What, $verb)

  - id: book-thought
    subtype: relative-across-clauses
    text: I found the $thing that you $bridge you had lost.
    vary:
      thing: [ring, ticket, glove]
      bridge: [thought, said]
    expect:
      - object(that|$thing, lost)
      - modifier($bridge, $thing)

  - id: hoped-to
    subtype: relative-across-clauses
    text: The $thing which we $bridge to buy has gone.
    vary:
      thing: [house, farm, boat]
      bridge: [hoped, wanted]
    expect:
      - object(which|$thing, buy)
      - subject($thing, gone)

  - id: embedded-question
    subtype: relative-across-clauses
    text: I wonder what she $bridge us to $verb.
    vary:
      bridge: [expects, wants]
      verb: [bring, say, wear]
    expect:
      - object(what, $verb)

  - id: what-with
    subtype: stranding
    text: What did you $verb the $thing with?
    vary:
      verb: [open, cut, fix]
      thing: [box, bag]
    expect:
      - attaches(What, $verb)
      - object($thing, $verb)
    forbid:
      - object(What, $verb)

  - id: who-to
    subtype: stranding
    text: Who do you think she $verb the $thing to?
    vary:
      verb: [sent, gave, lent]
      thing: [money, book]
    expect:
      - attaches(Who, $verb)
      - object($thing, $verb)

  - id: which-on
    subtype: stranding
    text: Which $place did he say he left the $thing on?
    vary:
      place: [shelf, table, chair]
      thing: [keys, letter]
    expect:
      - attaches($place, left)

  - id: topic-object
    subtype: fronting
    text: That $thing I have never $verb.
    vary:
      thing: [film, opera, play]
      verb: [seen, liked]
    expect:
      - object($thing, $verb)
      - subject(I, $verb)

  - id: topic-across-clause
    subtype: fronting
    text: These $things I $bridge you will love.
    vary:
      things: [shoes, gloves, boots]
      bridge: [think, know]
    expect:
      - object($things, love)

  - id: exclamation
    subtype: fronting
    text: What a $thing the $people made!
    vary:
      thing: [mess, noise, fuss]
      people: [children, guests]
    expect:
      - object($thing, made)
      - subject($people, made)

  - id: late-relative
    subtype: extraposition
    text: A $person $verb yesterday who wanted a room.
    vary:
      person: [man, woman, student]
      verb: [called, arrived]
    expect:
      - modifier(wanted, $person)
      - subject($person, $verb)

  - id: late-phrase
    subtype: extraposition
    text: A $work has $when appeared of her new method.
    vary:
      work: [review, study, report]
      when: [just, now]
    expect:
      - attaches(method, $work)

  - id: late-clause
    subtype: extraposition
    text: A $noun $verb that the king had fled.
    vary:
      noun: [rumour, story]
      verb: [spread, circulated, arose]
    expect:
      - attaches(fled, $noun)

  - id: heavy-object
    subtype: extraposition
    text: She $verb to the $people a new way of drying fruit.
    vary:
      verb: [explained, described, showed]
      people: [class, visitors]
    expect:
      - object(way, $verb)

phenomenon: relative-clauses
language: en
description: Which noun a relative clause modifies, and what role that noun has inside it.
items:
  - id: who-subject
    subtype: subject-relative
    text: The $person who $verb has left.
    vary:
      person: [woman, boy, pilot]
      verb: [phoned, complained]
    expect:
      - modifier($verb, $person)
      - subject(who|$person, $verb)
      - subject($person, left)

  - id: that-subject
    subtype: subject-relative
    text: We need a $thing that $verb.
    vary:
      thing: [heater, kettle, clock]
      verb: [works, lasts]
    expect:
      - modifier($verb, $thing)
      - subject(that|$thing, $verb)

  - id: chased-subject
    subtype: subject-relative
    pair: chased-$animal-$verb
    text: The $animal that $verb the boy escaped.
    vary:
      animal: [dog, goose, ram]
      verb: [chased, followed]
    expect:
      - modifier($verb, $animal)
      - subject(that|$animal, $verb)
      - object(boy, $verb)
      - subject($animal, escaped)

  - id: copular
    subtype: subject-relative
    text: She avoids $things that are $state.
    vary:
      things: [streets, parks, paths]
      state: [dark, empty]
    expect:
      - modifier(are, $things)
      - attribute($state, are)

  - id: chased-object
    subtype: object-relative
    pair: chased-$animal-$verb
    text: The $animal that the boy $verb escaped.
    vary:
      animal: [dog, goose, ram]
      verb: [chased, followed]
    expect:
      - modifier($verb, $animal)
      - object(that|$animal, $verb)
      - subject(boy, $verb)
      - subject($animal, escaped)

  - id: which-object
    subtype: object-relative
    text: I lost the $thing which you $verb.
    vary:
      thing: [scarf, pen, map]
      verb: [bought, chose]
    expect:
      - modifier($verb, $thing)
      - object(which|$thing, $verb)

  - id: whom-object
    subtype: object-relative
    text: The $person whom we $verb resigned.
    vary:
      person: [tutor, architect, nanny]
      verb: [hired, recommended]
    expect:
      - modifier($verb, $person)
      - object(whom|$person, $verb)
      - subject($person, resigned)

  - id: bare-on-subject
    subtype: no-pronoun
    text: The $food she $verb tasted awful.
    vary:
      food: [cake, soup, pie]
      verb: [made, ordered]
    expect:
      - modifier($verb, $food)
      - subject(she, $verb)
      - subject($food, tasted)

  - id: bare-on-object
    subtype: no-pronoun
    text: He sold the $thing his father $verb.
    vary:
      thing: [boat, cabin, cart]
      verb: [built, loved]
    expect:
      - modifier($verb, $thing)
      - subject(father, $verb)
      - object($thing, sold)

  - id: two-nouns
    subtype: no-pronoun
    text: The $things children $verb are simple.
    vary:
      things: [songs, games, stories]
      verb: [like, remember]
    expect:
      - modifier($verb, $things)
      - subject(children, $verb)
      - subject($things, are)

  - id: infinitival
    subtype: no-pronoun
    text: She has no $thing to read $when.
    vary:
      thing: [book, magazine, newspaper]
      when: [tonight, today]
    expect:
      - modifier(read, $thing)

  - id: whose
    subtype: oblique-relative
    text: I know a $person whose $thing collapsed.
    vary:
      person: [farmer, widow, painter]
      thing: [barn, house]
    expect:
      - modifier(collapsed, $person)
      - modifier(whose, $thing)
      - subject($thing, collapsed)

  - id: where
    subtype: oblique-relative
    text: We visited the $place where she $verb.
    vary:
      place: [town, village, farm]
      verb: [lives, works]
    expect:
      - modifier($verb, $place)
      - attaches(where, $verb)

  - id: fronted-preposition
    subtype: oblique-relative
    text: The $thing on which he $verb broke.
    vary:
      thing: [chair, bench, crate]
      verb: [sat, stood]
    expect:
      - modifier($verb, $thing)
      - attaches(which|$thing, $verb)
      - subject($thing, broke)

  - id: stranded
    subtype: oblique-relative
    text: The $person that I $verb to apologised.
    vary:
      person: [clerk, nurse, agent]
      verb: [spoke, wrote]
    expect:
      - modifier($verb, $person)
      - attaches(that|$person, $verb)
      - subject($person, apologised)

  - id: comma-who
    subtype: non-restrictive
    text: My $relative, who $verb dogs, stayed outside.
    vary:
      relative: [uncle, niece, cousin]
      verb: [hates, fears]
    expect:
      - modifier($verb, $relative)
      - subject($relative, stayed)

  - id: comma-which
    subtype: non-restrictive
    text: They closed the $place, which $verb repairs.
    vary:
      place: [bridge, tunnel, road]
      verb: [needed, required]
    expect:
      - modifier($verb, $place)
      - subject(which|$place, $verb)

  - id: owner-higher
    subtype: attachment
    pair: owner-$thing-$verb
    text: We met the owner of the $thing who $verb.
    vary:
      thing: [shop, boat, van]
      verb: [vanished, disappeared]
    expect:
      - modifier($verb, owner)

  - id: owner-lower
    subtype: attachment
    pair: owner-$thing-$verb
    text: We met the owner of the $thing which $verb.
    vary:
      thing: [shop, boat, van]
      verb: [vanished, disappeared]
    expect:
      - modifier($verb, $thing)

  - id: plural-higher
    subtype: attachment
    pair: plural-$place-$things
    text: I saw the $things of the $place that belong to you.
    vary:
      things: [photos, drawings, pictures]
      place: [house, castle]
    expect:
      - modifier(belong, $things)

  - id: plural-lower
    subtype: attachment
    pair: plural-$place-$things
    text: I saw the $things of the $place that belongs to you.
    vary:
      things: [photos, drawings, pictures]
      place: [house, castle]
    expect:
      - modifier(belongs, $place)

  - id: nested
    subtype: attachment
    text: The $animal that caught the mouse that ate the $food slept.
    vary:
      animal: [cat, owl, fox]
      food: [cheese, corn]
    expect:
      - modifier(caught, $animal)
      - modifier(ate, mouse)
      - subject($animal, slept)

  - id: news-relative
    subtype: against-complements
    pair: news-$noun-$verb
    text: The $noun that she $verb shocked us.
    vary:
      noun: [news, story, rumour]
      verb: [spread, repeated]
    expect:
      - object(that|$noun, $verb)
      - modifier($verb, $noun)

  - id: news-complement
    subtype: against-complements
    pair: news-$noun-$verb
    text: The $noun that she $verb lies shocked us.
    vary:
      noun: [news, story, rumour]
      verb: [spread, repeated]
    expect:
      - complementizer(that, $verb)
      - object(lies, $verb)
      - subject($noun, shocked)

  - id: what-object
    subtype: free-relative
    text: She $verb what we $second.
    vary:
      verb: [ate, kept, sold]
      second: [brought, left]
    expect:
      - object(what|$second, $verb)
      - subject(we, $second)

  - id: whoever-subject
    subtype: free-relative
    text: Whoever $verb the $thing must pay.
    vary:
      verb: [broke, took, moved]
      thing: [vase, clock]
    expect:
      - subject(Whoever|$verb, pay)
      - object($thing, $verb)

phenomenon: pp-attachment
language: fr
description: Whether a prepositional phrase belongs to the verb, a noun or an adjective, where the words leave one natural reading.
items:
  - id: eat-with-spoon
    subtype: instrument-or-part
    pair: mange-$name-$food
    text: $name mange une $food avec une cuillère.
    vary:
      name: [Paul, Nina]
      food: [glace, compote, mousse]
    expect:
      - attaches(cuillère, mange)

  - id: eat-with-flavour
    subtype: instrument-or-part
    pair: mange-$name-$food
    text: $name mange une $food à la vanille.
    vary:
      name: [Paul, Nina]
      food: [glace, compote, mousse]
    expect:
      - attaches(vanille, $food)

  - id: cut-with-knife
    subtype: instrument-or-part
    pair: coupe-$person-$food
    text: Le $person coupe le $food avec un couteau.
    vary:
      person: [serveur, boulanger]
      food: [pain, gâteau, cake]
    expect:
      - attaches(couteau, coupe)

  - id: cut-with-nuts
    subtype: instrument-or-part
    pair: coupe-$person-$food
    text: Le $person coupe le $food aux noix.
    vary:
      person: [serveur, boulanger]
      food: [pain, gâteau, cake]
    expect:
      - attaches(noix, $food)

  - id: open-with-key
    subtype: instrument-or-part
    text: Elle ouvre la $thing avec une clé.
    vary:
      thing: [porte, malle, grille, boîte]
    expect:
      - attaches(clé, ouvre)

  - id: flat-with-balcony
    subtype: instrument-or-part
    text: Nous cherchons un $home avec $feature.
    vary:
      home: [appartement, studio, logement]
      feature: [balcon, parking]
    expect:
      - attaches($feature, $home)

  - id: wipe-with
    subtype: instrument-or-part
    text: Hugo essuie la $thing avec un $tool.
    vary:
      thing: [table, vitre, vaisselle]
      tool: [torchon, chiffon]
    expect:
      - attaches($tool, essuie)

  - id: draw-in-pencil
    subtype: instrument-or-part
    text: Léa dessine un $thing au $tool.
    vary:
      thing: [cheval, bateau, arbre]
      tool: [crayon, fusain]
    expect:
      - attaches($tool, dessine)

  - id: drink-without-haste
    subtype: manner-or-quality
    pair: boit-$name-$drink
    text: $name boit un $drink sans hâte.
    vary:
      name: [Marc, Claire]
      drink: [café, thé, soda]
    expect:
      - attaches(hâte, boit)

  - id: sugar-free
    subtype: manner-or-quality
    pair: boit-$name-$drink
    text: $name boit un $drink sans sucre.
    vary:
      name: [Marc, Claire]
      drink: [café, thé, soda]
    expect:
      - attaches(sucre, $drink)

  - id: wear-with-pride
    subtype: manner-or-quality
    pair: porte-$garment
    text: Elle porte une $garment avec fierté.
    vary:
      garment: [robe, jupe, veste, chemise]
    expect:
      - attaches(fierté, porte)

  - id: wear-with-stripes
    subtype: manner-or-quality
    pair: porte-$garment
    text: Elle porte une $garment à rayures.
    vary:
      garment: [robe, jupe, veste, chemise]
    expect:
      - attaches(rayures, $garment)

  - id: make-in-silence
    subtype: manner-or-quality
    pair: fabrique-$person-$thing
    text: Le $person fabrique une $thing en silence.
    vary:
      person: [menuisier, voisin]
      thing: [table, chaise, étagère]
    expect:
      - attaches(silence, fabrique)

  - id: sell-in-oak
    subtype: manner-or-quality
    pair: fabrique-$person-$thing
    text: Le $person vend une $thing en chêne.
    vary:
      person: [menuisier, voisin]
      thing: [table, chaise, étagère]
    expect:
      - attaches(chêne, $thing)

  - id: listen-with-care
    subtype: manner-or-quality
    text: Les élèves écoutent le $person avec $manner.
    vary:
      person: [maître, guide]
      manner: [attention, plaisir, respect]
    expect:
      - attaches($manner, écoutent)

  - id: man-in-hat
    subtype: manner-or-quality
    text: Je connais cet homme $phrase.
    vary:
      phrase: [en costume, à lunettes, au chapeau noir, en uniforme]
    expect:
      - attaches($phrase, homme)

  - id: give-to-child
    subtype: recipient-or-kind
    pair: donne-$name-$food
    text: $name donne une $food à son fils.
    vary:
      name: [Jeanne, Louis]
      food: [tarte, glace, crêpe]
    expect:
      - attaches(fils, donne)

  - id: taste-with-strawberry
    subtype: recipient-or-kind
    pair: donne-$name-$food
    text: $name goûte une $food à la fraise.
    vary:
      name: [Jeanne, Louis]
      food: [tarte, glace, crêpe]
    expect:
      - attaches(fraise, $food)

  - id: lend-to
    subtype: recipient-or-kind
    text: Paul prête sa machine à $whom.
    vary:
      whom: [Léa, Karim, sa voisine, son frère]
    expect:
      - attaches($whom, prête)

  - id: coffee-machine
    subtype: recipient-or-kind
    text: Paul répare sa machine à $kind.
    vary:
      kind: [café, pain, sous, glaçons]
    expect:
      - attaches($kind, machine)

  - id: sell-to-tourists
    subtype: recipient-or-kind
    pair: vend-$things
    text: Il vend des $things aux touristes.
    vary:
      things: [gâteaux, biscuits, chaussons, beignets]
    expect:
      - attaches(touristes, vend)

  - id: sell-with-apples
    subtype: recipient-or-kind
    pair: vend-$things
    text: Il vend des $things aux pommes.
    vary:
      things: [gâteaux, biscuits, chaussons, beignets]
    expect:
      - attaches(pommes, $things)

  - id: toothbrush-to
    subtype: recipient-or-kind
    text: Nina tend une brosse à $kind à sa $kin.
    vary:
      kind: [dents, cheveux]
      kin: [fille, sœur, cousine]
    expect:
      - attaches($kind, brosse)
      - attaches($kin, tend)

  - id: access-to
    subtype: recipient-or-kind
    text: La neige $verb l'accès au $place.
    vary:
      verb: [bloque, complique]
      place: [village, refuge, sommet]
    expect:
      - attaches($place, accès)

  - id: take-from-oven
    subtype: source-or-possessor
    pair: four-$name-$food
    text: $name sort le $food du four.
    vary:
      name: [Marc, Léa]
      food: [gâteau, poulet, gratin]
    expect:
      - attaches(four, sort)

  - id: taste-of-chef
    subtype: source-or-possessor
    pair: four-$name-$food
    text: $name goûte le $food du chef.
    vary:
      name: [Marc, Léa]
      food: [gâteau, poulet, gratin]
    expect:
      - attaches(chef, $food)

  - id: remove-from-pocket
    subtype: source-or-possessor
    pair: poche-$thing
    text: Il retire la $thing de sa poche.
    vary:
      thing: [clé, photo, lettre, montre]
    expect:
      - attaches(poche, retire)

  - id: damage-of-sister
    subtype: source-or-possessor
    pair: poche-$thing
    text: Il abîme la $thing de sa sœur.
    vary:
      thing: [clé, photo, lettre, montre]
    expect:
      - attaches(sœur, $thing)

  - id: protect-from
    subtype: source-or-possessor
    text: Ce mur protège le $place du $weather.
    vary:
      place: [jardin, potager, verger]
      weather: [vent, froid]
    expect:
      - attaches($weather, protège)

  - id: inform-of
    subtype: source-or-possessor
    pair: directeur-$person
    text: Nous informons le $person de notre départ.
    vary:
      person: [directeur, gardien, concierge, secrétaire]
    expect:
      - attaches(départ, informons)

  - id: director-of
    subtype: source-or-possessor
    pair: directeur-$person
    text: Nous informons le $person de notre école.
    vary:
      person: [directeur, gardien, concierge, secrétaire]
    expect:
      - attaches(école, $person)

  - id: fill-with
    subtype: source-or-possessor
    text: Léa remplit ses poches de $stuff.
    vary:
      stuff: [cailloux, bonbons, marrons, coquillages]
    expect:
      - attaches($stuff, remplit)

  - id: point-with-finger
    subtype: source-or-possessor
    text: L'enfant $verb le $thing du doigt.
    vary:
      verb: [montre, désigne]
      thing: [gâteau, chien, jouet]
    expect:
      - attaches(doigt, $verb)

  - id: put-on-table
    subtype: place-or-topic
    pair: sur-$name-$thing
    text: $name pose un $thing sur la table.
    vary:
      name: [Paul, Claire]
      thing: [livre, article, rapport]
    expect:
      - attaches(table, pose)

  - id: read-on-war
    subtype: place-or-topic
    pair: sur-$name-$thing
    text: $name lit un $thing sur la guerre.
    vary:
      name: [Paul, Claire]
      thing: [livre, article, rapport]
    expect:
      - attaches(guerre, $thing)

  - id: put-away-in
    subtype: place-or-topic
    text: Hugo range les $things dans le $place.
    vary:
      things: [couverts, torchons, bols]
      place: [tiroir, placard]
    expect:
      - attaches($place, range)

  - id: trust-in
    subtype: place-or-topic
    text: Elle a perdu sa $feeling en $what.
    vary:
      feeling: [confiance, foi]
      what: [l'avenir, la justice, la médecine]
    expect:
      - attaches($what, $feeling)

  - id: lean-against
    subtype: place-or-topic
    text: Le $person appuie son $thing contre le mur.
    vary:
      person: [facteur, peintre]
      thing: [vélo, échelle, dos]
    expect:
      - attaches(mur, appuie)

  - id: vaccine-against
    subtype: place-or-topic
    text: Les chercheurs testent un $thing contre la $illness.
    vary:
      thing: [vaccin, remède]
      illness: [grippe, rage, malaria]
    expect:
      - attaches($illness, $thing)

  - id: hide-under
    subtype: place-or-topic
    text: Le chien cache son $thing sous le $place.
    vary:
      thing: [os, jouet]
      place: [lit, canapé, tapis]
    expect:
      - attaches($place, cache)

  - id: train-for
    subtype: place-or-topic
    text: Nous avons raté le $vehicle pour $city.
    vary:
      vehicle: [train, car]
      city: [Lyon, Nantes, Bordeaux]
    expect:
      - attaches($city, $vehicle)

  - id: thank-for
    subtype: place-or-topic
    text: Je remercie le $person pour son $thing.
    vary:
      person: [maire, public, jury]
      thing: [aide, soutien]
    expect:
      - attaches($thing, remercie)

  - id: finish-before
    subtype: time
    text: Léa termine son $work avant le $time.
    vary:
      work: [dessin, devoir, rapport]
      time: [dîner, soir]
    expect:
      - attaches($time, termine)

  - id: read-in-hour
    subtype: time
    pair: heure-$thing
    text: Il a lu un $thing en une heure.
    vary:
      thing: [roman, rapport, essai, manuel]
    expect:
      - attaches(heure, lu)

  - id: read-in-volumes
    subtype: time
    pair: heure-$thing
    text: Il a lu un $thing en deux volumes.
    vary:
      thing: [roman, rapport, essai, manuel]
    expect:
      - attaches(volumes, $thing)

  - id: wait-since
    subtype: time
    text: Nous attendons le $person depuis $time.
    vary:
      person: [plombier, médecin, facteur]
      time: [midi, lundi]
    expect:
      - attaches($time, attendons)

  - id: catch-train-of
    subtype: time
    text: Elle a manqué le $vehicle de $time.
    vary:
      vehicle: [train, bus, bateau]
      time: [midi, minuit]
    expect:
      - attaches($time, $vehicle)

  - id: lose-during
    subtype: time
    text: Le bébé a perdu sa $thing pendant la $time.
    vary:
      thing: [tétine, chaussette, peluche]
      time: [nuit, promenade]
    expect:
      - attaches($time, perdu)

  - id: proud-of
    subtype: adjective
    text: Je connais un $person fier de son $thing.
    vary:
      person: [artisan, boulanger, paysan]
      thing: [métier, travail]
    expect:
      - attaches($thing, fier)

  - id: full-of
    subtype: adjective
    text: Il porte un $thing plein de $stuff.
    vary:
      thing: [sac, seau, panier]
      stuff: [sable, pommes]
    expect:
      - attaches($stuff, plein)

  - id: allergic-to
    subtype: adjective
    text: Le médecin reçoit un enfant allergique au $stuff.
    vary:
      stuff: [pollen, lait, gluten, soja]
    expect:
      - attaches($stuff, allergique)

  - id: adjective-then-verb-phrase
    subtype: adjective
    text: Le médecin envoie un enfant malade au $place.
    vary:
      place: [laboratoire, dispensaire, lit, sanatorium]
    expect:
      - attaches($place, envoie)

  - id: useful-to
    subtype: adjective
    text: Elle écrit un $thing utile aux $people.
    vary:
      thing: [guide, manuel]
      people: [débutants, voyageurs, parents]
    expect:
      - attaches($people, utile)

  - id: rich-in
    subtype: adjective
    text: Mangez des $foods riches en $stuff.
    vary:
      foods: [aliments, légumes]
      stuff: [fer, fibres, vitamines]
    expect:
      - attaches($stuff, riches)

  - id: black-in-leather
    subtype: adjective
    text: Elle a des $things noires en $stuff.
    vary:
      things: [bottes, sandales, chaussures]
      stuff: [cuir, toile]
    expect:
      - attaches($stuff, $things)

  - id: put-empty-on
    subtype: adjective
    text: Il pose la $thing vide sur le $place.
    vary:
      thing: [bouteille, tasse, carafe]
      place: [comptoir, plateau]
    expect:
      - attaches($place, pose)

  - id: similar-to
    subtype: adjective
    text: Je veux un $thing identique au $other.
    vary:
      thing: [vélo, manteau, sac]
      other: [tien, sien]
    expect:
      - attaches($other, identique)

  - id: chain-of-nouns
    subtype: chains
    text: Voici la clé de la $part du $place.
    vary:
      part: [porte, grille]
      place: [jardin, garage, parc]
    expect:
      - attaches($part, clé)
      - attaches($place, $part)

  - id: noun-then-verb
    subtype: chains
    text: Paul met la $thing de sa mère dans le $place.
    vary:
      thing: [valise, veste, canne]
      place: [coffre, placard]
    expect:
      - attaches(mère, $thing)
      - attaches($place, met)

  - id: verb-then-noun
    subtype: chains
    text: Léa pose le $thing sur la table de la $room.
    vary:
      thing: [plat, vase, courrier]
      room: [cuisine, terrasse]
    expect:
      - attaches(table, pose)
      - attaches($room, table)

  - id: both-on-verb
    subtype: chains
    text: Nous allons de $from à $to en train.
    vary:
      from: [Paris, Lille, Nantes]
      to: [Lyon, Nice]
    expect:
      - attaches($from, allons)
      - attaches($to, allons|$from)
      - attaches(train, allons)

  - id: both-on-noun
    subtype: chains
    text: J'aime la $dish aux $fruit de ma grand-mère.
    vary:
      dish: [tarte, confiture]
      fruit: [prunes, abricots, cerises]
    expect:
      - attaches($fruit, $dish)
      - attaches("ma grand-mère", $dish)

  - id: three-nouns
    subtype: chains
    text: Le $person du club de $sport de la ville démissionne.
    vary:
      person: [président, trésorier]
      sport: [tennis, judo, football]
    expect:
      - attaches(club, $person)
      - attaches($sport, club)
      - attaches(ville, club)

  - id: three-phrases
    subtype: chains
    text: Elle envoie une boîte de $sweets à son $kin par la poste.
    vary:
      sweets: [chocolats, biscuits, bonbons]
      kin: [neveu, filleul]
    expect:
      - attaches($sweets, boîte)
      - attaches($kin, envoie)
      - attaches(poste, envoie)

  - id: two-arguments
    subtype: chains
    text: Marc parle de son $thing à sa $person.
    vary:
      thing: [chien, salaire, divorce]
      person: [voisine, mère]
    expect:
      - attaches($thing, parle)
      - attaches($person, parle)

  - id: fronted-place
    subtype: fronted
    text: Dans la $place, le $person prépare le repas.
    vary:
      place: [cuisine, cour, cabane]
      person: [cuisinier, père]
    expect:
      - attaches($place, prépare)
      - subject($person, prépare)

  - id: fronted-time
    subtype: fronted
    text: Après le $event, les $people rentrent.
    vary:
      event: [match, concert, spectacle]
      people: [enfants, spectateurs]
    expect:
      - attaches($event, rentrent)

  - id: fronted-without-comma
    subtype: fronted
    text: Sur la $place un $animal dort.
    vary:
      place: [terrasse, chaise, couverture]
      animal: [chat, chien]
    expect:
      - attaches($place, dort)
      - subject($animal, dort)

  - id: fronted-argument
    subtype: fronted
    text: À son $kin, Jeanne offre un $gift.
    vary:
      kin: [père, frère, mari]
      gift: [livre, pull]
    expect:
      - attaches($kin, offre)

  - id: fronted-chain
    subtype: fronted
    text: Au fond du $place, un $animal chante.
    vary:
      place: [jardin, parc, bois]
      animal: [merle, coq]
    expect:
      - attaches(fond|$place, chante)
      - attaches($place, fond|chante)
      - subject($animal, chante)

  - id: fronted-with-inversion
    subtype: fronted
    text: Devant la $place pousse un grand $tree.
    vary:
      place: [maison, mairie, ferme]
      tree: [chêne, tilleul]
    expect:
      - attaches($place, pousse)
      - subject($tree, pousse)

  - id: subject-noun
    subtype: in-subject
    text: La $thing du $place grince.
    vary:
      thing: [porte, fenêtre, trappe]
      place: [grenier, garage]
    expect:
      - attaches($place, $thing)
      - subject($thing, grince)

  - id: subject-with
    subtype: in-subject
    text: Un $person avec un $thing attend dehors.
    vary:
      person: [homme, garçon]
      thing: [chapeau, parapluie, cartable]
    expect:
      - attaches($thing, $person)
      - subject($person, attend)

  - id: subject-event-noun
    subtype: in-subject
    text: Le voyage en $country a $verb.
    vary:
      country: [Italie, Grèce, Espagne]
      verb: [commencé, déçu]
    expect:
      - attaches($country, voyage)

  - id: between-commas
    subtype: in-subject
    text: Le $person, avec $manner, ouvre la cage.
    vary:
      person: [gardien, dompteur]
      manner: [prudence, précaution, calme]
    expect:
      - attaches($manner, ouvre)

  - id: between-verb-and-object
    subtype: in-subject
    text: Léa range dans son $place les $things de Paul.
    vary:
      place: [sac, tiroir, bureau]
      things: [lettres, photos]
    expect:
      - attaches($place, range)
      - object($things, range)
      - attaches(Paul, $things)

phenomenon: coordination
language: fr
description: What a conjunction joins, how far each conjunct reaches, and what the conjuncts share.
items:
  - id: subjects
    subtype: nouns
    text: Le $first et le $second arrivent demain.
    vary:
      first: [plombier, peintre, maçon]
      second: [menuisier, couvreur]
    expect:
      - coordination($first, $second)
      - coordinator(et, $second)
      - subject($first, arrivent)
      - subject($second, arrivent)

  - id: objects
    subtype: nouns
    text: Léa achète un $first et une $second.
    vary:
      first: [cahier, stylo, crayon]
      second: [gomme, règle]
    expect:
      - coordination($first, $second)
      - coordinator(et, $second)
      - object($first, achète)
      - object($second, achète)

  - id: names
    subtype: nouns
    text: $first et $second habitent ici.
    vary:
      first: [Paul, Camille, Karim]
      second: [Léa, Hugo]
    expect:
      - coordination($first, $second)
      - subject($first, habitent)
      - subject($second, habitent)

  - id: or-objects
    subtype: nouns
    text: Tu prendras le $first ou le $second.
    vary:
      first: [train, bus, métro]
      second: [tramway, bateau]
    expect:
      - coordination($first, $second)
      - coordinator(ou, $second)
      - object($second, prendras)

  - id: pronoun-and-noun
    subtype: nouns
    text: Ma $kin et moi $verb demain.
    vary:
      kin: [sœur, mère, cousine]
      verb: [partons, rentrons]
    expect:
      - coordination($kin, moi)
      - subject($kin, $verb)
      - subject(moi, $verb)

  - id: under-one-preposition
    subtype: nouns
    text: Jeanne voyage avec son $first et sa $second.
    vary:
      first: [frère, père, oncle]
      second: [tante, cousine]
    expect:
      - coordination($first, $second)
      - attaches($second, voyage)

  - id: bare-nouns
    subtype: nouns
    text: $first et $second attendent dehors.
    vary:
      first: [Parents, Professeurs, Surveillants]
      second: [élèves, enfants]
    expect:
      - coordination($first, $second)
      - subject($first, attendent)

  - id: ainsi-que
    subtype: nouns
    text: Le prix comprend le $first ainsi que la $second.
    vary:
      first: [repas, transport, logement]
      second: [visite, taxe]
    expect:
      - coordination($first, $second)
      - object($second, comprend)

  - id: three-objects
    subtype: lists
    text: Hugo range les $first, les $second et les bols.
    vary:
      first: [verres, assiettes, tasses]
      second: [plats, couverts]
    expect:
      - coordination($first, $second, bols)
      - coordinator(et, bols)
      - object($first, range)

  - id: three-subjects
    subtype: lists
    text: Le $first, le $second et le cheval dorment.
    vary:
      first: [chien, chat, coq]
      second: [mouton, cochon]
    expect:
      - coordination($first, $second, cheval)
      - subject($first, dorment)

  - id: four-objects
    subtype: lists
    text: Nous cultivons des $first, des $second, des radis et des poireaux.
    vary:
      first: [tomates, carottes, salades]
      second: [navets, haricots]
    expect:
      - coordination($first, $second, radis, poireaux)
      - object($first, cultivons)

  - id: three-adjectives
    subtype: lists
    text: Cette chambre est $first, $second et calme.
    vary:
      first: [grande, propre, spacieuse]
      second: [claire, confortable]
    expect:
      - coordination($first, $second, calme)
      - attribute($first, est)

  - id: three-verbs
    subtype: lists
    text: Les enfants $first, $second et chantent.
    vary:
      first: [courent, sautent, jouent]
      second: [rient, dansent]
    expect:
      - coordination($first, $second, chantent)
      - subject(enfants, chantent)

  - id: or-list
    subtype: lists
    text: Vous choisirez une $first, une $second ou un sorbet.
    vary:
      first: [tarte, crêpe, gaufre]
      second: [glace, compote]
    expect:
      - coordination($first, $second, sorbet)
      - coordinator(ou, sorbet)

  - id: repeated-et
    subtype: lists
    text: Il a perdu et son $first et son $second et sa maison.
    vary:
      first: [travail, argent]
      second: [bateau, terrain]
    expect:
      - coordination($first, $second, maison)
      - object($first, perdu)

  - id: three-prepositions
    subtype: lists
    text: Ce train passe à $first, à $second et à Marseille.
    vary:
      first: [Dijon, Lyon, Mâcon]
      second: [Valence, Avignon]
    expect:
      - coordination($first, $second, Marseille)
      - attaches($first, passe)

  - id: after-noun
    subtype: adjectives-and-adverbs
    text: Marc cherche un appartement $first et $second.
    vary:
      first: [calme, propre, moderne]
      second: [lumineux, spacieux]
    expect:
      - coordination($first, $second)
      - modifier($first, appartement)
      - modifier($second, appartement)

  - id: before-noun
    subtype: adjectives-and-adverbs
    text: Elle raconte une $first et $second histoire.
    vary:
      first: [longue, belle, vieille]
      second: [triste, étrange]
    expect:
      - coordination($first, $second)
      - modifier($first, histoire)
      - modifier($second, histoire)

  - id: predicates-with-mais
    subtype: adjectives-and-adverbs
    text: Ce plat est $first mais $second.
    vary:
      first: [simple, léger, épicé]
      second: [délicieux, savoureux]
    expect:
      - coordination($first, $second)
      - coordinator(mais, $second)
      - attribute($second, est)

  - id: adverbs
    subtype: adjectives-and-adverbs
    text: Le guide parle $first et $second.
    vary:
      first: [lentement, calmement, doucement]
      second: [clairement, distinctement]
    expect:
      - coordination($first, $second)
      - modifier($first, parle)
      - modifier($second, parle)

  - id: numbers
    subtype: adjectives-and-adverbs
    text: Il reste deux ou trois $things.
    vary:
      things: [places, billets, chaises, minutes]
    expect:
      - coordination(deux, trois)
      - attaches(deux, $things)

  - id: intransitives
    subtype: verbs
    text: Le bébé $first et $second.
    vary:
      first: [mange, boit, joue]
      second: [dort, sourit]
    expect:
      - coordination($first, $second)
      - subject(bébé, $first)
      - subject(bébé, $second)

  - id: verb-phrases
    subtype: verbs
    text: Nina ferme la $first et éteint la $second.
    vary:
      first: [porte, fenêtre, valise]
      second: [lampe, radio]
    expect:
      - coordination(ferme, éteint)
      - object($first, ferme)
      - object($second, éteint)
      - subject(Nina, éteint)

  - id: infinitives
    subtype: verbs
    text: Mon frère aime $first et $second.
    vary:
      first: [lire, nager, courir]
      second: [dessiner, voyager]
    expect:
      - coordination($first, $second)
      - object|complement($second, aime)

  - id: de-infinitives
    subtype: verbs
    text: Le médecin conseille de $first et de $second.
    vary:
      first: [marcher, nager, bouger]
      second: [dormir, boire]
    expect:
      - coordination($first, $second)
      - complementizer(de#2, $second)
      - object|complement($first, conseille)

  - id: participles
    subtype: verbs
    text: Luc a $first la table et $second le sol.
    vary:
      first: [débarrassé, essuyé, nettoyé]
      second: [balayé, lavé]
    expect:
      - coordination($first, $second)
      - object(sol, $second)
      - subject(Luc, $second)

  - id: two-auxiliaries
    subtype: verbs
    text: Sarah est $first et a $second le repas.
    vary:
      first: [rentrée, revenue, descendue]
      second: [préparé, servi]
    expect:
      - coordination($first, $second)
      - auxiliary(est, $first)
      - auxiliary(a, $second)
      - subject(Sarah, $second)

  - id: high-finite-verb
    subtype: verbs
    pair: finite-or-infinitive-$first-$thing
    text: Paul veut $first et prend son $thing.
    vary:
      first: [sortir, partir, rentrer]
      thing: [manteau, vélo]
    expect:
      - coordination(veut, prend)
      - subject(Paul, prend)

  - id: low-infinitive
    subtype: verbs
    pair: finite-or-infinitive-$first-$thing
    text: Paul veut $first et prendre son $thing.
    vary:
      first: [sortir, partir, rentrer]
      thing: [manteau, vélo]
    expect:
      - coordination($first, prendre)
      - object($thing, prendre)

  - id: two-clauses
    subtype: clauses
    text: Le vent $first et la pluie $second.
    vary:
      first: [souffle, redouble, forcit]
      second: [tombe, continue]
    expect:
      - coordination($first, $second)
      - subject(vent, $first)
      - subject(pluie, $second)

  - id: mais-clauses
    subtype: clauses
    text: Le $place est ouvert mais les clients $verb.
    vary:
      place: [magasin, café, marché]
      verb: [manquent, hésitent]
    expect:
      - coordination(est|ouvert, $verb)
      - coordinator(mais, $verb)
      - subject(clients, $verb)

  - id: que-clauses
    subtype: clauses
    text: Je crois que $first dort et que $second travaille.
    vary:
      first: [Paul, Marc, Karim]
      second: [Léa, Nina]
    expect:
      - coordination(dort, travaille)
      - complementizer(que#2, travaille)
      - object(dort, crois)

  - id: relative-clauses
    subtype: clauses
    text: Je cherche un $person qui $verb et qui conduit.
    vary:
      person: [employé, assistant, étudiant]
      verb: [cuisine, bricole]
    expect:
      - coordination($verb, conduit)
      - modifier($verb, $person)

  - id: quand-et-que
    subtype: clauses
    text: Quand il $first et que le vent $second, nous restons ici.
    vary:
      first: [pleut, neige, gèle]
      second: [souffle, forcit]
    expect:
      - coordination($first, $second)
      - modifier($first, restons)
      - root(restons)

  - id: ou-clauses
    subtype: clauses
    text: Tu $first ou je $second.
    vary:
      first: [ralentis, freines, arrêtes]
      second: [descends, crie]
    expect:
      - coordination($first, $second)
      - coordinator(ou, $second)
      - subject(je, $second)

  - id: second-object
    subtype: noun-or-clause
    pair: invite-$first-$second
    text: Léa invite $first et $second ce soir.
    vary:
      first: [Paul, Hugo, Karim]
      second: [Nina, Jeanne]
    expect:
      - coordination($first, $second)
      - object($second, invite)

  - id: second-subject
    subtype: noun-or-clause
    pair: invite-$first-$second
    text: Léa invite $first et $second cuisine ce soir.
    vary:
      first: [Paul, Hugo, Karim]
      second: [Nina, Jeanne]
    expect:
      - coordination(invite, cuisine)
      - subject($second, cuisine)
      - object($first, invite)

  - id: washed-too
    subtype: noun-or-clause
    pair: lave-$first-$second
    text: Marc lave les $first et les $second.
    vary:
      first: [verres, assiettes, tasses]
      second: [nappes, serviettes]
    expect:
      - coordination($first, $second)
      - object($second, lave)

  - id: drying-meanwhile
    subtype: noun-or-clause
    pair: lave-$first-$second
    text: Marc lave les $first et les $second sèchent.
    vary:
      first: [verres, assiettes, tasses]
      second: [nappes, serviettes]
    expect:
      - coordination(lave, sèchent)
      - subject($second, sèchent)
      - object($first, lave)

  - id: called-too
    subtype: noun-or-clause
    pair: appelle-$first-$second
    text: Le berger appelle son $first et ses $second.
    vary:
      first: [chien, fils]
      second: [moutons, chèvres, brebis]
    expect:
      - coordination($first, $second)
      - object($second, appelle)

  - id: coming-meanwhile
    subtype: noun-or-clause
    pair: appelle-$first-$second
    text: Le berger appelle son $first et ses $second accourent.
    vary:
      first: [chien, fils]
      second: [moutons, chèvres, brebis]
    expect:
      - coordination(appelle, accourent)
      - subject($second, accourent)

  - id: low-de
    subtype: scope
    pair: bureau-$first-$second
    text: Voici le bureau du $first et de la $second.
    vary:
      first: [directeur, notaire, comptable]
      second: [secrétaire, stagiaire]
    expect:
      - coordination($first, $second)
      - modifier($first, bureau)

  - id: high-noun
    subtype: scope
    pair: bureau-$first-$second
    text: Voici le bureau du $first et la salle de la $second.
    vary:
      first: [directeur, notaire, comptable]
      second: [secrétaire, stagiaire]
    expect:
      - coordination(bureau, salle)
      - modifier($first, bureau)
      - modifier($second, salle)

  - id: low-flavours
    subtype: scope
    pair: tarte-$first-$second
    text: Nina commande une tarte aux $first et aux $second.
    vary:
      first: [pommes, poires, figues]
      second: [noix, amandes]
    expect:
      - coordination($first, $second)
      - modifier($first, tarte)

  - id: high-dishes
    subtype: scope
    pair: tarte-$first-$second
    text: Nina commande une tarte aux $first et des $second.
    vary:
      first: [pommes, poires, figues]
      second: [noix, amandes]
    expect:
      - coordination(tarte, $second)
      - modifier($first, tarte)

  - id: high-past-complement
    subtype: scope
    text: Il apporte une bouteille de $drink et un $dish.
    vary:
      drink: [vin, cidre, lait]
      dish: [gâteau, fromage]
    expect:
      - coordination(bouteille, $dish)
      - modifier($drink, bouteille)

  - id: two-complex-subjects
    subtype: scope
    text: Le frère de $first et la sœur de $second travaillent ensemble.
    vary:
      first: [Paul, Léa, Karim]
      second: [Nina, Marc]
    expect:
      - coordination(frère, sœur)
      - modifier($second, sœur)
      - subject(frère, travaillent)

  - id: low-under-singular-verb
    subtype: scope
    text: La mère de $first et de $second travaille ici.
    vary:
      first: [Paul, Léa, Karim]
      second: [Nina, Marc]
    expect:
      - coordination($first, $second)
      - subject(mère, travaille)

  - id: prepositional-phrases
    subtype: scope
    text: Léa écrit à sa $first et à son $second.
    vary:
      first: [mère, tante, sœur]
      second: [parrain, cousin]
    expect:
      - coordination($first, $second)
      - complement($first, écrit)
      - complement($second, écrit)

  - id: shared-object
    subtype: shared-dependents
    text: Hugo $first et $second les verres.
    vary:
      first: [lave, rince, frotte]
      second: [essuie, range]
    expect:
      - coordination($first, $second)
      - object(verres, $first)
      - object(verres, $second)

  - id: shared-auxiliary
    subtype: shared-dependents
    text: Les invités ont $first et $second.
    vary:
      first: [mangé, bu, ri]
      second: [dansé, chanté]
    expect:
      - coordination($first, $second)
      - auxiliary(ont, $first)
      - auxiliary(ont, $second)
      - subject(invités, $second)

  - id: shared-adjective
    subtype: shared-dependents
    pair: noires-$first-$second
    text: Elle porte une $first et une $second noires.
    vary:
      first: [veste, chemise, écharpe]
      second: [jupe, casquette]
    expect:
      - coordination($first, $second)
      - modifier(noires, $first)
      - modifier(noires, $second)

  - id: own-adjective
    subtype: shared-dependents
    pair: noires-$first-$second
    text: Elle porte une $first et une $second noire.
    vary:
      first: [veste, chemise, écharpe]
      second: [jupe, casquette]
    expect:
      - coordination($first, $second)
      - modifier(noire, $second)

  - id: shared-determiner
    subtype: shared-dependents
    text: Mes $first et $second viennent dimanche.
    vary:
      first: [amis, collègues, parents]
      second: [voisins, cousins]
    expect:
      - coordination($first, $second)
      - determiner(Mes, $first)
      - determiner(Mes, $second)

  - id: shared-fronted-adverb
    subtype: shared-dependents
    text: $when, Paul $first et Léa cuisine.
    vary:
      when: [Aujourd'hui, Demain, Souvent]
      first: [jardine, bricole]
    expect:
      - coordination($first, cuisine)
      - modifier($when, $first)
      - modifier($when, cuisine)

  - id: shared-complement
    subtype: shared-dependents
    text: Nina $first et téléphone à ses $kin.
    vary:
      first: [écrit, parle]
      kin: [parents, cousins, amis]
    expect:
      - coordination($first, téléphone)
      - complement($kin, $first)
      - complement($kin, téléphone)

  - id: ni-ni-objects
    subtype: correlatives
    text: Paul ne boit ni $first ni $second.
    vary:
      first: [café, thé, lait]
      second: [vin, bière]
    expect:
      - coordination($first, $second)
      - coordinator(ni#2, $second)
      - object($first, boit)

  - id: ni-ni-subjects
    subtype: correlatives
    text: Ni le $first ni le $second ne répondent.
    vary:
      first: [maire, préfet, ministre]
      second: [juge, directeur]
    expect:
      - coordination($first, $second)
      - subject($first, répondent)

  - id: soit-soit
    subtype: correlatives
    text: Nous partirons soit $first soit $second.
    vary:
      first: [lundi, mardi, jeudi]
      second: [samedi, dimanche]
    expect:
      - coordination($first, $second)
      - coordinator(soit#2, $second)
      - attaches($first, partirons)

  - id: ou-ou
    subtype: correlatives
    text: Il faudra ou $first ou $second.
    vary:
      first: [payer, obéir, accepter]
      second: [partir, démissionner]
    expect:
      - coordination($first, $second)
      - coordinator(ou#2, $second)
      - object|complement($first, faudra)

  - id: non-seulement
    subtype: correlatives
    text: Elle parle non seulement le $first mais aussi le $second.
    vary:
      first: [russe, grec, turc]
      second: [chinois, japonais]
    expect:
      - coordination($first, $second)
      - object($first, parle)

  - id: a-la-fois
    subtype: correlatives
    text: Ce film est à la fois $first et $second.
    vary:
      first: [drôle, léger, simple]
      second: [émouvant, profond]
    expect:
      - coordination($first, $second)
      - attribute($first, est)

  - id: ni-ni-adjectives
    subtype: correlatives
    text: Cette soupe n'est ni $first ni $second.
    vary:
      first: [chaude, épaisse, salée]
      second: [bonne, nourrissante]
    expect:
      - coordination($first, $second)
      - attribute($first, est)

  - id: adjective-and-phrase
    subtype: unlike-categories
    text: Le patient est $state et en $shape.
    vary:
      state: [calme, reposé, souriant]
      shape: [forme, confiance]
    expect:
      - coordination($state, $shape)
      - attribute($state, est)

  - id: adverb-and-phrase
    subtype: unlike-categories
    text: Jeanne travaille $how et avec $manner.
    vary:
      how: [vite, bien, calmement]
      manner: [soin, plaisir]
    expect:
      - coordination($how, $manner)
      - modifier($how, travaille)

  - id: noun-and-clause
    subtype: unlike-categories
    text: Il a annoncé son $event et que sa fille $verb.
    vary:
      event: [départ, retrait]
      verb: [resterait, continuerait]
    expect:
      - coordination($event, $verb)
      - object($event, annoncé)

  - id: adjective-and-relative
    subtype: unlike-categories
    text: Nous voulons un chien $quality et qui $verb peu.
    vary:
      quality: [calme, docile, gentil]
      verb: [aboie, mange]
    expect:
      - coordination($quality, $verb)
      - modifier($quality, chien)

  - id: noun-and-adjective
    subtype: unlike-categories
    text: Mon voisin est $job et $feeling de son métier.
    vary:
      job: [boulanger, pompier, médecin]
      feeling: [fier, content]
    expect:
      - coordination($job, $feeling)
      - attribute($job, est)

  - id: gapped-object
    subtype: gapping
    pair: prend-$first-$second
    text: Paul prend un $first et Léa une $second.
    vary:
      first: [café, thé, jus]
      second: [tisane, limonade]
    expect:
      - coordination(prend, Léa|$second)
      - remnant(Léa, $second)
      - object($first, prend)

  - id: ungapped-object
    subtype: gapping
    pair: prend-$first-$second
    text: Paul prend un $first et Léa prend une $second.
    vary:
      first: [café, thé, jus]
      second: [tisane, limonade]
    expect:
      - coordination(prend#1, prend#2)
      - subject(Léa, prend#2)
      - object($second, prend#2)

  - id: gapped-place
    subtype: gapping
    text: Nina habite à $first et son frère à $second.
    vary:
      first: [Lille, Nantes, Brest]
      second: [Nice, Toulouse]
    expect:
      - coordination(habite, frère|$second)
      - remnant(frère, $second)

  - id: gapped-participle
    subtype: gapping
    text: Hugo a choisi le $first et sa sœur la $second.
    vary:
      first: [piano, violon, tambour]
      second: [flûte, guitare]
    expect:
      - coordination(choisi, sœur|$second)
      - remnant(sœur, $second)

  - id: argument-cluster
    subtype: gapping
    text: Elle offre un $first à Paul et un $second à Léa.
    vary:
      first: [livre, disque, jeu]
      second: [bracelet, foulard]
    expect:
      - coordination(offre|$first, $second|Léa)
      - remnant($second, Léa)
      - object($first, offre)

  - id: raised-object
    subtype: right-node-raising
    text: Paul $first et Léa $second les légumes.
    vary:
      first: [lave, épluche, rince]
      second: [coupe, cuit]
    expect:
      - coordination($first, $second)
      - subject(Léa, $second)
      - object(légumes, $first)
      - object(légumes, $second)

  - id: raised-past-participles
    subtype: right-node-raising
    text: Mon père a $first et ma mère a $second cette maison.
    vary:
      first: [dessiné, construit, acheté]
      second: [décoré, meublé]
    expect:
      - coordination($first, $second)
      - subject(mère, $second)
      - object(maison, $first)
      - object(maison, $second)

  - id: raised-with-commas
    subtype: right-node-raising
    text: Les uns $first, mais les autres $second, ce projet.
    vary:
      first: [soutiennent, approuvent, défendent]
      second: [rejettent, critiquent]
    expect:
      - coordination($first, $second)
      - object(projet, $first)
      - object(projet, $second)

  - id: raised-infinitive
    subtype: right-node-raising
    text: Nous pouvons et nous devons $verb.
    vary:
      verb: [agir, réussir, continuer, résister]
    expect:
      - coordination(pouvons, devons)
      - object|complement($verb, pouvons)
      - object|complement($verb, devons)

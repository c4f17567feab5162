phenomenon: passive-agent
language: fr
description: A phrase in "par" or "de" that names the doer of a passive, against one that gives a place, a time, a means or a cause.
items:
  - id: present
    subtype: par-agent
    text: La $thing est $verb par le directeur.
    vary:
      thing: [lettre, facture, commande]
      verb: [signée, vérifiée]
    expect:
      - subject($thing, $verb)
      - agent(directeur, $verb)

  - id: compound-past
    subtype: par-agent
    text: Le $thing a été réparé par un $person.
    vary:
      thing: [toit, moteur, portail]
      person: [voisin, artisan]
    expect:
      - subject($thing, réparé)
      - auxiliary(été, réparé)
      - agent($person, réparé)

  - id: future
    subtype: par-agent
    text: Les $things seront $verb par le jury.
    vary:
      things: [gagnants, candidats, finalistes]
      verb: [choisis, reçus]
    expect:
      - subject($things, $verb)
      - agent(jury, $verb)

  - id: name
    subtype: par-agent
    text: Ce $thing a été $verb par Jeanne.
    vary:
      thing: [portrait, décor, paysage]
      verb: [peint, dessiné]
    expect:
      - subject($thing, $verb)
      - agent(Jeanne, $verb)

  - id: pronoun
    subtype: par-agent
    text: Cette $thing a été prise par $who.
    vary:
      thing: [décision, photo]
      who: [lui, elle, eux]
    expect:
      - agent($who, prise)

  - id: negated
    subtype: par-agent
    text: Le $thing n'a pas été $verb par le conseil.
    vary:
      thing: [budget, projet, texte]
      verb: [voté, approuvé]
    expect:
      - subject($thing, $verb)
      - agent(conseil, $verb)

  - id: imperfect
    subtype: par-agent
    text: Les $animals étaient $verb par un berger.
    vary:
      animals: [moutons, agneaux, troupeaux]
      verb: [gardés, surveillés]
    expect:
      - agent(berger, $verb)

  - id: simple-past
    subtype: par-agent
    text: La $place fut $verb par les Romains.
    vary:
      place: [ville, cité, forteresse]
      verb: [fondée, détruite]
    expect:
      - agent(Romains, $verb)

  - id: quantifier
    subtype: par-agent
    text: Ce $thing est lu par $who.
    vary:
      thing: [journal, blog, magazine]
      who: [tous, beaucoup]
    expect:
      - agent($who, lu)

  - id: storm
    subtype: inanimate-agent
    text: Le $thing a été arraché par le $force.
    vary:
      thing: [toit, volet, panneau]
      force: [vent, cyclone]
    expect:
      - agent($force, arraché)

  - id: flood
    subtype: inanimate-agent
    text: La $place a été $verb par la rivière.
    vary:
      place: [cave, route, prairie]
      verb: [inondée, envahie]
    expect:
      - agent(rivière, $verb)

  - id: noise
    subtype: inanimate-agent
    text: Les $people ont été réveillés par un $noise.
    vary:
      people: [voisins, enfants]
      noise: [cri, klaxon, orage]
    expect:
      - agent($noise, réveillés)

  - id: law
    subtype: inanimate-agent
    text: Cette $thing est interdite par la $rule.
    vary:
      thing: [pratique, vente, publicité]
      rule: [loi, constitution]
    expect:
      - agent($rule, interdite)

  - id: news
    subtype: inanimate-agent
    text: $name a été surpris par ta $thing.
    vary:
      name: [Paul, Hugo]
      thing: [réponse, question, lettre]
    expect:
      - agent($thing, surpris)

  - id: loved
    subtype: de-agent
    text: Ce $person est $verb de ses élèves.
    vary:
      person: [professeur, maître]
      verb: [aimé, respecté, admiré]
    expect:
      - agent(élèves, $verb)
      - subject($person, $verb)

  - id: known
    subtype: de-agent
    text: Cette $thing est $verb de tous.
    vary:
      thing: [histoire, règle, chanson]
      verb: [connue, appréciée]
    expect:
      - agent(tous, $verb)

  - id: accompanied
    subtype: de-agent
    text: La $person était $verb de deux gardes.
    vary:
      person: [reine, ministre]
      verb: [suivie, accompagnée, escortée]
    expect:
      - agent(gardes, $verb)

  - id: feared
    subtype: de-agent
    text: Le $person était $verb des villageois.
    vary:
      person: [seigneur, bandit]
      verb: [craint, détesté, redouté]
    expect:
      - agent(villageois, $verb)

  - id: abandoned
    subtype: de-agent
    text: Il a été $verb de ses $people.
    vary:
      verb: [abandonné, oublié]
      people: [amis, proches, alliés]
    expect:
      - agent($people, $verb)

  - id: chased-by
    subtype: de-not-agent
    pair: chasse-$person-$verb
    text: Le $person a été $verb par le patron.
    vary:
      person: [client, serveur, musicien]
      verb: [chassé, expulsé]
    expect:
      - agent(patron, $verb)

  - id: chased-from
    subtype: de-not-agent
    pair: chasse-$person-$verb
    text: Le $person a été $verb du café.
    vary:
      person: [client, serveur, musicien]
      verb: [chassé, expulsé]
    expect:
      - attaches(café, $verb)
    forbid:
      - agent(_, $verb)

  - id: accused-by
    subtype: de-not-agent
    pair: accuse-$person-$verb
    text: Le $person est $verb par un témoin.
    vary:
      person: [caissier, gardien, chauffeur]
      verb: [accusé, soupçonné]
    expect:
      - agent(témoin, $verb)

  - id: accused-of
    subtype: de-not-agent
    pair: accuse-$person-$verb
    text: Le $person est $verb de vol.
    vary:
      person: [caissier, gardien, chauffeur]
      verb: [accusé, soupçonné]
    expect:
      - attaches(vol, $verb)
    forbid:
      - agent(_, $verb)

  - id: informed-of
    subtype: de-not-agent
    text: Les $people ont été $verb du retard.
    vary:
      people: [voyageurs, parents, clients]
      verb: [informés, avertis]
    expect:
      - attaches(retard, $verb)
    forbid:
      - agent(_, $verb)

  - id: de-manner
    subtype: de-not-agent
    text: Le $thing a été $verb de mémoire.
    vary:
      thing: [poème, texte, discours]
      verb: [cité, récité]
    expect:
      - attaches(mémoire, $verb)
    forbid:
      - agent(_, $verb)

  - id: de-time
    subtype: de-not-agent
    text: Les $things sont $verb de nuit.
    vary:
      things: [colis, journaux, fruits]
      verb: [livrés, transportés]
    expect:
      - attaches(nuit, $verb)
    forbid:
      - agent(_, $verb)

  - id: thrown-by
    subtype: par-place
    pair: fenetre-$thing-$verb
    text: Le $thing a été $verb par la voisine.
    vary:
      thing: [sac, matelas, carton]
      verb: [jeté, lancé]
    expect:
      - agent(voisine, $verb)

  - id: thrown-through
    subtype: par-place
    pair: fenetre-$thing-$verb
    text: Le $thing a été $verb par la fenêtre.
    vary:
      thing: [sac, matelas, carton]
      verb: [jeté, lancé]
    expect:
      - attaches(fenêtre, $verb)
    forbid:
      - agent(_, $verb)

  - id: evacuated-by
    subtype: par-place
    pair: toit-$people-$verb
    text: Les $people ont été $verb par les pompiers.
    vary:
      people: [blessés, habitants, élèves]
      verb: [évacués, secourus]
    expect:
      - agent(pompiers, $verb)

  - id: evacuated-through
    subtype: par-place
    pair: toit-$people-$verb
    text: Les $people ont été $verb par le toit.
    vary:
      people: [blessés, habitants, élèves]
      verb: [évacués, secourus]
    expect:
      - attaches(toit, $verb)
    forbid:
      - agent(_, $verb)

  - id: laid-by
    subtype: par-place
    pair: terre-$things-$verb
    text: Les $things ont été $verb par Paul.
    vary:
      things: [sacs, outils, cartons]
      verb: [posés, laissés]
    expect:
      - agent(Paul, $verb)

  - id: laid-on-ground
    subtype: par-place
    pair: terre-$things-$verb
    text: Les $things ont été $verb par terre.
    vary:
      things: [sacs, outils, cartons]
      verb: [posés, laissés]
    expect:
      - attaches(terre, $verb)
    forbid:
      - agent(_, $verb)

  - id: held-by-part
    subtype: par-place
    pair: queue-$animal-$verb
    text: Le $animal a été $verb par la queue.
    vary:
      animal: [lézard, rat, poisson]
      verb: [attrapé, saisi]
    expect:
      - attaches(queue, $verb)
    forbid:
      - agent(_, $verb)

  - id: held-by
    subtype: par-place
    pair: queue-$animal-$verb
    text: Le $animal a été $verb par la fillette.
    vary:
      animal: [lézard, rat, poisson]
      verb: [attrapé, saisi]
    expect:
      - agent(fillette, $verb)

  - id: found-by
    subtype: par-time
    pair: matin-$thing-$verb
    text: Le $thing a été $verb par un vieux marin.
    vary:
      thing: [bateau, coffre, canot]
      verb: [retrouvé, découvert]
    expect:
      - agent(marin, $verb)

  - id: found-one-morning
    subtype: par-time
    pair: matin-$thing-$verb
    text: Le $thing a été $verb par un beau matin.
    vary:
      thing: [bateau, coffre, canot]
      verb: [retrouvé, découvert]
    expect:
      - attaches(matin, $verb)
    forbid:
      - agent(_, $verb)

  - id: closed-by
    subtype: par-time
    pair: temps-$place-$verb
    text: Le $place est $verb par la police.
    vary:
      place: [pont, port, col]
      verb: [fermé, surveillé]
    expect:
      - agent(police, $verb)

  - id: closed-in-weather
    subtype: par-time
    pair: temps-$place-$verb
    text: Le $place est $verb par mauvais temps.
    vary:
      place: [pont, port, col]
      verb: [fermé, surveillé]
    expect:
      - attaches(temps, $verb)
    forbid:
      - agent(_, $verb)

  - id: in-the-past
    subtype: par-time
    pair: passe-$thing-$verb
    text: Cette $thing a été $verb par le passé.
    vary:
      thing: [méthode, solution, idée]
      verb: [essayée, critiquée]
    expect:
      - attaches(passé, $verb)
    forbid:
      - agent(_, $verb)

  - id: by-the-minister
    subtype: par-time
    pair: passe-$thing-$verb
    text: Cette $thing a été $verb par le ministre.
    vary:
      thing: [méthode, solution, idée]
      verb: [essayée, critiquée]
    expect:
      - agent(ministre, $verb)

  - id: at-times
    subtype: par-time
    text: Le $thing est $verb par moments.
    vary:
      thing: [son, signal]
      verb: [coupé, brouillé, interrompu]
    expect:
      - attaches(moments, $verb)
    forbid:
      - agent(_, $verb)

  - id: sent-by
    subtype: par-means
    pair: courrier-$thing-$verb
    text: Le $thing a été $verb par Claire.
    vary:
      thing: [contrat, dossier, devis]
      verb: [envoyé, transmis]
    expect:
      - agent(Claire, $verb)

  - id: sent-by-post
    subtype: par-means
    pair: courrier-$thing-$verb
    text: Le $thing a été $verb par courrier.
    vary:
      thing: [contrat, dossier, devis]
      verb: [envoyé, transmis]
    expect:
      - attaches(courrier, $verb)
    forbid:
      - agent(_, $verb)

  - id: paid-by
    subtype: par-means
    pair: cheque-$thing-$verb
    text: La $thing a été $verb par Marc.
    vary:
      thing: [facture, note, réparation]
      verb: [payée, réglée]
    expect:
      - agent(Marc, $verb)

  - id: paid-by-cheque
    subtype: par-means
    pair: cheque-$thing-$verb
    text: La $thing a été $verb par chèque.
    vary:
      thing: [facture, note, réparation]
      verb: [payée, réglée]
    expect:
      - attaches(chèque, $verb)
    forbid:
      - agent(_, $verb)

  - id: warned-by-phone
    subtype: par-means
    text: Les $people seront $verb par téléphone.
    vary:
      people: [candidats, parents, clients]
      verb: [prévenus, contactés]
    expect:
      - attaches(téléphone, $verb)
    forbid:
      - agent(_, $verb)

  - id: carried-by-plane
    subtype: par-means
    text: Les $things sont $verb par avion.
    vary:
      things: [fleurs, lettres, mangues]
      verb: [expédiées, acheminées]
    expect:
      - attaches(avion, $verb)
    forbid:
      - agent(_, $verb)

  - id: erased-by
    subtype: par-manner-or-cause
    pair: erreur-$thing-$verb
    text: Le $thing a été $verb par Hugo.
    vary:
      thing: [fichier, message, dossier]
      verb: [effacé, supprimé]
    expect:
      - agent(Hugo, $verb)

  - id: erased-by-mistake
    subtype: par-manner-or-cause
    pair: erreur-$thing-$verb
    text: Le $thing a été $verb par erreur.
    vary:
      thing: [fichier, message, dossier]
      verb: [effacé, supprimé]
    expect:
      - attaches(erreur, $verb)
    forbid:
      - agent(_, $verb)

  - id: by-chance
    subtype: par-manner-or-cause
    text: La $thing a été $verb par hasard.
    vary:
      thing: [grotte, tombe, statue]
      verb: [découverte, retrouvée]
    expect:
      - attaches(hasard, $verb)
    forbid:
      - agent(_, $verb)

  - id: as-precaution
    subtype: par-manner-or-cause
    text: La $place a été $verb par précaution.
    vary:
      place: [salle, gare, mairie]
      verb: [évacuée, fermée]
    expect:
      - attaches(précaution, $verb)
    forbid:
      - agent(_, $verb)

  - id: sorted-by-size
    subtype: par-manner-or-cause
    pair: taille-$things-$verb
    text: Les $things sont $verb par taille.
    vary:
      things: [pommes, chemises, vis]
      verb: [triées, rangées]
    expect:
      - attaches(taille, $verb)
    forbid:
      - agent(_, $verb)

  - id: sorted-by
    subtype: par-manner-or-cause
    pair: taille-$things-$verb
    text: Les $things sont $verb par Nina.
    vary:
      things: [pommes, chemises, vis]
      verb: [triées, rangées]
    expect:
      - agent(Nina, $verb)

  - id: divided-by
    subtype: par-manner-or-cause
    text: Le $thing a été $verb par deux.
    vary:
      thing: [prix, loyer, budget]
      verb: [multiplié, divisé]
    expect:
      - attaches(deux, $verb)
    forbid:
      - agent(_, $verb)

  - id: means-then-agent
    subtype: two-par-phrases
    text: Le $thing a été envoyé par courrier par le $person.
    vary:
      thing: [contrat, dossier, devis]
      person: [notaire, vendeur]
    expect:
      - agent($person, envoyé)
      - attaches(courrier, envoyé)
    forbid:
      - agent(courrier, envoyé)

  - id: cause-then-agent
    subtype: two-par-phrases
    text: La $thing a été ouverte par erreur par un $person.
    vary:
      thing: [lettre, cage, caisse]
      person: [voisin, employé]
    expect:
      - agent($person, ouverte)
      - attaches(erreur, ouverte)
    forbid:
      - agent(erreur, ouverte)

  - id: agent-then-means
    subtype: two-par-phrases
    text: Nous avons été $verb par le $person par téléphone.
    vary:
      verb: [prévenus, avertis, informés]
      person: [médecin, directeur]
    expect:
      - agent($person, $verb)
      - attaches(téléphone, $verb)
    forbid:
      - agent(téléphone, $verb)

  - id: entered-through
    subtype: active-with-par
    pair: entre-$person
    text: Le $person est entré par la cuisine.
    vary:
      person: [voleur, suspect, cambrioleur, fugitif]
    expect:
      - attaches(cuisine, entré)
    forbid:
      - agent(_, entré)

  - id: stopped-by
    subtype: active-with-par
    pair: entre-$person
    text: Le $person est arrêté par la police.
    vary:
      person: [voleur, suspect, cambrioleur, fugitif]
    expect:
      - agent(police, arrêté)

  - id: arrived-by
    subtype: active-with-par
    text: Ma $kin est $verb par le train.
    vary:
      kin: [tante, sœur]
      verb: [arrivée, venue, repartie]
    expect:
      - attaches(train, $verb)
    forbid:
      - agent(_, $verb)

  - id: began-with
    subtype: active-with-par
    text: Le $event a $verb par une chanson.
    vary:
      event: [spectacle, repas, concert]
      verb: [commencé, fini]
    expect:
      - attaches(chanson, $verb)
    forbid:
      - agent(_, $verb)

  - id: learnt-through
    subtype: active-with-par
    text: J'ai appris la $thing par un $person.
    vary:
      thing: [nouvelle, vérité]
      person: [ami, voisin, collègue]
    expect:
      - attaches($person, appris)
    forbid:
      - agent(_, appris)

  - id: reduced-subject
    subtype: reduced
    text: Le $thing $verb par Léa plaît beaucoup.
    vary:
      thing: [gâteau, dessert, plat]
      verb: [préparé, choisi]
    expect:
      - modifier($verb, $thing)
      - agent(Léa, $verb)
      - subject($thing, plaît)

  - id: reduced-object
    subtype: reduced
    text: Nous lisons un $thing écrit par un $person.
    vary:
      thing: [roman, conte, poème]
      person: [enfant, marin]
    expect:
      - modifier(écrit, $thing)
      - agent($person, écrit)

  - id: reduced-fronted
    subtype: reduced
    text: $verb par le bruit, le $animal recule.
    vary:
      verb: [Effrayé, Surpris, Affolé]
      animal: [cheval, chien]
    expect:
      - agent(bruit, $verb)
      - subject($animal, recule)

  - id: reduced-de
    subtype: reduced
    text: Elle épouse un $person $verb de tous.
    vary:
      person: [homme, médecin]
      verb: [estimé, aimé, respecté]
    expect:
      - agent(tous, $verb)
      - modifier($verb, $person)

  - id: reduced-means
    subtype: reduced
    text: Les $things $verb par avion coûtent cher.
    vary:
      things: [colis, paquets, fruits]
      verb: [envoyés, expédiés]
    expect:
      - attaches(avion, $verb)
      - modifier($verb, $things)
    forbid:
      - agent(_, $verb)

  - id: after-modal
    subtype: embedded-or-moved
    text: Le $thing doit être $verb par un médecin.
    vary:
      thing: [certificat, formulaire, document]
      verb: [signé, rempli]
    expect:
      - agent(médecin, $verb)
      - auxiliary(être, $verb)

  - id: questioned
    subtype: embedded-or-moved
    text: Par qui ce $thing a-t-il été $verb ?
    vary:
      thing: [mur, pont, château]
      verb: [construit, détruit]
    expect:
      - agent(qui, $verb)
      - subject($thing, $verb)

  - id: relativised
    subtype: embedded-or-moved
    text: Voici le $person par lequel j'ai été $verb.
    vary:
      person: [médecin, chirurgien]
      verb: [soigné, opéré, examiné]
    expect:
      - agent(lequel, $verb)

  - id: past-other-phrases
    subtype: embedded-or-moved
    text: Le $thing a été remis hier au gagnant par le $person.
    vary:
      thing: [prix, trophée, chèque]
      person: [maire, président]
    expect:
      - agent($person, remis)
    forbid:
      - agent(gagnant, remis)

  - id: impersonal
    subtype: embedded-or-moved
    text: Il a été $verb par le $group que la route resterait fermée.
    vary:
      verb: [décidé, annoncé, confirmé]
      group: [conseil, préfet]
    expect:
      - agent($group, $verb)

  - id: se-faire
    subtype: causative-passive
    text: Le $person s'est fait $verb par un chien.
    vary:
      person: [facteur, coureur]
      verb: [mordre, attaquer, renverser]
    expect:
      - agent|complement(chien, $verb|fait)

  - id: faire-par
    subtype: causative-passive
    text: Léa fait $verb sa voiture par un $person.
    vary:
      verb: [réparer, laver, repeindre]
      person: [ami, garagiste]
    expect:
      - agent|complement($person, $verb|fait)
      - object(voiture, $verb|fait)

  - id: se-laisser
    subtype: causative-passive
    text: $name s'est laissé $verb par le vendeur.
    vary:
      name: [Paul, Hugo]
      verb: [convaincre, tromper, séduire]
    expect:
      - agent|complement(vendeur, $verb|laissé)

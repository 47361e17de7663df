life-rule-1 = Sème des cellules ou prends un motif, puis laisse filer le temps.
life-rule-2 = Une cellule survit avec deux ou trois voisines. Sinon, elle meurt.
life-rule-3 = Une case vide qui a trois voisines prend vie.
life-input = Tape des cases pour leur donner vie, comme B2 B3 B4 ; « retirer B2 » en vide une. Tape le nom d’un motif, comme « planeur », ou « hasard », ou « effacer ». « avancer » ou une ligne vide fait passer une génération, et « avancer 10 » en fait passer dix.
life-symbols = ⬜ morte, ⬛ vivante

life-setting-size = Grille
life-setting-size-5x5 = 5×5
life-setting-size-10x10 = 10×10
life-setting-size-20x20 = 20×20
life-setting-wrap = Les bords se rejoignent

life-word-step = avancer, avance, suivant, étape, etape
life-word-on = semer, allumer
life-word-off = retirer, éteindre, eteindre
life-word-random = hasard, aléatoire, aleatoire
life-word-clear = effacer, vider

life-pattern = { $name ->
    [block] Bloc
    [blinker] Clignotant
    [toad] Crapaud
    [beacon] Balise
    [glider] Planeur
    [pentomino] Pentomino
    [spaceship] Vaisseau
    [acorn] Gland
    [pulsar] Pulsar
   *[pentadecathlon] Pentadécathlon
  }

life-unreadable = Tape des cases comme B2 B3, « avancer », « avancer 10 », « hasard », « effacer », ou un motif : { $patterns }.
life-step-range = Avance de 1 à { $most } générations à la fois.
life-cell-count = Indique de 1 à { $most } cases.
life-too-big = Le motif { $pattern } demande une grille de { $side }×{ $side }. Choisis-en un autre, ou agrandis la grille dans les réglages.
life-nothing-alive = Rien ne vit ici. Sème d’abord des cellules, ou prends un motif.
life-nothing-changes = Tout est stable, plus rien ne bougera. Change une cellule, ou prends un motif.

life-list = { $list }, { $item }
life-counts = Génération { $generation }. En vie : { $alive }. Record de durée : { $longest }.
life-died = Tout s’est éteint à la génération { $generation }.
life-settled = { $since ->
    [0] Tout est stable : rien ne change.
   *[other] Tout est stable depuis la génération { $since }.
  }
life-repeats = Ça se répète { $period ->
    [one] à chaque génération
   *[other] toutes les { $period } générations
  }.
life-prompt-sow = Tape des cases comme B2 B3 B4, « hasard », ou un motif : { $patterns }.
life-prompt-step = Tape « avancer », « avancer 10 », ou des cases à changer.
life-finished = Record de durée : { $longest ->
    [one] { $longest } génération
   *[other] { $longest } générations
  }

life-generation = Génération
life-alive = En vie
life-longest = Record
life-status = { $state ->
    [empty] Touche ou glisse pour semer
    [running] Combien de temps ça tiendra ?
   *[ready] Lance, ou sème encore
  }
life-run = Lancer
life-stop = Stop
life-step = Avancer
life-patterns = Motifs
life-random = Hasard
life-clear = Effacer
life-cell = { $state ->
    [alive] vivante
   *[dead] vide
  }

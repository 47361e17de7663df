battleships-rule-1 = Cache tes cinq navires.
battleships-rule-2 = À tour de rôle, tirez sur une case.
battleships-rule-3 = Coule la flotte adverse avant de perdre la tienne.
battleships-intro = Deux flottes se cachent dans la brume. Place tes cinq navires, annonce tes tirs et coule ceux d’en face avant qu’ils coulent les tiens.
battleships-input = Les navires peuvent se toucher. Pour en placer un, donne son extrémité du haut ou de gauche (B2 horizontal, B2 vertical) ou ses deux extrémités (B2 B5). ANNULER en retire un, HASARD place les autres et VALIDER confirme. Pour tirer, tape une case, comme B7. 🌊 eau, 🚢 navire, 💥 touché, ❌ raté.
battleships-symbols = 🌊 eau, 🚢 navire, 💥 touché, ❌ raté

battleships-setting-opener = Qui tire en premier
battleships-setting-opener-computer = Ordi
battleships-setting-opener-player = Joueur 1
battleships-setting-opener-random = Au hasard

battleships-word-across = horizontal, horizontalement, droite
battleships-word-down = vertical, verticalement, bas
battleships-word-random = hasard, aléatoire, aleatoire, mélanger, melanger
battleships-word-undo = annuler, annule
battleships-word-ready = valider, prêt, pret, prête, prete

battleships-ship = { $ship ->
    [0] cuirassé
    [1] croiseur
    [2] sous-marin
    [3] torpilleur
   *[4] patrouilleur
  }

battleships-place-next = Place ton { battleships-ship }, long de { $length ->
    [one] { $length } case
   *[other] { $length } cases
  }.
battleships-how-to-place = Tape B2 horizontal, B2 vertical, ou les deux extrémités, comme { $length ->
    [4] B2 B5
    [3] B2 B4
   *[2] B2 B3
  } ; sinon HASARD ou ANNULER.
battleships-all-placed = Les cinq navires sont placés. Tape VALIDER, ANNULER, ou HASARD pour une nouvelle flotte.
battleships-is-placing = { $name } place ses navires.
battleships-out-of-order = Place d’abord le { battleships-ship } : son indice est { $ship }.
battleships-off-the-board = Depuis { $cell }, un navire de { $length ->
    [one] { $length } case
   *[other] { $length } cases
  } sort de la grille. Commence plus haut ou plus à gauche.
battleships-overlap = Il y a déjà un navire en { $cell }. Ils peuvent se toucher, pas se chevaucher.
battleships-not-straight = Un navire est tout droit : donne deux extrémités sur la même ligne ou la même colonne.
battleships-wrong-length = Le { battleships-ship } fait { $length ->
    [one] { $length } case
   *[other] { $length } cases
  }, et ces extrémités en donnent { $span }.
battleships-nothing-to-undo = Il n’y a aucun navire à retirer. Places-en un d’abord.
battleships-incomplete = Place encore { $count ->
    [one] { $count } navire
   *[other] { $count } navires
  }, ou tape HASARD.
battleships-fleet-fixed = Ta flotte est validée : elle ne bouge plus.

battleships-boards = Les flottes : { $left } à gauche, { $right } à droite.
battleships-too-early = Personne ne tire tant que les deux flottes ne sont pas prêtes.
battleships-fired-before = Tu as déjà tiré en { $cell }. Choisis une autre case.
battleships-missed = { $name } tire en { $cell } : à l’eau.
battleships-hit = { $name } tire en { $cell } : touché !
battleships-sank = { $name } tire en { $cell } et coule le { battleships-ship } !
battleships-sank-between = { $name } tire en { $cell } et coule le { battleships-ship }, entre { $from } et { $to } !
battleships-fleet-left = { $name } { $count ->
    [0] n’a plus aucun navire à flot.
    [one] a un navire à flot : { $lengths }.
   *[other] a { $count } navires à flot : { $lengths }.
  }
battleships-type-a-shot = À toi de tirer, { $name }. Tape une case, comme B7.
battleships-to-fire = À { $name } de tirer.
battleships-stopped = La bataille a été interrompue.

battleships-hide = Cache ta flotte
battleships-hide-named = { $name }, cache ta flotte
battleships-arrange = Fais glisser un navire, ou touche-le puis touche l’eau.
battleships-rotate = Pivoter
battleships-shuffle = Mélanger
battleships-ready = Valider
battleships-hiding = Les flottes prennent position
battleships-waiting = { $name } place sa flotte
battleships-your-fleet = Ta flotte
battleships-fleet-of = Flotte : { $name }
battleships-enlarge = Agrandir ({ $fleet })
battleships-pick-target = Choisis une case où tirer.
battleships-tap-again = Touche encore pour tirer
battleships-stamp = { $result ->
    [miss] À l’eau
    [hit] Touché !
   *[sunk] Coulé !
  }
battleships-cell = { $state ->
    [ship] { battleships-ship }
    [selected] { battleships-ship }, sélectionné
    [sunk] { battleships-ship } coulé
    [hit] touché
    [miss] raté
   *[water] eau
  }
battleships-afloat = { $count ->
    [one] { $count } navire
   *[other] { $count } navires
  } à flot

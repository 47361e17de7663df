checkers-rule-1 = Avance en diagonale. Sur la dernière rangée, un pion devient dame.
checkers-rule-2 = Saute par-dessus une pièce pour la prendre. La prise est obligatoire.
checkers-rule-3 = Si l’autre camp ne peut plus jouer, tu gagnes.
checkers-input = Tape le départ et l’arrivée, comme D1 C2, ou juste l’arrivée si une seule pièce peut y aller. K signale une dame, et « ! » une pièce qui doit prendre.
checkers-symbols = ⬜ vide, ⚫ noir, ⚪ blanc
checkers-word-to = vers, en, à

checkers-setting-opener = Qui commence
checkers-setting-opener-computer = Ordi
checkers-setting-opener-player = Noirs
checkers-setting-opener-random = Au hasard

checkers-type-a-move = Tape le départ et l’arrivée, comme D1 C2.
checkers-not-your-piece = Tu n’as pas de pièce en { $cell }.
checkers-not-diagonal = Les pièces vont en diagonale, sur les cases foncées.
checkers-backwards = Seule une dame peut reculer.
checkers-too-far = Déplace-toi d’une case, ou saute par-dessus une pièce adverse.
checkers-must-take = { $count ->
    [one] La pièce en { $from } doit prendre, en sautant en { $to }.
   *[other] Prise obligatoire : { $from } vers { $to }, ou { $otherFrom } vers { $otherTo }.
  }

checkers-moved = { $name } a joué { $from } vers { $to }.
checkers-took = { $name } a joué { $from } vers { $to } et a pris { $over }.
checkers-crowned = Le pion en { $cell } devient dame.
checkers-pieces = Pièces restantes : ⚫ { $black }, ⚪ { $white }.
checkers-draw-in = Partie nulle dans { $count ->
    [one] { $count } coup
   *[other] { $count } coups
  }, sauf si un pion bouge ou qu’une pièce est prise.
checkers-blocked = { $name } ne peut plus jouer.
checkers-no-progress = Depuis { $count ->
    [one] { $count } coup
   *[other] { $count } coups
  }, seules les dames bougent, sans aucune prise.

checkers-piece = { $rank ->
    [king] dame { $seat ->
        [0] noire
       *[other] blanche
      }
   *[man] pion { $seat ->
        [0] noir
       *[other] blanc
      }
  }{ $state ->
    [chosen] , en main
    [bound] , doit prendre
   *[other] {""}
  }
checkers-empty = vide
checkers-target = vide, jouer ici
checkers-hint-pick = Choisis une pièce, puis sa case d’arrivée.
checkers-hint-take = Prise obligatoire !
checkers-stuck = La pièce en { $cell } ne peut aller nulle part.
checkers-drawn = Nulle : les dames tournent en rond
checkers-won-by-block = Plus aucun coup : { $name } gagne !

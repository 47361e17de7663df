game-2048-rule-1 = Fais glisser toutes les tuiles, du doigt ou avec les flèches.
game-2048-rule-2 = Deux tuiles identiques fusionnent en une qui vaut le double.
game-2048-rule-3 = Atteins 2048 avant que la grille se bloque.
game-2048-input = Tape haut, bas, gauche ou droite (ou w, s, a, d). Tape indice pour un coup de pouce.
game-2048-symbols = · vide

game-2048-word-hint = indice, conseil
game-2048-word-finish = finir, fini

game-2048-blocked = Rien ne peut glisser { $direction }. Essaie une autre direction.
game-2048-not-asked = Aucun indice n’a été demandé.
game-2048-not-won = Tu pourras finir quand tu auras atteint 2048.

game-2048-slid = Tout glisse { $direction }{ $points ->
    [0] {""}
    [one] {" "}pour { $points } point
   *[other] {" "}pour { $points } points
  }. Un { $tile } apparaît en { $cell }.
game-2048-standing = Score : { $score }. Coups : { $moves }.
game-2048-suggestion = Indice : glisse { $direction }.
game-2048-thinking = Voyons voir…
game-2048-prompt = Tape haut, bas, gauche, droite ou indice.
game-2048-prompt-won = 2048, c’est gagné ! Continue, ou tape finir.
game-2048-won = Tu gagnes, avec { $score ->
    [one] { $score } point
   *[other] { $score } points
  } !
game-2048-lost = Plus aucun coup possible. Ton score : { $score }.
game-2048-stopped = Tu t’arrêtes à { $score ->
    [one] { $score } point
   *[other] { $score } points
  }.

game-2048-score = Score
game-2048-best = Record
game-2048-moves = Coups
game-2048-hint = Indice
game-2048-empty = vide
game-2048-begin-touch = Glisse pour commencer
game-2048-begin-keys = Appuie sur une flèche
game-2048-next = Objectif : { $tile }
game-2048-play-on = Gagné ! On continue ?
game-2048-direction = { $direction ->
    [up] vers le haut
    [down] vers le bas
    [left] à gauche
   *[right] à droite
  }
game-2048-slide = Glisser { game-2048-direction }
game-2048-try = Indice : { game-2048-direction }
game-2048-stuck = Plus aucun coup

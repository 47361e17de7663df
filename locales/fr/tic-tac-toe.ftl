tic-tac-toe-rule-1 = À tour de rôle, marquez une case.
tic-tac-toe-rule-2 = Alignes-en trois pour gagner : en ligne, en colonne ou en diagonale.
tic-tac-toe-rule-3 = Grille pleine sans alignement : match nul.
tic-tac-toe-input = Tape une case, comme B2.
tic-tac-toe-symbols = ⬜ vide, ❌ croix, ⭕ rond

tic-tac-toe-setting-opener = Qui commence
tic-tac-toe-setting-opener-computer = Ordi
tic-tac-toe-setting-opener-player = Croix
tic-tac-toe-setting-opener-random = Au hasard

tic-tac-toe-cell = { $mark ->
    [0] croix
    [1] rond
   *[other] vide
  }

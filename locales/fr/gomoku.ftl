gomoku-rule-1 = À tour de rôle, posez un pion.
gomoku-rule-2 = Alignes-en cinq ou plus pour gagner : en ligne, en colonne ou en diagonale.
gomoku-rule-3 = Trois pions alignés, libres aux deux bouts ? Bloque-les !
gomoku-input = Tape une case entre A1 et I9, comme E5.
gomoku-symbols = ⬜ vide, ❌ croix, ⭕ rond

gomoku-setting-opener = Qui commence
gomoku-setting-opener-computer = Ordi
gomoku-setting-opener-player = Croix
gomoku-setting-opener-random = Au hasard

gomoku-line = { $count } à la suite, entre { $first } et { $last }.
gomoku-cell = { $stone ->
    [0] croix
    [1] rond
   *[other] vide
  }
gomoku-tap-again = Touche encore pour poser ton pion.

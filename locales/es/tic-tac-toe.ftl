tic-tac-toe-rule-1 = En tu turno, marca una casilla.
tic-tac-toe-rule-2 = Gana quien alinee tres: en horizontal, vertical o diagonal.
tic-tac-toe-rule-3 = Si el tablero se llena sin tres en raya, hay empate.
tic-tac-toe-input = Escribe una casilla, como B2.
tic-tac-toe-symbols = ⬜ vacía, ❌ cruz, ⭕ círculo

tic-tac-toe-setting-opener = Quién empieza
tic-tac-toe-setting-opener-computer = Máquina
tic-tac-toe-setting-opener-player = Cruces
tic-tac-toe-setting-opener-random = Al azar

tic-tac-toe-cell = { $mark ->
    [0] cruz
    [1] círculo
   *[other] vacía
  }

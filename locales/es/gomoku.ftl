gomoku-rule-1 = En tu turno, coloca una ficha.
gomoku-rule-2 = Gana quien alinee cinco o más: en horizontal, vertical o diagonal.
gomoku-rule-3 = Ojo con tres seguidas con los dos extremos libres: ¡bloquéalas!
gomoku-input = Escribe una casilla de A1 a I9, como E5.
gomoku-symbols = ⬜ vacía, ❌ cruz, ⭕ círculo

gomoku-setting-opener = Quién empieza
gomoku-setting-opener-computer = Máquina
gomoku-setting-opener-player = Cruces
gomoku-setting-opener-random = Al azar

gomoku-line = { $count } en raya, de { $first } a { $last }.
gomoku-cell = { $stone ->
    [0] cruz
    [1] círculo
   *[other] vacía
  }
gomoku-tap-again = Toca otra vez para poner tu ficha.

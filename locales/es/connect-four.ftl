connect-four-rule-1 = En tu turno, deja caer una ficha en una columna.
connect-four-rule-2 = Gana quien alinee cuatro: en horizontal, vertical o diagonal.
connect-four-rule-3 = Si el tablero se llena sin cuatro en raya, hay empate.
connect-four-input = Escribe una columna, del 1 al 7.
connect-four-symbols = ⚪ vacía, 🔴 roja, 🟡 amarilla

connect-four-setting-opener = Quién empieza
connect-four-setting-opener-computer = Máquina
connect-four-setting-opener-player = Rojas
connect-four-setting-opener-random = Al azar

connect-four-no-such-column = Indica una columna del 1 al 7.
connect-four-column-full = La columna { $column } está llena. Elige otra.
connect-four-dropped = { $name } juega en la columna { $column }.
connect-four-line-down = Cuatro en raya, en vertical, en la columna { $column }.
connect-four-line-across = Cuatro en raya, en horizontal, de la columna { $from } a la { $to }.
connect-four-line-diagonal = Cuatro en raya, en diagonal, de la columna { $from } a la { $to }.

connect-four-column = Columna { $column }, desde abajo: { $discs }
connect-four-column-empty = Columna { $column }, vacía
connect-four-disc = { $seat ->
    [0] roja
   *[other] amarilla
  }

connect-four-list-no-column = La jugada { $number }, «{ $typed }», no es una columna del 1 al 7.
connect-four-list-full = La jugada { $number } es en la columna { $column }, que está llena.
connect-four-list-after-win = La jugada { $number } llega con la partida ya ganada.

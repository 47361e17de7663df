battleships-rule-1 = Esconde tus cinco barcos.
battleships-rule-2 = En tu turno, dispara a una casilla.
battleships-rule-3 = Hunde la flota rival antes de perder la tuya.
battleships-intro = Dos flotas se ocultan en la niebla. Coloca tus cinco barcos, apunta bien y hunde los de tu rival antes de que hunda los tuyos.
battleships-input = Los barcos pueden tocarse. Coloca cada uno por su extremo superior o izquierdo, como B2 horizontal o B2 vertical, o por los dos extremos, como B2 B5. DESHACER quita el último, AZAR coloca el resto y LISTO confirma. Para disparar, escribe una casilla, como B7. 🌊 agua, 🚢 barco, 💥 tocado, ❌ fallo.
battleships-symbols = 🌊 agua, 🚢 barco, 💥 tocado, ❌ fallo

battleships-setting-opener = Quién dispara primero
battleships-setting-opener-computer = Máquina
battleships-setting-opener-player = Jugador 1
battleships-setting-opener-random = Al azar

battleships-word-across = horizontal, derecha
battleships-word-down = vertical, abajo
battleships-word-random = azar, aleatorio, mezclar
battleships-word-undo = deshacer
battleships-word-ready = listo, lista, confirmar

battleships-ship = { $ship ->
    [0] acorazado
    [1] crucero
    [2] submarino
    [3] destructor
   *[4] patrullero
  }

battleships-place-next = Coloca tu { battleships-ship }, de { $length } casillas.
battleships-how-to-place = Escribe B2 horizontal, B2 vertical o los dos extremos, como { $length ->
    [4] B2 B5
    [3] B2 B4
   *[2] B2 B3
  }; o bien AZAR o DESHACER.
battleships-all-placed = Ya están los cinco barcos. Escribe LISTO, DESHACER, o AZAR para otra flota.
battleships-is-placing = { $name } está colocando sus barcos.
battleships-out-of-order = Ahora toca colocar el { battleships-ship }: su índice es { $ship }.
battleships-off-the-board = Un barco de { $length } casillas desde { $cell } se sale del tablero. Empieza más arriba o más a la izquierda.
battleships-overlap = Hay otro barco en { $cell }. Pueden tocarse, pero no superponerse.
battleships-not-straight = Los barcos son rectos: indica dos extremos de la misma fila o columna.
battleships-wrong-length = El { battleships-ship } mide { $length } casillas, y con esos extremos mediría { $span }.
battleships-nothing-to-undo = No hay ningún barco que quitar. Coloca uno primero.
battleships-incomplete = Antes coloca { $count ->
    [one] un barco más
   *[other] { $count } barcos más
  }, o escribe AZAR.
battleships-fleet-fixed = Tu flota está confirmada y ya no se puede mover.

battleships-boards = Izquierda: flota de { $left }. Derecha: flota de { $right }.
battleships-too-early = Nadie dispara hasta que las dos flotas estén listas.
battleships-fired-before = Ya disparaste a { $cell }. Elige otra casilla.
battleships-missed = { $name } dispara a { $cell }: agua.
battleships-hit = { $name } dispara a { $cell }: ¡tocado!
battleships-sank = { $name } dispara a { $cell }: ¡{ battleships-ship } hundido!
battleships-sank-between = { $name } dispara a { $cell }: ¡{ battleships-ship } hundido, de { $from } a { $to }!
battleships-fleet-left = { $name } { $count ->
    [0] no tiene barcos a flote.
    [one] tiene un barco a flote: { $lengths }.
   *[other] tiene { $count } barcos a flote: { $lengths }.
  }
battleships-type-a-shot = Te toca disparar, { $name }. Escribe una casilla, como B7.
battleships-to-fire = Dispara { $name }.
battleships-stopped = Se suspendió la batalla.

battleships-hide = Esconde tu flota
battleships-hide-named = { $name }, esconde tu flota
battleships-arrange = Arrastra un barco, o tócalo y toca el agua.
battleships-rotate = Girar
battleships-shuffle = Al azar
battleships-ready = Listo
battleships-hiding = Las flotas toman posiciones
battleships-waiting = Falta la flota de { $name }
battleships-your-fleet = Tu flota
battleships-fleet-of = Flota de { $name }
battleships-enlarge = Ampliar: { $fleet }
battleships-pick-target = Elige a qué casilla disparar.
battleships-tap-again = Toca otra vez para disparar
battleships-stamp = { $result ->
    [miss] Agua
    [hit] ¡Tocado!
   *[sunk] ¡Hundido!
  }
battleships-cell = { $state ->
    [ship] { battleships-ship }
    [selected] { battleships-ship }, seleccionado
    [sunk] { battleships-ship } hundido
    [hit] tocado
    [miss] fallo
   *[water] agua
  }
battleships-afloat = { $count ->
    [one] { $count } barco a flote
   *[other] { $count } barcos a flote
  }

minesweeper-rule-1 = Abre todas las casillas que no escondan una mina.
minesweeper-rule-2 = Cada número dice cuántas minas hay a su alrededor.
minesweeper-rule-3 = Marca las minas con banderas. Si abres una, pierdes.
minesweeper-input = Escribe una casilla para abrirla, como B2. «marcar B2» pone o quita una bandera. Escribe la casilla de un número para abrir todo a su alrededor, una vez marcadas sus minas.
minesweeper-symbols = □ oculta, 💣 mina, 🚩 bandera, ⭐ inicio seguro

minesweeper-setting-size = Tablero
minesweeper-setting-size-5x5 = 5×5
minesweeper-setting-size-9x9 = 9×9
minesweeper-setting-size-16x16 = 16×16
minesweeper-setting-safe_start = Inicio seguro, sin adivinar

minesweeper-word-dig = abrir, abre, cavar, destapar
minesweeper-word-flag = marcar, marca, bandera
minesweeper-word-unflag = desmarcar, desmarca, quitar

minesweeper-unreadable = Escribe una casilla de A1 a { $last } para abrirla, o «marcar» y una casilla.
minesweeper-is-flagged = { $cell } tiene una bandera. Quítala antes de abrir ahí.
minesweeper-has-flag = { $cell } ya tiene una bandera.
minesweeper-has-no-flag = { $cell } no tiene bandera que quitar.
minesweeper-is-open = { $cell } ya está abierta. Solo se marcan casillas ocultas.
minesweeper-nothing-around = No queda nada que abrir alrededor de { $cell }.
minesweeper-flags-differ = Para abrir a su alrededor, { $cell } necesita exactamente { $number ->
    [one] una bandera
   *[other] { $number } banderas
  } al lado. Tiene { $flags }.

minesweeper-dug = { $count ->
    [one] Se abre una casilla
   *[other] Se abren { $count } casillas
  } desde { $cell }.
minesweeper-flagged = Bandera puesta en { $cell }.
minesweeper-unflagged = Bandera retirada de { $cell }.
minesweeper-counts = Minas: { $bombs }. Banderas: { $flags }. Casillas seguras por abrir: { $safe }.
minesweeper-prompt-start = { $cell } ({ $mark }) es segura. Empieza ahí y nunca tendrás que adivinar.
minesweeper-prompt = Escribe una casilla para abrirla, o «marcar» y una casilla.
minesweeper-cleared = Abriste todas las casillas seguras. ¡Ganaste!
minesweeper-exploded = ¡Bum! Había una mina en { $cell }.
minesweeper-abandoned = La partida se dio por terminada. Aquí estaban las minas.

minesweeper-bombs-left = Minas
minesweeper-safe-left = Por abrir
minesweeper-tool = Qué hace un toque
minesweeper-tool-dig = Abrir
minesweeper-tool-flag = Marcar
minesweeper-status = { $state ->
    [start] Empieza por la estrella
    [flag] Marca una mina
   *[dig] Abre una casilla segura
  }
minesweeper-tip-touch = Mantén pulsada una casilla para marcarla.
minesweeper-tip-small = Un toque apunta, otro abre. Mantén para marcar.
minesweeper-tip-mouse = Marca con clic derecho o con la tecla F.
minesweeper-cleared-in = ¡Despejado en { $seconds ->
    [one] 1 segundo
   *[other] { $seconds } segundos
  }!
minesweeper-boom = ¡Bum!
minesweeper-cell = { $state ->
    [start] inicio seguro
    [flag] bandera
    [wrong] bandera equivocada
    [bomb] mina
    [exploded] mina explotada
   *[hidden] oculta
  }
minesweeper-cell-number = { $number ->
    [0] sin minas alrededor
    [one] 1 mina alrededor
   *[other] { $number } minas alrededor
  }

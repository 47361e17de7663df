life-rule-1 = Siembra unas células o elige un patrón. Luego deja correr el tiempo.
life-rule-2 = Una célula sobrevive con dos o tres vecinas; si no, muere.
life-rule-3 = Una casilla vacía con tres vecinas cobra vida.
life-input = Escribe casillas para darles vida, como B2 B3 B4; «quitar B2» vacía una. Escribe el nombre de un patrón, como «planeador», o bien «azar» o «limpiar». «paso» o una línea vacía avanza una generación, y «paso 10», diez.
life-symbols = ⬜ muerta, ⬛ viva

life-setting-size = Tablero
life-setting-size-5x5 = 5×5
life-setting-size-10x10 = 10×10
life-setting-size-20x20 = 20×20
life-setting-wrap = Bordes conectados

life-word-step = paso, pasos, siguiente, avanzar
life-word-on = poner, sembrar
life-word-off = quitar
life-word-random = azar, aleatorio
life-word-clear = limpiar, vaciar

life-pattern = { $name ->
    [block] Bloque
    [blinker] Parpadeador
    [toad] Sapo
    [beacon] Faro
    [glider] Planeador
    [pentomino] Pentominó
    [spaceship] Nave
    [acorn] Bellota
    [pulsar] Púlsar
   *[pentadecathlon] Pentadecatlón
  }

life-unreadable = Escribe casillas como B2 B3, «paso», «paso 10», «azar», «limpiar» o un patrón: { $patterns }.
life-step-range = Avanza de 1 a { $most } generaciones cada vez.
life-cell-count = Indica de 1 a { $most } casillas.
life-too-big = El patrón { $pattern } necesita un tablero de { $side }×{ $side }. Elige otro, o un tablero más grande en los ajustes.
life-nothing-alive = No hay nada vivo. Primero siembra unas células o elige un patrón.
life-nothing-changes = Todo está estable y ningún paso lo cambiará. Cambia una célula o elige un patrón.

life-list = { $list }, { $item }
life-counts = Generación { $generation }. Vivas: { $alive }. Mayor duración: { $longest }.
life-died = La vida se extinguió en la generación { $generation }.
life-settled = { $since ->
    [0] Todo está estable: nada cambia.
   *[other] Se estabilizó en la generación { $since }.
  }
life-repeats = Se repite cada { $period ->
    [one] generación
   *[other] { $period } generaciones
  }.
life-prompt-sow = Escribe casillas como B2 B3 B4, «azar» o un patrón: { $patterns }.
life-prompt-step = Escribe «paso» o «paso 10», o casillas para cambiarlas.
life-finished = Mayor duración: { $longest ->
    [one] 1 generación
   *[other] { $longest } generaciones
  }

life-generation = Generación
life-alive = Vivas
life-longest = Récord
life-status = { $state ->
    [empty] Toca o arrastra para sembrar
    [running] ¿Cuánto durará?
   *[ready] Inicia o siembra más
  }
life-run = Iniciar
life-stop = Parar
life-step = Paso
life-patterns = Patrones
life-random = Azar
life-clear = Limpiar
life-cell = { $state ->
    [alive] viva
   *[dead] vacía
  }

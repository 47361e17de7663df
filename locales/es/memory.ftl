memory-rule-1 = Destapa dos cartas.
memory-rule-2 = Si son pareja, quedan a la vista, sumas y repites.
memory-rule-3 = Encuentra más parejas que nadie o, a solas, usa pocos intentos.
memory-input = Escribe una carta de A1 a D4, o dos a la vez, como A1 B2.
memory-symbols = ⬜ boca abajo, 🍎 manzana, 🌵 cactus, 🐱 gato, 🐟 pez, 🌙 luna, 🚀 cohete, ⭐ estrella, ☔ paraguas

memory-setting-opener = Quién empieza
memory-setting-opener-player = Jugador 1
memory-setting-opener-random = Al azar

memory-already-paired = { $cell } ya tiene pareja. Elige otra carta.
memory-already-up = { $cell } es tu primera carta. Elige otra.
memory-one-more = { $cell } ya está destapada. Elige solo una carta más.
memory-same-card = Elige dos cartas distintas.

memory-paired = { $name } destapa { $first } y { $second }: ¡pareja!
memory-missed = { $name } destapa { $first } y { $second }: no coinciden.
memory-score = { $name }: { $count ->
    [one] { $count } pareja
   *[other] { $count } parejas
  }
memory-progress = { $left ->
    [one] Queda { $left } pareja
   *[other] Quedan { $left } parejas
  }; { $tries ->
    [one] va { $tries } intento
   *[other] van { $tries } intentos
  }.
memory-to-pick = { $name }, elige dos cartas, como A1 B2.
memory-to-pick-second = { $name }, busca la pareja de { $cell }.
memory-cleared = ¡Todas las parejas en { $tries ->
    [one] { $tries } intento
   *[other] { $tries } intentos
  }!
memory-shared-win = Victoria compartida: { $names }.
memory-stopped = La partida terminó antes de tiempo.

memory-pairs = Parejas
memory-left = Quedan
memory-tries = Intentos
memory-best = Récord
memory-status = { $step ->
    [second] Ahora busca su pareja
    [paired] ¡Pareja! Sigue
    [missed] No coinciden. Prueba otra vez
   *[first] Destapa una carta
  }
memory-card = { $face ->
    [apple] manzana
    [cactus] cactus
    [cat] gato
    [fish] pez
    [moon] luna
    [rocket] cohete
    [star] estrella
    [umbrella] paraguas
   *[down] boca abajo
  }
memory-card-won = { memory-card }, la emparejó { $name }
memory-turned = { $cell }: { memory-card }.

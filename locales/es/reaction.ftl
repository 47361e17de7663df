reaction-rule-1 = Cada cual elige una zona o una tecla: Q y P, y luego Z y M.
reaction-rule-2 = Cuando el centro se pone verde, el primer toque gana el punto.
reaction-rule-3 = Si te adelantas, lo pierdes. Tocar en rojo además resta uno.
reaction-setting-players = Jugadores
reaction-setting-fake_outs = Amagos en rojo
reaction-setting-points = Puntos para ganar
reaction-player = { $player ->
    [0] Gato
    [1] Oso
    [2] Conejo
   *[3] Búho
  }
reaction-key = { $player ->
    [0] Q
    [1] P
    [2] Z
   *[3] M
  }
reaction-signal = { $signal ->
    [ready] Listos
    [wait] Espera…
    [fake] ALTO
   *[go] ¡YA!
  }
reaction-outcome = { $outcome ->
    [won] ¡Qué reflejos!
    [spared] ¡Punto para ti!
    [tied] ¡Empate!
    [slower] { $behind } ms después
    [beaten] Muy tarde
    [fooled] ¡Picaste!
   *[early] ¡Muy pronto!
  }
reaction-time = { $time } ms
reaction-match-point = ¡Punto de partido!
reaction-wins = ¡Gana { $name }!
reaction-points = Puntos
reaction-best = Mejor
reaction-mean = Media

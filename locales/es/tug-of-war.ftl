tug-of-war-rule-1 = Cada lado elige media pantalla o una tecla: A y L.
tug-of-war-rule-2 = Tras el 3-2-1, cada toque tira de la cuerda. ¡Usa todos los dedos!
tug-of-war-rule-3 = Lleva el banderín más allá de tu línea. A los 10 segundos, las líneas se acercan.
tug-of-war-setting-best_of_three = Al mejor de 3
tug-of-war-setting-slip = La cuerda vuelve al centro
tug-of-war-team = { $side ->
    [0] Rojos
   *[1] Azules
  }
tug-of-war-key = { $side ->
    [0] A
   *[1] L
  }
tug-of-war-pull = ¡Tira!
tug-of-war-closing = ¡Las líneas se acercan!
tug-of-war-splash = { $side ->
    [0] ¡Ronda para los rojos!
   *[1] ¡Ronda para los azules!
  }
tug-of-war-wins = { $side ->
    [0] ¡Ganan los rojos!
   *[1] ¡Ganan los azules!
  }
tug-of-war-taps = { $count ->
    [one] { $count } toque
   *[other] { $count } toques
  }
tug-of-war-bouts-won = Rondas ganadas: { $count }
tug-of-war-bout = Ronda { $number }: { $seconds } s

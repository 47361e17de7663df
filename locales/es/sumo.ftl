sumo-rule-1 = Mueve tu bola con el dedo, las teclas o un mando.
sumo-rule-2 = Echa a los demás del círculo. Con carrerilla o turbo empujas más.
sumo-rule-3 = Quien queda en pie puntúa. ¡Date prisa, que el círculo encoge!
sumo-setting-players = Personas
sumo-setting-computers = Bolas de la máquina
sumo-setting-level = Máquina
sumo-setting-level-easy = Fácil
sumo-setting-level-normal = Normal
sumo-setting-level-hard = Difícil
sumo-setting-dash = Turbo
sumo-setting-first_to = Puntos para ganar
sumo-setting-shrink_after = Segundos hasta que encoge el círculo
sumo-room = En el círculo caben de 2 a 4 bolas, así que la máquina { $count ->
    [0] no juega
    [one] lleva una
   *[other] lleva { $count }
  }.
sumo-you = Tú
sumo-computer = Máquina
sumo-gamepad = Mando
sumo-touch = Dedo
sumo-out = Fuera
sumo-round = Ronda
sumo-ready = Ronda { $round }
sumo-go = ¡A empujar!
sumo-warning = El círculo encoge en { $seconds }
sumo-shrinking = ¡El círculo encoge!
sumo-scores = ¡Punto para { $name }!
sumo-draw = ¡Chof! Empate
sumo-wins = ¡Gana { $name }!
sumo-points = Puntos: { $score } de { $most }
sumo-pad-lost = El mando de { $name } se ha desconectado. Conéctalo y pulsa un botón, o sigue sin él.
sumo-action = { $action ->
    [up] Arriba
    [left] Izda.
    [down] Abajo
    [right] Dcha.
   *[dash] Turbo
  }
sumo-space = Espacio
sumo-numpad = Num { $key }
sumo-keys = Teclas y mandos
sumo-keys-step = { $step ->
    [press] Pulsa la nueva tecla. Esc deja la anterior.
    [refused] El navegador necesita esa tecla. Pulsa otra.
   *[choose] Elige una tecla para cambiarla.
  }
sumo-keys-test = Prueba: que todos mantengan sus teclas a la vez. Los teclados pierden algunas combinaciones, así que cambia la que no se ilumine.
sumo-keys-now = Llegan ahora: { $keys }
sumo-keys-most = Máximo a la vez: { $count } ({ $keys })
sumo-keys-pads = Pulsa un botón del mando para entrar, incluso en plena partida. Te mueves con la palanca o la cruceta, A es el turbo y Start, la pausa.

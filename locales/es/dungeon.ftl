dungeon-rule-1 = Junta oro y encuentra la puerta antes de que se apague tu antorcha.
dungeon-rule-2 = Los monstruos custodian lo mejor. Ataca, huye o bebe.
dungeon-rule-3 = En Difícil se esconden y matan. Los números te avisan.
dungeon-input = Escribe arriba, abajo, izquierda o derecha, o bien w, s, a o d. En combate: atacar o huir. En cualquier momento: beber. En una puerta que lleve a otro piso: bajar o irse.
dungeon-symbols = ⬜ suelo, ⬛ niebla, 🧙 tú, 👾 monstruo, 💎 tesoro, 🚪 salida, 🧱 muro, 🧪 poción, 🔪 espada, 🔰 escudo, ❓ incógnita

dungeon-setting-difficulty = Dificultad
dungeon-setting-difficulty-easy = Fácil
dungeon-setting-difficulty-normal = Normal
dungeon-setting-difficulty-hard = Difícil
dungeon-setting-deeper = La puerta lleva más abajo

dungeon-word-attack = atacar, ataca, luchar, pelear, golpear
dungeon-word-flee = huir, huye, correr
dungeon-word-drink = beber, bebe, tomar, poción, pocion
dungeon-word-descend = bajar, descender
dungeon-word-leave = irse, irme, marcharse

dungeon-wall = Un muro te corta el paso. Prueba hacia otro lado.
dungeon-in-fight = Estás en combate. Puedes atacar, huir o beber.
dungeon-no-fight = No estás en combate. Avanza hacia un monstruo para empezar uno.
dungeon-no-door = Primero encuentra la puerta y ponte en ella.
dungeon-no-potion = No tienes pociones.
dungeon-unhurt = No tienes ni un rasguño. Guarda la poción para después.

dungeon-species = { $species ->
    [slime] limo
    [goblin] duende
    [troll] trol
    [dragon] dragón
   *[wraith] espectro
  }
dungeon-thing = { $thing ->
    [wall] un muro
    [door] la puerta
    [treasure] un tesoro
    [potion] una poción
    [sword] una espada
    [shield] un escudo
   *[floor] el suelo
  }

dungeon-walked = Caminas { $direction ->
    [up] hacia arriba
    [down] hacia abajo
    [left] a la izquierda
   *[right] a la derecha
  }.
dungeon-torch-died = ¡Se apaga tu antorcha! Ahora cada paso te cuesta 1 de vida.
dungeon-stumbled = Tropiezas en la oscuridad y pierdes 1 de vida.
dungeon-found = { $thing ->
    [potion] ¡Una poción! Cura hasta 5 de vida.
    [sword] ¡Una espada! Haces 2 más de daño.
    [shield] ¡Un escudo! Recibes 1 menos de daño.
   *[treasure] ¡Un tesoro! Vale { $gold } de oro.
  }
dungeon-met = El { dungeon-species } se alza ante ti. Te golpeará si no lo vences antes.
dungeon-struck = Sacas un { $roll } y haces { $damage } de daño.
dungeon-beat = ¡El { dungeon-species } cae y suelta { $gold } de oro!
dungeon-hurt = { $damage ->
    [0] Tu escudo detiene al { dungeon-species }.
   *[other] El { dungeon-species } te hace { $damage } de daño.
  }
dungeon-fled = Sacas un { $roll } y logras huir.
dungeon-drank = Bebes y recuperas { $healed } de vida.
dungeon-descended = Descansas, enciendes otra antorcha y bajas al piso { $depth }.

dungeon-warning = { $count ->
    [one] ¡Hay un espectro a un paso!
   *[other] ¡Hay { $count } espectros a un paso!
  }
dungeon-guard = un { dungeon-species } que custodia { dungeon-thing }, con { $health } de vida y golpes de { $weakest } a { $strongest }
dungeon-wraith = un espectro, y una muerte segura
dungeon-risky = { dungeon-thing }, donde podría acechar un espectro

dungeon-escaped = ¡Escapaste con { $gold } de oro!
dungeon-slain = Caíste en combate.
dungeon-caught = Te atrapó un espectro.
dungeon-lost = Te perdiste en la oscuridad.
dungeon-gave-up = Abandonaste la aventura.

dungeon-legend = 🧙 tú  👾 monstruo  💎 tesoro  🚪 salida  🧪 poción  { $difficulty ->
    [hard] ❓ riesgo
   *[other] 🔪 espada  🔰 escudo
  }  🧱 muro  ⬛ niebla
dungeon-standing = Vida { $health }/{ $max }. Antorcha { $torch }. Oro { $gold }/{ $hoard }. { $floors ->
    [1] { $explored }% explorado.
   *[other] Piso { $depth }/{ $floors }, { $explored }% explorado.
  }
dungeon-pack = Mochila: { $potions ->
    [0] sin pociones
    [one] 1 poción
   *[other] { $potions } pociones
  }{ $sword ->
    [0] {""}
   *[other] , espada +{ $sword }
  }{ $shield ->
    [0] {""}
   *[other] , escudo +{ $shield }
  }.
dungeon-ahead = { $direction ->
    [up] Arriba
    [down] Abajo
    [left] A la izquierda
   *[right] A la derecha
  }: { $what }.
dungeon-prompt = Escribe arriba, abajo, izquierda o derecha (w, s, a, d), o beber.
dungeon-prompt-fight = Su próximo golpe hará { $blow } de daño. Escribe atacar, huir o beber.
dungeon-prompt-door = Escribe bajar para ir al siguiente piso, o irse para quedarte con tu oro. También puedes volver atrás.

dungeon-health = Vida
dungeon-torch = Antorcha
dungeon-gold = Oro
dungeon-floor = Piso
dungeon-explored = Visto
dungeon-percent = { $percent }%
dungeon-fog = niebla
dungeon-you = tú
dungeon-counted = { $what }, aviso { $count }
dungeon-begin = Toca una casilla con luz, desliza o usa las flechas.
dungeon-advice = Cada paso gasta antorcha. El oro solo cuenta si sales.
dungeon-advice-door = Abajo hay más oro y más peligro. Si caes, lo pierdes todo.
dungeon-advice-hard = Los números cuentan los espectros a un paso. Nunca hay que adivinar.
dungeon-seek = Busca la puerta
dungeon-door-seen = ¿Más oro o la puerta?
dungeon-dark = ¡Corre! No hay luz
dungeon-at-door = ¿Bajas o te vas?
dungeon-threat = El { dungeon-species } te quitará { $blow }
dungeon-attack = Atacar
dungeon-attack-note = { $roll ->
    [1] ganas seguro
    [6] ganas con un 6
    [7] lo hieres
   *[other] ganas con { $roll }+
  }
dungeon-flee = Huir
dungeon-flee-note = a salvo con 3+
dungeon-drink = Beber
dungeon-drink-note = { $potions ->
    [0] sin pociones
    [one] 1 poción
   *[other] { $potions } pociones
  }
dungeon-descend = Bajar
dungeon-descend-note = más riesgo y oro
dungeon-leave = Irse
dungeon-leave-note = con { $gold } de oro
dungeon-sword = Espada
dungeon-shield = Escudo

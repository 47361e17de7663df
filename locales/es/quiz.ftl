quiz-rule-1 = Toca la respuesta correcta o pulsa su número.
quiz-rule-2 = Cada acierto vale 10 puntos. ¡Ojo al reloj!
quiz-rule-3 = Los equipos se turnan y gana el que más puntos suma.
quiz-setting-subject = Tema
quiz-setting-questions = Preguntas
quiz-setting-teams = Equipos
quiz-setting-timer = Segundos (0: sin reloj)
quiz-setting-count = Preguntas (0: todas)
quiz-setting-reward = Premio
quiz-setting-reward-stars = Estrellas
quiz-setting-reward-balloons = Globos
quiz-setting-reward-hearts = Corazones
quiz-setting-reward-sweets = Caramelos
quiz-setting-praise = Tus elogios (¡Olé! | ¡Qué nivel!)
quiz-too-few = Hay menos preguntas que equipos, así que todos responden juntos y ninguno puede ganar.
quiz-asks-some = Cada partida usa { $asked } de las { $total } preguntas.
quiz-asks-all = { $asked ->
    [one] Hay una pregunta.
   *[other] Cada partida usa las { $asked } preguntas.
  }
quiz-asks-each = Cada equipo responde { $each }.
quiz-asks-shared = { $shared ->
    [one] La que sobra es para calentar, todos juntos.
   *[other] Las { $shared } que sobran son para calentar, todos juntos.
  }
quiz-own-times = { $count ->
    [one] Una pregunta tiene su propio tiempo.
   *[other] { $count } preguntas tienen su propio tiempo.
  }
quiz-team = { $team ->
    [1] Zorros
    [2] Búhos
    [3] Sapos
   *[4] Osos
  }
quiz-turn = ¡Turno de los { $team }!
quiz-turn-shared = Para calentar: ¡todos juntos!
quiz-progress = Pregunta { $number } de { $total }
quiz-seconds-left = Segundos restantes: { $seconds }
quiz-picture = La imagen de la pregunta
quiz-score = Marcador
quiz-points = { $points } puntos
quiz-praise = ¡Genial! | ¡En el clavo! | ¡Muy bien! | ¡Estupendo! | ¡Eso es! | ¡De diez! | ¡Bien pensado! | ¡Fantástico! | ¡Exacto! | ¡Bravo!
quiz-streak = ¡{ $streak } seguidas!
quiz-wrong = No era esa.
quiz-late = ¡Se acabó el tiempo!
quiz-solution = Lo correcto: { $answers }.
quiz-mark-right = Correcta
quiz-mark-wrong = Incorrecta
quiz-result = { $right ->
    [one] 1 acierto
   *[other] { $right } aciertos
  } de { $total }
quiz-winner = ¡Ganan los { $team }!
quiz-draw = Empate: { $teams }
quiz-missed = Preguntas falladas
quiz-none-missed = ¡Ni un solo fallo!

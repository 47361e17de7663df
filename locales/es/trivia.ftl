trivia-rule-1 = Los equipos responden en voz alta o con el teléfono. Quien presenta revela, puntúa y sigue.
trivia-rule-2 = Cada acierto vale 10 puntos. En la ronda relámpago solo cuenta el primero.
trivia-rule-3 = En la final, apuesta hasta la mitad de tus puntos.
trivia-input = Escribe la letra de una respuesta, una respuesta o una apuesta. Antes de empezar, escribe el número de un equipo para unirte. Quien presenta escribe siguiente y revelar, y +1 o -1 para puntuar al equipo 1.

trivia-setting-mode = Se juega
trivia-setting-mode-teams = Por equipos
trivia-setting-mode-solo = Individual
trivia-setting-host = El dispositivo de quien presenta es
trivia-setting-host-screen = La pantalla grande
trivia-setting-host-remote = Un mando con las respuestas
trivia-setting-host-player = Uno más que juega
trivia-setting-teams = Equipos
trivia-setting-team_names = Nombres de los equipos
trivia-setting-speed_count = Preguntas relámpago
trivia-setting-choice_count = Preguntas con opciones
trivia-setting-wager = Apuesta final
trivia-setting-seconds = Segundos para responder en el teléfono (0: sin límite)
trivia-setting-language = Idioma de las preguntas
trivia-setting-picture_questions = Ronda de imágenes
trivia-setting-speed_questions = Ronda relámpago
trivia-setting-choice_questions = Ronda con opciones
trivia-setting-final_questions = Ronda final

trivia-true = Verdadero
trivia-false = Falso
trivia-round = { $round ->
    [picture] Imágenes
    [speed] Ronda relámpago
    [choice] Elige la respuesta
   *[final] La apuesta final
  }
trivia-team = { $team ->
    [1] Equipo Rojo
    [2] Equipo Azul
    [3] Equipo Amarillo
    [4] Equipo Verde
    [5] Equipo Morado
   *[6] Equipo Naranja
  }

trivia-round-of = Ronda { $round } de { $rounds } · { $count ->
    [one] 1 pregunta
   *[other] { $count } preguntas
  }
trivia-round-rule = { $round ->
    [picture] Fíjate bien. Cada acierto vale 10 puntos.
    [speed] El primer acierto gana 10. Pulsar antes y fallar cuesta 10.
    [choice] Elige una opción. Cada acierto vale 10 puntos.
   *[final] Apuesta hasta la mitad de tus puntos y juégatelos a una pregunta.
  }
trivia-rule-aloud = ¡Grítalo! El primer acierto gana 10 puntos.
trivia-pick-team = Elige tu equipo
trivia-climb = { $way ->
    [up] ha subido
   *[down] ha bajado
  }
trivia-more = y { $count } más

trivia-picture = La imagen de esta pregunta
trivia-answer-aloud = ¡En voz alta!
trivia-answers-in = Respuestas: { $done } de { $count }
trivia-time-up = ¡Tiempo!
trivia-your-answer = Tu respuesta
trivia-locked = ¡Confirmada!
trivia-buzz-place = Pulsación n.º { $place }
trivia-first-was = Se adelantó: { $team }
trivia-right = ¡Correcto!
trivia-too-slow = Correcto, pero tarde
trivia-wrong = ¡Fallo!
trivia-no-answer = Sin respuesta

trivia-start-round = Empezar ronda
trivia-reveal = Revelar
trivia-space = Espacio
trivia-only-you = Solo tú ves la respuesta
trivia-mark-now = { $round ->
    [speed] ¿Quién acertó antes? Elige el equipo.
    [final] Da + si gana la apuesta y − si la pierde.
   *[other] Da + a cada equipo que acertó.
  }
trivia-mark-others = Puntúa solo a los equipos sin teléfono.
trivia-mark = { $team }: { $way ->
    [up] sumar
   *[down] restar
  } 10 puntos
trivia-mark-wager = { $team }: apuesta { $way ->
    [up] ganada
   *[down] perdida
  }
trivia-nobody-first = Nadie se adelantó
trivia-correct = Puntos
trivia-correct-title = Corregir los puntos
trivia-save = Guardar resultados

trivia-place-wagers = ¡Hora de apostar!
trivia-wagers-in = Apuestas: { $done } de { $count }
trivia-may-wager = Tiene { $score } · apuesta hasta { $most }
trivia-deciding = Pensando…
trivia-nothing-to-wager = Nada que apostar
trivia-play-for-honour = No tienes puntos que apostar. ¡Responde por la gloria!
trivia-wager-secret = Hasta { $most } puntos. Es secreta hasta que se revele la respuesta.
trivia-your-wager = Tu apuesta
trivia-wager-for = Apuesta de { $team }
trivia-wager-of = Apuesta: { $points }
trivia-other-wagers = Apuestas de los equipos sin teléfono
trivia-if-right = Si aciertas: { $score }
trivia-if-wrong = Si fallas: { $score }
trivia-lock = Confirmar

trivia-no-rounds = No hay nada que preguntar. Pon una pregunta en al menos una ronda.
trivia-no-phones = Para el juego individual, primero hay que unirse con el teléfono.
trivia-picture-missing = No tiene imagen. Añade una o pasa la pregunta a otra ronda.
trivia-picture-not-uploaded = Su imagen no se ha subido a esta sala.
trivia-no-such-team = Ese equipo no existe.
trivia-answered = Tu equipo ya ha respondido.
trivia-closed = Se acabó el tiempo para esta pregunta.
trivia-wager-range = La apuesta puede ir de 0 a { $max }.
trivia-text-round = { $round }: pregunta { $number } de { $count }
trivia-text-own = Juegas con: { $team }
trivia-text-key = La respuesta: { $answer }
trivia-text-score = { $number }. { $team }: { $score }
trivia-results-round = Ronda
trivia-results-question = Pregunta
trivia-results-key = Respuesta correcta
trivia-results-answer = { $team }: respuesta
trivia-results-points = { $team }: puntos
trivia-results-total = Total

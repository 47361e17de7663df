word-bomb-rule-1 = Di algo que encaje en la categoría. No vale repetir.
word-bomb-rule-2 = Pulsa PASAR y la bomba va a la siguiente persona.
word-bomb-rule-3 = Nadie sabe cuánto dura la mecha. Pierde quien tenga la bomba cuando explote.
word-bomb-input = Escribe tu respuesta, o pasar si ya la has dicho en voz alta. Escribe siguiente para la próxima bomba.

word-bomb-setting-knockout = Nombres y derrotas: a la tercera, fuera
word-bomb-setting-letter = Las respuestas empiezan por una letra al azar
word-bomb-setting-language = Idioma de las categorías
word-bomb-setting-categories = Categorías

word-bomb-not-lit = La mecha no está encendida.
word-bomb-not-yours = La bomba la tiene otra persona.
word-bomb-still-going = Esta bomba aún no ha explotado.
word-bomb-wrong-letter = La respuesta debe empezar por { $letter }.
word-bomb-repeated = «{ $answer }» ya se ha dicho.
word-bomb-word-pass = pasar, paso, pasa
word-bomb-text-category = Categoría: { $category }
word-bomb-text-letter = Todas las respuestas empiezan por { $letter }.
word-bomb-text-answers = Ya se ha dicho: { $answers }
word-bomb-text-ready = ¡Atención! Empieza { $name }.
word-bomb-text-holder = { $name } tiene la bomba. { $heat ->
    [0] Hace tictac.
    [1] El tictac se acelera.
   *[other] ¡El tictac se desboca!
  }
word-bomb-text-burst = ¡Pum! La tenía { $name }.
word-bomb-text-losses = { $name }: { $losses } de 3 derrotas

word-bomb-number = Bomba { $bomb }
word-bomb-category = Categoría
word-bomb-begins-with = Empieza por
word-bomb-starts = { $who ->
    [you] ¡Atención, empiezas tú!
    [anyone] ¡Atención!
   *[named] Empieza { $name }
  }
word-bomb-holds = { $who ->
    [you] ¡Tienes la bomba!
    [anyone] ¡Di algo y pásala!
   *[named] { $name } tiene la bomba
  }
word-bomb-next-up = Después: { $name }
word-bomb-you-are-next = ¡Después vas tú!
word-bomb-pass = PASAR
word-bomb-say-first = Di algo, pulsa y pásala
word-bomb-heat = { $heat ->
    [0] Tic, tac…
    [1] ¡Más rápido!
   *[other] ¡Ay, ay, ay!
  }
word-bomb-passes = { $passes ->
    [one] { $passes } pase
   *[other] { $passes } pases
  }
word-bomb-type = Escribir la respuesta
word-bomb-stop-typing = Dejar de escribir
word-bomb-your-answer = Tu respuesta
word-bomb-answers = Respuestas escritas
word-bomb-poof = ¡PUM!
word-bomb-loses = { $who ->
    [you] ¡Has perdido!
    [anyone] ¡Pierde quien la tenga en la mano!
   *[named] ¡Pierde { $name }!
  }
word-bomb-caught = { $who ->
    [you] ¡Te ha explotado!
   *[named] ¡Le ha explotado a { $name }!
  }
word-bomb-goes-out = { $who ->
    [you] Van tres. ¡Quedas fuera!
   *[named] Van tres. ¡{ $name } queda fuera!
  }
word-bomb-losses = { $losses } de 3 derrotas
word-bomb-seat-note = { $note ->
    [out] fuera
    [away] ausente
   *[next] después
  }
word-bomb-next-bomb = Siguiente bomba

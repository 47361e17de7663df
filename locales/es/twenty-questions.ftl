twenty-questions-rule-1 = Pienso en un objeto, un ser vivo, una persona, un lugar o una idea.
twenty-questions-rule-2 = Haz hasta 20 preguntas. Respondo sí, no o tal vez.
twenty-questions-rule-3 = Adivina cuando quieras. Si no sé responder, la pregunta no cuenta.
twenty-questions-input = Escribe una pregunta de sí o no, como «¿Está vivo?», o intenta adivinar: «¿Es un gato?». PISTA sugiere preguntas y ME RINDO revela el secreto.
twenty-questions-setting-language = Idioma de las preguntas

twenty-questions-word-hint = pista, pistas, sugerencia, sugerencias
twenty-questions-word-give-up = me rindo, rendirse, rendirme, revelar

twenty-questions-opening = Estoy pensando en algo, y no voy a cambiar de idea.
twenty-questions-answer = { $answer ->
    [yes] Sí
    [no] No
   *[maybe] Tal vez
  }
twenty-questions-line = { $number }. { $question } { twenty-questions-answer }.
twenty-questions-line-by-model = { $number }. «{ $question }» { twenty-questions-answer }, dice el modelo de lenguaje.
twenty-questions-repeated = Esa fue la pregunta { $number }, así que no cuenta. { twenty-questions-answer }.
twenty-questions-unread = No sé responder a esa, así que no cuenta.
twenty-questions-try = Puedes preguntar: { $questions }
twenty-questions-thinking = Déjame pensar…
twenty-questions-prompt = { $left ->
    [0] No quedan preguntas. ¡Último intento para adivinar!
    [one] Queda { $left } pregunta
   *[other] Quedan { $left } preguntas
  }
twenty-questions-found = ¡Era { $secret }! Lo adivinaste en { $count ->
    [one] { $count } pregunta
   *[other] { $count } preguntas
  }.
twenty-questions-missed = Era { $secret }.

twenty-questions-not-a-question = No sé responder a eso, así que no cuenta. Haz una pregunta completa, como «¿Está vivo?».
twenty-questions-yes-or-no = Solo respondo sí o no, así que esa no cuenta. { $ideas }
twenty-questions-too-long = Una pregunta no puede pasar de { $most } caracteres.
twenty-questions-guess-only = Solo te queda adivinar. Nombra una cosa que yo conozca, o ríndete.
twenty-questions-too-many = Se acabaron las preguntas gratis de esta partida. Haz una de las sugeridas, o adivina.
twenty-questions-bad-deck = No se puede leer la tabla de cosas de esta partida.

twenty-questions-welcome = Estoy pensando en algo…
twenty-questions-field = Pregunta o adivina
twenty-questions-ask = Preguntar
twenty-questions-read-as = Entendí: { $question }
twenty-questions-by-model = Respuesta del modelo de lenguaje
twenty-questions-puzzled = ¿Eh?
twenty-questions-log = Respuestas hasta ahora
twenty-questions-candidates = { $count ->
    [one] Encaja { $count } cosa
   *[other] Encajan { $count } cosas
  }
twenty-questions-suggestions = Preguntas sugeridas
twenty-questions-more = Otras preguntas
twenty-questions-shortlist = Finalistas
twenty-questions-give-up = Me rindo
twenty-questions-give-up-sure = ¿Seguro?
twenty-questions-won = ¡Adivinado en { $count ->
    [one] { $count } pregunta
   *[other] { $count } preguntas
  }!
twenty-questions-lost = Otra vez será

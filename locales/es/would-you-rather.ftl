would-you-rather-rule-1 = Dos opciones, y no hay tercera. Elige la tuya en secreto.
would-you-rather-rule-2 = Con los votos dentro, quien dirige la sala revela el resultado.
would-you-rather-rule-3 = Luego defiende tu elección, si te atreves a confesarla.
would-you-rather-input = Escribe A o B, y una segunda letra para adivinar la mayoría. Añade una pregunta como «una cosa | la otra», o escribe «saltar». Quien dirige la sala escribe «revelar» y «siguiente».

would-you-rather-setting-rounds = Número de preguntas
would-you-rather-setting-guess_majority = Puntos por adivinar la mayoría
would-you-rather-setting-players_add = Cada cual añade una pregunta
would-you-rather-setting-language = Idioma de las preguntas
would-you-rather-setting-questions = Preguntas

would-you-rather-write = Escribe tu propia pregunta
would-you-rather-write-one = { $name }, escribe tu propia pregunta
would-you-rather-write-note = Que cueste elegir. Nadie sabrá quién escribió qué.
would-you-rather-option = Opción { $letter }
would-you-rather-example = { $side ->
    [a] Hablar con animales
   *[b] Volar como un pájaro
  }
would-you-rather-add = Añadir
would-you-rather-skip = Saltar
would-you-rather-writing = Se están cocinando dilemas…
would-you-rather-go-on = Empezar sin esperar
would-you-rather-still-writing = { $count ->
    [one] 1 sigue escribiendo
   *[other] { $count } siguen escribiendo
  }

would-you-rather-round = Pregunta { $round } de { $rounds }
would-you-rather-ask = ¿Qué prefieres?
would-you-rather-ask-one = { $name }, ¿qué prefieres?
would-you-rather-or = o
would-you-rather-guess = ¿Qué elegirá la mayoría?
would-you-rather-guess-note = Acierta y gana un punto.
would-you-rather-back = Volver a mi voto
would-you-rather-sealed = Tu voto está en la urna
would-you-rather-change = Cambiarlo
would-you-rather-keep = Mantener mi voto
would-you-rather-voted = Votos: { $done } de { $count }
would-you-rather-stragglers = Aún sin decidir: { $names }
would-you-rather-all-in = Ya están todos los votos.
would-you-rather-reveal = Revelar
would-you-rather-reveal-early-note = Quien no ha votado pierde su voto. Con pocos votos, el resultado delata quién eligió qué.
would-you-rather-reveal-early = Revelar ya
would-you-rather-missing = { $count ->
    [one] Falta 1 voto
   *[other] Faltan { $count } votos
  }

would-you-rather-drumroll = Y la sala dice…
would-you-rather-percent = { $percent } %
would-you-rather-votes = { $count ->
    [one] 1 voto
   *[other] { $count } votos
  }
would-you-rather-result = { $margin ->
    [all] ¡Todos los votos para la { $letter }!
    [landslide] ¡La { $letter } arrasa!
    [hair] ¡La { $letter }, por un solo voto!
   *[most] ¡Gana la { $letter }!
  }
would-you-rather-quip = { $quip ->
    [1] Empate total. Nadie tiene razón y nadie lo duda.
    [2] Mitad y mitad. Que lo decida un duelo de miradas.
    [3] ¡Empate! Dos bandos y un solo sofá.
    [4] La mitad se equivoca. No podemos decir cuál.
    [5] Equilibrio perfecto. La moneda ha caído de canto.
   *[other] Empate. Esta discusión durará hasta el desayuno.
  }
would-you-rather-you-scored = ¡Conoces a tu gente!
would-you-rather-scorers = Punto para:
would-you-rather-more = y { $count } más
would-you-rather-no-scorers = Nadie lo vio venir.
would-you-rather-tie-no-points = Sin mayoría no hay puntos.
would-you-rather-finish = Ver el resumen

would-you-rather-end = ¡Para gustos, los colores!
would-you-rather-end-agreed = ¡De acuerdo en todo!
would-you-rather-many-win = ¡{ $count } telépatas comparten la victoria!
would-you-rather-recap = Así votó la sala
would-you-rather-closest = La más reñida
would-you-rather-widest = La más clara

would-you-rather-written = Ya has tenido tu turno para escribir.
would-you-rather-guess-missing = Adivina también qué elegirá la mayoría.
would-you-rather-no-votes = Todavía no ha votado nadie.
would-you-rather-text-write = Añade una pregunta como «una cosa | la otra», o escribe «saltar».
would-you-rather-text-question = ¿Qué prefieres? ¿A: { $a }, o B: { $b }?
would-you-rather-text-guess = Escribe dos letras: tu elección y la de la mayoría.
would-you-rather-text-share = { $percent } %: { $option }

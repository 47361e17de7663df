spy-rule-1 = Todos ven el mismo lugar secreto, menos el espía.
spy-rule-2 = Por turnos, pregunta y responde. Demuestra que lo conoces sin revelarlo.
spy-rule-3 = Luego se vota. El espía cae si recibe más votos que nadie.
spy-input = Habla en el chat. Escribe «votar» para pedir la votación y, después, un nombre. El espía adivina escribiendo un lugar. Quien dirige la sala escribe «siguiente» para avanzar.

spy-setting-rounds = Rondas, con marcador
spy-setting-minutes = Minutos para hablar
spy-setting-spy_guess = El espía puede adivinar el lugar
spy-setting-language = Idioma de los lugares
spy-setting-places = Lugares

spy-round = Ronda { $round } de { $rounds }
spy-status = { $phase ->
    [cards] Hora de mirar las cartas.
    [talk] Hora de hablar. Empieza { $name }.
    [vote] Hora de votar. ¿Quién es el espía?
   *[other] La hora de la verdad.
  }

spy-top-secret = Alto secreto
spy-card-show = Toca para ver tu carta
spy-card-hide = Toca para ocultar
spy-card-lead = { $role ->
    [spy] Tu papel secreto
   *[insider] El lugar secreto
  }
spy-you-are = Eres el espía
spy-card-task = { $role ->
    [spy] Disimula y descubre el lugar.
   *[insider] Da pistas y descubre al espía.
  }
spy-card-for = Solo para tus ojos, { $name }
spy-cards = Cada cual mira su carta
spy-cards-note = Todas las cartas dicen el mismo lugar, menos la del espía. Pon cara de póquer.
spy-hide-and-pass = Ocultar y pasar
spy-ready = Entendido
spy-start-talk = Empezar a hablar
spy-start-talk-note = No todos han visto su carta. Podrán mirarla con el reloj en marcha.

spy-asks-first = Empieza { $name }
spy-clock-waits = El reloj espera mientras se pasa un móvil.
spy-how-to-ask = Pregunta a alguien por el lugar. Quien responde, sigue.
spy-one-of-these = El lugar es uno de estos
spy-notes = Tus notas
spy-notes-note = Toca para tachar. Solo lo ves tú.
spy-places = Lugares
spy-suspects = Sospechas
spy-questions = Preguntas
spy-questions-note = ¿Sin ideas? Prueba una de estas.
spy-try-asking = Prueba a preguntar
spy-question = { $number ->
    [1] ¿Qué ropa te pondrías aquí?
    [2] ¿A qué huele?
    [3] ¿Vienes mucho por aquí?
    [4] ¿Traerías a un niño?
    [5] ¿Qué se oye ahora mismo?
    [6] ¿Cuál es la mejor hora para venir?
    [7] ¿Sale caro estar aquí?
   *[8] ¿Qué te llevarías a casa?
  }
spy-peek-title = Mira tu carta y tus notas
spy-peek = Carta y notas: { $name }
spy-put-back = Ocultar y devolver
spy-call-vote = Pedir votación
spy-callers = { $count ->
    [one] 1 persona quiere votar ya. Hace falta mayoría.
   *[other] { $count } personas quieren votar ya. Hace falta mayoría.
  }
spy-start-vote = Votar ya
spy-start-vote-note = La charla se acaba para todos.

spy-who = ¿Quién es el espía?
spy-ballot-note = Te toca votar, { $name }.
spy-pick-suspect = Elige a alguien
spy-vote-for = Votar a { $name }
spy-voted = Voto guardado
spy-vote-note = Los votos son secretos hasta el final. Si hay empate, el espía escapa.
spy-change-vote = Cambiar mi voto
spy-close-vote = Cerrar la votación
spy-close-vote-note = Quien no haya votado se queda sin voto.
spy-where = ¿Dónde estamos?
spy-where-note = Un intento, por un punto extra.
spy-pick-place = Elige un lugar
spy-guess-this = Mi apuesta: { $place }
spy-guessing = { $name } intenta adivinar el lugar. ¡Ni una palabra!
spy-skip-guess = Saltar el intento
spy-skip-guess-note = Se revela el lugar y el espía pierde su intento.

spy-pass-card = Carta { $number } de { $count }
spy-pass-cancel = Nombre equivocado
spy-pass-peek = Un vistazo a la carta
spy-pass-vote = A votar: { $number } de { $count }
spy-pass-guess = El espía es { $name }, y ahora puede adivinar el lugar.

spy-moment = La hora de la verdad
spy-moment-note = Pon la pantalla a la vista de todos.
spy-reveal = Revelar
spy-votes = Votos
spy-voters = Votos de { $names }
spy-spy-is = El espía es
spy-tag = espía
spy-fate = { $fate ->
    [caught] ¡Te pillamos!
    [escaped] ¡Se escapó!
   *[known] Sin votación.
  }
spy-place-was = El lugar era
spy-guess-right = ¡El espía lo adivinó!
spy-guess-wrong = El espía dijo: { $place }
spy-next-round = Siguiente ronda
spy-table-wins = ¡Ganan los cazaespías!
spy-all-win = ¡Un punto para todos!
spy-shared-win = ¡{ $count } personas comparten la victoria!

spy-no-such-place = Ese lugar no está en la lista.
spy-name-another = Nombra a otra persona que siga en la partida.
spy-word-vote = votar, voto
spy-text-card = El lugar es: { $place }. No eres el espía.
spy-text-card-spy = Eres el espía. Descubre el lugar y disimula.
spy-text-places = Es uno de estos: { $places }
spy-text-talk = Hora de hablar. Empieza { $name }.
spy-text-vote = ¿Quién es el espía? { $players }
spy-text-voted = { $voter } votó a { $name }.
spy-text-caught = ¡Te pillamos! El espía es { $name }.
spy-text-escaped = El espía se escapó: es { $name }.
spy-text-unvoted = La ronda terminó sin votación. El espía era { $name }.
spy-text-guess = Ahora el espía puede adivinar el lugar.
spy-text-guessed = El espía dijo: { $place }
spy-text-place = El lugar era: { $place }

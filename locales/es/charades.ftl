charades-rule-1 = Dos equipos se turnan. Una persona representa la palabra, sin hacer ruido.
charades-rule-2 = Desliza hacia arriba si tu equipo acierta, y hacia abajo para saltarla.
charades-rule-3 = Cada palabra vale un punto. Gana el equipo que más sume.
charades-input = Quien actúa escribe «vamos», da pistas en el chat y escribe «acierto» o «saltar». Su equipo escribe las respuestas. Después, escribe el número de una palabra para corregirla, o «siguiente».

charades-setting-level = Nivel
charades-setting-level-easy = Fácil
charades-setting-level-medium = Medio
charades-setting-level-hard = Difícil
charades-setting-category = Categoría
charades-setting-category-all = Todas
charades-setting-category-animals = Animales
charades-setting-category-jobs = Oficios
charades-setting-category-sports = Deportes
charades-setting-category-actions = Acciones
charades-setting-category-things = Objetos
charades-setting-category-stories = Cuentos
charades-setting-rounds = Turnos por equipo
charades-setting-seconds = Segundos por turno
charades-setting-language = Idioma de las palabras
charades-setting-words = Palabras

charades-round = Ronda { $round } de { $rounds }
charades-team = Equipo { $team }
charades-total = { $team }: { $score }
charades-turn-of = Le toca al { $team }
charades-you-act = ¡A escena, { $name }!
charades-acts-next = Le toca a { $name }
charades-acting = Actúa { $name }
charades-part = { $part ->
    [actor] Solo gestos. ¡Ni un ruido!
    [guesser] Te toca adivinar. ¡En voz alta!
    [rival] No es tu equipo. ¡No ayudes!
   *[spectator] Solo adivina el { $team }.
  }
charades-move = Pasar a { $name } al { $team }
charades-move-hint = Toca un nombre para cambiarlo de equipo.
charades-how-up = { $way ->
    [tilt] Pantalla al techo
    [keys] Flecha arriba
   *[swipe] Desliza arriba
  }
charades-how-down = { $way ->
    [tilt] Pantalla al suelo
    [keys] Flecha abajo
   *[swipe] Desliza abajo
  }
charades-tilt = Inclinar
charades-tilt-upright = Endereza el teléfono
charades-tilt-denied = El navegador no permitió usar los sensores de movimiento, así que no se puede inclinar. Puedes deslizar o usar los botones.
charades-start = Empezar
charades-get-ready = ¡Prepárate!
charades-got = Acierto
charades-skip = Saltar
charades-list-skipped = Saltadas
charades-this-turn = este turno
charades-so-far = Palabras hasta ahora
charades-none-yet = Aquí saldrán las palabras acertadas y las saltadas.
charades-guess = O escribe tu respuesta
charades-warning = ¡{ $seconds } segundos!
charades-time-up = ¡Tiempo!
charades-result = { $points ->
    [0] Sin puntos para el { $team }
    [one] 1 punto para el { $team }
   *[other] { $points } puntos para el { $team }
  }
charades-correct-hint = ¿Un error? Toca una palabra para cambiarla de lista.
charades-acted = Actuó { $name }
charades-checking = Revisando las listas…
charades-to-result = Ver quién ganó

charades-team-empty = Cada equipo necesita al menos una persona.
charades-wrong = Esa no es la palabra.
charades-word-go = vamos, ya
charades-word-got = acierto, acertada
charades-text-ready = Le toca a { $name }, que escribe «vamos» para empezar.
charades-text-act = Representa esto: { $word }
charades-text-acting = Actúa { $name }.
charades-text-review = Se acabó el tiempo. Escribe el número de una palabra para corregirla, o «siguiente».
charades-text-got = { $number }. { $word }: acertada
charades-text-skipped = { $number }. { $word }: saltada
charades-text-team = Equipo { $team } ({ $names }): { $score }

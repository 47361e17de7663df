story-rule-1 = Han matado a alguien. Sigue las pistas y señala al culpable.
story-rule-2 = Elige una opción o escribe qué haces. Deciden tus habilidades y un dado oculto.
story-rule-3 = La gente recuerda lo que hiciste, y el tiempo no espera.
story-input = Escribe una letra de la A a la G, o qué haces con tus propias palabras. MÁS muestra otras acciones. PANEL abre PERSONAJE, MISIONES, CRÓNICAS, RELACIONES, MUNDO, HALLAZGOS y PARTIDA, y VOLVER lo cierra.
story-symbols = A a G opciones

story-setting-language = Idioma de la historia (requiere un modelo de lenguaje)

story-word-board = panel, panel de mando, comandos
story-word-character = personaje, inventario, habilidades
story-word-missions = misiones
story-word-lore = crónicas, cronicas
story-word-relations = relaciones, reputación, reputacion
story-word-world = mundo, mapa
story-word-discoveries = hallazgos, pistas, caso
story-word-settings = partida, estadísticas, estadisticas
story-word-more = más, mas
story-word-return = volver, atrás, atras
story-word-save = guardar
story-word-rewind = rebobinar
story-word-skip = saltar, omitir
story-word-begin = empezar, comenzar
story-word-easy = fácil, facil
story-word-normal = normal
story-word-hard = difícil, dificil

story-english-only = Sin un modelo de lenguaje, la historia se narra solo en inglés.
story-question = { $question ->
    [genre] ¿Qué tipo de historia?
    [tone] ¿Con qué tono?
    [themes] ¿De qué quieres que trate?
    [avoid] ¿Algo que prefieras evitar?
    [name] ¿Cómo se llama tu personaje?
   *[calling] ¿Qué se te da bien?
  }
story-question-note = { $question ->
    [genre] Si escribes otro género, hace falta un modelo de lenguaje.
    [tone] Da color al relato y decide cuántas desgracias ocurren.
    [themes] Es lo que te juegas en la historia. Puedes escribir varios temas.
    [avoid] Puedes escribir varias cosas. En toda historia hay un asesinato, y peligro.
    [name] Quédate con tu nombre o escribe otro.
   *[calling] Decide tus mejores habilidades y tu equipo.
  }
story-question-count = Pregunta { $number } de { $count }
story-question-input = Escribe una letra o tu propia respuesta. SALTAR omite esta pregunta, y EMPEZAR las omite todas.
story-genre = { $genre ->
    [fantasy] Fantasía
    [space] Ciencia ficción
    [noir] Novela negra
   *[horror] Terror gótico
  }
story-tone = { $tone ->
    [light] Ligero e irónico
    [grim] Sombrío
   *[earnest] Serio
  }
story-theme = { $theme ->
    [revenge] Venganza
    [redemption] Redención
    [love] Amor perdido
   *[loyalty] Lealtad
  }
story-avoid = { $topic ->
    [blood] Sangre y vísceras
    [romance] Romance
    [drink] Alcohol
   *[vermin] Ratas y arañas
  }
story-avoid-nothing = Nada
story-avoid-all = Todo esto
story-calling = { $calling ->
    [fighter] Combate: Fuerza y Maña
    [rogue] Picardía: Sigilo y Carisma
    [scholar] Estudio: Saber y Maña
   *[sleuth] Investigación: Intuición y Carisma
  }
story-wish-unmet = «{ $wish }» queda anotado para un modelo de lenguaje. Si no hay ninguno, la historia incluida sigue sin ello.
story-skip = Saltar
story-begin = Empezar ya
story-own-answer = O escribe tu respuesta

story-prose = { $text }
story-choice = { $key }) { $label }
story-choice-check = { $key }) { $label } [{ $skill }, { $odds }]
story-skill = { $skill ->
    [might] Fuerza
    [stealth] Sigilo
    [charm] Carisma
    [insight] Intuición
    [learning] Saber
   *[craft] Maña
  }
story-odds = { $odds ->
    [good] probable
    [poor] improbable
   *[even] incierto
  }
story-status = { $name } | { $place } | Día { $day } de { $days } | Salud { $health }/{ $most } | Dinero { $money }
story-mission-line = Misión: { $title } ({ $place })
story-mission-line-due = Misión: { $title } ({ $place }, hasta el día { $day })
story-turn-input = Escribe una letra o qué haces. También: MÁS, PANEL.
story-thinking = El narrador está escribiendo…
story-own-action = O escribe qué haces
story-read-as = Entendí: { $label }
story-unread = Eso no es nada que puedas hacer aquí, y el tiempo no ha pasado. Prueba con un verbo y un nombre en inglés, como «talk to», «go to» o «search».
story-day = Día
story-health = Salud
story-money = Dinero
story-by-day = hasta el día { $day }
story-scene = La historia
story-map = Mapa

story-change = * { $change }
story-checked = { $skill }: { $grade ->
    [disaster] desastre
    [failure] fracaso
    [narrow] éxito, pero con un precio
    [triumph] triunfo
   *[success] éxito
  }
story-skill-grew = { $skill } sube a { $value }
story-knack-gained = Ya puedes: { $knack }
story-knack = { $skill ->
    [might] arrancarle un secreto a un sospechoso
    [stealth] seguir a un sospechoso
    [charm] hacer las paces
    [insight] comprobar un rumor
    [learning] estudiar los archivos de una facción
   *[craft] crear una obra maestra
  }
story-health-changed = Salud { $change }
story-money-changed = Dinero { $change }
story-standing-changed = { $faction } { $change }
story-item-gained = Consigues: { $item }
story-item-lost = Ya no tienes: { $item }
story-remembers = { $name } lo recordará
story-lore-found = Nueva crónica: { $title }
story-lore-exposed = Resultó falsa: { $title }
story-mission-changed = { $state ->
    [done] Misión cumplida
    [failed] Misión fallida
    [reopened] Se abre otro camino
   *[active] Nueva misión
  }: { $title }
story-died = { $name } ha muerto
story-saved = Punto de guardado creado
story-rewound = De vuelta en el punto de guardado

story-board = Panel
story-page = { $page ->
    [character] Personaje
    [missions] Misiones
    [lore] Crónicas
    [relations] Relaciones
    [world] Mundo
    [discoveries] Hallazgos
    [settings] Partida
   *[more] Más acciones
  }
story-board-input = Escribe PERSONAJE, MISIONES, CRÓNICAS, RELACIONES, MUNDO, HALLAZGOS o PARTIDA. VOLVER te lleva a la historia.
story-settings-input = Escribe FÁCIL, NORMAL o DIFÍCIL. GUARDAR crea el punto de guardado, y REBOBINAR te devuelve a él.
story-return = Volver
story-heading = == { $title } ==
story-entry = - { $name }
story-entry-tagged = - { $name } ({ $tag })
story-entry-detail = { "  " }{ $detail }
story-section = { $section ->
    [skills] Habilidades
    [pack] Equipo
    [ties] Vínculos
    [active] En curso
    [closed] Terminadas
    [lore] Lo que has averiguado
    [factions] Facciones
    [people] Personas
    [places] Lugares
    [events] Sucesos
    [clues] Pruebas
    [suspects] Sospechosos
    [deeds] Tus decisiones
    [missed] Lo que te perdiste
   *[statistics] Estadísticas
  }
story-nothing-yet = Nada todavía.
story-out-of = { $count } de { $total }
story-knack-at = A partir de { $at }: { $knack }
story-item-use = { $kind ->
    [tonic] Recupera { $amount } de salud.
    [gear] Suma { $amount } a las tiradas de { $skill }.
    [masterpiece] Suma { $amount } a todas las tiradas.
   *[part] Un material. Con uno de cada tipo se hace un remedio.
  }
story-mission-kind = { $kind ->
    [main] misión principal
    [hidden] misión oculta
   *[side] misión secundaria
  }
story-mission-state = { $state ->
    [done] cumplida
   *[failed] fallida
  }
story-mission-next = Siguiente destino: { $place }.
story-mission-next-due = Siguiente destino: { $place }, hasta el día { $day }.
story-false = resultó falsa
story-band = { $band ->
    [hostile] hostil
    [wary] recelosa
    [friendly] amistosa
    [allied] aliada
   *[neutral] neutral
  }, { $value }
story-attitude = { $attitude ->
    [dead] ya no vive
    [grudge] te guarda rencor
    [trust] confía en ti
   *[none] aún duda
  }
story-held-by = En manos de: { $faction }
story-you-are-here = estás aquí
story-unvisited = sin visitar
story-on-day = día { $day }
story-fit = { $fit ->
    [fits] encaja con las pruebas
    [cleared] libre de sospecha
   *[unknown] faltan datos
  }
story-statistic = { $statistic ->
    [turns] Turnos
    [checks] Tiradas superadas
    [missions] Misiones cumplidas
    [lore] Crónicas halladas
    [places] Lugares visitados
   *[rewinds] Rebobinados
  }
story-difficulty = Dificultad
story-level = { $level ->
    [easy] Fácil
    [hard] Difícil
   *[normal] Normal
  }
story-save-point = Punto de guardado
story-save = Guardar aquí
story-rewind = Rebobinar
story-credit = El diseño sigue el Story Engine de Andraž Đurič (CC BY 4.0).

story-ending = Fin: { $title }
story-defeat = { $ending ->
    [fallen] Derrota: te quedaste sin salud.
    [late] Derrota: pasó el último día sin que señalaras al culpable.
   *[wrong] Derrota: acusaste a una persona inocente.
  }
story-after-defeat = { $option ->
    [again] Jugar otra vez en el mismo mundo
    [rewind] Rebobinar hasta el punto de guardado
    [new] Empezar otra historia
   *[reveal] Terminar aquí y leer las crónicas que te perdiste
  }
story-stopped = La historia queda sin terminar.

story-no-such-choice = Esa opción no existe. Elige una de la A a la { $last }.
story-say-length = Escribe qué haces, con entre 1 y { $most } caracteres.
story-name-length = Un nombre tiene de 1 a { $most } caracteres.
story-not-begun = La historia no ha empezado. Responde a la pregunta o escribe EMPEZAR.
story-already-begun = La historia ya ha empezado.
story-board-closed = El panel no está abierto.
story-cannot-save = Una historia perdida no se puede guardar. Rebobina o elige otra opción.

hub-word-menu = menú, menu
hub-word-restart = reiniciar
hub-word-help = ayuda, ?
hub-word-quit = salir
hub-word-finish = terminar
hub-word-language = idioma
hub-word-level = nivel
hub-word-players = jugadores
hub-word-set = ajustes
hub-word-yes = sí, si, s
hub-word-no = no, n
hub-word-x = x
hub-word-computer = 1, máquina, maquina, contra la máquina, contra la maquina, computadora, computador, ordenador
hub-word-pass = 2, turnos, por turnos, amigo, amiga

hub-language = Español
hub-language-spellings = español, espanol, castellano, spanish, spanisch, espagnol, španščina, spanscina
hub-language-ask = ¿Idioma? { $known }. Enter mantiene { $default }.
hub-language-unknown = Escribe el nombre o el código de un idioma que hable Parlor: { $known }.
hub-language-chosen = Jugaremos en español.
hub-language-in-use = Idioma: español.
hub-name-ask = ¿Cómo te llamas?
hub-name-ask-again = ¿Cómo te llamas? Enter mantiene { $name }.
hub-hello = ¡Hola, { $name }!

hub-menu-heading = Juegos
hub-menu-saved = { $game } (guardado)
hub-menu-exit = Salir
hub-menu-in-browser = Estos necesitan algo más que texto. Búscalos en la página de inicio de Parlor, en un navegador: { $games }.
hub-menu-ask = Escribe el número o el nombre de un juego, o X para salir.
hub-game-unknown = No existe el juego «{ $game }». Escribe un número o un nombre de la lista.
hub-needs-browser = { $game } necesita algo más que texto. Búscalo en la página de inicio de Parlor, en un navegador. Al ejecutar «parlor» verás el enlace.
hub-no-game = Primero elige un juego: escribe su número o su nombre.

hub-commands = En cualquier momento: AYUDA (con los ajustes), REINICIAR, TERMINAR, IDIOMA, MENÚ, SALIR.
hub-help-heading = Comandos
hub-help-menu = MENÚ sale del juego y muestra los demás.
hub-help-restart = REINICIAR empieza la partida de nuevo.
hub-help-finish = TERMINAR acaba la partida ya y revela sus secretos.
hub-help-set = AJUSTES muestra los ajustes del juego. Al cambiar uno, se empieza de nuevo.
hub-help-language = IDIOMA, seguido de un nombre o código, cambia el idioma.
hub-help-quit = SALIR cierra Parlor.
hub-quit-ask = ¿Quieres salir? Escribe sí o no.
hub-goodbye = ¡Hasta pronto!
hub-line-too-long = Una línea no puede pasar de { $max } caracteres.

hub-level-easy = fácil
hub-level-normal = normal
hub-level-hard = difícil
hub-level-unknown = El nivel debe ser fácil, normal o difícil.
hub-players-range = { $max ->
    [1] Este juego es para una sola persona.
   *[other] Indica un número de jugadores de 1 a { $max }, o los nombres de los demás separados por comas.
  }
hub-setting-fits-no-game = ningún juego admite { $key }={ $value }. Indica también el juego para saber qué permite.
hub-setup-level = La máquina (ahora { $level }): NIVEL fácil|normal|difícil
hub-setup-players = Personas en este teclado: JUGADORES 1..{ $max }, o JUGADORES y los nombres de los demás
hub-setup-setting = { $label } (ahora { $value }): AJUSTES { $key }={ $choices }
hub-setup-none = Este juego no tiene ajustes.
hub-opponent-ask = Escribe 1 para jugar contra la máquina, o 2 para jugar con alguien por turnos.

hub-pass = Le toca a { $name }. Que nadie más mire. Luego, pulsa Enter.
hub-over = La partida terminó. Escribe REINICIAR para jugar otra, o MENÚ.
hub-nothing-to-finish = No hay ninguna partida en curso. Escribe REINICIAR para empezar una, o MENÚ.
hub-abandoned = Esa partida se dio por terminada.
hub-suspended = Partida de { $game } guardada. Vuelve a elegir el juego para seguir.
hub-resumed = Aquí está tu partida guardada. REINICIAR empieza una nueva.
hub-other-deck = Esta partida conserva su idioma: { $language }. AJUSTES { $key }={ $code } empieza una en español.
hub-other-settings = Tu partida guardada tiene otros ajustes, así que una nueva ocupa su lugar.
hub-commitment = Compromiso: { $hash }
hub-seed = Semilla: { $seed }

hub-set-aside = La partida guardada «{ $name }» no pasó la comprobación. { $reason } Se conserva sin cambios como «{ $kept }».
hub-save-unreadable = No se puede leer: { $detail }.
hub-save-format = Tiene el formato { $format }, y este Parlor lee el formato { $newest }.
hub-save-other-game = Es de otro juego.

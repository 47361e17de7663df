optional = opcional
have-a-code = ¿Tienes un código?
room-code = Código de sala
show-as-tv = Usar esta pantalla como TV
pick-a-game = Elige un juego
text-mode = Modo texto
theme-name = { $theme ->
    [light] Claro
    [dark] Oscuro
   *[auto] Auto
  }
all-games = Todos los juegos
their-name = Su nombre
player-number = Jugador { $number }
make-room = Crear una sala
make-room-note = Tendrás un enlace y un código QR para tu gente. No hace falta app ni cuenta.
on-your-own = ¿A solas?
play-bots = Jugar con bots
play-one-device = En grupo en este dispositivo
play-in-room = Invitar a alguien a una sala
level = Máquina
max-players = Máx. de jugadores
lock-room = Bloquear la sala
list-room = Mostrar en el inicio
invite = Invitar o añadir TV
room-link = Enlace de la sala
copy = Copiar
copied = Enlace copiado.
copy-by-hand = Selecciona el enlace y cópialo.
open-tv = Abrir la vista de TV
other-address = Usar otra dirección
local-only = Solo este equipo puede abrir el enlace. Para tener invitados, Parlor debe escuchar en tu red local o iniciarse con --public-url.
nobody-joined = ¿Nadie logra entrar? Hay que usar la misma red wifi que el equipo con Parlor, y su firewall debe dejarlo pasar. Una red de hotel o de invitados puede aislar los dispositivos («client isolation»): evítalo compartiendo la conexión de un teléfono.
add = Añadir
bot-level = Nivel
add-built-in-bot = Añadir el bot integrado
model-bots-note = O un modelo, que dibuja cualquier palabra. Su proveedor ve los dibujos, los nombres y el chat.
sit-out = No jugar la próxima partida
hand-over = Pasar a otro dispositivo
hand-over-note = Abre esto en el otro dispositivo de { $name }, que tomará su asiento y sus puntos. El enlace vale una vez, por 10 minutos.
remove-note = { $name } y quien comparta su dispositivo saldrán de esta sala para siempre.
remove-reason = Dile por qué
block-network = Bloquear su red 10 minutos
block-warning = No podrá entrar nadie de esa red, que puede ser toda una casa o escuela. Quien ya esté dentro se queda.
room-title = Sala { $code }
end-game-note = La partida termina para todos, con los puntos como están.
keep-seat = Inicio (guardar mi asiento)
leave = Salir de la sala
leave-note = Dejas tu asiento y el resto sigue jugando.
pass-to = Pásalo a { $name }
pass-note = Que nadie más mire.
pass-ready = Soy { $name }
you-win = ¡Ganaste!
winners = { $count ->
    [one] ¡Gana
   *[other] ¡Ganan
  } { $names }!
game-ended = Partida interrumpida
your-place = Tu puesto: { $place } de { $count }
nobody-scored = Nadie sumó puntos.
show-code = Mostrarlo en esta pantalla
next-up = A continuación: { $names }
play-again = Otra partida
one-seat-a-device = { $kind ->
    [party] En este juego, quienes comparten dispositivo responden juntos, y todos reciben sus puntos de la noche.
   *[other] En este juego cada dispositivo tiene un solo asiento. Los demás necesitan su propio móvil.
  }
to-lobby = A la sala

app-name = Parlor
title = { $page } · Parlor
loading = Cargando
unreachable = No hay conexión con Parlor. Comprueba que estás en su misma red.
page-not-found = No hay nada en esta dirección.
load-failed = Esta parte no cargó. Reintentar
too-large = Eso pasa del límite de 1 MB. Envía menos a la vez.
try-again = Reintentar
go-home = Inicio
close = Cerrar
optional = opcional
fewer = { $label }: menos
more = { $label }: más

have-a-code = ¿Tienes un código?
room-code = Código de sala
join = Entrar
show-as-tv = Usar esta pantalla como TV
pick-a-game = Elige un juego
text-mode = Modo texto
language = Idioma
sound = Sonido
theme = Tema
theme-name = { $theme ->
    [light] Claro
    [dark] Oscuro
   *[auto] Auto
  }

all-games = Todos los juegos
your-name = Tu nombre
their-name = Su nombre
player-number = Jugador { $number }
make-room = Crear una sala
make-room-note = Tendrás un enlace y un código QR para tu gente. No hace falta app ni cuenta.
play = Jugar
play-computer = Contra la máquina
on-your-own = ¿A solas?
play-bots = Jugar con bots
play-one-device = En grupo en este dispositivo
play-in-room = Invitar a alguien a una sala
level = Máquina
level-name = { $level ->
    [easy] Fácil
    [hard] Difícil
   *[normal] Normal
  }
join-room = Entrar en la sala { $code }
who-is-here = Aquí { $count ->
    [one] está
   *[other] están
  } { $who }.
more-players = { $count } más
just-watch = Solo mirar
play-here = Mejor jugar aquí
join-as-new = Entrar como otra persona
agent-tab-seated = Esta pestaña tiene asiento en la sala { $code }. Los demás pueden entrar en { $link }.
reconnecting = Reconectando…

players = Jugadores ({ $count })
you = tú
host = Dirige la sala
watching = mirando
player-tag = { $tag ->
    [bot] bot
    [idle] bot inactivo
    [agent] agente
    [reconnecting] sin conexión
    [away] ausente
   *[left] se fue
  }
seat-more = Dar asiento a { $count } más
settings = Ajustes
change-game = Cambiar juego
max-players = Máx. de jugadores
switch-state = { $state ->
    [true] Sí
   *[false] No
  }
list-count = { $count ->
    [0] Ninguna
    [one] 1 entrada
   *[other] { $count } entradas
  }
list-built-in = Incluido
lock-room = Bloquear la sala
list-room = Mostrar en el inicio
start = Empezar
need-players = { $count ->
    [one] Falta una persona
   *[other] Faltan { $count } personas
  }…
waiting-for-host = Esperando a que { $name } empiece…

invite = Invitar o añadir TV
scan-or-go = Escanea o ve a
qr-code = Código QR del enlace
room-link = Enlace de la sala
copy = Copiar
copied = Enlace copiado.
copy-by-hand = Selecciona el enlace y cópialo.
open-tv = Abrir la vista de TV
other-address = Usar otra dirección
locked-note = Sala bloqueada: nadie más puede entrar ni mirar.
local-only = Solo este equipo puede abrir el enlace. Para tener invitados, Parlor debe escuchar en tu red local o iniciarse con --public-url.
nobody-joined = ¿Nadie logra entrar? Hay que usar la misma red wifi que el equipo con Parlor, y su firewall debe dejarlo pasar. Una red de hotel o de invitados puede aislar los dispositivos («client isolation»): evítalo compartiendo la conexión de un teléfono.

manage = Opciones para { $name }
add-seat = Añadir a alguien en este dispositivo
add = Añadir
add-bot = Añadir un bot
bot-level = Nivel
add-built-in-bot = Añadir el bot integrado
model-bots-note = O un modelo, que dibuja cualquier palabra. Su proveedor ve los dibujos, los nombres y el chat.
sit-out = No jugar la próxima partida
hand-over = Pasar a otro dispositivo
hand-over-note = Abre esto en el otro dispositivo de { $name }, que tomará su asiento y sus puntos. El enlace vale una vez, por 10 minutos.
remove = Expulsar a { $name }
remove-note = { $name } y quien comparta su dispositivo saldrán de esta sala para siempre.
remove-reason = Dile por qué
block-network = Bloquear su red 10 minutos
block-warning = No podrá entrar nadie de esa red, que puede ser toda una casa o escuela. Quien ya esté dentro se queda.

menu = Menú
room-title = Sala { $code }
pause = Pausar
go-on = Seguir
paused = En pausa
paused-note = Quien dirige la sala paró el reloj.
too-few = Faltan jugadores
too-few-note = El reloj se para hasta que alguien vuelva o entre.
end-game = Terminar la partida
end-game-note = La partida termina para todos, con los puntos como están.
keep-seat = Inicio (guardar mi asiento)
leave = Salir de la sala
leave-note = Dejas tu asiento y el resto sigue jugando.
back-note = Sigues en la partida. Para salir, usa el menú.
you-are-watching = Estás mirando, sin asiento
now-playing = Ya tienes asiento. ¡A jugar!
pass-to = Pásalo a { $name }
pass-note = Que nadie más mire.
pass-ready = Soy { $name }
your-turn = Te toca
turn-of = Turno de { $name }
seconds-left = { $seconds ->
    [one] Queda 1 segundo
   *[other] Quedan { $seconds } segundos
  }
scores = Puntos
place = { $place }.º
chat = Chat
chat-here = Di algo
send = Enviar
chat-reach = { $reach ->
    [close] ¡Casi!
    [some] solo quienes la saben
   *[withheld] solo tú lo ves
  }

you-win = ¡Ganaste!
winners = { $count ->
    [one] ¡Gana
   *[other] ¡Ganan
  } { $names }!
draw = Empate
game-ended = Partida interrumpida
points = { $points ->
    [one] 1 punto
   *[other] { $points } puntos
  }
your-place = Tu puesto: { $place } de { $count }
nobody-scored = Nadie sumó puntos.
code-hidden = El código de la sala está oculto.
show-code = Mostrarlo en esta pantalla
muted = en silencio
next-up = A continuación: { $names }
play-again = Otra partida
to-lobby = A la sala
fair-play = Juego limpio
fair-play-before = Todo el azar de la próxima partida sale de una semilla secreta ya fijada. Este es su hash SHA-256. La semilla se revela al final.
commitment = Compromiso

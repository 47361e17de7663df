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
fewer = { $label }: menos
more = { $label }: más

join = Entrar
language = Idioma
sound = Sonido
theme = Tema

your-name = Tu nombre
play = Jugar
play-computer = Contra la máquina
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
start = Empezar
need-players = { $count ->
    [one] Falta una persona
   *[other] Faltan { $count } personas
  }…
waiting-for-host = Esperando a que { $name } empiece…

scan-or-go = Escanea o ve a
qr-code = Código QR del enlace
locked-note = Sala bloqueada: nadie más puede entrar ni mirar.

manage = Opciones para { $name }
add-seat = Añadir a alguien en este dispositivo
add-bot = Añadir un bot
remove = Expulsar a { $name }

menu = Menú
pause = Pausar
go-on = Seguir
paused = En pausa
paused-note = Quien dirige la sala paró el reloj.
too-few = Faltan jugadores
too-few-note = El reloj se para hasta que alguien vuelva o entre.
end-game = Terminar la partida
back-note = Sigues en la partida. Para salir, usa el menú.
you-are-watching = Estás mirando, sin asiento
now-playing = Ya tienes asiento. ¡A jugar!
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

draw = Empate
points = { $points ->
    [one] 1 punto
   *[other] { $points } puntos
  }
code-hidden = El código de la sala está oculto.
muted = en silencio
fair-play = Juego limpio
fair-play-before = Todo el azar de la próxima partida sale de una semilla secreta ya fijada. Este es su hash SHA-256. La semilla se revela al final.
commitment = Compromiso

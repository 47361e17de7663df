home-tagline = Noche de juegos en cualquier pantalla. Elige uno y comparte el código.
home-promise = Sin cuentas, sin anuncios, sin nube.
live-counts = { $players ->
    [one] 1 persona
   *[other] { $players } personas
  } jugando en { $rooms ->
    [one] 1 sala
   *[other] { $rooms } salas
  }.
preferences = Sonido y tema

wish-heading = ¿A qué jugamos?
wish-any = Da igual
wish-people = Gente
wish-people-count = { $count ->
    [1] Solo yo
   *[other] Somos { $count }
  }
wish-devices = Móviles
wish-devices-way = { $devices ->
    [one] Solo uno
   *[each] Propios
  }
wish-time = Tiempo
wish-fits = { $count ->
    [one] Encaja 1 juego.
   *[other] Encajan { $count } juegos.
  }
wish-runs-over = Ninguno es tan corto. Estos se acercan.
wish-clear = Ver los { $count }

shelf = { $kind ->
    [party] Juegos de fiesta
    [arcade] Arcade
   *[classic] Clásicos
  }
shelf-misfits = Para otro grupo
player-range = { $more ->
    [0] { $max ->
        [one] 1 jugador
       *[other] { $max } jugadores
      }
   *[other] { $min }–{ $max } jugadores
  }
minutes = { $minutes } min
can-play-alone = O a solas
played-with = { $company ->
    [computer] Contra la máquina
    [bots] Con bots
   *[teams] Por equipos
  }
misfit = { $misfit ->
    [too-few] Mínimo { $min }
    [too-many] Máximo { $max }
   *[own-devices] Un móvil cada uno
  }

resume-heading = Sigue jugando
resume = Volver
resume-farm = Día { $day } · { $coins } { $coins ->
    [one] moneda
   *[other] monedas
  }
resume-season = Activa «Meta de temporada» para seguir.
room-stage = { $phase ->
    [lobby] En la sala
    [finished] Entre partidas
   *[playing] En juego
  }
open-rooms-heading = Salas abiertas
open-room = Sala de { $host } · { $players ->
    [one] 1 jugador
   *[other] { $players } jugadores
  }

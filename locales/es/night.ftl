night-title = Esta noche
night-pitch = Añade más juegos o deja que voten. Los puntos se suman de uno a otro.
night-after-games = { $count ->
    [one] Puntos de la noche tras un juego
   *[other] Puntos de la noche tras { $count } juegos
  }
night-points = Puntos de la noche
night-queue = A continuación
night-play-first = Jugar primero a { $game }
night-add = Añadir un juego
night-open-vote = Que voten todos
night-end = Terminar la noche
night-next = Siguiente: { $game }
night-your-place = Esta noche: puesto { $place }
night-arcade-gather = Reuníos ante una pantalla. Quien dirige la sala dice quién ha ganado.
night-arcade-play-here = Jugar en esta pantalla
night-arcade-who-won = ¿Quién ha ganado?
night-arcade-points = Quien gana recibe 5 puntos, y los demás, 1.
night-arcade-award = Dar los puntos
night-arcade-awarded = Anotado. Jugad otra vez o seguid adelante.
night-arcade-back = Volver a la sala
night-vote-title = ¿A qué jugamos ahora?
night-votes = { $count ->
    [one] 1 voto
   *[other] { $count } votos
  }
night-draw-lots = Echarlo a suertes
night-other-games = Otros juegos
night-call-off = Cancelar
night-vote-on-phone = ¡Vota en tu móvil!
night-tap-to-vote = Toca el juego que quieras.
night-voted = Voto contado. Aún puedes cambiarlo.
night-winners = { $count ->
    [one] ¡{ $names } gana la noche!
   *[other] ¡{ $names } ganan la noche!
  }
night-games = Los juegos de la noche
night-drawings = Los dibujos de la noche
night-save = Guardar el resumen
night-save-failed = Este dispositivo no pudo crear la imagen.
night-go-on = Seguir jugando
night-new = Nueva noche
night-new-note = Se borran los puntos y los dibujos de la noche. Todos siguen en la sala.
house-title = Para una clase o un directo
house-filter = Filtro familiar en nombres y chat
house-guesses-only = Chat solo para adivinar
house-hide-code = Ocultar el código
house-timers = Más tiempo
house-mute = Silenciar (los aciertos cuentan)
house-rename = Cambiar el nombre
house-new-name = Nombre nuevo
house-wipe-and-skip = Borrar este dibujo y saltar
gallery-wipe = Borrar este dibujo
gallery-wipe-note = Desaparece de todas las pantallas y del resumen de la noche.
gallery-title = Galería
gallery-caption = «{ $word }», de { $name }
gallery-save = Guardar «{ $word }», de { $name }

relay-rule-1 = Dibuja tu palabra secreta antes de que se acabe el tiempo.
relay-rule-2 = Quien sigue describe tu dibujo, y luego alguien dibuja esa descripción.
relay-rule-3 = Al final, todo el mundo ve en qué se ha convertido la palabra.
relay-input = Dibuja y escribe listo. Si te toca un dibujo, escribe qué es. Escribe retomar para cambiar lo entregado. Quien dirige la sala escribe siguiente para mostrar cada paso.

relay-setting-seconds = Segundos por turno
relay-setting-chain_length = Máximo de turnos por cadena, con móviles
relay-setting-hard_words = Palabras difíciles
relay-setting-full_palette = Todos los colores
relay-setting-language = Idioma de las palabras
relay-setting-words = Palabras

## A turn

relay-turn = Turno { $turn } de { $turns }
relay-draw-this = Dibuja esto:
relay-your-drawing = Tu dibujo
relay-what-is-it = ¿Qué es esto?
relay-picture = El dibujo que debes describir
relay-caption = Escribe lo que ves
relay-skip = Paso
relay-take-back = ¡Espera, aún no!
relay-no-peeking = Lápices en marcha. ¡No vale mirar!
relay-still-busy = Faltan { $count } por terminar
relay-wake = ¡Despierta el móvil, { $name }!
relay-not-here = { $name } no está
relay-passing-on = ¡Que pase el relevo!
relay-show-begins = ¡Empieza el espectáculo!

## The showing

relay-by = { $kind ->
    [drawing] { $name } dibujó
    [caption] { $name } vio
   *[word] Empezó como
  }
relay-steps = Los pasos de esta cadena
relay-blank = ¡Una hoja en blanco!
relay-nobody-drew = ¡Y nadie dibujó nada!
relay-fate = { $fate ->
    [survived] ¡Sobrevivió!
   *[changed] ¡Vaya giro!
  }
relay-host-turns = { $name } pasa las páginas
relay-next-chain = Otra cadena
relay-previous-chain = Cadena anterior
relay-chains = Todas las cadenas
relay-save = Guardar
relay-save-chain = Guardar esta cadena como imagen
relay-save-failed = Ahora no se ha podido guardar esta cadena. Prueba al final, donde están todas.
relay-pencils-down = ¡Lápices abajo!
relay-headline = { $count ->
    [0] ¡Así nacen los rumores!
    [one] ¡Una palabra llegó a la meta!
   *[other] ¡{ $count } palabras llegaron a la meta!
  }

## Refusals and the text face

relay-too-many = Si alguien comparte dispositivo, juegan { $max } como máximo. Dad un móvil a cada uno, o que algunos descansen.
relay-draw-it = En este turno toca dibujar. Dibuja y avisa cuando termines.
relay-word-resume = retomar
relay-text-draw = Dibuja esto y escribe listo: { $text }
relay-text-caption = Mira el dibujo y escribe qué es.
relay-text-done = Has terminado. Escribe retomar para cambiarlo.
relay-text-chain = Cadena { $chain } de { $count }
relay-text-word = Empezó como: { $text }
relay-text-drew = { $name } lo dibujó.
relay-text-wrote = { $name } escribió: { $text }
relay-bot-hard-words = El bot integrado solo dibuja cosas sencillas que conoce, así que se dejará buena parte de estas palabras.

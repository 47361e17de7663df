sentence-builder-rule-1 = La máquina empieza el cuento con una frase.
sentence-builder-rule-2 = Añade una frase tuya, y ella sigue a partir de ahí.
sentence-builder-rule-3 = Nadie pierde. Termina el cuento cuando quieras, y guárdalo.
sentence-builder-input = Escribe una frase. FIN cierra el cuento, CUENTO lo muestra entero y PASO cede la pluma a otra persona.
sentence-builder-setting-language = Idioma del cuento

sentence-builder-word-end = fin, el fin, colorín colorado, colorin colorado
sentence-builder-word-pass = paso, pasar, yo paso
sentence-builder-word-story = cuento, historia

sentence-builder-english-only = No hay un modelo de lenguaje escribiendo, así que la máquina solo lee y escribe en inglés.
sentence-builder-line = { $name }: { $text }
sentence-builder-prose = { $text }
sentence-builder-narrator = Narrador
sentence-builder-thinking = El narrador está escribiendo…
sentence-builder-prompt = { $name }, escribe la siguiente frase.
sentence-builder-cast-line = En el cuento: { $cast }
sentence-builder-starters-line = ¿No se te ocurre? Prueba con: { $starters }
sentence-builder-may-end = Este sería un buen final. Escribe FIN, o sigue con el cuento.
sentence-builder-the-end = Fin
sentence-builder-authors = De { $names }, con el narrador
sentence-builder-length = Un cuento de { $count ->
    [one] { $count } frase
   *[other] { $count } frases
  }

sentence-builder-empty = Escribe una frase que tenga al menos una palabra.
sentence-builder-too-long = Es demasiado larga. No puede pasar de { $most } caracteres.
sentence-builder-one-sentence = ¡Una frase por turno! Guarda el resto para el próximo.
sentence-builder-unprintable = La frase tiene caracteres que no se pueden mostrar.
sentence-builder-not-your-turn = { $name } tiene la pluma.
sentence-builder-nobody-to-pass-to = No hay nadie más a quien ceder la pluma.
sentence-builder-not-begun = Primero escribe una frase. Luego podrás terminar el cuento.

sentence-builder-starter-suddenly = De repente,
sentence-builder-starter-luckily = Por suerte,
sentence-builder-starter-sadly = Por desgracia,
sentence-builder-starter-meanwhile = Mientras tanto,
sentence-builder-starter-morning = A la mañana siguiente,
sentence-builder-starter-midnight = A medianoche,
sentence-builder-starter-door = Tras la puerta había
sentence-builder-starter-sky = Del cielo cayó
sentence-builder-starter-secret = Nadie sabía que
sentence-builder-starter-along = Entonces llegó
sentence-builder-starter-found = { $name } encontró
sentence-builder-starter-shouted = { $name } gritó:
sentence-builder-starter-decided = { $name } decidió
sentence-builder-starter-wanted = { $name } quería

sentence-builder-tale = El cuento
sentence-builder-cast = El reparto
sentence-builder-cast-empty = Aquí se reúnen personajes, lugares y cosas.
sentence-builder-role = { $role ->
    [person] persona
    [creature] criatura
    [place] lugar
    [food] comida
   *[thing] cosa
  }
sentence-builder-gone = ya no está
sentence-builder-chapter = { $chapter ->
    [trouble] El enredo
    [turn] El giro
    [resolution] Final feliz
   *[setup] El comienzo
  }
sentence-builder-your-sentence = Tu frase
sentence-builder-placeholder = ¿Qué pasa después?
sentence-builder-add = Añadir la frase
sentence-builder-starters = Formas de empezar
sentence-builder-more-starters = Otras ideas
sentence-builder-pass = Paso
sentence-builder-end = Terminar
sentence-builder-end-ask = ¿Dejas que el narrador escriba la última frase?
sentence-builder-end-yes = Sí, terminar
sentence-builder-end-no = Seguir
sentence-builder-save = Guardar cuento

editor-note = { $kind ->
    [words] Pégalas o escríbelas, una por línea o separadas por comas, o elige un archivo. Los demás nunca ven la lista.
    [dilemmas] Pégalas o escríbelas, una por línea con | entre las dos opciones, o elige un archivo de dos columnas.
   *[questions] Pégalas o escríbelas, con un asterisco tras la respuesta correcta. O elige un archivo: CSV, Excel, Kahoot, Blooket, Quizizz, Moodle u Open Trivia DB.
  }
editor-example = { $kind ->
    [words] faro, oso polar, tienda
    [dilemmas] Volar | Ser invisible
   *[questions] Q: ¿Qué planeta tiene anillos? | Marte | Saturno* | Venus
  }
editor-pick-file = Elegir un archivo
editor-template = Plantilla
editor-built-in = El paquete incluido
editor-by-hand = { $count ->
    [0] De una en una
   *[other] Volver a las mías ({ $count })
  }
editor-too-large = El archivo ocupa más de { $megabytes } MB. Elige uno más pequeño o divídelo.
editor-read = Leídas: { $count }{ $skipped ->
    [0] { "" }
   *[other] , omitidas: { $skipped }
  }
editor-more = y { $count } más
editor-add-to = Añadir a las mías ({ $count })
editor-edit = Editar
editor-use = { $count ->
    [one] Usar esta
   *[other] Usar estas { $count }
  }
editor-use-built-in = Usar el paquete incluido
editor-use-none = No usar ninguna
editor-import = Importar
editor-export = Exportar
editor-keep = Conservar
editor-pack-name = Nombre del paquete
editor-save = Guardar
editor-replace = Reemplazar
editor-was-kept = «{ $name }» queda en este dispositivo.
editor-kept = En este dispositivo
editor-forget = Borrar «{ $name }»
editor-forget-note = Desaparecerá de este dispositivo. Expórtalo antes si quieres una copia.
editor-unsaved = El almacenamiento de este navegador está lleno o bloqueado y el paquete no se puede conservar aquí. Expórtalo.
editor-search = Buscar
editor-page = Página { $page } de { $pages }
editor-page-before = Página anterior
editor-page-after = Página siguiente
editor-entry = Entrada { $number }
editor-add = Añadir una
editor-remove = Quitar la entrada { $number }
editor-restore = Deshacer
editor-question = Pregunta
editor-answer = Respuesta { $number }
editor-is-right = La respuesta { $number } es correcta
editor-add-answer = Añadir una respuesta
editor-remove-answer = Quitar la respuesta { $number }
editor-open-note = Con una respuesta, se dice o se escribe. Con varias, se elige.
editor-explanation = Explicación (opcional)
editor-seconds = Segundos (0: como las demás)
editor-pictures-note = Añade fotos de este dispositivo y pon a cada una su pregunta y su respuesta.
editor-add-pictures = Añadir imágenes
editor-pick-picture = Elegir una imagen
editor-what-is-this = ¿Qué es esto?

reaction-name = Reflejos
reaction-tagline = Espera al verde y adelántate.
sumo-name = Sumo
sumo-tagline = Empuja a los demás fuera del círculo.
tug-of-war-name = Tira y afloja
tug-of-war-tagline = Toca más rápido que el otro lado. Cada dedo cuenta.
tower-defense-name = Defensa de torres
tower-defense-tagline = Construye junto al camino y resiste cada oleada.
quiz-name = Concurso
quiz-tagline = Cuatro respuestas y un reloj, a solas o por equipos.
farm-name = Granja
farm-tagline = Planta, riega, duerme y vende la cosecha.
arcade-restart = Reiniciar
arcade-to-start = Opciones
arcade-make = Crea el tuyo
arcade-maker = { $game } a tu manera
arcade-maker-note = Obtienes un archivo que funciona en cualquier navegador, sin red.
arcade-preview = Vista previa
arcade-reset = Volver a lo predeterminado
arcade-download = Descargar
arcade-title = Título
arcade-allows-text = un texto de { $most } caracteres como máximo
arcade-allows-number = un número entero de { $least } a { $most }
arcade-allows-switch = true o false
arcade-allows-choice = uno de estos valores: { $options }
arcade-allows-points = de { $least } a { $most } puntos, cada uno con x de 0 a { $width } e y de 0 a { $height }
arcade-allows-questions = una lista con al menos una pregunta: QUESTIONS en un archivo, o --pack
arcade-bad = «{ $key }» admite { $allowed }.
arcade-unknown = No existe el ajuste «{ $key }». Los ajustes son: { $known }.
arcade-bad-question = Pregunta { $number }: { $part ->
    [other] tiene «{ $other }» y solo admite question, answers, correct, explanation, seconds y picture.
    [question] «question» admite un texto entre comillas.
    [answers] «answers» admite de 2 a 8 textos, cada uno entre comillas.
    [correct] «correct» admite la posición de la respuesta correcta, de 0 a { $last }.
    [explanation] «explanation» admite un texto entre comillas.
    [seconds] «seconds» admite un número entero de 5 a 300.
   *[picture] «picture» admite una URI data: de un JPEG, PNG, GIF o WebP.
  }
arcade-no-pack = Este juego no tiene preguntas, así que no admite --pack.
arcade-file-note =
    Cámbialos en un editor de texto, guarda y vuelve a abrir el archivo. Conserva las comillas y las comas.
    Escribe el signo «menor que» como \u003c.
arcade-file-questions = «correct» es la posición de la respuesta correcta, contando desde 0. «explanation» es opcional.
arcade-file-large = Con tantas preguntas el archivo ocupa { $kilobytes } KB, y no los { $most } habituales como máximo. Funciona igual.
arcade-file-trouble = Hay que corregir los ajustes
arcade-file-slip = Hay un error en la línea { $line } de este archivo, o justo antes. Busca una coma, unas comillas o un corchete que falten. El navegador dice: { $detail }
arcade-file-missing = Falta el bloque que empieza por «const SETTINGS».
arcade-file-mend = Abre este archivo en un editor de texto, corrige el bloque del principio, guarda y recarga.

pack-question-blank = Falta la pregunta.
pack-question-long = La pregunta tiene más de { $limit } caracteres.
pack-answers-none = La pregunta no tiene respuestas.
pack-answers-one = Solo hay una respuesta. Añade al menos otra para poder elegir.
pack-answers-many = Hay más de { $limit } respuestas.
pack-answer-blank = La respuesta { $number } está vacía.
pack-answer-long = La respuesta { $number } tiene más de { $limit } caracteres.
pack-answer-twice = La respuesta «{ $value }» aparece dos veces.
pack-right-missing = Ninguna respuesta está marcada como correcta.
pack-right-unknown = Como respuesta correcta figura «{ $value }», pero esa respuesta no existe.
pack-explanation-long = La explicación tiene más de { $limit } caracteres.
pack-seconds = El tiempo límite «{ $value }» no es un número de segundos entre { $min } y { $max }.
pack-option-blank = Una de las dos opciones está vacía.
pack-option-long = Una opción tiene más de { $limit } caracteres.
pack-options-same = Las dos opciones son iguales.

pack-empty = No hay nada que leer: el archivo o el texto no tiene entradas.
pack-unusable = No se puede usar nada. { $place }: { $reason }

cli-ready = Parlor está listo: { $url }
cli-how-to-join = Abre el enlace o escanea el código y elige un juego. Tus invitados deben estar en la misma red.
cli-local-only = Solo este equipo puede abrir ese enlace. Para tener invitados, conéctate a una red y omite --bind, o indica --public-url.
cli-other-addresses = Otras direcciones: { $urls }
cli-running = Escuchando en { $address }. Las partidas se guardan en { $path }. Ctrl+C para detener.

cli-players = { $count ->
    [one] 1 jugador
   *[other] { $count } jugadores
  }
cli-players-range = { $min }-{ $max } jugadores

cli-port-in-use = el puerto { $port } está en uso. Cierra el programa que lo ocupa o usa --port { $other }.
cli-port-forbidden = este usuario no puede escuchar en el puerto { $port }. Elige uno mayor que 1023 con --port.
cli-cannot-listen = no se puede escuchar en { $address }: { $detail }. Indica en --bind una dirección de este equipo, u omítelo.
cli-data-unwritable = no se puede escribir en la carpeta de datos { $path }: { $detail }. Dale permiso de escritura o elige otra con --data DIR.
cli-saves-unwritable = no se puede escribir en { $path }: { $detail }. El juego sigue sin guardarse. Dale permiso de escritura o elige otra carpeta con --data DIR.
cli-backup-done = Copia de seguridad guardada en { $path }.
cli-backup-exists = { $path } ya existe. Elige otro nombre para la copia.
cli-backup-failed = no se puede escribir la copia { $path }: { $detail }
cli-backup-no-database = no hay ninguna base de datos en { $path }. Indica la carpeta del servidor con --data DIR.
cli-nats-failed = no se puede usar NATS en { $address }: { $detail }. Inícialo con nats-server -js o corrige --nats.
cli-expected-nats = --nats espera una dirección como nats://127.0.0.1:4222, o varias separadas por comas
cli-data-damaged = la base de datos { $path } está dañada ({ $detail }) y se dejó como estaba. Restaura una copia de seguridad o muévela a otro lugar para empezar de cero.
cli-data-newer = la base de datos { $path } tiene el formato { $format }, y este Parlor lee hasta el { $newest }. Actualiza Parlor o elige otra carpeta con --data DIR.
cli-failed = no se pudo ejecutar el servidor: { $detail }.

cli-config-invalid = { $path } no es válido: { $detail }. Consulta las claves en `parlor serve --help`, y los modelos y presupuestos en parlor.example.toml.
cli-config-line = línea { $line }: { $detail }
cli-expected-address = se esperaba una dirección IP como 0.0.0.0 o 127.0.0.1, sin puerto
cli-expected-network = se esperaba una dirección IP o una red como 10.0.0.0/8
cli-expected-duration = se esperaba una duración como 90s, 10m, 6h o 30d
cli-expected-path = se esperaba una ruta como /games, con letras, dígitos, guiones, puntos y guiones bajos
cli-expected-setting = se esperaba CLAVE=VALOR, como level=hard
cli-expected-url = se esperaba una dirección como https://games.example.org, sin parámetros de consulta

cli-model-invalid = el modelo «{ $id }» no es válido: { $cause }.
cli-model-id-taken = el id de modelo «{ $id }» ya está en uso. Dale a cada modelo un id propio.
cli-model-no-key = se omite el modelo «{ $id }» porque la variable { $variable } no está definida.
cli-model-id = su id solo puede tener letras, dígitos, guiones, puntos y guiones bajos
cli-model-name = su nombre (name) debe tener de 1 a { $max } caracteres
cli-model-url = su url debe empezar con http:// o https://
cli-model-key-env = key_env es el nombre de una variable de entorno, como OPENAI_API_KEY, y no la clave
cli-model-key = su clave tiene caracteres que una cabecera no admite
cli-model-timeout = timeout_seconds debe ser mayor que 0 y no pasar de { $max }

cli-bench-word = { $word }: { $verdict }
cli-bench-failed = sin dibujo tras { $seconds } s; motivo: { $cause }
cli-bench-unjudged = el reconocedor no conoce la palabra, { $seconds } s
cli-bench-judged = { $percent }%, { $result ->
    [passed] aprobado
    [top] primera opción, pero cerca de { $rival }
   *[missed] confundido con { $rival }
  }, { $seconds } s
cli-bench-summary = { $model } dibujó { $drawn } de { $words ->
    [one] 1 palabra
   *[other] { $words } palabras
  }. Primera opción entre la palabra y otras 60: { $top }. Por encima del umbral del 75%: { $passed }. Tiempo hasta empezar a dibujar: mediana { $median } s, máximo { $longest } s.
cli-bench-sheet = Los dibujos están en { $path }. Al juez se le puede engañar, así que míralos.

cli-output-failed = no se puede escribir la salida: { $detail }. Revisa adónde va.
cli-file-unwritable = no se puede escribir { $path }: { $detail }. Elige otra ruta.
cli-not-a-drawing = la línea { $line } de { $path } no es un dibujo: { $detail }. Cada línea es un objeto JSON cuyo «drawing» es una lista de trazos, [[x, …], [y, …]].
cli-file-unreadable = no se puede leer { $path }: { $detail }. Revisa la ruta.
cli-file-too-large = { $path } supera el límite de { $megabytes } MB. Comprueba que sea el archivo correcto.
cli-file-not-text = { $path } no es texto UTF-8 ni UTF-16. Guárdalo como UTF-8.
cli-not-a-transcript = { $path } no es un registro de partida: { $detail }. Guarda uno desde la pantalla de resultados de un juego.
cli-verified = El registro cuadra: { $actions ->
    [one] un evento de { $game } reproduce
   *[other] { $actions } eventos de { $game } reproducen
  } su resultado, a partir de la semilla del compromiso { $commitment }.
cli-verified-totals = El registro cuadra con la semilla del compromiso { $commitment }. En { $game } el voto es secreto, así que solo contiene totales, que no se pueden reproducir.
cli-as-written = { $text }
cli-warning = aviso: { $text }
cli-made = Se ha escrito { $path } ({ $kilobytes } KB). Ábrelo en cualquier navegador; no necesita red.
cli-make-unknown = «{ $game }» no es un juego arcade. Se pueden convertir en archivo: { $known }.
cli-make-skipped = Se omite { $place }: { $reason }
cli-make-failed = No se ha podido crear el archivo: { $detail }

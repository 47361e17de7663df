game-unknown = No hay ningún juego llamado «{ $game }». Los juegos son: { $known }.
game-in-page-only = { $game } es un juego arcade: se juega en el navegador y no tiene salas. Abre /play/{ $game }.
game-unreadable = El juego no puede leer eso: { $detail }.
game-player-count = { $min ->
    [1] Este juego necesita un jugador
   *[other] Este juego necesita al menos { $min } jugadores
  } y admite como máximo { $max }; hay { $count ->
    [one] uno
   *[other] { $count }
  }.
game-rules-unknown = Esta partida se jugó con la versión { $rules } de las reglas, y este Parlor conoce hasta la { $newest }. Actualiza Parlor.
game-over = La partida terminó.
game-not-seated = En esta partida estás mirando, no jugando.
game-thinking = La máquina sigue escribiendo. Espera un momento.
game-not-your-turn = No es tu turno.
game-waiting-for-players = Faltan jugadores para la partida.
game-no-such-cell = Indica una casilla de { $first } a { $last }.
game-cell-taken = { $cell } está ocupada. Elige una casilla vacía.
game-to-move = Le toca a { $name } ({ $mark }).
game-played = { $name } juega en { $place }.
game-won = ¡Gana { $name }!
game-drawn = Empate.
game-score = { $name }: { $score }
event-out-of-order = Su hora no encaja con los eventos que lo rodean.
event-not-possible = No puede ocurrir en ese momento de la partida.

settings-not-an-object = Los ajustes deben ser un objeto JSON.
setting-unknown = No existe el ajuste «{ $key }». { $count ->
    [0] Este juego no tiene ninguno.
   *[other] Los ajustes son: { $known }.
  }
setting-choice = «{ $key }» debe ser uno de estos valores: { $options }.
setting-number = «{ $key }» debe ser un número entero de { $min } a { $max }.
setting-switch = «{ $key }» debe ser true o false.
setting-text = «{ $key }» debe ser un texto de { $max } caracteres como máximo.
setting-list = «{ $key }» debe ser una lista de { $max } textos como máximo.
setting-entries = «{ $key }» debe ser una lista de { $max } entradas como máximo, cada una con los campos de su esquema.
setting-unsupported = «{ $key }» no se puede cambiar.

words-too-few = La lista tiene { $count ->
    [one] una palabra
   *[other] { $count } palabras distintas
  } y necesita al menos { $min }. Separa las palabras con comas o saltos de línea, o añade más.
words-too-long = La entrada { $place }, «{ $start }…», tiene más de { $max } caracteres. Acórtala o separa las palabras con comas.
words-no-letters = La entrada { $place }, «{ $start }», no tiene letras ni números, así que nadie podría adivinarla. Quítala.

## Party games

party-as-written = { $text }
party-round = Ronda { $round } de { $rounds }
party-waiting-for = Esperando a: { $names }
party-not-now = Eso no se puede hacer en este momento de la partida.
party-moved-on = La partida ya ha avanzado.
party-blank = Escribe algo primero.
party-too-long = Es demasiado largo. Usa { $max } caracteres como máximo.
party-bad-entry = Entrada { $place }: { $reason }
party-word-next = siguiente
party-word-done = listo, lista, hecho
party-word-skip = saltar
party-word-reveal = revelar

verify-format = El registro tiene el formato { $format }, y este Parlor lee el formato { $newest }.
verify-seed = La semilla no coincide con el compromiso.
verify-terms = Las reglas, los ajustes, el mazo, los jugadores o los nonces no coinciden con el hash que los vincula.
verify-action = La acción { $number } no se puede reproducir: { $reason }
verify-chain = Las acciones no coinciden con el hash de la cadena: se cambió, añadió o quitó alguna.
verify-totals = El hash de la cadena corresponde a otros totales o a otro resultado.
verify-unfinished = Las acciones se acaban antes del final de la partida.
verify-outcome = Las acciones llevan a un resultado distinto del registrado.

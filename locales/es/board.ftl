board = Tablero
board-finish = Terminar
board-played = { $name } juega en { $place }.

party-done = Listo
party-done-count = { $done } de { $count } listos
party-next = Siguiente
party-waiting-for-one = Esperando a { $name }…

board = Tablero
board-finish = Terminar
board-played = { $name } juega en { $place }.

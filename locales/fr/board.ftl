board = Plateau
board-finish = Terminer
board-played = { $name } a joué en { $place }.

board = Igralna plošča
board-finish = Končaj
board-played = { $name } odigra { $place }.

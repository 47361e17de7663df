board = Spielfeld
board-finish = Beenden
board-played = { $name } setzt auf { $place }.

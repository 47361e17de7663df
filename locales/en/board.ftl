# What the boards of several games share.

board = Board
board-finish = Finish
board-played = { $name } played { $place }.

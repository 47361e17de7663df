# Each game's name and one line about it, for the catalogue.

sketch-name = Sketch
sketch-tagline = One player draws. Everyone else races to guess.

tic-tac-toe-name = Tic-Tac-Toe
tic-tac-toe-tagline = Three in a row, against a friend or the computer.

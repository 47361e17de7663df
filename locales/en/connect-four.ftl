connect-four-rule-1 = Take turns to drop a disc into a column.
connect-four-rule-2 = Four in a row wins: across, down or diagonal.
connect-four-rule-3 = A full board with no four is a draw.
connect-four-input = Type a column, from 1 to 7.
connect-four-symbols = ⚪ empty, 🔴 red, 🟡 yellow

connect-four-setting-opener = Who goes first
connect-four-setting-opener-computer = Computer
connect-four-setting-opener-player = Red
connect-four-setting-opener-random = Coin toss

connect-four-no-such-column = Name a column from 1 to 7.
connect-four-column-full = Column { $column } is full. Pick another.
connect-four-dropped = { $name } played column { $column }.
connect-four-line-down = Four in a row, down column { $column }.
connect-four-line-across = Four in a row, across columns { $from } to { $to }.
connect-four-line-diagonal = Four in a row, diagonally from column { $from } to { $to }.

## For screen readers

connect-four-column = Column { $column }, from the bottom: { $discs }
connect-four-column-empty = Column { $column }, empty
connect-four-disc = { $seat ->
    [0] red
   *[other] yellow
  }

## A list of columns that is given to the solver

connect-four-list-no-column = Move { $number }, “{ $typed }”, is not a column from 1 to 7.
connect-four-list-full = Move { $number } is in column { $column }, which is full.
connect-four-list-after-win = Move { $number } comes after the game was won.

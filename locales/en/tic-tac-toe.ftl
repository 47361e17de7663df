tic-tac-toe-rule-1 = Take turns to mark a square.
tic-tac-toe-rule-2 = Three in a row wins: across, down or diagonal.
tic-tac-toe-rule-3 = A full board with no row is a draw.
tic-tac-toe-input = Type a square, such as B2.
tic-tac-toe-symbols = ⬜ empty, ❌ cross, ⭕ nought

tic-tac-toe-setting-opener = Who goes first
tic-tac-toe-setting-opener-computer = Computer
tic-tac-toe-setting-opener-player = Crosses
tic-tac-toe-setting-opener-random = Coin toss

tic-tac-toe-cell = { $mark ->
    [0] cross
    [1] nought
   *[other] empty
  }

gomoku-rule-1 = Take turns to place a stone.
gomoku-rule-2 = Five or more in a row wins: across, down or diagonal.
gomoku-rule-3 = Watch out for three with both ends free: block it!
gomoku-input = Type a square from A1 to I9, such as E5.
gomoku-symbols = ⬜ empty, ❌ cross, ⭕ nought

gomoku-setting-opener = Who goes first
gomoku-setting-opener-computer = Computer
gomoku-setting-opener-player = Crosses
gomoku-setting-opener-random = Coin toss

gomoku-line = { $count } in a row, from { $first } to { $last }.
gomoku-cell = { $stone ->
    [0] cross
    [1] nought
   *[other] empty
  }
gomoku-tap-again = Tap again to place your stone.

checkers-rule-1 = Step diagonally forward. The far row makes a king.
checkers-rule-2 = Jump over a piece to take it. If you can take, you must.
checkers-rule-3 = Leave the other side with no move, and you win.
checkers-input = Type where from and where to, such as D1 C2, or only where to if one piece can go there. K marks a king, and ! a piece that must take.
checkers-symbols = ⬜ empty, ⚫ black, ⚪ white
checkers-word-to = to

checkers-setting-opener = Who goes first
checkers-setting-opener-computer = Computer
checkers-setting-opener-player = Black
checkers-setting-opener-random = Coin toss

## Refusals

checkers-type-a-move = Type where from and where to, such as D1 C2.
checkers-not-your-piece = You have no piece on { $cell }.
checkers-not-diagonal = Pieces move diagonally, on the dark squares.
checkers-backwards = Only a king can go backward.
checkers-too-far = Go one square, or jump over one of the other side’s pieces.
checkers-must-take = { $count ->
    [one] The piece on { $from } must take, by jumping to { $to }.
   *[other] A piece must take: jump from { $from } to { $to }, or from { $otherFrom } to { $otherTo }.
  }

## Play

checkers-moved = { $name } moved from { $from } to { $to }.
checkers-took = { $name } jumped from { $from } to { $to } and took { $over }.
checkers-crowned = The man on { $cell } is now a king.
checkers-pieces = Pieces left: ⚫ { $black }, ⚪ { $white }.
checkers-draw-in = A draw in { $count ->
    [one] one move
   *[other] { $count } moves
  }, unless a man moves or a piece is taken.
checkers-blocked = { $name } has no move left.
checkers-no-progress = Only kings have moved for { $count } moves, and nothing was taken.

## The board

checkers-piece = { $seat ->
    [0] black
   *[other] white
  } { $rank ->
    [king] king
   *[man] man
  }{ $state ->
    [chosen] , picked up
    [bound] , must take
   *[other] {""}
  }
checkers-empty = empty
checkers-target = empty, move here
checkers-hint-pick = Pick a piece, then where it goes.
checkers-hint-take = You can take, so you must!
checkers-stuck = The piece on { $cell } has nowhere to go.
checkers-drawn = A draw: the kings only shuffled
checkers-won-by-block = No move left: { $name } wins!

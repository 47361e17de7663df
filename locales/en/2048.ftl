game-2048-rule-1 = Swipe or use the arrow keys to slide all the tiles.
game-2048-rule-2 = Two equal tiles merge into one of twice the size.
game-2048-rule-3 = Make 2048 before you run out of moves.
game-2048-input = Type up, down, left or right, or w, s, a or d. Type hint for a suggestion.
game-2048-symbols = · empty

## Typed words

game-2048-word-hint = hint, h
game-2048-word-finish = finish, done

## Refusals

game-2048-blocked = Nothing can slide { $direction }. Try another way.
game-2048-not-asked = No hint has been asked for.
game-2048-not-won = You can finish once you have made 2048.

## Play

game-2048-slid = Slid { $direction }{ $points ->
    [0] {""}
   *[other] {" "}for { $points } points
  }. A new { $tile } is at { $cell }.
game-2048-standing = Score: { $score }. Moves: { $moves }.
game-2048-suggestion = Hint: slide { $direction }.
game-2048-thinking = Thinking…
game-2048-prompt = Type up, down, left or right (w, s, a, d), or hint.
game-2048-prompt-won = You have made 2048 and won! Play on, or type finish.
game-2048-won = You win, with { $score } points!
game-2048-lost = No moves left. You scored { $score }.
game-2048-stopped = You stopped at { $score } points.

## The board

game-2048-score = Score
game-2048-best = Best
game-2048-moves = Moves
game-2048-hint = Hint
game-2048-empty = empty
game-2048-begin-touch = Swipe to begin
game-2048-begin-keys = Press an arrow key
game-2048-next = Next goal: { $tile }
game-2048-play-on = You won! Play on?
game-2048-direction = { $direction ->
    [up] up
    [down] down
    [left] left
   *[right] right
  }
game-2048-slide = Slide { game-2048-direction }
game-2048-try = Hint: slide { game-2048-direction }
game-2048-stuck = No moves left

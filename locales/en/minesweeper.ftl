minesweeper-rule-1 = Dig up every square that hides no bomb.
minesweeper-rule-2 = A number counts the bombs in the squares around it.
minesweeper-rule-3 = Flag the bombs that you find. Digging one loses.
minesweeper-input = Type a square to dig it, such as B2. “flag B2” plants a flag or lifts it. Type a number’s square to dig all around it, once its bombs are flagged.
minesweeper-symbols = □ hidden, 💣 bomb, 🚩 flag, ⭐ safe start

minesweeper-setting-size = Board
minesweeper-setting-size-5x5 = 5×5
minesweeper-setting-size-9x9 = 9×9
minesweeper-setting-size-16x16 = 16×16
minesweeper-setting-safe_start = Safe start, no guessing

minesweeper-word-dig = dig, d
minesweeper-word-flag = flag, f
minesweeper-word-unflag = unflag, u

## Refusals

minesweeper-unreadable = Type a square from A1 to { $last } to dig it, or “flag” and a square.
minesweeper-is-flagged = { $cell } has a flag. Lift the flag before you dig there.
minesweeper-has-flag = { $cell } has a flag already.
minesweeper-has-no-flag = { $cell } has no flag to lift.
minesweeper-is-open = { $cell } is open. Only a hidden square takes a flag.
minesweeper-nothing-around = There is nothing left to dig around { $cell }.
minesweeper-flags-differ = To dig around { $cell }, it needs exactly { $number ->
    [one] one flag
   *[other] { $number } flags
  } next to it. It has { $flags }.

## Play

minesweeper-dug = { $count ->
    [one] One square
   *[other] { $count } squares
  } opened from { $cell }.
minesweeper-flagged = Flagged { $cell }.
minesweeper-unflagged = Lifted the flag from { $cell }.
minesweeper-counts = Bombs: { $bombs }. Flags: { $flags }. Safe squares left: { $safe }.
minesweeper-prompt-start = { $cell } ({ $mark }) is safe. Start there, and you will never have to guess.
minesweeper-prompt = Type a square to dig it, or “flag” and a square.
minesweeper-cleared = Every safe square is open. You win!
minesweeper-exploded = Boom! { $cell } was a bomb.
minesweeper-abandoned = The game was ended. This is where the bombs were.

## The board

minesweeper-bombs-left = Bombs left
minesweeper-safe-left = To dig
minesweeper-tool = What a tap does
minesweeper-tool-dig = Dig
minesweeper-tool-flag = Flag
minesweeper-status = { $state ->
    [start] Start at the star
    [flag] Flag a bomb
   *[dig] Dig a safe square
  }
minesweeper-tip-touch = Hold a square to flag it.
minesweeper-tip-small = Tap to aim, again to dig. Hold to flag.
minesweeper-tip-mouse = A right click or the F key flags.
minesweeper-cleared-in = Cleared in { $seconds ->
    [one] 1 second
   *[other] { $seconds } seconds
  }!
minesweeper-boom = Boom!
minesweeper-cell = { $state ->
    [start] safe start
    [flag] flag
    [wrong] wrong flag
    [bomb] bomb
    [exploded] exploded bomb
   *[hidden] hidden
  }
minesweeper-cell-number = { $number ->
    [0] no bombs around
    [one] 1 bomb around
   *[other] { $number } bombs around
  }

sketch-rule-1 = On your turn, pick a word and draw it. No letters!
sketch-rule-2 = Everyone else types guesses. Faster scores more.
sketch-rule-3 = The drawer scores for everyone who gets it.

sketch-setting-mode = Mode
sketch-setting-mode-free-for-all = Free-for-all
sketch-setting-mode-teams = Teams
sketch-setting-mode-humans-vs-ai = Humans vs AI
sketch-setting-rounds = Rounds (turns each)
sketch-setting-draw_seconds = Seconds a turn
sketch-setting-choices = Word choices
sketch-setting-hints = Reveal letters
sketch-setting-language = Language of the words
sketch-setting-custom_words = Your own words

## The turn

sketch-round = Round { $round } of { $rounds }
sketch-choose = Pick a word to draw
sketch-choosing = { $name } is picking a word
sketch-you-draw = draw this
sketch-drawing = { $name } draws
sketch-you-got-it = You got it!
sketch-hint = { $letters ->
    [one] One letter
   *[other] { $letters } letters
  }: { $hint }
sketch-hint-blank = blank
sketch-give-up = Give up this turn
sketch-picture = The picture
sketch-guess-here = Type your guess
sketch-chat-knowers = Chat in secret
sketch-status-drawing = drawing
sketch-status-guessed = has guessed
sketch-ending = { $ending ->
    [all_guessed] Everyone got it!
    [drawer_gone] The drawer has gone.
    [drawer_passed] The drawer passed.
    [rest_passed] On we go!
    [skipped] The host skipped this one.
    [nobody] Nobody got it.
   *[time_up] Time’s up!
  }
sketch-word-was = The word was
sketch-team = { $team ->
    [1] Team Sun
   *[other] Team Moon
  }
sketch-side = { $team ->
    [1] Team Human
   *[other] Team AI
  }
sketch-bot-unknown-words = The built-in bot can draw { $known } of your { $count } words. It passes on the rest, and cannot guess most of them.

## Tools

sketch-tools = Drawing tools
sketch-brush = Brush (B)
sketch-fill = Fill (F)
sketch-eraser = Eraser (E)
sketch-undo = Undo (Ctrl+Z)
sketch-clear = Clear
sketch-size = Brush size
sketch-keys = Arrow keys move the pen. Space puts it down and lifts it.
sketch-color = { $color ->
    [0] Black
    [1] Grey
    [2] White
    [3] Brown
    [4] Peach
    [5] Pink
    [6] Red
    [7] Orange
    [8] Yellow
    [9] Green
    [10] Blue
   *[other] Purple
  }

## The gallery


## Notices in the chat

sketch-notice-drawing = { $name } is drawing
sketch-notice-guessed = { $name } got it! +{ $points }
sketch-notice-word = The word was “{ $word }”
sketch-notice-skipped = { $name } is not here, so the next player draws
sketch-notice-uneven = It is { $people } against { $programs }. Teams pool their points, so the larger side has the edge
sketch-notice-passed = { $name } passes, so the next player draws

## Refusals

sketch-not-choosing = It is not your turn to pick a word.
sketch-not-on-offer = Pick one of these: { $choices }.
sketch-nothing-to-guess = Nobody is drawing just now.
sketch-already-known = You already know the word.
sketch-not-the-word = That is not the word.
sketch-nothing-to-pass = There is nothing to pass on just now.
sketch-needs-both-sides = Humans vs AI needs a person, and a bot or an agent. Add one, or pick another mode.

## The text face

sketch-text-choose = Pick a word: { $choices }
sketch-text-draw = Draw “{ $word }”.
sketch-text-guess = { $name } is drawing { $hint } ({ $letters ->
    [one] one letter
   *[other] { $letters } letters
  }).

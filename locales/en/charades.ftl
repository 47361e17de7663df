charades-rule-1 = Two teams take turns. One player acts out the word, without a sound.
charades-rule-2 = Swipe up when your team gets it, and down to skip.
charades-rule-3 = Each word is a point. The higher total wins.
charades-input = The actor types go, gives clues in the chat, and types got or skip. Team-mates type guesses. Afterwards, type a word’s number to correct it, or next.

charades-setting-level = Level
charades-setting-level-easy = Easy
charades-setting-level-medium = Medium
charades-setting-level-hard = Hard
charades-setting-category = Category
charades-setting-category-all = All
charades-setting-category-animals = Animals
charades-setting-category-jobs = Jobs
charades-setting-category-sports = Sports
charades-setting-category-actions = Actions
charades-setting-category-things = Things
charades-setting-category-stories = Stories
charades-setting-rounds = Turns for each team
charades-setting-seconds = Seconds for each turn
charades-setting-language = Language of the words
charades-setting-words = Words

## The screens

charades-round = Round { $round } of { $rounds }
charades-team = Team { $team }
charades-total = { $team }: { $score }
charades-turn-of = { $team } is up
charades-you-act = You’re on, { $name }!
charades-acts-next = { $name } acts next
charades-acting = { $name } is acting
charades-part = { $part ->
    [actor] Act it out. Not a sound!
    [guesser] You’re guessing. Shout it out!
    [rival] Not your team. No helping!
   *[spectator] Only { $team } may guess.
  }
charades-move = Move { $name } to { $team }
charades-move-hint = Tap a player to move them to the other team.
charades-how-up = { $way ->
    [tilt] Screen to the ceiling
    [keys] Up arrow
   *[swipe] Swipe up
  }
charades-how-down = { $way ->
    [tilt] Screen to the floor
    [keys] Down arrow
   *[swipe] Swipe down
  }
charades-tilt = Tilt
charades-tilt-upright = Hold the phone upright
charades-tilt-denied = The browser did not allow motion sensors, so tilt is off. Swipes and buttons still work.
charades-start = Start
charades-get-ready = Get ready!
charades-got = Got it
charades-skip = Skip
charades-list-skipped = Skipped
charades-this-turn = this turn
charades-so-far = Words so far
charades-none-yet = Words show here once they are got or skipped.
charades-guess = Or type a guess
charades-warning = { $seconds } seconds!
charades-time-up = Time’s up!
charades-result = { $points ->
    [0] No points for { $team }
    [one] 1 point for { $team }
   *[other] { $points } points for { $team }
  }
charades-correct-hint = A slip? Tap a word to move it to the other list.
charades-acted = Acted by { $name }
charades-checking = Players are checking the lists…
charades-to-result = See who won

## Refusals and the text face

charades-team-empty = Each team needs at least one player.
charades-wrong = That is not the word.
charades-word-go = go
charades-word-got = got, got it
charades-text-ready = { $name } acts next, and types go to start.
charades-text-act = Act this out: { $word }
charades-text-acting = { $name } is acting.
charades-text-review = Time is up. Type a word’s number to correct it, or next.
charades-text-got = { $number }. { $word }: got it
charades-text-skipped = { $number }. { $word }: skipped
charades-text-team = Team { $team } ({ $names }): { $score }

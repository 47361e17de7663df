# What the engine, and more than one game, can say. The server puts these into words.

## Play

game-unknown = There is no game called “{ $game }”. The games are: { $known }.
game-in-page-only = { $game } is an arcade game, which plays in a browser and has no rooms. Open /play/{ $game }.
game-unreadable = The game cannot read that: { $detail }.
game-player-count = { $min ->
    [1] This game needs a player
   *[other] This game needs at least { $min } players
  } and takes at most { $max }; there { $count ->
    [one] is one
   *[other] are { $count }
  }.
game-rules-unknown = This game was played under version { $rules } of its rules, and this Parlor knows them up to version { $newest }. Upgrade Parlor.
game-over = The game is over.
game-not-seated = You are watching this game, not playing it.
game-thinking = The computer is still writing. Wait a moment.
game-not-your-turn = It is not your turn.
game-waiting-for-players = The game is waiting for more players.
game-no-such-cell = Name a square from { $first } to { $last }.
game-cell-taken = { $cell } is taken. Pick an empty square.
game-to-move = { $name } ({ $mark }) to move.
game-played = { $name } played { $place }.
game-won = { $name } wins!
game-drawn = It’s a draw.
game-score = { $name }: { $score }
event-out-of-order = Its time does not fit the events around it.
event-not-possible = It cannot happen at that point in the game.

## Settings

settings-not-an-object = The settings must be a JSON object.
setting-unknown = There is no setting “{ $key }”. { $count ->
    [0] This game has none.
   *[other] The settings are: { $known }.
  }
setting-choice = “{ $key }” must be one of: { $options }.
setting-number = “{ $key }” must be a whole number from { $min } to { $max }.
setting-switch = “{ $key }” must be true or false.
setting-text = “{ $key }” must be a text of at most { $max } characters.
setting-list = “{ $key }” must be a list of at most { $max } texts.
setting-entries = “{ $key }” must be a list of at most { $max } entries, each with the fields that its schema names.
setting-unsupported = “{ $key }” cannot be set.

## Word lists

words-too-few = The list has { $count ->
    [one] one word
   *[other] { $count } different words
  }, and needs at least { $min }. Put commas or line breaks between words, or add more.
words-too-long = Entry { $place }, “{ $start }…”, is longer than { $max } characters. Shorten it, or put commas between words.
words-no-letters = Entry { $place }, “{ $start }”, has no letters or digits, so nobody could guess it. Remove it.

## Party games

party-as-written = { $text }
party-round = Round { $round } of { $rounds }
party-waiting-for = Waiting for: { $names }
party-not-now = That cannot be done at this point in the game.
party-moved-on = The game has already moved on.
party-blank = Write something first.
party-too-long = That is too long. Keep it to { $max } characters.
party-bad-entry = Entry { $place }: { $reason }
party-word-next = next
party-word-done = done, ready
party-word-skip = skip
party-word-reveal = reveal

## Checking a transcript or a save

verify-format = The transcript has format { $format }, and this Parlor reads format { $newest }.
verify-seed = The seed does not match the commitment.
verify-terms = The rules, settings, deck, players or nonces do not match the binding hash.
verify-action = Action { $number } does not replay: { $reason }
verify-chain = The actions do not match the chain hash: one was changed, added or dropped.
verify-totals = The chain hash is that of other totals, or of another outcome.
verify-unfinished = The actions stop before the game is over.
verify-outcome = The actions lead to another outcome than the one recorded.

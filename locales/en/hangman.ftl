hangman-rule-1 = Guess the hidden word, one letter at a time.
hangman-rule-2 = Each miss adds a piece to the teddy on the gallows.
hangman-rule-3 = The sixth miss loses. With friends, one of you sets the word.
hangman-input = Type a letter, or the whole word. To set a word, type it, with a clue after a colon if you like: tiger: it has stripes.

hangman-setting-language = Language of the words
hangman-setting-setter = With friends, who sets the word
hangman-setting-setter-friend = A player
hangman-setting-setter-computer = Computer

hangman-category = { $category ->
    [animals] Animals
    [food] Food and drink
    [home] At home
    [nature] Nature
    [people] People
    [places] Places
    [activities] Sports and hobbies
    [body] The body
    [clothes] Clothes
   *[things] Things
  }
hangman-hint-is = Hint: { $hint }
# $mask is like “T _ G _ R”.
hangman-mask = { $mask }   ({ $count ->
    [one] { $count } letter
   *[other] { $count } letters
  })
hangman-misses = Misses ({ $count } of { $max }): { $misses }
# $guess is a letter or a whole word; $count is how many places it uncovered.
hangman-guessed = { $count ->
    [0] { $guess }? No, that is a miss.
    [1] { $guess }? Yes, once!
   *[other] { $guess }? Yes, { $count } times!
  }
hangman-ask-word = { $name }, type a secret word. A clue may follow a colon.
hangman-is-setting = { $name } is thinking of a word…
hangman-ask-guess = { $name }, type a letter or the whole word.
hangman-to-guess = { $name } is guessing.
# Several players guess as one team.
hangman-team-guessing = The team is guessing.
hangman-your-word = Your word is { $word }.
hangman-found = You got it: { $word }!
# To the player who set the word.
hangman-was-found = Your word was found: { $word }.
hangman-missed = The word was { $word }.
hangman-stumped = { $name } wins! The word was { $word }.

## Refusals

hangman-foreign-letter = “{ $letter }” is not in this game’s alphabet: { $alphabet }.
hangman-repeated = { $guess } has been tried already. That cost nothing.
hangman-one-letter = Guess one letter, or the whole word.
hangman-wrong-length = Guess one letter, or the whole word of { $count ->
    [one] { $count } letter
   *[other] { $count } letters
  }. That cost nothing.
hangman-secret-length = Set a single word of { $min } to { $max } letters.
hangman-clue-length = Keep the clue to { $max } characters.
hangman-clue-tells = The clue gives the word away. Try another.
hangman-not-set = The word has not been set yet.
hangman-already-set = The word has been set already.

## The board

hangman-hint = Hint
hangman-set-by = Set by { $name }
hangman-left = Misses left
hangman-pick = Pick a letter
hangman-letters = Letters
hangman-key = { $letter }: { $state ->
    [hit] in the word
   *[miss] not in the word
  }
# Read aloud for a letter that is still hidden.
hangman-blank = blank
hangman-solve = Solve
hangman-whole-word = The whole word
hangman-guess = Guess
hangman-back = Back to the letters
hangman-think = Think of a word
hangman-secret = Your secret word
hangman-clue = A clue, if you like
hangman-hide = Hide it

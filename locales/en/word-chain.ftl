word-chain-rule-1 = Play a word that starts with the last letter of the one before.
word-chain-rule-2 = Real words only, and no word twice.
word-chain-rule-3 = Stuck? Passing costs a life. The last one left wins.
word-chain-input = Type a word. If you are stuck, type - to pass and lose a life, or GIVE UP. In the text hub, a quote mark plays a command as a word: 'menu.

word-chain-setting-language = Language of the words
word-chain-setting-lives = Lives
word-chain-setting-opener = Who goes first
word-chain-setting-opener-computer = Computer
word-chain-setting-opener-player = Player
word-chain-setting-opener-random = Random

# Where one of these could be played as a word, it is. Here a spelling may have several words.
word-chain-word-pass = pass, skip, i pass
word-chain-word-give-up = give up, i give up, resign

word-chain-so-far = Chain of { $count }: { $words }
word-chain-played = { $name } played “{ $word }”.
word-chain-passed = { $name } is stuck, and loses a life.
word-chain-out = { $name } is out.
word-chain-unchecked = A word marked ? could not be checked: no dictionary for this language is installed.
word-chain-standing = { $name }: { $words ->
    [one] { $words } word
   *[other] { $words } words
  }, { $lives ->
    [one] { $lives } life
   *[other] { $lives } lives
  }
word-chain-rare = Few words start with { $rare }, so { $letter } will do.
word-chain-ask-first = { $name }, start the chain with any word.
word-chain-ask = { $name } needs a word that starts with { $letter }.
# After everybody has passed on a letter.
word-chain-ask-any = { $name } may go on with any word.
word-chain-how-to-pass = Stuck? Type - to pass.

## Refusals

word-chain-one-word = Type one word of { $min } to { $max } letters, with no spaces, digits or hyphens.
word-chain-wrong-start = “{ $word }” does not start with { $letter }.
word-chain-repeated = “{ $word }” is in the chain already.
word-chain-unknown = “{ $word }” is not in the dictionary. Check the spelling, or try another.

## The board

word-chain-chain = The chain
word-chain-length = { $count ->
    [one] { $count } word
   *[other] { $count } words
  }
word-chain-any = Start with any word
word-chain-needs = Your word starts with { $letter }
word-chain-your-word = Your word
word-chain-play = Play
word-chain-pass = { $lives ->
    [1] Give up
   *[other] Pass
  }

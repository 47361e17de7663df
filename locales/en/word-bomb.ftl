word-bomb-rule-1 = Say something that fits the category. No repeats.
word-bomb-rule-2 = Hit PASS, and the bomb goes to the next player.
word-bomb-rule-3 = The fuse is hidden. Whoever holds it when it goes off loses.
word-bomb-input = Type your answer, or pass if you have said it aloud. Type next for the next bomb.

word-bomb-setting-knockout = Names and losses: out at 3
word-bomb-setting-letter = Answers begin with a random letter
word-bomb-setting-language = Language of the categories
word-bomb-setting-categories = Categories

## Refusals and the text face

word-bomb-not-lit = The fuse is not burning.
word-bomb-not-yours = Someone else has the bomb.
word-bomb-still-going = This bomb has not gone off yet.
word-bomb-wrong-letter = The answer must begin with { $letter }.
word-bomb-repeated = “{ $answer }” has been said already.
word-bomb-word-pass = pass
word-bomb-text-category = Category: { $category }
word-bomb-text-letter = Every answer begins with { $letter }.
word-bomb-text-answers = Said so far: { $answers }
word-bomb-text-ready = Get ready. { $name } starts.
word-bomb-text-holder = { $name } has the bomb. { $heat ->
    [0] It is ticking.
    [1] It is ticking faster.
   *[other] It is ticking wildly!
  }
word-bomb-text-burst = Poof! { $name } was holding it.
word-bomb-text-losses = { $name }: lost { $losses } of 3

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

## The screens. $who is you, named, or anyone where the game goes without names.

word-bomb-number = Bomb { $bomb }
word-bomb-category = Category
word-bomb-begins-with = Starts with
word-bomb-starts = { $who ->
    [you] Get ready. You start!
    [anyone] Get ready!
   *[named] { $name } starts
  }
word-bomb-holds = { $who ->
    [you] You have the bomb!
    [anyone] Say one and pass it on!
   *[named] { $name } has the bomb
  }
word-bomb-next-up = Next: { $name }
word-bomb-you-are-next = You’re next!
word-bomb-pass = PASS
word-bomb-say-first = Say one, tap, hand it on
word-bomb-heat = { $heat ->
    [0] Tick, tock…
    [1] Faster!
   *[other] Uh-oh!
  }
word-bomb-passes = { $passes ->
    [one] { $passes } pass
   *[other] { $passes } passes
  }
word-bomb-type = Type your answer
word-bomb-stop-typing = Stop typing
word-bomb-your-answer = Your answer
word-bomb-answers = Typed answers
word-bomb-poof = POOF!
word-bomb-loses = { $who ->
    [you] You lose!
    [anyone] Whoever is holding it loses!
   *[named] { $name } loses!
  }
word-bomb-caught = { $who ->
    [you] It got you!
   *[named] It got { $name }!
  }
word-bomb-goes-out = { $who ->
    [you] That’s three. You’re out!
   *[named] That’s three. { $name } is out!
  }
word-bomb-losses = Lost { $losses } of 3
word-bomb-seat-note = { $note ->
    [out] out
    [away] away
   *[next] next
  }
word-bomb-next-bomb = Next bomb

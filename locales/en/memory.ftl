memory-rule-1 = Turn over two cards.
memory-rule-2 = A pair stays up and scores, and you go again.
memory-rule-3 = Find the most pairs or, alone, use the fewest tries.
memory-input = Type a card from A1 to D4, or two at once, such as A1 B2.
memory-symbols = ⬜ face down, 🍎 apple, 🌵 cactus, 🐱 cat, 🐟 fish, 🌙 moon, 🚀 rocket, ⭐ star, ☔ umbrella

memory-setting-opener = Who goes first
memory-setting-opener-player = Player 1
memory-setting-opener-random = Anyone

memory-already-paired = { $cell } has found its pair. Pick another card.
memory-already-up = { $cell } is your first card. Pick another one.
memory-one-more = { $cell } is already up. Pick just one more card.
memory-same-card = Pick two different cards.

memory-paired = { $name } turned { $first } and { $second }: a pair!
memory-missed = { $name } turned { $first } and { $second }: no match.
memory-score = { $name }: { $count ->
    [one] { $count } pair
   *[other] { $count } pairs
  }
memory-progress = { $left ->
    [one] { $left } pair
   *[other] { $left } pairs
  } left, { $tries ->
    [one] { $tries } try
   *[other] { $tries } tries
  } so far.
memory-to-pick = { $name }, pick two cards, such as A1 B2.
memory-to-pick-second = { $name }, pick a card to go with { $cell }.
memory-cleared = All pairs in { $tries ->
    [one] { $tries } try
   *[other] { $tries } tries
  }!
memory-shared-win = The win is shared: { $names }.
memory-stopped = The game ended early.

## The board

memory-pairs = Pairs
memory-left = Left
memory-tries = Tries
memory-best = Best
memory-status = { $step ->
    [second] Now find its twin
    [paired] A pair! Pick again
    [missed] No match. Try again
   *[first] Turn over a card
  }
memory-card = { $face ->
    [apple] apple
    [cactus] cactus
    [cat] cat
    [fish] fish
    [moon] moon
    [rocket] rocket
    [star] star
    [umbrella] umbrella
   *[down] face down
  }
memory-card-won = { memory-card }, paired by { $name }
memory-turned = { $cell }: { memory-card }.

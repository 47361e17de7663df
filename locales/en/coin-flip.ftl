coin-flip-rule-1 = Call heads or tails, then flip the coin.
coin-flip-rule-2 = Each side is just as likely, every time.
coin-flip-rule-3 = Flip as often as you like. How long a streak can you get?
coin-flip-input = Type “flip”.
coin-flip-symbols = 🪙 coin, 👤 heads, 🦅 tails

coin-flip-word-flip = flip
coin-flip-prompt = Type “flip” to flip the coin.
coin-flip-result = { $face ->
    [heads] Heads
   *[tails] Tails
  }{ $streak ->
    [1] !
   *[other] , { $streak } in a row!
  }
coin-flip-tally = { $heads_mark } Heads: { $heads }   { $tails_mark } Tails: { $tails }   Longest streak: { $longest }
coin-flip-run = Latest: { $run }
coin-flip-ending = { $count ->
    [one] { $count } flip
   *[other] { $count } flips
  } in all

## The board

coin-flip-face = { $face ->
    [heads] Heads
   *[tails] Tails
  }
coin-flip-longest = Best streak
coin-flip-recent = Latest flips
coin-flip-call = Heads or tails?
coin-flip-in-the-air = Up it goes…
coin-flip-flip = Flip

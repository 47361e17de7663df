coin-flip-rule-1 = Sag Kopf oder Zahl und wirf die Münze.
coin-flip-rule-2 = Beide Seiten sind gleich wahrscheinlich, jedes Mal.
coin-flip-rule-3 = Wirf, so oft du magst. Wie lang wird deine Serie?
coin-flip-input = Gib „werfen“ ein.
coin-flip-symbols = 🪙 Münze, 👤 Kopf, 🦅 Zahl

coin-flip-word-flip = werfen, wirf, wurf
coin-flip-prompt = Gib „werfen“ ein, und die Münze fliegt.
coin-flip-result = { $face ->
    [heads] Kopf
   *[tails] Zahl
  }{ $streak ->
    [1] !
   *[other] , { $streak }-mal in Folge!
  }
coin-flip-tally = { $heads_mark } Kopf: { $heads }   { $tails_mark } Zahl: { $tails }   Längste Serie: { $longest }
coin-flip-run = Zuletzt: { $run }
coin-flip-ending = { $count ->
    [one] { $count } Wurf
   *[other] { $count } Würfe
  } insgesamt

coin-flip-face = { $face ->
    [heads] Kopf
   *[tails] Zahl
  }
coin-flip-longest = Beste Serie
coin-flip-recent = Letzte Würfe
coin-flip-call = Kopf oder Zahl?
coin-flip-in-the-air = Sie fliegt …
coin-flip-flip = Werfen

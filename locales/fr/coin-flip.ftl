coin-flip-rule-1 = Annonce pile ou face, puis lance la pièce.
coin-flip-rule-2 = Chaque côté a une chance sur deux, à tous les coups.
coin-flip-rule-3 = Lance autant que tu veux. Jusqu’où ira ta série ?
coin-flip-input = Tape « lancer ».
coin-flip-symbols = 🪙 pièce, 👤 face, 🦅 pile

coin-flip-word-flip = lancer, lance
coin-flip-prompt = Tape « lancer » pour lancer la pièce.
coin-flip-result = { $face ->
    [heads] Face
   *[tails] Pile
  }{ $streak ->
    [1] {""}
   *[other] , { $streak } fois de suite
  } !
coin-flip-tally = { $heads_mark } Face : { $heads }   { $tails_mark } Pile : { $tails }   Meilleure série : { $longest }
coin-flip-run = Derniers lancers : { $run }
coin-flip-ending = { $count ->
    [one] { $count } lancer
   *[other] { $count } lancers
  } en tout

coin-flip-face = { $face ->
    [heads] Face
   *[tails] Pile
  }
coin-flip-longest = Série record
coin-flip-recent = Derniers lancers
coin-flip-call = Pile ou face ?
coin-flip-in-the-air = Et hop…
coin-flip-flip = Lancer

coin-flip-rule-1 = Glava ali grb? Napovej in vrzi kovanec.
coin-flip-rule-2 = Obe strani sta vsakič enako verjetni.
coin-flip-rule-3 = Meči, kolikor hočeš. Kako dolg niz ti uspe?
coin-flip-input = Vpiši »vrzi«.
coin-flip-symbols = 🪙 kovanec, 👤 glava, 🦅 grb

coin-flip-word-flip = vrzi, met
coin-flip-prompt = Za met kovanca vpiši »vrzi«.
coin-flip-result = { $face ->
    [heads] Glava
   *[tails] Grb
  }{ $streak ->
    [1] !
   *[other] , { $streak }-krat zapored!
  }
coin-flip-tally = { $heads_mark } Glava: { $heads }   { $tails_mark } Grb: { $tails }   Najdaljši niz: { $longest }
coin-flip-run = Zadnji meti: { $run }
coin-flip-ending = Skupaj { $count ->
    [one] { $count } met
    [two] { $count } meta
    [few] { $count } meti
   *[other] { $count } metov
  }

coin-flip-face = { $face ->
    [heads] Glava
   *[tails] Grb
  }
coin-flip-longest = Najdaljši niz
coin-flip-recent = Zadnji meti
coin-flip-call = Glava ali grb?
coin-flip-in-the-air = Že leti …
coin-flip-flip = Vrzi

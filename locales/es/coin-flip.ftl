coin-flip-rule-1 = Pide cara o cruz y lanza la moneda.
coin-flip-rule-2 = Los dos lados tienen siempre la misma probabilidad.
coin-flip-rule-3 = Lanza cuantas veces quieras. ¿Hasta dónde llega tu racha?
coin-flip-input = Escribe «lanzar».
coin-flip-symbols = 🪙 moneda, 👤 cara, 🦅 cruz

coin-flip-word-flip = lanzar, lanza, tirar, tira
coin-flip-prompt = Escribe «lanzar» para lanzar la moneda.
coin-flip-result = ¡{ $face ->
    [heads] Cara
   *[tails] Cruz
  }{ $streak ->
    [1] !
   *[other] , { $streak } seguidas!
  }
coin-flip-tally = { $heads_mark } Caras: { $heads }   { $tails_mark } Cruces: { $tails }   Mejor racha: { $longest }
coin-flip-run = Últimas: { $run }
coin-flip-ending = { $count ->
    [one] { $count } lanzamiento
   *[other] { $count } lanzamientos
  } en total

coin-flip-face = { $face ->
    [heads] Cara
   *[tails] Cruz
  }
coin-flip-longest = Mejor racha
coin-flip-recent = Últimos lanzamientos
coin-flip-call = ¿Cara o cruz?
coin-flip-in-the-air = Allá va…
coin-flip-flip = Lanzar

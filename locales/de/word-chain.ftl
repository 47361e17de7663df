word-chain-rule-1 = Nenn ein Wort, das mit dem letzten Buchstaben des vorigen beginnt.
word-chain-rule-2 = Nur echte Wörter, und keins doppelt.
word-chain-rule-3 = Dir fällt nichts ein? Passen kostet ein Leben. Wer übrig bleibt, gewinnt.
word-chain-input = Gib ein Wort ein. Fällt dir keins ein, passt du mit - und verlierst ein Leben, oder du schreibst ICH GEBE AUF. Im Textmodus macht ein Hochkomma aus einem Befehl ein Wort: 'Menü.

word-chain-setting-language = Sprache der Wörter
word-chain-setting-lives = Leben
word-chain-setting-opener = Wer anfängt
word-chain-setting-opener-computer = Computer
word-chain-setting-opener-player = Mensch
word-chain-setting-opener-random = Zufall

word-chain-word-pass = passe, passen, ich passe, weiter
word-chain-word-give-up = ich gebe auf, ich geb auf, gebe auf, aufgeben

word-chain-so-far = Kette aus { $count ->
    [one] einem Wort
   *[other] { $count } Wörtern
  }: { $words }
word-chain-played = { $name } sagt „{ $word }“.
word-chain-passed = { $name } weiß nicht weiter und verliert ein Leben.
word-chain-out = { $name } ist raus.
word-chain-unchecked = Wörter mit ? konnten nicht geprüft werden: Für diese Sprache ist kein Wörterbuch installiert.
word-chain-standing = { $name }: { $words ->
    [one] { $words } Wort
   *[other] { $words } Wörter
  }, { $lives } Leben
word-chain-rare = Kaum ein Wort beginnt mit { $rare }, also geht auch { $letter }.
word-chain-ask-first = { $name }, beginne die Kette mit irgendeinem Wort.
word-chain-ask = { $name } braucht ein Wort, das mit { $letter } beginnt.
word-chain-ask-any = { $name } darf mit einem beliebigen Wort weitermachen.
word-chain-how-to-pass = Dir fällt nichts ein? Mit - passt du.

word-chain-one-word = Gib ein Wort mit { $min } bis { $max } Buchstaben ein, ohne Leerzeichen, Ziffern oder Bindestriche.
word-chain-wrong-start = „{ $word }“ beginnt nicht mit { $letter }.
word-chain-repeated = „{ $word }“ ist schon in der Kette.
word-chain-unknown = „{ $word }“ steht nicht im Wörterbuch. Prüf die Schreibweise oder nimm ein anderes Wort.

word-chain-chain = Die Kette
word-chain-length = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
  }
word-chain-any = Fang mit irgendeinem Wort an
word-chain-needs = Ein Wort mit { $letter } …
word-chain-your-word = Dein Wort
word-chain-play = Los
word-chain-pass = { $lives ->
    [1] Aufgeben
   *[other] Passen
  }

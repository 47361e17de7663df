word-chain-rule-1 = Povej besedo, ki se začne z zadnjo črko prejšnje.
word-chain-rule-2 = Samo prave besede in nobena dvakrat.
word-chain-rule-3 = Ne gre? Preskok te stane življenje. Zmaga, kdor ostane zadnji.
word-chain-input = Vpiši besedo. Če ne gre, vpiši - za preskok, ki te stane življenje, ali VDAM SE. V besedilnem načinu z opuščajem odigraš ukaz kot besedo: 'meni.

word-chain-setting-language = Jezik besed
word-chain-setting-lives = Življenja
word-chain-setting-opener = Kdo začne
word-chain-setting-opener-computer = Računalnik
word-chain-setting-opener-player = Igralec
word-chain-setting-opener-random = Žreb

word-chain-word-pass = preskoči, preskoci, naprej, ne vem
word-chain-word-give-up = vdam se, predam se, predaja

word-chain-so-far = Veriga ({ $count }): { $words }
word-chain-played = { $name } doda »{ $word }«.
word-chain-passed = { $name } obtiči in izgubi življenje.
word-chain-out = { $name } izpade.
word-chain-unchecked = Besede z oznako ? ni bilo mogoče preveriti: slovar za ta jezik ni nameščen.
word-chain-standing = { $name }: { $words ->
    [one] { $words } beseda
    [two] { $words } besedi
    [few] { $words } besede
   *[other] { $words } besed
  }, { $lives ->
    [one] { $lives } življenje
    [two] { $lives } življenji
    [few] { $lives } življenja
   *[other] { $lives } življenj
  }
word-chain-rare = Na { $rare } se začne malo besed, zato velja { $letter }.
word-chain-ask-first = { $name }, začni verigo s katero koli besedo.
word-chain-ask = { $name } potrebuje besedo na { $letter }.
word-chain-ask-any = { $name } lahko nadaljuje s katero koli besedo.
word-chain-how-to-pass = Ne gre? Vpiši - za preskok.

word-chain-one-word = Vpiši eno besedo, dolgo od { $min } do { $max ->
    [one] { $max } črke
    [two] { $max } črk
    [few] { $max } črk
   *[other] { $max } črk
  }, brez presledkov, števk in vezajev.
word-chain-wrong-start = Beseda »{ $word }« se ne začne na { $letter }.
word-chain-repeated = Beseda »{ $word }« je že v verigi.
word-chain-unknown = Besede »{ $word }« ni v slovarju. Preveri zapis ali poskusi z drugo.

word-chain-chain = Veriga
word-chain-length = { $count ->
    [one] { $count } beseda
    [two] { $count } besedi
    [few] { $count } besede
   *[other] { $count } besed
  }
word-chain-any = Začni s katero koli besedo
word-chain-needs = Beseda na { $letter } …
word-chain-your-word = Tvoja beseda
word-chain-play = Dodaj
word-chain-pass = { $lives ->
    [1] Vdam se
   *[other] Preskoči
  }

hangman-rule-1 = Ugani skrito besedo, črko za črko.
hangman-rule-2 = Vsaka napaka doda medvedku na vislicah en del.
hangman-rule-3 = Ob šesti napaki izgubiš. V družbi besedo izbere eden od vas.
hangman-input = Vpiši črko ali celo besedo. Ko besedo izbiraš, jo vpiši in po želji za dvopičjem dodaj namig: tiger: ima proge.

hangman-setting-language = Jezik besed
hangman-setting-setter = Kdo v družbi izbere besedo
hangman-setting-setter-friend = Igralec
hangman-setting-setter-computer = Računalnik

hangman-category = { $category ->
    [animals] Živali
    [food] Hrana in pijača
    [home] Dom
    [nature] Narava
    [people] Ljudje
    [places] Kraji in stavbe
    [activities] Šport in konjički
    [body] Telo
    [clothes] Oblačila
   *[things] Predmeti
  }
hangman-hint-is = Namig: { $hint }
hangman-mask = { $mask }   ({ $count ->
    [one] { $count } črka
    [two] { $count } črki
    [few] { $count } črke
   *[other] { $count } črk
  })
hangman-misses = Napake ({ $count } od { $max }): { $misses }
hangman-guessed = { $count ->
    [0] { $guess }? Ne, to je napaka.
    [1] { $guess }? Da, enkrat!
   *[other] { $guess }? Da, { $count }-krat!
  }
hangman-ask-word = { $name }, vpiši skrito besedo. Za dvopičjem lahko dodaš namig.
hangman-is-setting = { $name } izbira besedo …
hangman-ask-guess = { $name }, vpiši črko ali celo besedo.
hangman-to-guess = Ugiba { $name }.
hangman-team-guessing = Ekipa ugiba.
hangman-was-found = Tvoja beseda je uganjena: { $word }.
hangman-your-word = Tvoja beseda je { $word }.
hangman-found = Tako je: { $word }!
hangman-missed = Beseda je bila { $word }.
hangman-stumped = { $name } zmaga! Beseda je bila { $word }.

hangman-foreign-letter = Znaka »{ $letter }« ni v abecedi te igre: { $alphabet }.
hangman-repeated = { $guess }? To je že bilo. Ne šteje za napako.
hangman-one-letter = Ugibaj eno črko ali celo besedo.
hangman-wrong-length = Ugibaj eno črko ali celo besedo, ki ima { $count ->
    [one] { $count } črko
    [two] { $count } črki
    [few] { $count } črke
   *[other] { $count } črk
  }. To ne šteje za napako.
hangman-secret-length = Izberi eno samo besedo, dolgo od { $min } do { $max ->
    [one] { $max } črke
    [two] { $max } črk
    [few] { $max } črk
   *[other] { $max } črk
  }.
hangman-clue-length = Namig ima lahko največ { $max ->
    [one] { $max } znak
    [two] { $max } znaka
    [few] { $max } znake
   *[other] { $max } znakov
  }.
hangman-clue-tells = Ta namig izda besedo. Poskusi z drugim.
hangman-not-set = Beseda še ni izbrana.
hangman-already-set = Beseda je že izbrana.

hangman-hint = Namig
hangman-set-by = Besedo zastavlja { $name }
hangman-left = Še napak
hangman-pick = Izberi črko
hangman-letters = Črke
hangman-key = { $letter }: { $state ->
    [hit] je v besedi
   *[miss] ni v besedi
  }
hangman-blank = prazno
hangman-solve = Reši
hangman-whole-word = Cela beseda
hangman-guess = Ugibaj
hangman-back = Nazaj na črke
hangman-think = Zamisli si besedo
hangman-secret = Tvoja skrita beseda
hangman-clue = Namig, če želiš
hangman-hide = Skrij jo

guess-the-number-rule-1 = Izbrano je skrito število od 1 do 100.
guess-the-number-rule-2 = Ugibaj in izveš, ali je večje ali manjše.
guess-the-number-rule-3 = Najdi ga v čim manj poskusih. V sedmih se vedno da.
guess-the-number-input = Vpiši celo število od 1 do 100.
guess-the-number-symbols = █ mogoče, ░ izločeno

guess-the-number-opening = V mislih imam število od { $low } do { $high }.
guess-the-number-answer = { $number }? { $answer ->
    [higher] Več!
    [lower] Manj!
   *[correct] Pravilno!
  }
guess-the-number-so-far = Doslej { $count ->
    [one] { $count } poskus
    [two] { $count } poskusa
    [few] { $count } poskusi
   *[other] { $count } poskusov
  }: { $numbers }
guess-the-number-prompt = { $left ->
    [1] Ostalo je le še eno število. Ugani ga!
   *[other] Ugani število od { $low } do { $high }.
  }
guess-the-number-found = Število je bilo { $number }. Najdeno v { $count }. poskusu!
guess-the-number-missed = Število je bilo { $number }. Predaja po { $count ->
    [one] { $count } poskusu
    [two] { $count } poskusih
    [few] { $count } poskusih
   *[other] { $count } poskusih
  }.

guess-the-number-not-a-number = S števkami vpiši celo število od { $low } do { $high }.
guess-the-number-out-of-range = Iščeš število od { $low } do { $high }. Ta poskus ne šteje.
guess-the-number-repeated = Število { $number } je že bilo na vrsti: iskano je { $answer ->
    [higher] večje
   *[lower] manjše
  }. Ta poskus ne šteje.

guess-the-number-tries = Poskusi
guess-the-number-left = Še možnih
guess-the-number-question = Katero je moje število?
guess-the-number-how = Vtipkaj število ali povleci po ravnilu
guess-the-number-hint = { $answer ->
    [higher] Več kot { $number }
    [lower] Manj kot { $number }
   *[correct] Pravilno!
  }
guess-the-number-range = { $left ->
    [1] Ostalo je le še eno število
   *[other] Nekje od { $low } do { $high }
  }
guess-the-number-won = { $number }, v { $count }. poskusu!
guess-the-number-secret = Število je bilo { $number }
guess-the-number-keypad = Številčnica
guess-the-number-erase = Izbriši
guess-the-number-guess = Ugibaj

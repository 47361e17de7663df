twenty-questions-rule-1 = Zamislim si predmet, bitje, osebo, kraj ali pojem.
twenty-questions-rule-2 = Postavi do 20 vprašanj. Odgovarjam z da, ne ali morda.
twenty-questions-rule-3 = Ugibaš lahko kadar koli. Vprašanje, na katero ne znam odgovoriti, ne šteje.
twenty-questions-input = Vpiši vprašanje za da ali ne, na primer »Je živo?«, ali ugibaj: »Je to mačka?« NAMIG predlaga vprašanja, VDAM SE pa razkrije skrivnost.
twenty-questions-setting-language = Jezik vprašanj

twenty-questions-word-hint = namig, namigi, predlagaj
twenty-questions-word-give-up = vdam se, se vdam, predam se, se predam, razkrij

twenty-questions-opening = Nekaj imam v mislih in pri tem ostane.
twenty-questions-answer = { $answer ->
    [yes] Da
    [no] Ne
   *[maybe] Morda
  }
twenty-questions-line = { $number }. { $question } { twenty-questions-answer }.
twenty-questions-line-by-model = { $number }. »{ $question }« { twenty-questions-answer }, pravi jezikovni model.
twenty-questions-repeated = To je bilo že { $number }. vprašanje, zato ne šteje. { twenty-questions-answer }.
twenty-questions-unread = Na to ne znam odgovoriti, zato ne šteje.
twenty-questions-try = Lahko vprašaš: { $questions }
twenty-questions-thinking = Naj pomislim …
twenty-questions-prompt = { $left ->
    [0] Vprašanj je zmanjkalo. Ugibaj še zadnjič!
    [one] Še { $left } vprašanje
    [two] Še { $left } vprašanji
    [few] Še { $left } vprašanja
   *[other] Še { $left } vprašanj
  }
twenty-questions-found = Tako je: { $secret }! Uspelo ti je v { $count ->
    [one] { $count } vprašanju
   *[other] { $count } vprašanjih
  }.
twenty-questions-missed = Rešitev: { $secret }.

twenty-questions-not-a-question = Na to ne znam odgovoriti, zato ne šteje. Postavi celo vprašanje, na primer »Je živo?«
twenty-questions-yes-or-no = Odgovarjam le z da ali ne, zato to ne šteje. { $ideas }
twenty-questions-too-long = Vprašanje ima lahko največ { $most ->
    [one] { $most } znak
    [two] { $most } znaka
    [few] { $most } znake
   *[other] { $most } znakov
  }.
twenty-questions-guess-only = Zdaj lahko le še ugibaš. Imenuj eno stvar, ki jo poznam, ali se vdaj.
twenty-questions-too-many = Vprašanj, ki ne štejejo, je za to igro dovolj. Izberi predlagano ali ugibaj.
twenty-questions-bad-deck = Seznama stvari za to igro ni mogoče prebrati.

twenty-questions-welcome = Nekaj imam v mislih …
twenty-questions-field = Vprašaj ali ugibaj
twenty-questions-ask = Vprašaj
twenty-questions-read-as = Razumem kot: { $question }
twenty-questions-by-model = Odgovoril je jezikovni model
twenty-questions-puzzled = Hm?
twenty-questions-log = Dosedanji odgovori
twenty-questions-candidates = { $count ->
    [one] Ustreza { $count } stvar
    [two] Ustrezata { $count } stvari
    [few] Ustrezajo { $count } stvari
   *[other] Ustreza { $count } stvari
  }
twenty-questions-suggestions = Predlagana vprašanja
twenty-questions-more = Druga vprašanja
twenty-questions-shortlist = Ožji izbor
twenty-questions-give-up = Vdam se
twenty-questions-give-up-sure = Res?
twenty-questions-won = Uganjeno v { $count ->
    [one] { $count } vprašanju
   *[other] { $count } vprašanjih
  }!
twenty-questions-lost = Tokrat ni šlo

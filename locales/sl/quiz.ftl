quiz-rule-1 = Tapni pravi odgovor ali pritisni njegovo številko.
quiz-rule-2 = Pravi odgovor prinese 10 točk. Pazi na uro!
quiz-rule-3 = Ekipe se izmenjujejo, zmaga tista z največ točkami.
quiz-setting-subject = Tema
quiz-setting-questions = Vprašanja
quiz-setting-teams = Ekipe
quiz-setting-timer = Sekunde (0: brez ure)
quiz-setting-count = Vprašanja (0: vsa)
quiz-setting-reward = Nagrada
quiz-setting-reward-stars = Zvezde
quiz-setting-reward-balloons = Baloni
quiz-setting-reward-hearts = Srčki
quiz-setting-reward-sweets = Bonboni
quiz-setting-praise = Tvoje pohvale (Vau! | Kapo dol!)
quiz-too-few = Vprašanj je manj kot ekip, zato odgovarjajo vsi skupaj in nihče ne more zmagati.
quiz-asks-some = Vprašanj v eni igri: { $asked } od { $total }.
quiz-asks-all = { $asked ->
    [one] Igra ima { $asked } vprašanje.
    [two] Igra ima { $asked } vprašanji.
    [few] Igra ima { $asked } vprašanja.
   *[other] Igra ima { $asked } vprašanj.
  }
quiz-asks-each = Vsaka ekipa odgovarja na { $each }.
quiz-asks-shared = { $shared ->
    [one] Eno ostane za skupno ogrevanje.
    [two] Dve ostaneta za skupno ogrevanje.
   *[other] { $shared } ostanejo za skupno ogrevanje.
  }
quiz-own-times = { $count ->
    [one] { $count } vprašanje ima
    [two] { $count } vprašanji imata
    [few] { $count } vprašanja imajo
   *[other] { $count } vprašanj ima
  } svoj čas.
quiz-team = { $team ->
    [1] Lisice
    [2] Sove
    [3] Žabe
   *[4] Medvedi
  }
quiz-turn = { $team }, na vrsti ste!
quiz-turn-shared = Ogrevanje: vsi skupaj!
quiz-progress = Vprašanje { $number } od { $total }
quiz-seconds-left = Preostale sekunde: { $seconds }
quiz-picture = Slika k vprašanju
quiz-score = Točke
quiz-points = { $points } točk
quiz-praise = Odlično! | V črno! | Zelo dobro! | Sijajno! | Tako je! | Kapo dol! | Bistro! | Fantastično! | Točno! | Bravo!
quiz-streak = { $streak } zapored!
quiz-wrong = Žal ne.
quiz-late = Čas je potekel!
quiz-solution = Pravilno: { $answers }.
quiz-mark-right = Pravilno
quiz-mark-wrong = Napačno
quiz-result = Pravilno: { $right } od { $total }
quiz-winner = { $team }, zmaga je vaša!
quiz-draw = Neodločeno: { $teams }
quiz-missed = Zgrešena vprašanja
quiz-none-missed = Brez ene same napake!

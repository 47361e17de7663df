trivia-rule-1 = Ekipe odgovarjajo na glas ali s telefonom. Vodja razkrije odgovor, točkuje in gre naprej.
trivia-rule-2 = Pravilen odgovor prinese 10 točk. V hitrem krogu šteje le prvi.
trivia-rule-3 = V finalu staviš do polovice svojih točk.
trivia-input = Vpiši črko odgovora, odgovor ali stavo. Pred začetkom se ekipi pridružiš z njeno številko. Vodja vpiše naprej in razkrij ter +1 ali -1 za točke ekipe 1.

trivia-setting-mode = Način igre
trivia-setting-mode-teams = Ekipe
trivia-setting-mode-solo = Vsak zase
trivia-setting-host = Naprava vodje je
trivia-setting-host-screen = Veliki zaslon
trivia-setting-host-remote = Daljinec z odgovori
trivia-setting-host-player = Tudi za igranje
trivia-setting-teams = Ekipe
trivia-setting-team_names = Imena ekip
trivia-setting-speed_count = Število hitrih vprašanj
trivia-setting-choice_count = Število vprašanj z izbiro
trivia-setting-wager = Stava v finalu
trivia-setting-seconds = Sekunde za odgovor s telefonom (0: brez omejitve)
trivia-setting-language = Jezik vprašanj
trivia-setting-picture_questions = Krog s slikami
trivia-setting-speed_questions = Hitri krog
trivia-setting-choice_questions = Krog z izbiro
trivia-setting-final_questions = Finale

trivia-true = Drži
trivia-false = Ne drži
trivia-round = { $round ->
    [picture] Slike
    [speed] Hitri krog
    [choice] Izberi odgovor
   *[final] Finalna stava
  }
trivia-team = { $team ->
    [1] Rdeča ekipa
    [2] Modra ekipa
    [3] Rumena ekipa
    [4] Zelena ekipa
    [5] Vijolična ekipa
   *[6] Oranžna ekipa
  }

trivia-round-of = Krog { $round } od { $rounds } · { $count } { $count ->
    [one] vprašanje
    [two] vprašanji
    [few] vprašanja
   *[other] vprašanj
  }
trivia-round-rule = { $round ->
    [picture] Dobro poglej. Vsak pravilen odgovor prinese 10 točk.
    [speed] Prvi pravilni pritisk prinese 10 točk. Napačen pred njim jih vzame 10.
    [choice] Izberi odgovor. Vsak pravilen prinese 10 točk.
   *[final] Stavi do polovice svojih točk. O stavi odloči eno vprašanje.
  }
trivia-rule-aloud = Kar zakliči! Prvi pravilni odgovor prinese 10 točk.
trivia-pick-team = Izberi ekipo
trivia-climb = { $way ->
    [up] navzgor
   *[down] navzdol
  }
trivia-more = in še { $count }

trivia-picture = Slika k temu vprašanju
trivia-answer-aloud = Odgovori na glas!
trivia-answers-in = Odgovori: { $done } od { $count }
trivia-time-up = Čas je potekel!
trivia-your-answer = Tvoj odgovor
trivia-locked = Potrjeno!
trivia-buzz-place = { $place }. pritisk
trivia-first-was = Najhitreje: { $team }
trivia-right = Pravilno!
trivia-too-slow = Pravilno, a prepozno
trivia-wrong = Narobe!
trivia-no-answer = Brez odgovora

trivia-start-round = Začni krog
trivia-reveal = Razkrij
trivia-space = Preslednica
trivia-only-you = Odgovor vidiš samo ti
trivia-mark-now = { $round ->
    [speed] Katera ekipa je bila prva? Izberi jo.
    [final] Dobljena stava: +, izgubljena: −.
   *[other] Daj + vsaki ekipi s pravilnim odgovorom.
  }
trivia-mark-others = Točkuj le ekipe brez telefona.
trivia-mark = { $team }: { $way ->
    [up] dodaj
   *[down] odvzemi
  } 10 točk
trivia-mark-wager = { $team }: stava je { $way ->
    [up] dobljena
   *[down] izgubljena
  }
trivia-nobody-first = Nihče ni bil prvi
trivia-correct = Točke
trivia-correct-title = Popravi točke
trivia-save = Shrani rezultate

trivia-place-wagers = Čas je za stave!
trivia-wagers-in = Stave: { $done } od { $count }
trivia-may-wager = Točke: { $score } · stava do { $most }
trivia-deciding = Še razmišlja …
trivia-nothing-to-wager = Ni točk za stavo
trivia-play-for-honour = Nimaš točk za stavo. Odgovori za čast in slavo!
trivia-wager-secret = Največja stava je { $most }. Do razkritja odgovora ostane skrita.
trivia-your-wager = Tvoja stava
trivia-wager-for = Stava ({ $team })
trivia-wager-of = Stava: { $points }
trivia-other-wagers = Stave ekip brez telefona
trivia-if-right = Pravilno: { $score }
trivia-if-wrong = Narobe: { $score }
trivia-lock = Potrdi

trivia-no-rounds = Ni nobenega vprašanja. Dodaj ga vsaj v en krog.
trivia-no-phones = Za igro vsak zase se morajo igralci najprej pridružiti s telefoni.
trivia-picture-missing = Nima slike. Dodaj jo ali vprašanje premakni v drug krog.
trivia-picture-not-uploaded = Slika ni bila naložena v to sobo.
trivia-no-such-team = Te ekipe ni.
trivia-answered = Tvoja ekipa je že odgovorila.
trivia-closed = Čas za to vprašanje je potekel.
trivia-wager-range = Stava je lahko od 0 do { $max }.
trivia-text-round = { $round }: vprašanje { $number } od { $count }
trivia-text-own = Igraš za: { $team }
trivia-text-key = Odgovor: { $answer }
trivia-text-score = { $number }. { $team }: { $score }
trivia-results-round = Krog
trivia-results-question = Vprašanje
trivia-results-key = Pravilni odgovor
trivia-results-answer = { $team }: odgovor
trivia-results-points = { $team }: točke
trivia-results-total = Skupaj

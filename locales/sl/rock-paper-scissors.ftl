rock-paper-scissors-rule-1 = Kamen premaga škarje, škarje papir, papir pa kamen.
rock-paper-scissors-rule-2 = Zamisli si eno, reci »zdaj« in poglej, kaj ima računalnik.
rock-paper-scissors-rule-3 = Ali pa igraj na točke: izberi na skrivaj in osvoji več rund.
rock-paper-scissors-input = Zamisli si eno in vpiši »zdaj«. V igri na točke vpiši »kamen«, »škarje« ali »papir«.

rock-paper-scissors-setting-scored = Na točke proti računalniku
rock-paper-scissors-setting-best_of = Število rund v dvoboju

rock-paper-scissors-word-go = zdaj, gremo
rock-paper-scissors-word-rock = kamen
rock-paper-scissors-word-paper = papir, list
rock-paper-scissors-word-scissors = škarje, skarje

rock-paper-scissors-prompt-go = Zamisli si kamen, škarje ali papir, nato vpiši »zdaj«.
rock-paper-scissors-prompt-pick = Vpiši »kamen«, »škarje« ali »papir«.
rock-paper-scissors-already-picked = Tvoja izbira je že oddana. Počakaj na drugo stran.

rock-paper-scissors-hand = { $hand ->
    [rock] Kamen
    [paper] Papir
   *[scissors] Škarje
  }
rock-paper-scissors-played = { $name }: { $symbol } { rock-paper-scissors-hand }
rock-paper-scissors-how = { $hand ->
    [rock] Kamen razbije škarje
    [paper] Papir ovije kamen
   *[scissors] Škarje prerežejo papir
  }
rock-paper-scissors-round = { $how }. Rundo dobi { $name }.
rock-paper-scissors-tie = Izenačeno: še enkrat!
rock-paper-scissors-score = Rezultat (na { $best_of ->
    [one] { $best_of } rundo
    [two] { $best_of } rundi
    [few] { $best_of } runde
   *[other] { $best_of } rund
  }) – { $first }: { $first_wins }, { $second }: { $second_wins }
rock-paper-scissors-has-picked = { $name } že ima svojo izbiro.
rock-paper-scissors-waiting = { $name } še izbira …
rock-paper-scissors-your-pick = Tvoja izbira: { $hand ->
    [rock] kamen
    [paper] papir
   *[scissors] škarje
  }.
rock-paper-scissors-unplayed = { $name } – naslednja izbira bi bila: { $hand ->
    [rock] kamen
    [paper] papir
   *[scissors] škarje
  }.

rock-paper-scissors-best-of = Na { $count ->
    [one] { $count } rundo
    [two] { $count } rundi
    [few] { $count } runde
   *[other] { $count } rund
  }
rock-paper-scissors-rounds = Runde
rock-paper-scissors-computer = Računalnik
rock-paper-scissors-hidden = Izbirata na skrivaj
rock-paper-scissors-think = Zamisli si eno …
rock-paper-scissors-go = Zdaj!
rock-paper-scissors-pick = Izberi svoj znak
rock-paper-scissors-pick-named = { $name }, izberi svoj znak
rock-paper-scissors-picking = Še izbirata …
rock-paper-scissors-shaking = Ena, dve, tri …
rock-paper-scissors-ready = Izbira je oddana
rock-paper-scissors-shows = { $name } pokaže { $hand ->
    [rock] kamen
    [paper] papir
   *[scissors] škarje
  }.
rock-paper-scissors-round-won = Rundo dobi { $name }
rock-paper-scissors-round-yours = Runda je tvoja!
rock-paper-scissors-last-round = Prejšnja runda
rock-paper-scissors-fares = { $result ->
    [wins] Zmagaš
    [loses] Izgubiš
   *[ties] Izenačeno
  }
rock-paper-scissors-ending = { $count ->
    [one] { $count } odigrana runda
    [two] { $count } odigrani rundi
    [few] { $count } odigrane runde
   *[other] { $count } odigranih rund
  }

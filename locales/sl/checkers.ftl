checkers-rule-1 = Premikaj se po diagonali naprej. V zadnji vrsti dobiš damo.
checkers-rule-2 = Figuro vzameš tako, da jo preskočiš. Jemanje je obvezno.
checkers-rule-3 = Zmagaš, ko druga stran ostane brez poteze.
checkers-input = Vpiši, od kod in kam, npr. D1 C2, ali samo kam, če tja lahko gre le ena figura. K označuje damo, ! pa figuro, ki mora jemati.
checkers-symbols = ⬜ prazno, ⚫ črna, ⚪ bela
checkers-word-to = na

checkers-setting-opener = Kdo začne
checkers-setting-opener-computer = Računalnik
checkers-setting-opener-player = Črni
checkers-setting-opener-random = Žreb

checkers-type-a-move = Vpiši, od kod in kam, npr. D1 C2.
checkers-not-your-piece = Na { $cell } nimaš figure.
checkers-not-diagonal = Figure se premikajo po diagonali, po temnih poljih.
checkers-backwards = Nazaj sme samo dama.
checkers-too-far = Premakni se za eno polje ali preskoči nasprotno figuro.
checkers-must-take = { $count ->
    [one] Figura na { $from } mora jemati s skokom na { $to }.
   *[other] Jemanje je obvezno: skoči s polja { $from } na { $to } ali s polja { $otherFrom } na { $otherTo }.
  }

checkers-moved = { $name } premakne figuro s polja { $from } na { $to }.
checkers-took = { $name } skoči s polja { $from } na { $to } in vzame { $over }.
checkers-crowned = Figura na { $cell } je zdaj dama.
checkers-pieces = Preostale figure: ⚫ { $black }, ⚪ { $white }.
checkers-draw-in = Čez { $count ->
    [one] { $count } potezo
    [two] { $count } potezi
    [few] { $count } poteze
   *[other] { $count } potez
  } bo remi, če ne bo jemanja ali premika navadne figure.
checkers-blocked = { $name } nima več poteze.
checkers-no-progress = Že { $count ->
    [one] { $count } potezo
    [two] { $count } potezi
    [few] { $count } poteze
   *[other] { $count } potez
  } se premikajo samo dame in ni bilo jemanja.

checkers-piece = { $seat ->
    [0] črna
   *[other] bela
  } { $rank ->
    [king] dama
   *[man] figura
  }{ $state ->
    [chosen] , izbrana
    [bound] , mora jemati
   *[other] {""}
  }
checkers-empty = prazno
checkers-target = prazno, premakni sem
checkers-hint-pick = Izberi figuro, nato še polje.
checkers-hint-take = Lahko jemlješ, torej moraš!
checkers-stuck = Figura na { $cell } nima kam.
checkers-drawn = Remi: dame so se le sprehajale
checkers-won-by-block = Potez ni več: { $name } zmaga!

game-2048-rule-1 = Podrsaj ali pritisni puščico in vse ploščice zdrsnejo.
game-2048-rule-2 = Enaki ploščici se zlijeta v eno z dvojno vrednostjo.
game-2048-rule-3 = Sestavi 2048, preden ti zmanjka potez.
game-2048-input = Vpiši »gor«, »dol«, »levo« ali »desno« oziroma w, s, a ali d. Za nasvet vpiši »namig«.
game-2048-symbols = · prazno

game-2048-word-hint = namig
game-2048-word-finish = dovolj, konec

game-2048-blocked = Nič ne more zdrsniti { $direction }. Poskusi v drugo smer.
game-2048-not-asked = Za namig ni bilo prošnje.
game-2048-not-won = Končaš lahko, ko sestaviš 2048.

game-2048-slid = Premik { $direction }{ $points ->
    [0] {""}
    [one] {" "}za { $points } točko
    [two] {" "}za { $points } točki
    [few] {" "}za { $points } točke
   *[other] {" "}za { $points } točk
  }. Nova ploščica { $tile } je na { $cell }.
game-2048-standing = Točke: { $score }. Poteze: { $moves }.
game-2048-suggestion = Namig: premakni { $direction }.
game-2048-thinking = Razmišljam …
game-2048-prompt = Vpiši »gor«, »dol«, »levo«, »desno« (w, s, a, d) ali »namig«.
game-2048-prompt-won = Imaš 2048 in zmaga je tvoja! Igraj naprej ali vpiši »dovolj«.
game-2048-won = Zmaga! Imaš { $score ->
    [one] { $score } točko
    [two] { $score } točki
    [few] { $score } točke
   *[other] { $score } točk
  }!
game-2048-lost = Potez ni več. Tvoj rezultat: { $score }.
game-2048-stopped = Konec igre. Tvoj rezultat: { $score }.

game-2048-score = Točke
game-2048-best = Rekord
game-2048-moves = Poteze
game-2048-hint = Namig
game-2048-empty = prazno
game-2048-begin-touch = Podrsaj za začetek
game-2048-begin-keys = Pritisni puščico
game-2048-next = Naslednji cilj: { $tile }
game-2048-play-on = Zmaga! Igraš naprej?
game-2048-direction = { $direction ->
    [up] gor
    [down] dol
    [left] levo
   *[right] desno
  }
game-2048-slide = Premakni { game-2048-direction }
game-2048-try = Namig: premakni { game-2048-direction }
game-2048-stuck = Potez ni več

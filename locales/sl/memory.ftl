memory-rule-1 = Obrni dve karti.
memory-rule-2 = Par ostane odkrit, prinese točko in spet si na vrsti.
memory-rule-3 = Najdi največ parov, brez tekmecev pa vse v čim manj poskusih.
memory-input = Vpiši karto od A1 do D4 ali dve hkrati, npr. A1 B2.
memory-symbols = ⬜ zakrita, 🍎 jabolko, 🌵 kaktus, 🐱 mačka, 🐟 riba, 🌙 luna, 🚀 raketa, ⭐ zvezda, ☔ dežnik

memory-setting-opener = Kdo začne
memory-setting-opener-player = Igralec 1
memory-setting-opener-random = Kdor koli

memory-already-paired = Karta { $cell } že ima svoj par. Izberi drugo.
memory-already-up = { $cell } je tvoja prva karta. Izberi drugo.
memory-one-more = Karta { $cell } je že odkrita. Izberi samo še eno.
memory-same-card = Izberi dve različni karti.

memory-paired = { $name } obrne { $first } in { $second }: par!
memory-missed = { $name } obrne { $first } in { $second }: nista par.
memory-score = { $name }: { $count ->
    [one] { $count } par
    [two] { $count } para
    [few] { $count } pari
   *[other] { $count } parov
  }
memory-progress = Še { $left ->
    [one] { $left } par
    [two] { $left } para
    [few] { $left } pari
   *[other] { $left } parov
  }, doslej { $tries ->
    [one] { $tries } poskus
    [two] { $tries } poskusa
    [few] { $tries } poskusi
   *[other] { $tries } poskusov
  }.
memory-to-pick = { $name }, izberi dve karti, npr. A1 B2.
memory-to-pick-second = { $name }, poišči par karti { $cell }.
memory-cleared = Vsi pari v { $tries ->
    [one] { $tries } poskusu
    [two] { $tries } poskusih
    [few] { $tries } poskusih
   *[other] { $tries } poskusih
  }!
memory-shared-win = Zmaga je deljena: { $names }.
memory-stopped = Igra se je predčasno končala.

memory-pairs = Pari
memory-left = Ostaja
memory-tries = Poskusi
memory-best = Rekord
memory-status = { $step ->
    [second] Zdaj ji poišči par
    [paired] Par! Izberi še enkrat
    [missed] Nista par. Poskusi znova
   *[first] Obrni karto
  }
memory-card = { $face ->
    [apple] jabolko
    [cactus] kaktus
    [cat] mačka
    [fish] riba
    [moon] luna
    [rocket] raketa
    [star] zvezda
    [umbrella] dežnik
   *[down] zakrita
  }
memory-card-won = { memory-card }, par ima { $name }
memory-turned = { $cell }: { memory-card }.

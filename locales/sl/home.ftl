home-tagline = Večer iger na vsakem zaslonu. Izberi igro in deli kodo.
home-promise = Brez računov, oglasov in oblaka.
live-counts = { $players ->
    [one] { $players } oseba igra
    [two] { $players } osebi igrata
    [few] { $players } osebe igrajo
   *[other] { $players } oseb igra
  } v { $rooms } { $rooms ->
    [one] sobi
   *[other] sobah
  }.
preferences = Zvok in videz

wish-heading = Kaj lahko igramo?
wish-any = Vseeno
wish-people = Ljudje
wish-people-count = { $count ->
    [1] Samo jaz
    [one] { $count } oseba
    [two] { $count } osebi
    [few] { $count } osebe
   *[other] { $count } oseb
  }
wish-devices = Naprave
wish-devices-way = { $devices ->
    [one] Ena za vse
   *[each] Vsak svojo
  }
wish-time = Čas
wish-fits = { $count ->
    [one] Ustreza { $count } igra.
    [two] Ustrezata { $count } igri.
    [few] Ustrezajo { $count } igre.
   *[other] Ustreza { $count } iger.
  }
wish-runs-over = Nobena ni tako kratka. Te so najbližje.
wish-clear = Pokaži vseh { $count }

shelf = { $kind ->
    [party] Družabne igre
    [arcade] Arkadne igre
   *[classic] Klasike
  }
shelf-misfits = Za drugačno družbo
player-range = { $more ->
    [0] { $max }
   *[other] { $min }–{ $max }
  } { $max ->
    [one] igralec
    [two] igralca
    [few] igralci
   *[other] igralcev
  }
minutes = { $minutes } min
can-play-alone = Tudi solo
played-with = { $company ->
    [computer] Z računalnikom
    [bots] Z boti
   *[teams] V ekipah
  }
misfit = { $misfit ->
    [too-few] Najmanj { $min }
    [too-many] Največ { $max }
   *[own-devices] Vsak svojo napravo
  }

resume-heading = Igraj naprej
resume = Nadaljuj
resume-farm = { $day }. dan · { $coins } { $coins ->
    [one] kovanec
    [two] kovanca
    [few] kovanci
   *[other] kovancev
  }
resume-season = Za nadaljevanje vklopi »Cilj sezone«.
room-stage = { $phase ->
    [lobby] V čakalnici
    [finished] Med igrama
   *[playing] V teku
  }
open-rooms-heading = Odprte sobe
open-room = Vodi { $host } · { $players ->
    [one] { $players } igralec
    [two] { $players } igralca
    [few] { $players } igralci
   *[other] { $players } igralcev
  }

home-tagline = Spieleabend auf jedem Bildschirm. Spiel wählen, Code teilen.
home-promise = Keine Konten, keine Werbung, keine Cloud.
live-counts = { $players ->
    [one] 1 Person spielt
   *[other] { $players } Leute spielen
  } in { $rooms ->
    [one] 1 Raum
   *[other] { $rooms } Räumen
  }.
preferences = Ton und Design

wish-heading = Was spielen wir?
wish-any = Egal
wish-people = Leute
wish-people-count = { $count ->
    [1] Nur ich
   *[other] { $count } Leute
  }
wish-devices = Geräte
wish-devices-way = { $devices ->
    [one] Nur eins
   *[each] Jeder eins
  }
wish-time = Zeit
wish-fits = { $count ->
    [one] 1 Spiel passt.
   *[other] { $count } Spiele passen.
  }
wish-runs-over = So kurz ist keins. Das sind die kürzesten.
wish-clear = Alle { $count } zeigen

shelf = { $kind ->
    [party] Partyspiele
    [arcade] Arcade
   *[classic] Klassiker
  }
shelf-misfits = Für eine andere Runde
player-range = { $more ->
    [0] { $max ->
        [one] 1 Person
       *[other] { $max } Personen
      }
   *[other] { $min }–{ $max } Personen
  }
minutes = { $minutes } Min.
can-play-alone = Auch solo
played-with = { $company ->
    [computer] Gegen Computer
    [bots] Mit Bots
   *[teams] In Teams
  }
misfit = { $misfit ->
    [too-few] Erst ab { $min }
    [too-many] Nur bis { $max }
   *[own-devices] Je ein Gerät
  }

resume-heading = Weiterspielen
resume = Weiter
resume-farm = Tag { $day } · { $coins } { $coins ->
    [one] Münze
   *[other] Münzen
  }
resume-season = Schalte dafür „Saisonziel“ ein.
room-stage = { $phase ->
    [lobby] In der Lobby
    [finished] Zwischen zwei Spielen
   *[playing] Läuft
  }
open-rooms-heading = Offene Räume
open-room = Bei { $host } · { $players ->
    [one] 1 Person
   *[other] { $players } Personen
  }

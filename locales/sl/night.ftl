night-title = Nocoj
night-pitch = Dodaj še kakšno igro ali naj vsi glasujejo. Točke se seštevajo.
night-after-games = { $count ->
    [one] Točke večera po { $count } igri
   *[other] Točke večera po { $count } igrah
  }
night-points = Točke večera
night-queue = Sledi
night-play-first = Najprej igraj: { $game }
night-add = Dodaj igro
night-open-vote = Naj vsi glasujejo
night-end = Končaj večer
night-next = Naslednja: { $game }
night-your-place = Nocoj: { $place }. mesto
night-arcade-gather = Zberite se ob enem zaslonu. Vodja pove, kdo je zmagal.
night-arcade-play-here = Igraj na tem zaslonu
night-arcade-who-won = Kdo je zmagal?
night-arcade-points = Zmagovalci dobijo 5 točk, vsi drugi 1.
night-arcade-award = Podeli točke
night-arcade-awarded = Šteto. Igrajte še enkrat ali nadaljujte.
night-arcade-back = Nazaj v sobo
night-vote-title = Kaj igramo zdaj?
night-votes = { $count ->
    [one] { $count } glas
    [two] { $count } glasova
    [few] { $count } glasovi
   *[other] { $count } glasov
  }
night-draw-lots = Žrebaj
night-other-games = Druge igre
night-call-off = Prekliči
night-vote-on-phone = Glasuj na telefonu!
night-tap-to-vote = Tapni igro, ki jo želiš.
night-voted = Glas je štet. Še si lahko premisliš.
night-winners = Zmaga večera: { $names }!
night-games = Nocojšnje igre
night-drawings = Nocojšnje risbe
night-save = Shrani povzetek
night-save-failed = Ta naprava ni mogla ustvariti slike.
night-go-on = Igraj naprej
night-new = Nov večer
night-new-note = Nocojšnje točke in risbe se izbrišejo. Vsi ostanejo v sobi.
house-title = Za razred ali prenos
house-filter = Družinski filter za imena in klepet
house-guesses-only = Klepet samo za ugibanje
house-hide-code = Skrij kodo sobe
house-timers = Več časa
house-mute = Utišaj (ugibanje še šteje)
house-rename = Preimenuj
house-new-name = Novo ime
house-wipe-and-skip = Izbriši risbo in preskoči
gallery-wipe = Izbriši to risbo
gallery-wipe-note = Izgine z vseh zaslonov in iz povzetka večera.
gallery-title = Galerija
gallery-caption = { $name }: »{ $word }«
gallery-save = Shrani risbo »{ $word }« ({ $name })

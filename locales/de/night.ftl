night-title = Der Abend
night-pitch = Merk weitere Spiele vor oder lass abstimmen. Die Punkte zählen über alle Spiele.
night-after-games = { $count ->
    [one] Punkte des Abends nach einem Spiel
   *[other] Punkte des Abends nach { $count } Spielen
  }
night-points = Punkte des Abends
night-queue = Als Nächstes
night-play-first = Zuerst { $game } spielen
night-add = Spiel vormerken
night-open-vote = Abstimmen lassen
night-end = Abend beenden
night-next = Weiter: { $game }
night-your-place = Am Abend: Platz { $place }
night-arcade-gather = Versammelt euch um einen Bildschirm. Der Host sagt, wer gewonnen hat.
night-arcade-play-here = Auf diesem Bildschirm spielen
night-arcade-who-won = Wer hat gewonnen?
night-arcade-points = Wer gewinnt, bekommt 5 Punkte, alle anderen 1.
night-arcade-award = Punkte vergeben
night-arcade-awarded = Gezählt. Spielt noch einmal, oder macht weiter.
night-arcade-back = Zurück in den Raum
night-vote-title = Was spielen wir als Nächstes?
night-votes = { $count ->
    [one] 1 Stimme
   *[other] { $count } Stimmen
  }
night-draw-lots = Auslosen
night-other-games = Andere Spiele
night-call-off = Abbrechen
night-vote-on-phone = Stimmt auf euren Handys ab!
night-tap-to-vote = Tipp auf dein Wunschspiel.
night-voted = Gezählt. Du kannst dich noch umentscheiden.
night-winners = { $count ->
    [one] { $names } gewinnt den Abend!
   *[other] { $names } gewinnen den Abend!
  }
night-games = Die Spiele des Abends
night-drawings = Die Bilder des Abends
night-save = Rückblick speichern
night-save-failed = Dieses Gerät konnte das Bild nicht erstellen.
night-go-on = Weiterspielen
night-new = Neuer Abend
night-new-note = Die Punkte und Bilder des Abends werden gelöscht. Alle bleiben im Raum.
house-title = Für Klasse oder Stream
house-filter = Familienfilter für Namen und Chat
house-guesses-only = Chat nur zum Raten
house-hide-code = Raumcode verbergen
house-timers = Mehr Zeit
house-mute = Stumm (Raten zählt weiter)
house-rename = Umbenennen
house-new-name = Neuer Name
house-wipe-and-skip = Bild löschen und überspringen
gallery-wipe = Dieses Bild löschen
gallery-wipe-note = Es verschwindet von allen Bildschirmen und aus dem Rückblick.
gallery-title = Galerie
gallery-caption = „{ $word }“ von { $name }
gallery-save = „{ $word }“ von { $name } speichern

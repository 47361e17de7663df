optional = optional
have-a-code = Hast du einen Code?
room-code = Raumcode
show-as-tv = Diesen Bildschirm als TV nutzen
pick-a-game = Wähl ein Spiel
text-mode = Textmodus
theme-name = { $theme ->
    [light] Hell
    [dark] Dunkel
   *[auto] Auto
  }
all-games = Alle Spiele
their-name = Name
player-number = Spieler { $number }
make-room = Raum erstellen
make-room-note = Du bekommst Link und QR-Code zum Einladen. Niemand braucht eine App oder ein Konto.
on-your-own = Allein hier?
play-bots = Mit Bots spielen
play-one-device = Zusammen an diesem Gerät
play-in-room = In einen Raum einladen
level = Computer
max-players = Plätze
lock-room = Raum sperren
list-room = Auf der Startseite zeigen
invite = Einladen oder TV verbinden
room-link = Link zum Raum
copy = Kopieren
copied = Link kopiert.
copy-by-hand = Markiere den Link und kopiere ihn.
open-tv = TV-Ansicht öffnen
other-address = Andere Adresse nutzen
local-only = Nur dieser Computer kann den Link öffnen. Für Gäste muss Parlor im Heimnetz erreichbar sein oder mit --public-url starten.
nobody-joined = Niemand kommt rein? Gäste müssen im selben WLAN sein wie der Computer mit Parlor, und seine Firewall muss Parlor durchlassen. Gast- und Hotelnetze trennen Geräte oft („Client-Isolation“): Dann hilft ein Handy-Hotspot.
add = Hinzufügen
bot-level = Stufe
add-built-in-bot = Eingebauten Bot holen
model-bots-note = Oder ein Modell, das jedes Wort malt. Sein Anbieter sieht Bilder, Namen und Chat.
sit-out = Nächstes Spiel aussetzen
hand-over = Gerät wechseln
hand-over-note = Öffne das auf dem anderen Gerät von { $name }. Es übernimmt Platz und Punkte. Der Link gilt einmal, 10 Minuten lang.
remove-note = { $name } und alle am selben Gerät verlassen den Raum endgültig.
remove-reason = Sag, warum
block-network = Netzwerk 10 Minuten sperren
block-warning = Dann kann niemand aus diesem Netzwerk beitreten, vielleicht ein ganzer Haushalt oder eine Schule. Wer schon im Raum ist, bleibt.
room-title = Raum { $code }
end-game-note = Das Spiel endet für alle, mit dem jetzigen Stand.
keep-seat = Startseite (Platz behalten)
leave = Raum verlassen
leave-note = Du gibst deinen Platz auf, die anderen spielen weiter.
pass-to = Weiter an { $name }
pass-note = Alle anderen: wegschauen!
pass-ready = Ich bin { $name }
you-win = Du gewinnst!
winners = { $names } { $count ->
    [one] gewinnt
   *[other] gewinnen
  }!
game-ended = Das Spiel wurde beendet
your-place = Dein Platz: { $place } von { $count }
nobody-scored = Niemand hat gepunktet.
show-code = Auf diesem Bildschirm zeigen
next-up = Als Nächstes: { $names }
play-again = Noch mal
one-seat-a-device = { $kind ->
    [party] In diesem Spiel antworten alle an einem Gerät gemeinsam, und alle bekommen seine Punkte für den Abend.
   *[other] In diesem Spiel hat jedes Gerät einen Platz. Die anderen brauchen ein eigenes Handy.
  }
to-lobby = Lobby

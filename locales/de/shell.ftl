app-name = Parlor
title = { $page } · Parlor
loading = Lädt
unreachable = Parlor ist nicht erreichbar. Bist du im Netzwerk des Hosts?
page-not-found = Unter dieser Adresse gibt es nichts.
load-failed = Dieser Teil lädt nicht. Noch mal versuchen
too-large = Das ist mehr als 1 MB. Sende weniger auf einmal.
try-again = Noch mal versuchen
go-home = Startseite
close = Schließen
optional = optional
fewer = { $label }: weniger
more = { $label }: mehr

have-a-code = Hast du einen Code?
room-code = Raumcode
join = Beitreten
show-as-tv = Diesen Bildschirm als TV nutzen
pick-a-game = Wähl ein Spiel
text-mode = Textmodus
language = Sprache
sound = Ton
theme = Design
theme-name = { $theme ->
    [light] Hell
    [dark] Dunkel
   *[auto] Auto
  }

all-games = Alle Spiele
your-name = Dein Name
their-name = Name
player-number = Spieler { $number }
make-room = Raum erstellen
make-room-note = Du bekommst Link und QR-Code zum Einladen. Niemand braucht eine App oder ein Konto.
play = Spielen
play-computer = Gegen den Computer
on-your-own = Allein hier?
play-bots = Mit Bots spielen
play-one-device = Zusammen an diesem Gerät
play-in-room = In einen Raum einladen
level = Computer
level-name = { $level ->
    [easy] Leicht
    [hard] Schwer
   *[normal] Normal
  }
join-room = Raum { $code } beitreten
who-is-here = { $who } { $count ->
    [one] ist
   *[other] sind
  } da.
more-players = { $count ->
    [one] noch jemand
   *[other] { $count } weitere
  }
just-watch = Nur zuschauen
play-here = Hier weiterspielen
join-as-new = Als andere Person beitreten
agent-tab-seated = Dieser Tab hat einen Platz in Raum { $code }. Andere können unter { $link } beitreten.
reconnecting = Verbinde neu …

players = Dabei ({ $count })
you = du
host = Host
watching = schaut zu
player-tag = { $tag ->
    [bot] Bot
    [idle] Bot, setzt aus
    [agent] Agent
    [reconnecting] offline
    [away] abwesend
   *[left] gegangen
  }
seat-more = { $count ->
    [one] 1 Platz
   *[other] { $count } Plätze
  } mehr
settings = Optionen
change-game = Spiel wechseln
max-players = Plätze
switch-state = { $state ->
    [true] An
   *[false] Aus
  }
list-count = { $count ->
    [0] Keine
    [one] 1 Eintrag
   *[other] { $count } Einträge
  }
list-built-in = Eingebaut
lock-room = Raum sperren
list-room = Auf der Startseite zeigen
start = Spiel starten
need-players = { $count ->
    [one] Eine Person fehlt
   *[other] { $count } Personen fehlen
  } noch …
waiting-for-host = Warten, bis { $name } startet …

invite = Einladen oder TV verbinden
scan-or-go = Scanne oder öffne
qr-code = QR-Code des Links
room-link = Link zum Raum
copy = Kopieren
copied = Link kopiert.
copy-by-hand = Markiere den Link und kopiere ihn.
open-tv = TV-Ansicht öffnen
other-address = Andere Adresse nutzen
locked-note = Der Raum ist gesperrt: Niemand kann neu beitreten oder zuschauen.
local-only = Nur dieser Computer kann den Link öffnen. Für Gäste muss Parlor im Heimnetz erreichbar sein oder mit --public-url starten.
nobody-joined = Niemand kommt rein? Gäste müssen im selben WLAN sein wie der Computer mit Parlor, und seine Firewall muss Parlor durchlassen. Gast- und Hotelnetze trennen Geräte oft („Client-Isolation“): Dann hilft ein Handy-Hotspot.

manage = Optionen für { $name }
add-seat = Weitere Person an diesem Gerät
add = Hinzufügen
add-bot = Bot dazuholen
bot-level = Stufe
add-built-in-bot = Eingebauten Bot holen
model-bots-note = Oder ein Modell, das jedes Wort malt. Sein Anbieter sieht Bilder, Namen und Chat.
sit-out = Nächstes Spiel aussetzen
hand-over = Gerät wechseln
hand-over-note = Öffne das auf dem anderen Gerät von { $name }. Es übernimmt Platz und Punkte. Der Link gilt einmal, 10 Minuten lang.
remove = { $name } entfernen
remove-note = { $name } und alle am selben Gerät verlassen den Raum endgültig.
remove-reason = Sag, warum
block-network = Netzwerk 10 Minuten sperren
block-warning = Dann kann niemand aus diesem Netzwerk beitreten, vielleicht ein ganzer Haushalt oder eine Schule. Wer schon im Raum ist, bleibt.

menu = Menü
room-title = Raum { $code }
pause = Pause
go-on = Weiter
paused = Pause
paused-note = Die Uhr wurde vom Host angehalten.
too-few = Es fehlen Leute
too-few-note = Die Uhr steht, bis jemand zurückkommt oder beitritt.
end-game = Spiel beenden
end-game-note = Das Spiel endet für alle, mit dem jetzigen Stand.
keep-seat = Startseite (Platz behalten)
leave = Raum verlassen
leave-note = Du gibst deinen Platz auf, die anderen spielen weiter.
back-note = Du bist noch im Spiel. Raus geht es übers Menü.
you-are-watching = Du schaust nur zu
now-playing = Du hast einen Platz und bist dabei!
pass-to = Weiter an { $name }
pass-note = Alle anderen: wegschauen!
pass-ready = Ich bin { $name }
your-turn = Du bist dran
turn-of = { $name } ist dran
seconds-left = Noch { $seconds ->
    [one] 1 Sekunde
   *[other] { $seconds } Sekunden
  }
scores = Punkte
place = Platz { $place }
chat = Chat
chat-here = Schreib etwas
send = Senden
chat-reach = { $reach ->
    [close] Ganz knapp!
    [some] nur für Eingeweihte
   *[withheld] das siehst nur du
  }

you-win = Du gewinnst!
winners = { $names } { $count ->
    [one] gewinnt
   *[other] gewinnen
  }!
draw = Unentschieden
game-ended = Das Spiel wurde beendet
points = { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
  }
your-place = Dein Platz: { $place } von { $count }
nobody-scored = Niemand hat gepunktet.
code-hidden = Der Raumcode ist verborgen.
show-code = Auf diesem Bildschirm zeigen
muted = stumm
next-up = Als Nächstes: { $names }
play-again = Noch mal
to-lobby = Lobby
fair-play = Fairplay
fair-play-before = Aller Zufall im nächsten Spiel stammt aus einem geheimen Seed, der schon feststeht. Das ist sein SHA-256-Hash. Am Spielende wird der Seed gezeigt.
commitment = Commitment

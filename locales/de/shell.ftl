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
fewer = { $label }: weniger
more = { $label }: mehr

join = Beitreten
language = Sprache
sound = Ton
theme = Design

your-name = Dein Name
play = Spielen
play-computer = Gegen den Computer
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
start = Spiel starten
need-players = { $count ->
    [one] Eine Person fehlt
   *[other] { $count } Personen fehlen
  } noch …
waiting-for-host = Warten, bis { $name } startet …

scan-or-go = Scanne oder öffne
qr-code = QR-Code des Links
locked-note = Der Raum ist gesperrt: Niemand kann neu beitreten oder zuschauen.

manage = Optionen für { $name }
add-seat = Weitere Person an diesem Gerät
add-bot = Bot dazuholen
remove = { $name } entfernen

menu = Menü
pause = Pause
go-on = Weiter
paused = Pause
paused-note = Die Uhr wurde vom Host angehalten.
too-few = Es fehlen Leute
too-few-note = Die Uhr steht, bis jemand zurückkommt oder beitritt.
end-game = Spiel beenden
back-note = Du bist noch im Spiel. Raus geht es übers Menü.
you-are-watching = Du schaust nur zu
now-playing = Du hast einen Platz und bist dabei!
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

draw = Unentschieden
points = { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
  }
code-hidden = Der Raumcode ist verborgen.
muted = stumm
fair-play = Fairplay
fair-play-before = Aller Zufall im nächsten Spiel stammt aus einem geheimen Seed, der schon feststeht. Das ist sein SHA-256-Hash. Am Spielende wird der Seed gezeigt.
commitment = Commitment

board = Spielfeld
board-finish = Beenden
board-played = { $name } setzt auf { $place }.

party-way = Wie spielt ihr?
party-one-phone = Ein Handy
party-one-phone-note = Reihum weitergeben
party-one-screen = Ein Bildschirm
party-one-screen-note = Teams antworten laut
party-own-phones = Eigene Handys
party-own-phones-note = Auf Wunsch mit TV
party-players = Mitspielende

party-done = Fertig
party-done-count = { $done } von { $count } fertig
party-next = Weiter
party-waiting-for-one = Warten auf { $name } …

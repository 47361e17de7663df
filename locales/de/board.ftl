board = Spielfeld
board-finish = Beenden
board-played = { $name } setzt auf { $place }.

party-done = Fertig
party-done-count = { $done } von { $count } fertig
party-next = Weiter
party-waiting-for-one = Warten auf { $name } …

board = Igralna plošča
board-finish = Končaj
board-played = { $name } odigra { $place }.

party-way = Kako boste igrali?
party-one-phone = En telefon
party-one-phone-note = Podajajte si ga
party-one-screen = En zaslon
party-one-screen-note = Ekipe odgovarjajo na glas
party-own-phones = Vsak svoj telefon
party-own-phones-note = Po želji še s TV
party-players = Igralci

party-done = Končano
party-done-count = Končalo: { $done } od { $count }
party-next = Naprej
party-waiting-for-one = Na vrsti je { $name } …

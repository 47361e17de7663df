board = Igralna plošča
board-finish = Končaj
board-played = { $name } odigra { $place }.

party-done = Končano
party-done-count = Končalo: { $done } od { $count }
party-next = Naprej
party-waiting-for-one = Na vrsti je { $name } …

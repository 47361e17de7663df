board = Plateau
board-finish = Terminer
board-played = { $name } a joué en { $place }.

party-done = Terminé
party-done-count = { $done } sur { $count } ont fini
party-next = Suivant
party-waiting-for-one = On attend { $name }…

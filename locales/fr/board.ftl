board = Plateau
board-finish = Terminer
board-played = { $name } a joué en { $place }.

party-way = Comment jouez-vous ?
party-one-phone = Un seul téléphone
party-one-phone-note = Il passe de main en main
party-one-screen = Un seul écran
party-one-screen-note = On répond à voix haute
party-own-phones = Chacun son téléphone
party-own-phones-note = Avec une télé, ou sans
party-players = Joueurs

party-done = Terminé
party-done-count = { $done } sur { $count } ont fini
party-next = Suivant
party-waiting-for-one = On attend { $name }…

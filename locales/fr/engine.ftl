game-unknown = Aucun jeu ne s’appelle « { $game } ». Voici les jeux : { $known }.
game-in-page-only = { $game } est un jeu d’arcade : il se joue dans un navigateur, sans salon. Ouvre /play/{ $game }.
game-unreadable = Le jeu n’arrive pas à lire ça : { $detail }.
game-player-count = Ce jeu demande au moins { $min ->
    [one] { $min } joueur
   *[other] { $min } joueurs
  } et en accepte { $max } au plus ; il y en a { $count }.
game-rules-unknown = Cette partie a suivi la version { $rules } des règles, et ce Parlor les connaît jusqu’à la version { $newest }. Mets Parlor à jour.
game-over = La partie est terminée.
game-not-seated = Tu regardes cette partie, tu n’y joues pas.
game-thinking = L’ordinateur écrit encore. Un instant.
game-not-your-turn = Ce n’est pas ton tour.
game-waiting-for-players = La partie attend d’autres joueurs.
game-no-such-cell = Indique une case entre { $first } et { $last }.
game-cell-taken = La case { $cell } est prise. Choisis-en une vide.
game-to-move = À { $name } ({ $mark }) de jouer.
game-played = { $name } a joué en { $place }.
game-won = { $name } gagne !
game-drawn = Match nul.
game-score = { $name } : { $score }
event-out-of-order = Son heure ne cadre pas avec les événements voisins.
event-not-possible = Cela ne peut pas arriver à ce moment de la partie.

settings-not-an-object = Les réglages doivent être un objet JSON.
setting-unknown = Il n’y a pas de réglage « { $key } ». { $count ->
    [0] Ce jeu n’en a aucun.
    [one] Voici le seul : { $known }.
   *[other] Voici les réglages : { $known }.
  }
setting-choice = « { $key } » doit être l’une de ces valeurs : { $options }.
setting-number = « { $key } » doit être un nombre entier de { $min } à { $max }.
setting-switch = « { $key } » doit valoir true ou false.
setting-text = « { $key } » doit être un texte de { $max ->
    [one] { $max } caractère
   *[other] { $max } caractères
  } au plus.
setting-list = « { $key } » doit être une liste de { $max ->
    [one] { $max } texte
   *[other] { $max } textes
  } au plus.
setting-entries = « { $key } » doit être une liste de { $max } entrées au plus, chacune avec les champs de son schéma.
setting-unsupported = « { $key } » ne se règle pas.

words-too-few = La liste contient { $count ->
    [one] { $count } mot
   *[other] { $count } mots différents
  }, et il en faut au moins { $min }. Sépare les mots par des virgules ou des retours à la ligne, ou ajoutes-en.
words-too-long = L’entrée { $place }, « { $start }… », dépasse { $max ->
    [one] { $max } caractère
   *[other] { $max } caractères
  }. Raccourcis-la, ou sépare les mots par des virgules.
words-no-letters = L’entrée { $place }, « { $start } », n’a ni lettre ni chiffre : personne ne pourrait la deviner. Retire-la.

## Party games

party-as-written = { $text }
party-round = Manche { $round } sur { $rounds }
party-waiting-for = On attend : { $names }
party-not-now = Ce n’est pas possible à ce moment de la partie.
party-moved-on = La partie a déjà avancé.
party-blank = Écris d’abord quelque chose.
party-too-long = C’est trop long. { $max } caractères au plus.
party-bad-entry = Entrée { $place } : { $reason }
party-word-next = suivant
party-word-done = fini, prêt, prête
party-word-skip = passer
party-word-reveal = révéler

verify-format = Le relevé est au format { $format }, et ce Parlor lit le format { $newest }.
verify-seed = La graine ne correspond pas à l’engagement.
verify-terms = Les règles, les réglages, la liste de mots, les joueurs ou les nonces ne correspondent pas à l’empreinte qui les lie.
verify-action = Impossible de rejouer l’action { $number } : { $reason }
verify-chain = Les actions ne correspondent pas à l’empreinte de la chaîne : l’une a été modifiée, ajoutée ou retirée.
verify-totals = L’empreinte de la chaîne est celle d’autres totaux, ou d’un autre résultat.
verify-unfinished = Les actions s’arrêtent avant la fin de la partie.
verify-outcome = Les actions mènent à un autre résultat que celui enregistré.

charades-rule-1 = Deux équipes jouent à tour de rôle. Une personne mime le mot, sans un bruit.
charades-rule-2 = Glisse vers le haut quand ton équipe trouve, vers le bas pour passer.
charades-rule-3 = Chaque mot vaut un point. Le meilleur total gagne.
charades-input = Qui mime tape « partez », donne des indices dans le tchat, puis tape « trouvé » ou « passer ». Son équipe tape ses réponses. Ensuite, tape le numéro d’un mot pour le corriger, ou « suivant ».

charades-setting-level = Niveau
charades-setting-level-easy = Facile
charades-setting-level-medium = Moyen
charades-setting-level-hard = Difficile
charades-setting-category = Catégorie
charades-setting-category-all = Toutes
charades-setting-category-animals = Animaux
charades-setting-category-jobs = Métiers
charades-setting-category-sports = Sports
charades-setting-category-actions = Actions
charades-setting-category-things = Objets
charades-setting-category-stories = Histoires
charades-setting-rounds = Tours par équipe
charades-setting-seconds = Secondes par tour
charades-setting-language = Langue des mots
charades-setting-words = Mots

charades-round = Manche { $round } sur { $rounds }
charades-team = Équipe { $team }
charades-total = { $team } : { $score }
charades-turn-of = Au tour de l’{ $team }
charades-you-act = En scène, { $name } !
charades-acts-next = { $name } va mimer
charades-acting = { $name } mime
charades-part = { $part ->
    [actor] Mime le mot. Pas un bruit !
    [guesser] À toi de deviner, à voix haute !
    [rival] Pas ton équipe. On ne souffle pas !
   *[spectator] Seule l’{ $team } devine.
  }
charades-move = Mettre { $name } dans l’{ $team }
charades-move-hint = Touche un nom pour le changer d’équipe.
charades-how-up = { $way ->
    [tilt] Écran vers le plafond
    [keys] Flèche du haut
   *[swipe] Glisse en haut
  }
charades-how-down = { $way ->
    [tilt] Écran vers le sol
    [keys] Flèche du bas
   *[swipe] Glisse en bas
  }
charades-tilt = Incliner
charades-tilt-upright = Redresse le téléphone
charades-tilt-denied = Le navigateur a refusé les capteurs de mouvement : l’inclinaison est désactivée. Tu peux toujours glisser ou utiliser les boutons.
charades-start = C’est parti
charades-get-ready = Prépare-toi !
charades-got = Trouvé
charades-skip = Passer
charades-list-skipped = Passé
charades-this-turn = ce tour-ci
charades-so-far = Mots déjà joués
charades-none-yet = Les mots trouvés ou passés s’affichent ici.
charades-guess = Ou tape ta réponse
charades-warning = { $seconds } secondes !
charades-time-up = Temps écoulé !
charades-result = { $points ->
    [0] Aucun point pour l’{ $team }
    [one] { $points } point pour l’{ $team }
   *[other] { $points } points pour l’{ $team }
  }
charades-correct-hint = Une erreur ? Touche un mot pour le changer de liste.
charades-acted = Mimé par { $name }
charades-checking = On vérifie les listes…
charades-to-result = Voir le résultat

charades-team-empty = Il faut au moins une personne par équipe.
charades-wrong = Ce n’est pas le mot.
charades-word-go = partez, top
charades-word-got = trouvé, trouve
charades-text-ready = { $name } va mimer, et tape « partez » pour commencer.
charades-text-act = À mimer : { $word }
charades-text-acting = { $name } mime.
charades-text-review = Temps écoulé. Tape le numéro d’un mot pour le corriger, ou « suivant ».
charades-text-got = { $number }. { $word } : trouvé
charades-text-skipped = { $number }. { $word } : passé
charades-text-team = Équipe { $team } ({ $names }) : { $score }

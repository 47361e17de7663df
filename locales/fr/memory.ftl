memory-rule-1 = Retourne deux cartes.
memory-rule-2 = Une paire reste visible : tu marques et tu rejoues.
memory-rule-3 = Trouve le plus de paires ou, en solo, fais le moins d’essais.
memory-input = Tape une carte entre A1 et D4, ou deux d’un coup, comme A1 B2.
memory-symbols = ⬜ face cachée, 🍎 pomme, 🌵 cactus, 🐱 chat, 🐟 poisson, 🌙 lune, 🚀 fusée, ⭐ étoile, ☔ parapluie

memory-setting-opener = Qui commence
memory-setting-opener-player = Joueur 1
memory-setting-opener-random = Au hasard

memory-already-paired = { $cell } a déjà trouvé sa jumelle. Choisis une autre carte.
memory-already-up = { $cell } est ta première carte. Choisis-en une autre.
memory-one-more = { $cell } est déjà retournée. Choisis une seule autre carte.
memory-same-card = Choisis deux cartes différentes.

memory-paired = { $name } a retourné { $first } et { $second } : une paire !
memory-missed = { $name } a retourné { $first } et { $second } : raté.
memory-score = { $name } : { $count ->
    [one] { $count } paire
   *[other] { $count } paires
  }
memory-progress = Encore { $left ->
    [one] { $left } paire
   *[other] { $left } paires
  }, après { $tries ->
    [one] { $tries } essai
   *[other] { $tries } essais
  }.
memory-to-pick = { $name }, choisis deux cartes, comme A1 B2.
memory-to-pick-second = { $name }, choisis la carte qui va avec { $cell }.
memory-cleared = Toutes les paires en { $tries ->
    [one] { $tries } essai
   *[other] { $tries } essais
  } !
memory-shared-win = Victoire partagée : { $names }.
memory-stopped = La partie s’est arrêtée avant la fin.

memory-pairs = Paires
memory-left = Reste
memory-tries = Essais
memory-best = Record
memory-status = { $step ->
    [second] Trouve sa jumelle
    [paired] Une paire ! Rejoue
    [missed] Raté. Réessaie
   *[first] Retourne une carte
  }
memory-card = { $face ->
    [apple] pomme
    [cactus] cactus
    [cat] chat
    [fish] poisson
    [moon] lune
    [rocket] fusée
    [star] étoile
    [umbrella] parapluie
   *[down] face cachée
  }
memory-card-won = { memory-card }, paire trouvée par { $name }
memory-turned = { $cell } : { memory-card }.

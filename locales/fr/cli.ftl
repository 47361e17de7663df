cli-ready = Parlor est prêt : { $url }
cli-how-to-join = Ouvre le lien ou scanne le code, puis choisis un jeu. Tes invités doivent être sur le même réseau.
cli-local-only = Seul cet ordinateur peut ouvrir ce lien. Pour inviter du monde, connecte-toi à un réseau et retire --bind, ou indique --public-url.
cli-other-addresses = Autres adresses : { $urls }
cli-running = À l’écoute sur { $address }. Les parties sont enregistrées dans { $path }. Ctrl+C pour arrêter.

cli-players = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
  }
cli-players-range = { $min }-{ $max } joueurs

cli-port-in-use = le port { $port } est déjà pris. Arrête le programme qui l’occupe, ou relance avec --port { $other }.
cli-port-forbidden = ce compte n’a pas le droit d’écouter sur le port { $port }. Choisis-en un au-dessus de 1023 avec --port.
cli-cannot-listen = impossible d’écouter sur { $address } : { $detail }. Donne à --bind une adresse de cet ordinateur, ou retire cette option.
cli-data-unwritable = impossible d’écrire dans le dossier de données { $path } : { $detail }. Autorise l’écriture, ou choisis-en un autre avec --data DIR.
cli-saves-unwritable = impossible d’écrire dans { $path } : { $detail }. La partie continue sans sauvegarde. Autorise l’écriture, ou choisis un autre dossier avec --data DIR.
cli-backup-done = Sauvegarde écrite dans { $path }.
cli-backup-exists = { $path } existe déjà. Choisis un autre nom pour la sauvegarde.
cli-backup-failed = impossible d’écrire la sauvegarde { $path } : { $detail }
cli-backup-no-database = il n’y a pas de base de données à { $path }. Indique le dossier du serveur avec --data DIR.
cli-nats-failed = impossible d’utiliser NATS à { $address } : { $detail }. Lance-le avec nats-server -js, ou corrige --nats.
cli-expected-nats = --nats attend une adresse comme nats://127.0.0.1:4222, ou plusieurs séparées par des virgules
cli-data-damaged = la base de données { $path } est endommagée ({ $detail }) et a été laissée telle quelle. Restaure une sauvegarde, ou déplace-la pour repartir de zéro.
cli-data-newer = la base de données { $path } est au format { $format }, et ce Parlor lit jusqu’au format { $newest }. Mets Parlor à jour, ou choisis un autre dossier avec --data DIR.
cli-failed = le serveur n’a pas pu fonctionner : { $detail }.

cli-config-invalid = { $path } n’est pas valide : { $detail }. Consulte `parlor serve --help` pour les clés, et parlor.example.toml pour les modèles et les budgets.
cli-config-line = ligne { $line } : { $detail }
cli-expected-address = il faut une adresse IP comme 0.0.0.0 ou 127.0.0.1, sans port
cli-expected-network = il faut une adresse IP ou un réseau comme 10.0.0.0/8
cli-expected-duration = il faut une durée comme 90s, 10m, 6h ou 30d
cli-expected-path = il faut un chemin comme /games, fait de lettres, de chiffres, de tirets, de points et de tirets bas
cli-expected-setting = il faut CLÉ=VALEUR, comme level=hard
cli-expected-url = il faut une adresse comme https://games.example.org, sans paramètres

cli-model-invalid = le modèle « { $id } » n’est pas valide : { $cause }.
cli-model-id-taken = l’id de modèle « { $id } » est déjà pris. Donne à chaque modèle son propre id.
cli-model-no-key = le modèle « { $id } » est écarté, car la variable { $variable } n’est pas définie.
cli-model-id = son id ne peut contenir que des lettres, des chiffres, des tirets, des points et des tirets bas
cli-model-name = son nom (name) doit faire de 1 à { $max } caractères
cli-model-url = son url doit commencer par http:// ou https://
cli-model-key-env = key_env est le nom d’une variable d’environnement, comme OPENAI_API_KEY, et non la clé
cli-model-key = sa clé contient des caractères interdits dans un en-tête
cli-model-timeout = timeout_seconds doit être supérieur à 0, sans dépasser { $max }

cli-bench-word = { $word } : { $verdict }
cli-bench-failed = pas de dessin après { $seconds } s, car { $cause }
cli-bench-unjudged = inconnu du module de reconnaissance, { $seconds } s
cli-bench-judged = { $percent } %, { $result ->
    [passed] réussi
    [top] en tête, mais proche de « { $rival } »
   *[missed] pris pour « { $rival } »
  }, { $seconds } s
cli-bench-summary = { $model } a dessiné { $drawn ->
    [one] { $drawn } mot
   *[other] { $drawn } mots
  } sur { $words }. En tête face à 60 autres mots : { $top }. Seuil de 75 % franchi : { $passed }. Délai avant le premier trait : médiane { $median } s, maximum { $longest } s.
cli-bench-sheet = Les dessins sont dans { $path }. Le juge peut se tromper, alors jettes-y un œil.

cli-output-failed = impossible d’écrire la sortie : { $detail }. Vérifie sa destination.
cli-file-unwritable = impossible d’écrire { $path } : { $detail }. Choisis un autre chemin.
cli-not-a-drawing = la ligne { $line } du fichier { $path } n’est pas un dessin : { $detail }. Chaque ligne est un objet JSON dont « drawing » est une liste de traits, [[x, …], [y, …]].
cli-file-unreadable = impossible de lire { $path } : { $detail }. Vérifie le chemin.
cli-file-too-large = { $path } dépasse la limite de { $megabytes } Mo. Vérifie que c’est le bon fichier.
cli-file-not-text = { $path } n’est pas un texte en UTF-8 ou en UTF-16. Enregistre-le en UTF-8.
cli-not-a-transcript = { $path } n’est pas un relevé de partie : { $detail }. Enregistres-en un depuis l’écran des résultats.
cli-verified = Le relevé concorde : { $actions ->
    [one] { $actions } événement du jeu { $game } redonne
   *[other] { $actions } événements du jeu { $game } redonnent
  } le même résultat, à partir de la graine de l’engagement { $commitment }.
cli-verified-totals = Le relevé concorde avec la graine de l’engagement { $commitment }. Dans { $game }, le vote est secret. Il ne contient donc que des totaux, qu’on ne peut pas rejouer.
cli-as-written = { $text }
cli-warning = avertissement : { $text }
cli-made = { $path } est écrit ({ $kilobytes } Ko). Ouvre-le dans un navigateur ; il n’a pas besoin du réseau.
cli-make-unknown = « { $game } » n’est pas un jeu d’arcade. Ceux qui s’exportent en fichier sont : { $known }.
cli-make-skipped = { $place } est laissée de côté : { $reason }
cli-make-failed = Le fichier n’a pas pu être créé : { $detail }

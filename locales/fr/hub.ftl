hub-word-menu = menu
hub-word-restart = rejouer, recommencer
hub-word-help = aide, ?
hub-word-quit = quitter
hub-word-finish = terminer
hub-word-language = langue
hub-word-level = niveau
hub-word-players = joueurs
hub-word-set = régler, regler, réglages, reglages
hub-word-yes = oui, o
hub-word-no = non, n
hub-word-x = x
hub-word-computer = 1, ordinateur, ordi, contre l’ordinateur, contre l'ordinateur
hub-word-pass = 2, à deux, a deux, tour de rôle, tour de role, ami, amie

hub-language = Français
hub-language-spellings = français, francais, french, französisch, franzosisch, franzoesisch, francés, frances, francoščina, francoscina
hub-language-ask = Quelle langue ? { $known }. Entrée pour garder { $default }.
hub-language-unknown = Tape le nom ou le code d’une langue que parle Parlor : { $known }.
hub-language-chosen = On joue en français.
hub-language-in-use = Langue : français.
hub-name-ask = Comment tu t’appelles ?
hub-name-ask-again = Comment tu t’appelles ? Entrée pour garder { $name }.
hub-hello = Salut, { $name } !

hub-menu-heading = Jeux
hub-menu-saved = { $game } (en cours)
hub-menu-exit = Quitter
hub-menu-in-browser = Pour ceux-ci, le texte ne suffit pas. Retrouve-les dans un navigateur, sur l’accueil de Parlor : { $games }.
hub-menu-ask = Tape le numéro ou le nom d’un jeu, ou X pour quitter.
hub-game-unknown = Il n’y a pas de jeu « { $game } ». Donne un numéro ou un nom de la liste.
hub-needs-browser = Pour { $game }, le texte ne suffit pas. Retrouve ce jeu dans un navigateur, sur l’accueil de Parlor. La commande « parlor » affiche le lien.
hub-no-game = Choisis d’abord un jeu : tape son numéro ou son nom.

hub-commands = À tout moment : AIDE (avec les réglages), REJOUER, TERMINER, LANGUE, MENU, QUITTER.
hub-help-heading = Commandes
hub-help-menu = MENU quitte le jeu et affiche les autres.
hub-help-restart = REJOUER relance une partie depuis le début.
hub-help-finish = TERMINER met fin à la partie et dévoile ses secrets.
hub-help-set = RÉGLER affiche les réglages du jeu. En changer un relance la partie.
hub-help-language = LANGUE, suivi d’un nom ou d’un code, change la langue.
hub-help-quit = QUITTER ferme Parlor.
hub-quit-ask = Tu veux quitter ? Tape oui ou non.
hub-goodbye = À bientôt !
hub-line-too-long = Une ligne fait { $max ->
    [one] { $max } caractère
   *[other] { $max } caractères
  } au plus.

hub-level-easy = facile
hub-level-normal = normal
hub-level-hard = difficile
hub-level-unknown = Le niveau doit être facile, normal ou difficile.
hub-players-range = { $max ->
    [1] Ce jeu se joue en solo.
   *[other] Donne un nombre de joueurs de 1 à { $max }, ou les noms des autres, séparés par des virgules.
  }
hub-setting-fits-no-game = aucun jeu n’accepte { $key }={ $value }. Indique aussi le jeu pour savoir ce qu’il permet.
hub-setup-level = L’ordinateur (actuellement { $level }) : NIVEAU facile|normal|difficile
hub-setup-players = Personnes à ce clavier : JOUEURS 1..{ $max }, ou JOUEURS et les noms des autres
hub-setup-setting = { $label } (actuellement { $value }) : RÉGLER { $key }={ $choices }
hub-setup-none = Ce jeu n’a pas de réglages.
hub-opponent-ask = Tape 1 pour jouer contre l’ordinateur, ou 2 pour jouer à tour de rôle.

hub-pass = Passe le clavier à { $name }. Les autres, on ne regarde pas ! Puis appuie sur Entrée.
hub-over = La partie est terminée. Tape REJOUER ou MENU.
hub-nothing-to-finish = Aucune partie en cours. Tape REJOUER pour en lancer une, ou MENU.
hub-abandoned = Cette partie a été arrêtée.
hub-suspended = { $game } : partie sauvegardée. Reviens à ce jeu pour la continuer.
hub-resumed = Voici ta partie sauvegardée. REJOUER en lance une nouvelle.
hub-other-deck = Cette partie garde sa langue : { $language }. RÉGLER { $key }={ $code } en commence une en français.
hub-other-settings = Ta partie sauvegardée a d’autres réglages : une nouvelle la remplace.
hub-commitment = Engagement : { $hash }
hub-seed = Graine : { $seed }

hub-set-aside = La sauvegarde « { $name } » a échoué à la vérification. { $reason } Elle est gardée telle quelle sous le nom « { $kept } ».
hub-save-unreadable = Elle est illisible : { $detail }.
hub-save-format = Elle est au format { $format }, et ce Parlor lit le format { $newest }.
hub-save-other-game = Elle vient d’un autre jeu.

word-chain-rule-1 = Joue un mot qui commence par la dernière lettre du précédent.
word-chain-rule-2 = De vrais mots, et jamais deux fois le même.
word-chain-rule-3 = Tu sèches ? Passer coûte une vie. La dernière personne en jeu gagne.
word-chain-input = Tape un mot. Si tu sèches, tape - pour passer et perdre une vie, ou J’ABANDONNE. En mode texte, une apostrophe devant une commande la joue comme un mot : 'menu.

word-chain-setting-language = Langue des mots
word-chain-setting-lives = Vies
word-chain-setting-opener = Qui commence
word-chain-setting-opener-computer = Ordi
word-chain-setting-opener-player = Joueur
word-chain-setting-opener-random = Au hasard

word-chain-word-pass = passer, passe, je passe
word-chain-word-give-up = j’abandonne, j'abandonne, abandonner, abandon

word-chain-so-far = Chaîne de { $count ->
    [one] { $count } mot
   *[other] { $count } mots
  } : { $words }
word-chain-played = { $name } a joué « { $word } ».
word-chain-passed = { $name } sèche et perd une vie.
word-chain-out = { $name } n’est plus en jeu.
word-chain-unchecked = Un mot marqué « ? » n’a pas pu être vérifié : aucun dictionnaire n’est installé pour cette langue.
word-chain-standing = { $name } : { $words ->
    [one] { $words } mot
   *[other] { $words } mots
  }, { $lives ->
    [one] { $lives } vie
   *[other] { $lives } vies
  }
word-chain-rare = Peu de mots commencent par { $rare }, alors { $letter } fera l’affaire.
word-chain-ask-first = { $name }, lance la chaîne avec le mot de ton choix.
word-chain-ask = { $name } doit trouver un mot qui commence par { $letter }.
word-chain-ask-any = { $name } peut continuer avec n’importe quel mot.
word-chain-how-to-pass = Tu sèches ? Tape - pour passer.

word-chain-one-word = Tape un seul mot de { $min } à { $max } lettres, sans espace, chiffre ni trait d’union.
word-chain-wrong-start = « { $word } » ne commence pas par { $letter }.
word-chain-repeated = « { $word } » est déjà dans la chaîne.
word-chain-unknown = « { $word } » n’est pas dans le dictionnaire. Vérifie l’orthographe, ou essaie un autre mot.

word-chain-chain = La chaîne
word-chain-length = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
  }
word-chain-any = Commence par un mot au choix
word-chain-needs = Un mot en { $letter }…
word-chain-your-word = Ton mot
word-chain-play = Jouer
word-chain-pass = { $lives ->
    [1] Abandonner
   *[other] Passer
  }

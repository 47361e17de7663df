word-bomb-rule-1 = Dis un mot qui va avec la catégorie. Pas de répétition.
word-bomb-rule-2 = Appuie sur PASSE, et la bombe change de mains.
word-bomb-rule-3 = La durée de la mèche est secrète. Qui tient la bombe quand elle explose a perdu.
word-bomb-input = Tape ta réponse, ou passe si tu l’as dite à voix haute. Tape suivant pour la prochaine bombe.

word-bomb-setting-knockout = Noms et défaites : élimination à 3
word-bomb-setting-letter = Les réponses commencent par une lettre au hasard
word-bomb-setting-language = Langue des catégories
word-bomb-setting-categories = Catégories

word-bomb-not-lit = La mèche n’est pas allumée.
word-bomb-not-yours = Quelqu’un d’autre a la bombe.
word-bomb-still-going = Cette bombe n’a pas encore explosé.
word-bomb-wrong-letter = La réponse doit commencer par { $letter }.
word-bomb-repeated = « { $answer } » a déjà été dit.
word-bomb-word-pass = passe, passer, je passe
word-bomb-text-category = Catégorie : { $category }
word-bomb-text-letter = Chaque réponse commence par { $letter }.
word-bomb-text-answers = Déjà dit : { $answers }
word-bomb-text-ready = Attention ! { $name } commence.
word-bomb-text-holder = { $name } a la bombe. { $heat ->
    [0] Elle fait tic-tac.
    [1] Le tic-tac accélère.
   *[other] Le tic-tac s’affole !
  }
word-bomb-text-burst = Boum ! C’est { $name } qui la tenait.
word-bomb-text-losses = { $name } : { $losses } sur 3 défaites

word-bomb-number = Bombe { $bomb }
word-bomb-category = Catégorie
word-bomb-begins-with = Commence par
word-bomb-starts = { $who ->
    [you] Attention, tu commences !
    [anyone] Attention, ça va partir !
   *[named] { $name } commence
  }
word-bomb-holds = { $who ->
    [you] Tu as la bombe !
    [anyone] Dis un mot et fais passer !
   *[named] { $name } a la bombe
  }
word-bomb-next-up = Ensuite : { $name }
word-bomb-you-are-next = Ensuite, c’est à toi !
word-bomb-pass = PASSE
word-bomb-say-first = Un mot, appuie, fais passer
word-bomb-heat = { $heat ->
    [0] Tic, tac…
    [1] Plus vite !
   *[other] Aïe aïe aïe !
  }
word-bomb-passes = { $passes ->
    [one] { $passes } passe
   *[other] { $passes } passes
  }
word-bomb-type = Taper ta réponse
word-bomb-stop-typing = Ne plus taper
word-bomb-your-answer = Ta réponse
word-bomb-answers = Réponses tapées
word-bomb-poof = BOUM !
word-bomb-loses = { $who ->
    [you] Tu as perdu !
    [anyone] Qui la tient a perdu !
   *[named] { $name } a perdu !
  }
word-bomb-caught = { $who ->
    [you] Elle est pour toi !
   *[named] Elle est pour { $name } !
  }
word-bomb-goes-out = { $who ->
    [you] Et de trois. C’est fini pour toi !
   *[named] Et de trois. C’est fini pour { $name } !
  }
word-bomb-losses = Défaites : { $losses } sur 3
word-bomb-seat-note = { $note ->
    [out] hors jeu
    [away] pas là
   *[next] ensuite
  }
word-bomb-next-bomb = Bombe suivante

hangman-rule-1 = Devine le mot caché, lettre par lettre.
hangman-rule-2 = Chaque erreur ajoute un bout du nounours à la potence.
hangman-rule-3 = Six erreurs, et c’est perdu. À plusieurs, quelqu’un choisit le mot.
hangman-input = Tape une lettre ou le mot entier. Pour faire deviner un mot, tape-le, avec un indice après un deux-points si tu veux : « tigre : il a des rayures ».

hangman-setting-language = Langue des mots
hangman-setting-setter = À plusieurs, qui choisit le mot
hangman-setting-setter-friend = Un joueur
hangman-setting-setter-computer = Ordi

hangman-category = { $category ->
    [animals] Animaux
    [food] À table
    [home] À la maison
    [nature] Nature
    [people] Les gens
    [places] Lieux
    [activities] Sports et loisirs
    [body] Le corps
    [clothes] Vêtements
   *[things] Objets
  }
hangman-hint-is = Indice : { $hint }
hangman-mask = { $mask }   ({ $count ->
    [one] { $count } lettre
   *[other] { $count } lettres
  })
hangman-misses = Erreurs ({ $count } sur { $max }) : { $misses }
hangman-guessed = { $count ->
    [0] { $guess } ? Non, raté.
    [1] { $guess } ? Oui, une fois !
   *[other] { $guess } ? Oui, { $count } fois !
  }
hangman-ask-word = { $name }, tape un mot secret. Tu peux ajouter un indice après un deux-points.
hangman-is-setting = { $name } choisit un mot…
hangman-ask-guess = { $name }, tape une lettre ou le mot entier.
hangman-to-guess = À { $name } de deviner.
hangman-team-guessing = L’équipe cherche.
hangman-was-found = Ton mot a été trouvé : { $word }.
hangman-your-word = Ton mot est { $word }.
hangman-found = Trouvé : { $word } !
hangman-missed = Le mot était { $word }.
hangman-stumped = { $name } gagne ! Le mot était { $word }.

hangman-foreign-letter = « { $letter } » n’est pas dans l’alphabet de cette partie : { $alphabet }.
hangman-repeated = On a déjà essayé { $guess }. Ça ne compte pas.
hangman-one-letter = Propose une seule lettre, ou le mot entier.
hangman-wrong-length = Propose une seule lettre, ou le mot entier en { $count ->
    [one] { $count } lettre
   *[other] { $count } lettres
  }. Ça ne compte pas.
hangman-secret-length = Choisis un seul mot, de { $min } à { $max } lettres.
hangman-clue-length = L’indice ne doit pas dépasser { $max ->
    [one] { $max } caractère
   *[other] { $max } caractères
  }.
hangman-clue-tells = L’indice trahit le mot. Trouves-en un autre.
hangman-not-set = Le mot n’est pas encore choisi.
hangman-already-set = Le mot est déjà choisi.

hangman-hint = Indice
hangman-set-by = Choisi par { $name }
hangman-left = Vies
hangman-pick = Choisis une lettre
hangman-letters = Lettres
hangman-key = { $letter } : { $state ->
    [hit] dans le mot
   *[miss] pas dans le mot
  }
hangman-blank = tiret
hangman-solve = Je sais !
hangman-whole-word = Le mot entier
hangman-guess = Valider
hangman-back = Retour aux lettres
hangman-think = Pense à un mot
hangman-secret = Ton mot secret
hangman-clue = Un indice, si tu veux
hangman-hide = Cacher

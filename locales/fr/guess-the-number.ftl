guess-the-number-rule-1 = Un nombre mystère est tiré entre 1 et 100.
guess-the-number-rule-2 = Propose un nombre : on te dit si c’est plus ou moins.
guess-the-number-rule-3 = Trouve-le en un minimum d’essais. Sept peuvent toujours suffire.
guess-the-number-input = Tape un nombre entier de 1 à 100.
guess-the-number-symbols = █ possible, ░ exclu

guess-the-number-opening = Je pense à un nombre entre { $low } et { $high }.
guess-the-number-answer = { $number } ? { $answer ->
    [higher] C’est plus !
    [lower] C’est moins !
   *[correct] Trouvé !
  }
guess-the-number-so-far = Déjà { $count ->
    [one] { $count } essai
   *[other] { $count } essais
  } : { $numbers }
guess-the-number-prompt = { $left ->
    [1] Il ne reste qu’un nombre. À toi !
   *[other] Propose un nombre de { $low } à { $high }.
  }
guess-the-number-found = C’était { $number }. Trouvé en { $count ->
    [one] { $count } essai
   *[other] { $count } essais
  } !
guess-the-number-missed = C’était { $number }. Abandon après { $count ->
    [one] { $count } essai
   *[other] { $count } essais
  }.

guess-the-number-not-a-number = Tape un nombre entier de { $low } à { $high }, en chiffres.
guess-the-number-out-of-range = Le nombre est entre { $low } et { $high }. Cet essai ne compte pas.
guess-the-number-repeated = Tu as déjà essayé { $number } : c’est { $answer ->
    [higher] plus
   *[lower] moins
  }. Cet essai ne compte pas.

guess-the-number-tries = Essais
guess-the-number-left = Possibles
guess-the-number-question = Quel est mon nombre ?
guess-the-number-how = Tape un nombre, ou glisse sur la règle
guess-the-number-hint = { $answer ->
    [higher] C’est plus que { $number }
    [lower] C’est moins que { $number }
   *[correct] Trouvé !
  }
guess-the-number-range = { $left ->
    [1] Il ne reste qu’un nombre
   *[other] Il va de { $low } à { $high }
  }
guess-the-number-won = { $number }, en { $count ->
    [one] { $count } essai
   *[other] { $count } essais
  } !
guess-the-number-secret = C’était { $number }
guess-the-number-keypad = Pavé numérique
guess-the-number-erase = Effacer
guess-the-number-guess = Valider

hangman-rule-1 = Errate das geheime Wort, Buchstabe für Buchstabe.
hangman-rule-2 = Mit jedem Fehler kommt ein Stück Teddy an den Galgen.
hangman-rule-3 = Beim sechsten Fehler ist es aus. Spielt ihr zusammen, gibt jemand das Wort vor.
hangman-input = Gib einen Buchstaben oder das ganze Wort ein. Gibst du das Wort vor, darf nach einem Doppelpunkt ein Hinweis folgen: „Tiger: hat Streifen“.

hangman-setting-language = Sprache der Wörter
hangman-setting-setter = Wer in der Gruppe das Wort vorgibt
hangman-setting-setter-friend = Jemand von euch
hangman-setting-setter-computer = Computer

hangman-category = { $category ->
    [animals] Tiere
    [food] Essen und Trinken
    [home] Zu Hause
    [nature] Natur
    [people] Menschen
    [places] Orte
    [activities] Sport und Hobbys
    [body] Körper
    [clothes] Kleidung
   *[things] Dinge
  }
hangman-hint-is = Hinweis: { $hint }
hangman-mask = { $mask }   ({ $count ->
    [one] { $count } Buchstabe
   *[other] { $count } Buchstaben
  })
hangman-misses = Fehler ({ $count } von { $max }): { $misses }
hangman-guessed = { $count ->
    [0] { $guess }? Nein, daneben.
    [1] { $guess }? Ja, einmal!
   *[other] { $guess }? Ja, { $count }-mal!
  }
hangman-ask-word = { $name }, gib ein geheimes Wort ein. Nach einem Doppelpunkt darf ein Hinweis folgen.
hangman-is-setting = { $name } denkt sich ein Wort aus …
hangman-ask-guess = { $name }, gib einen Buchstaben oder das ganze Wort ein.
hangman-to-guess = { $name } rät.
hangman-team-guessing = Das Team rät.
hangman-was-found = Dein Wort wurde erraten: { $word }.
hangman-your-word = Dein Wort ist { $word }.
hangman-found = Erraten: { $word }!
hangman-missed = Das Wort war { $word }.
hangman-stumped = { $name } gewinnt! Das Wort war { $word }.

hangman-foreign-letter = „{ $letter }“ gehört nicht zum Alphabet dieses Spiels: { $alphabet }.
hangman-repeated = { $guess } war schon dran. Das kostet nichts.
hangman-one-letter = Rate einen Buchstaben oder das ganze Wort.
hangman-wrong-length = Rate einen Buchstaben oder das ganze Wort mit { $count ->
    [one] einem Buchstaben
   *[other] { $count } Buchstaben
  }. Das kostet nichts.
hangman-secret-length = Nimm ein einzelnes Wort mit { $min } bis { $max } Buchstaben.
hangman-clue-length = Der Hinweis darf höchstens { $max } Zeichen haben.
hangman-clue-tells = Der Hinweis verrät das Wort. Nimm einen anderen.
hangman-not-set = Das Wort steht noch nicht fest.
hangman-already-set = Das Wort steht schon fest.

hangman-hint = Hinweis
hangman-set-by = Wort von { $name }
hangman-left = Fehler übrig
hangman-pick = Wähl einen Buchstaben
hangman-letters = Buchstaben
hangman-key = { $letter }: { $state ->
    [hit] kommt vor
   *[miss] kommt nicht vor
  }
hangman-blank = Lücke
hangman-solve = Lösen
hangman-whole-word = Das ganze Wort
hangman-guess = Raten
hangman-back = Zurück zu den Buchstaben
hangman-think = Denk dir ein Wort aus
hangman-secret = Dein geheimes Wort
hangman-clue = Ein Hinweis, wenn du magst
hangman-hide = Verstecken

guess-the-number-rule-1 = Gesucht ist eine geheime Zahl von 1 bis 100.
guess-the-number-rule-2 = Rate, und du erfährst, ob sie höher oder tiefer liegt.
guess-the-number-rule-3 = Finde sie mit möglichst wenigen Versuchen. Mit sieben geht es immer.
guess-the-number-input = Gib eine ganze Zahl von 1 bis 100 ein.
guess-the-number-symbols = █ möglich, ░ ausgeschlossen

guess-the-number-opening = Ich denke an eine Zahl von { $low } bis { $high }.
guess-the-number-answer = { $number }? { $answer ->
    [higher] Höher!
    [lower] Tiefer!
   *[correct] Richtig!
  }
guess-the-number-so-far = Bisher { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
  }: { $numbers }
guess-the-number-prompt = { $left ->
    [1] Nur eine Zahl ist noch übrig. Nenn sie!
   *[other] Rate eine Zahl von { $low } bis { $high }.
  }
guess-the-number-found = Es war die { $number }. Gefunden { $count ->
    [one] im ersten Versuch
   *[other] in { $count } Versuchen
  }!
guess-the-number-missed = Es war die { $number }. Aufgegeben nach { $count ->
    [one] einem Versuch
   *[other] { $count } Versuchen
  }.

guess-the-number-not-a-number = Gib eine ganze Zahl von { $low } bis { $high } ein, in Ziffern.
guess-the-number-out-of-range = Gesucht ist eine Zahl von { $low } bis { $high }. Das kostet keinen Versuch.
guess-the-number-repeated = Die { $number } hattest du schon: Die Zahl liegt { $answer ->
    [higher] höher
   *[lower] tiefer
  }. Das kostet keinen Versuch.

guess-the-number-tries = Versuche
guess-the-number-left = Noch möglich
guess-the-number-question = An welche Zahl denke ich?
guess-the-number-how = Gib eine Zahl ein oder zieh am Lineal
guess-the-number-hint = { $answer ->
    [higher] Höher als { $number }
    [lower] Tiefer als { $number }
   *[correct] Richtig!
  }
guess-the-number-range = { $left ->
    [1] Nur eine Zahl ist noch übrig
   *[other] Möglich: { $low } bis { $high }
  }
guess-the-number-won = { $number }, { $count ->
    [one] im ersten Versuch
   *[other] in { $count } Versuchen
  }!
guess-the-number-secret = Es war die { $number }
guess-the-number-keypad = Ziffernblock
guess-the-number-erase = Löschen
guess-the-number-guess = Raten

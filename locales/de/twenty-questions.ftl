twenty-questions-rule-1 = Ich denke an ein Ding, ein Lebewesen, eine Person, einen Ort oder einen Begriff.
twenty-questions-rule-2 = Stell bis zu 20 Fragen. Ich antworte mit Ja, Nein oder Vielleicht.
twenty-questions-rule-3 = Rate, wann du willst. Was ich nicht beantworten kann, zählt nicht.
twenty-questions-input = Stell eine Ja-Nein-Frage wie „Lebt es?“ oder rate, etwa „Ist es eine Katze?“. TIPP schlägt Fragen vor, AUFGEBEN zeigt die Lösung.
twenty-questions-setting-language = Sprache der Fragen

twenty-questions-word-hint = tipp, tipps, hinweis, ideen, vorschlag
twenty-questions-word-give-up = aufgeben, ich gebe auf, ich geb auf, gebe auf, auflösen, aufloesen

twenty-questions-opening = Ich denke an etwas, und dabei bleibe ich auch.
twenty-questions-answer = { $answer ->
    [yes] Ja
    [no] Nein
   *[maybe] Vielleicht
  }
twenty-questions-line = { $number }. { $question } { twenty-questions-answer }.
twenty-questions-line-by-model = { $number }. „{ $question }“ { twenty-questions-answer }, sagt das Sprachmodell.
twenty-questions-repeated = Das war schon Frage { $number } und zählt nicht noch mal. { twenty-questions-answer }.
twenty-questions-unread = Das kann ich nicht beantworten, also zählt es nicht.
twenty-questions-try = Du könntest fragen: { $questions }
twenty-questions-thinking = Mal überlegen …
twenty-questions-prompt = { $left ->
    [0] Keine Frage mehr übrig. Rate ein letztes Mal!
    [one] Noch { $left } Frage
   *[other] Noch { $left } Fragen
  }
twenty-questions-found = Es war { $secret }! Du hast es mit { $count ->
    [one] { $count } Frage
   *[other] { $count } Fragen
  } herausgefunden.
twenty-questions-missed = Es war { $secret }.

twenty-questions-not-a-question = Das kann ich nicht beantworten, also zählt es nicht. Stell eine ganze Frage, etwa „Lebt es?“.
twenty-questions-yes-or-no = Ich kann nur mit Ja oder Nein antworten, also zählt das nicht. { $ideas }
twenty-questions-too-long = Eine Frage darf höchstens { $most } Zeichen haben.
twenty-questions-guess-only = Jetzt kannst du nur noch raten. Nenn etwas, das ich kenne, oder gib auf.
twenty-questions-too-many = Mehr Gratisfragen gibt es in einem Spiel nicht. Nimm einen Vorschlag oder rate.
twenty-questions-bad-deck = Die Begriffstabelle dieses Spiels lässt sich nicht lesen.

twenty-questions-welcome = Ich denke an etwas …
twenty-questions-field = Frag oder rate
twenty-questions-ask = Fragen
twenty-questions-read-as = Verstanden als: { $question }
twenty-questions-by-model = Vom Sprachmodell beantwortet
twenty-questions-puzzled = Hm?
twenty-questions-log = Bisherige Antworten
twenty-questions-candidates = { $count ->
    [one] { $count } Begriff passt
   *[other] { $count } Begriffe passen
  }
twenty-questions-suggestions = Fragen zum Antippen
twenty-questions-more = Andere Fragen
twenty-questions-shortlist = Auswahl
twenty-questions-give-up = Aufgeben
twenty-questions-give-up-sure = Wirklich?
twenty-questions-won = Mit { $count ->
    [one] { $count } Frage
   *[other] { $count } Fragen
  } erraten!
twenty-questions-lost = Diesmal nicht

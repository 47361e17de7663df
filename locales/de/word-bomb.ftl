word-bomb-rule-1 = Sag etwas, das zur Kategorie passt. Nichts doppelt.
word-bomb-rule-2 = Tipp auf WEITER, und die Bombe wandert eins weiter.
word-bomb-rule-3 = Die Zündzeit ist geheim. Wer die Bombe hat, wenn sie hochgeht, verliert.
word-bomb-input = Gib deine Antwort ein, oder weitergeben, wenn du sie laut gesagt hast. Mit weiter kommt die nächste Bombe.

word-bomb-setting-knockout = Namen und Niederlagen: bei 3 raus
word-bomb-setting-letter = Antworten beginnen mit einem Zufallsbuchstaben
word-bomb-setting-language = Sprache der Kategorien
word-bomb-setting-categories = Kategorien

word-bomb-not-lit = Die Zündschnur brennt gerade nicht.
word-bomb-not-yours = Die Bombe hat gerade jemand anderes.
word-bomb-still-going = Diese Bombe ist noch nicht hochgegangen.
word-bomb-wrong-letter = Die Antwort muss mit { $letter } beginnen.
word-bomb-repeated = „{ $answer }“ wurde schon gesagt.
word-bomb-word-pass = weitergeben, weiter
word-bomb-text-category = Kategorie: { $category }
word-bomb-text-letter = Jede Antwort beginnt mit { $letter }.
word-bomb-text-answers = Bisher gesagt: { $answers }
word-bomb-text-ready = Macht euch bereit. { $name } fängt an.
word-bomb-text-holder = { $name } hat die Bombe. { $heat ->
    [0] Sie tickt.
    [1] Sie tickt schneller.
   *[other] Sie tickt wie wild!
  }
word-bomb-text-burst = Bumm! { $name } hatte sie in der Hand.
word-bomb-text-losses = { $name }: { $losses } von 3 verloren

word-bomb-number = Bombe { $bomb }
word-bomb-category = Kategorie
word-bomb-begins-with = Beginnt mit
word-bomb-starts = { $who ->
    [you] Achtung, du fängst an!
    [anyone] Macht euch bereit!
   *[named] { $name } fängt an
  }
word-bomb-holds = { $who ->
    [you] Du hast die Bombe!
    [anyone] Sag was und gib sie weiter!
   *[named] { $name } hat die Bombe
  }
word-bomb-next-up = Danach: { $name }
word-bomb-you-are-next = Gleich bist du dran!
word-bomb-pass = WEITER
word-bomb-say-first = Sagen, tippen, weitergeben
word-bomb-heat = { $heat ->
    [0] Tick, tack …
    [1] Schneller!
   *[other] Oh, oh!
  }
word-bomb-passes = { $passes }-mal weiter
word-bomb-type = Antwort eintippen
word-bomb-stop-typing = Nicht mehr tippen
word-bomb-your-answer = Deine Antwort
word-bomb-answers = Getippte Antworten
word-bomb-poof = BUMM!
word-bomb-loses = { $who ->
    [you] Du hast verloren!
    [anyone] Wer sie gerade hält, verliert!
   *[named] { $name } verliert!
  }
word-bomb-caught = { $who ->
    [you] Dich hat’s erwischt!
   *[named] { $name } hat’s erwischt!
  }
word-bomb-goes-out = { $who ->
    [you] Das waren drei. Du bist raus!
   *[named] Das waren drei. { $name } ist raus!
  }
word-bomb-losses = { $losses } von 3 verloren
word-bomb-seat-note = { $note ->
    [out] raus
    [away] weg
   *[next] danach
  }
word-bomb-next-bomb = Nächste Bombe

quiz-rule-1 = Tippe auf die richtige Antwort oder drück ihre Zahl.
quiz-rule-2 = Jede richtige Antwort bringt 10 Punkte. Die Uhr läuft!
quiz-rule-3 = Teams spielen reihum, die meisten Punkte gewinnen.
quiz-setting-subject = Thema
quiz-setting-questions = Fragen
quiz-setting-teams = Teams
quiz-setting-timer = Sekunden (0: aus)
quiz-setting-count = Fragen (0: alle)
quiz-setting-reward = Belohnung
quiz-setting-reward-stars = Sterne
quiz-setting-reward-balloons = Ballons
quiz-setting-reward-hearts = Herzen
quiz-setting-reward-sweets = Bonbons
quiz-setting-praise = Eigenes Lob (Wow! | Stark!)
quiz-too-few = Es gibt weniger Fragen als Teams. Darum antworten alle gemeinsam, und keins kann gewinnen.
quiz-asks-some = Ein Spiel stellt { $asked } der { $total } Fragen.
quiz-asks-all = { $asked ->
    [one] Es gibt eine Frage.
   *[other] Ein Spiel stellt alle { $asked } Fragen.
  }
quiz-asks-each = Jedes Team bekommt { $each }.
quiz-asks-shared = { $shared ->
    [one] Die übrige lösen alle gemeinsam zum Aufwärmen.
   *[other] Die { $shared } übrigen lösen alle gemeinsam zum Aufwärmen.
  }
quiz-own-times = { $count ->
    [one] Eine Frage hat ihre eigene Zeit.
   *[other] { $count } Fragen haben ihre eigene Zeit.
  }
quiz-team = { $team ->
    [1] Füchse
    [2] Eulen
    [3] Frösche
   *[4] Bären
  }
quiz-turn = { $team }, ihr seid dran!
quiz-turn-shared = Aufwärmen: alle zusammen!
quiz-progress = Frage { $number } von { $total }
quiz-seconds-left = Sekunden übrig: { $seconds }
quiz-picture = Das Bild zur Frage
quiz-score = Punktestand
quiz-points = { $points } Punkte
quiz-praise = Klasse! | Volltreffer! | Gut gemacht! | Spitze! | Genau! | Stark! | Schlau! | Fantastisch! | Super! | Bravo!
quiz-streak = { $streak } in Folge!
quiz-wrong = Leider nicht.
quiz-late = Die Zeit ist um!
quiz-solution = Richtig: { $answers }.
quiz-mark-right = Richtig
quiz-mark-wrong = Falsch
quiz-result = { $right } von { $total } richtig
quiz-winner = Die { $team } gewinnen!
quiz-draw = Gleichstand: { $teams }
quiz-missed = Nicht gewusst
quiz-none-missed = Kein einziger Fehler!

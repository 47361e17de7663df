trivia-rule-1 = Die Teams antworten laut oder per Handy. Der Host deckt auf, wertet und schaltet weiter.
trivia-rule-2 = Eine richtige Antwort bringt 10 Punkte. In der Blitzrunde zählt nur die erste.
trivia-rule-3 = Im Finale setzt ihr bis zur Hälfte eurer Punkte.
trivia-input = Tippe den Buchstaben einer Antwort, eine Antwort oder einen Einsatz. Vor dem Start trittst du einem Team mit seiner Nummer bei. Der Host tippt weiter und aufdecken, und +1 oder -1, um Team 1 zu werten.

trivia-setting-mode = Gespielt wird
trivia-setting-mode-teams = In Teams
trivia-setting-mode-solo = Alle für sich
trivia-setting-host = Das Host-Gerät
trivia-setting-host-screen = Ist der große Bildschirm
trivia-setting-host-remote = Ist Fernbedienung mit Lösungen
trivia-setting-host-player = Spielt mit
trivia-setting-teams = Teams
trivia-setting-team_names = Teamnamen
trivia-setting-speed_count = Fragen in der Blitzrunde
trivia-setting-choice_count = Auswahlfragen
trivia-setting-wager = Finale mit Einsatz
trivia-setting-seconds = Sekunden zum Antworten am Handy (0: unbegrenzt)
trivia-setting-language = Sprache der Fragen
trivia-setting-picture_questions = Bilderrunde
trivia-setting-speed_questions = Blitzrunde
trivia-setting-choice_questions = Auswahlrunde
trivia-setting-final_questions = Finale

trivia-true = Wahr
trivia-false = Falsch
trivia-round = { $round ->
    [picture] Bilderrunde
    [speed] Blitzrunde
    [choice] Auswahlrunde
   *[final] Das Finale
  }
trivia-team = { $team ->
    [1] Team Rot
    [2] Team Blau
    [3] Team Gelb
    [4] Team Grün
    [5] Team Lila
   *[6] Team Orange
  }

trivia-round-of = Runde { $round } von { $rounds } · { $count ->
    [one] 1 Frage
   *[other] { $count } Fragen
  }
trivia-round-rule = { $round ->
    [picture] Schaut genau hin. Jede richtige Antwort bringt 10 Punkte.
    [speed] Der erste richtige Buzzer bringt 10. Wer davor falsch drückt, verliert 10.
    [choice] Wählt eine Antwort. Jede richtige bringt 10 Punkte.
   *[final] Setzt bis zur Hälfte eurer Punkte. Eine Frage entscheidet über den Einsatz.
  }
trivia-rule-aloud = Ruft es rein! Die erste richtige Antwort bringt 10 Punkte.
trivia-pick-team = Wähl dein Team
trivia-climb = { $way ->
    [up] aufgestiegen
   *[down] abgestiegen
  }
trivia-more = und { $count } mehr

trivia-picture = Das Bild zu dieser Frage
trivia-answer-aloud = Antwortet laut!
trivia-answers-in = Antworten: { $done } von { $count }
trivia-time-up = Die Zeit ist um!
trivia-your-answer = Deine Antwort
trivia-locked = Eingeloggt!
trivia-buzz-place = Buzzer Nr. { $place }
trivia-first-was = Zuerst: { $team }
trivia-right = Richtig!
trivia-too-slow = Richtig, aber nicht zuerst
trivia-wrong = Falsch!
trivia-no-answer = Keine Antwort

trivia-start-round = Runde starten
trivia-reveal = Aufdecken
trivia-space = Leertaste
trivia-only-you = Nur du siehst die Lösung
trivia-mark-now = { $round ->
    [speed] Wer war zuerst? Wähl das Team.
    [final] Einsatz gewonnen: +, verloren: −.
   *[other] Gib jedem Team ein +, das richtig lag.
  }
trivia-mark-others = Werte nur die Teams ohne Handy.
trivia-mark = { $team }: 10 Punkte { $way ->
    [up] geben
   *[down] abziehen
  }
trivia-mark-wager = { $team }: Einsatz { $way ->
    [up] gewonnen
   *[down] verloren
  }
trivia-nobody-first = Niemand war zuerst
trivia-correct = Punkte
trivia-correct-title = Punkte korrigieren
trivia-save = Ergebnisse speichern

trivia-place-wagers = Eure Einsätze, bitte!
trivia-wagers-in = Einsätze: { $done } von { $count }
trivia-may-wager = Stand { $score } · Einsatz bis { $most }
trivia-deciding = Überlegt noch …
trivia-nothing-to-wager = Nichts zu setzen
trivia-play-for-honour = Du hast keine Punkte zum Setzen. Antworte für die Ehre!
trivia-wager-secret = Bis zu { $most } Punkte. Der Einsatz bleibt bis zur Auflösung geheim.
trivia-your-wager = Dein Einsatz
trivia-wager-for = Einsatz von { $team }
trivia-wager-of = Einsatz: { $points }
trivia-other-wagers = Einsätze der Teams ohne Handy
trivia-if-right = Richtig: { $score }
trivia-if-wrong = Falsch: { $score }
trivia-lock = Einloggen

trivia-no-rounds = Es gibt nichts zu fragen. Gib mindestens einer Runde eine Frage.
trivia-no-phones = Damit alle für sich spielen können, müssen sie erst mit dem Handy beitreten.
trivia-picture-missing = Das Bild fehlt. Füg eins hinzu oder verschieb die Frage in eine andere Runde.
trivia-picture-not-uploaded = Das Bild wurde nicht in diesen Raum hochgeladen.
trivia-no-such-team = Dieses Team gibt es nicht.
trivia-answered = Dein Team hat schon geantwortet.
trivia-closed = Die Zeit für diese Frage ist um.
trivia-wager-range = Der Einsatz kann zwischen 0 und { $max } liegen.
trivia-text-round = { $round }: Frage { $number } von { $count }
trivia-text-own = Du spielst für: { $team }
trivia-text-key = Die Lösung: { $answer }
trivia-text-score = { $number }. { $team }: { $score }
trivia-results-round = Runde
trivia-results-question = Frage
trivia-results-key = Richtige Antwort
trivia-results-answer = { $team }: Antwort
trivia-results-points = { $team }: Punkte
trivia-results-total = Gesamt

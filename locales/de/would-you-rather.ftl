would-you-rather-rule-1 = Zwei Möglichkeiten, keine dritte. Wähl deine geheim.
would-you-rather-rule-2 = Sind alle Stimmen da, deckt der Host das Ergebnis auf.
would-you-rather-rule-3 = Dann verteidige deine Wahl, wenn du dich traust.
would-you-rather-input = Tippe A oder B, und einen zweiten Buchstaben als Tipp auf die Mehrheit. Eine eigene Frage schreibst du als „das eine | das andere“, sonst tippe „überspringen“. Der Host tippt „aufdecken“ und „weiter“.

would-you-rather-setting-rounds = Anzahl der Fragen
would-you-rather-setting-guess_majority = Punkte für den Tipp auf die Mehrheit
would-you-rather-setting-players_add = Alle schreiben eigene Fragen
would-you-rather-setting-language = Sprache der Fragen
would-you-rather-setting-questions = Fragen

would-you-rather-write = Schreib deine eigene Frage
would-you-rather-write-one = { $name }, schreib deine eigene Frage
would-you-rather-write-note = Mach die Wahl schwer. Niemand erfährt, was von wem ist.
would-you-rather-option = Möglichkeit { $letter }
would-you-rather-example = { $side ->
    [a] Mit Tieren sprechen
   *[b] Wie ein Vogel fliegen
  }
would-you-rather-add = Hinzufügen
would-you-rather-skip = Überspringen
would-you-rather-writing = Hier entstehen Zwickmühlen …
would-you-rather-go-on = Jetzt anfangen
would-you-rather-still-writing = { $count ->
    [one] 1 schreibt noch
   *[other] { $count } schreiben noch
  }

would-you-rather-round = Frage { $round } von { $rounds }
would-you-rather-ask = Würdest du lieber …
would-you-rather-ask-one = { $name }, würdest du lieber …
would-you-rather-or = oder
would-you-rather-guess = Was wählen die meisten?
would-you-rather-guess-note = Richtig getippt gibt einen Punkt.
would-you-rather-back = Zurück zu meiner Stimme
would-you-rather-sealed = Deine Stimme ist drin
would-you-rather-change = Ändern
would-you-rather-keep = Stimme behalten
would-you-rather-voted = Stimmen: { $done } von { $count }
would-you-rather-stragglers = Warten auf: { $names }
would-you-rather-all-in = Alle Stimmen sind da.
would-you-rather-reveal = Aufdecken
would-you-rather-reveal-early-note = Wer noch nicht abgestimmt hat, verliert die Stimme. Bei wenigen Stimmen verrät das Ergebnis, wer was gewählt hat.
would-you-rather-reveal-early = Jetzt aufdecken
would-you-rather-missing = { $count ->
    [one] 1 Stimme fehlt
   *[other] { $count } Stimmen fehlen
  }

would-you-rather-drumroll = Und die Runde sagt …
would-you-rather-percent = { $percent } %
would-you-rather-votes = { $count ->
    [one] 1 Stimme
   *[other] { $count } Stimmen
  }
would-you-rather-result = { $margin ->
    [all] Alle Stimmen für { $letter }!
    [landslide] { $letter } gewinnt haushoch!
    [hair] { $letter } mit einer Stimme mehr!
   *[most] { $letter } macht das Rennen!
  }
would-you-rather-quip = { $quip ->
    [1] Totes Rennen. Niemand hat recht, und alle sind sich sicher.
    [2] Genau halbe-halbe. Wer zuerst blinzelt, verliert.
    [3] Gleichstand! Zwei Lager, ein Sofa.
    [4] Die Hälfte von euch liegt falsch. Welche, verraten wir nicht.
    [5] Perfekt im Gleichgewicht. Die Münze steht auf der Kante.
   *[other] Gleichstand. Dieser Streit dauert bis zum Frühstück.
  }
would-you-rather-you-scored = Du kennst deine Leute!
would-you-rather-scorers = Richtig getippt:
would-you-rather-more = und { $count } mehr
would-you-rather-no-scorers = Das hat niemand kommen sehen.
would-you-rather-tie-no-points = Keine Mehrheit, keine Punkte.
would-you-rather-finish = Zum Rückblick

would-you-rather-end = Geschmäcker sind verschieden!
would-you-rather-end-agreed = Ein Herz und eine Seele!
would-you-rather-many-win = { $count } können Gedanken lesen und teilen sich den Sieg!
would-you-rather-recap = So wurde abgestimmt
would-you-rather-closest = Am knappsten
would-you-rather-widest = Am eindeutigsten

would-you-rather-written = Du warst mit dem Schreiben schon dran.
would-you-rather-guess-missing = Tippe auch, welche Seite die meisten wählen.
would-you-rather-no-votes = Noch hat niemand abgestimmt.
would-you-rather-text-write = Schreib eine Frage als „das eine | das andere“, oder tippe „überspringen“.
would-you-rather-text-question = Würdest du lieber … A: { $a }, oder B: { $b }?
would-you-rather-text-guess = Tippe zwei Buchstaben: deine eigene Wahl und die der Mehrheit.
would-you-rather-text-share = { $percent } %: { $option }

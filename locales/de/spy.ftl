spy-rule-1 = Alle sehen denselben geheimen Ort, nur der Spion nicht.
spy-rule-2 = Fragt euch gegenseitig aus. Zeig, dass du den Ort kennst, ohne ihn zu verraten.
spy-rule-3 = Dann wird abgestimmt. Hat der Spion die meisten Stimmen, ist er erwischt.
spy-input = Redet im Chat. Gib „abstimmen“ ein, um die Abstimmung zu fordern, und dann einen Namen. Der Spion rät, indem er einen Ort eingibt. Der Host geht mit „weiter“ zum nächsten Schritt.

spy-setting-rounds = Runden, mit Punktestand
spy-setting-minutes = Minuten zum Reden
spy-setting-spy_guess = Der Spion darf den Ort raten
spy-setting-language = Sprache der Orte
spy-setting-places = Orte

spy-round = Runde { $round } von { $rounds }
spy-status = { $phase ->
    [cards] Seht euch die Karten an.
    [talk] Jetzt wird geredet. { $name } fragt zuerst.
    [vote] Abstimmung: Wer ist der Spion?
   *[other] Die Stunde der Wahrheit.
  }

spy-top-secret = Streng geheim
spy-card-show = Tippe, um deine Karte zu sehen
spy-card-hide = Zum Verdecken tippen
spy-card-lead = { $role ->
    [spy] Deine Geheimrolle
   *[insider] Der geheime Ort
  }
spy-you-are = Du bist Spion
spy-card-task = { $role ->
    [spy] Bluffe mit und finde den Ort.
   *[insider] Deute an und finde den Spion.
  }
spy-card-for = Nur für dich, { $name }
spy-cards = Die Karten gehen herum
spy-cards-note = Auf jeder Karte steht derselbe Ort, nur beim Spion nicht. Lass dir nichts anmerken.
spy-hide-and-pass = Verdecken und weitergeben
spy-ready = Alles klar
spy-start-talk = Gespräch starten
spy-start-talk-note = Noch nicht alle haben ihre Karte gesehen. Das geht auch, während die Uhr läuft.

spy-asks-first = { $name } fragt zuerst
spy-clock-waits = Die Uhr wartet, während ein Handy weitergereicht wird.
spy-how-to-ask = Frag jemanden zum Ort. Wer antwortet, fragt weiter.
spy-one-of-these = Einer dieser Orte ist es
spy-notes = Deine Notizen
spy-notes-note = Tippen streicht durch. Nur du siehst es.
spy-places = Orte
spy-suspects = Verdächtige
spy-questions = Fragen
spy-questions-note = Keine Idee? Probier eine davon.
spy-try-asking = Frag doch mal
spy-question = { $number ->
    [1] Was ziehst du hier an?
    [2] Wonach riecht es hier?
    [3] Wie oft kommst du her?
    [4] Würdest du ein Kind mitbringen?
    [5] Was hörst du gerade?
    [6] Wann ist es hier am schönsten?
    [7] Ist es hier teuer?
   *[8] Was nimmst du mit nach Hause?
  }
spy-peek-title = Karte und Notizen ansehen
spy-peek = Karte und Notizen: { $name }
spy-put-back = Verdecken und ablegen
spy-call-vote = Abstimmung fordern
spy-callers = { $count ->
    [one] 1 Person will jetzt abstimmen. Die Mehrheit entscheidet.
   *[other] { $count } wollen jetzt abstimmen. Die Mehrheit entscheidet.
  }
spy-start-vote = Jetzt abstimmen
spy-start-vote-note = Damit endet das Gespräch für alle.

spy-who = Wer ist der Spion?
spy-ballot-note = Deine Stimme, { $name }.
spy-pick-suspect = Wähle jemanden aus
spy-vote-for = Für { $name } stimmen
spy-voted = Deine Stimme zählt
spy-vote-note = Die Stimmen bleiben geheim, bis alle da sind. Bei Gleichstand entkommt der Spion.
spy-change-vote = Stimme ändern
spy-close-vote = Abstimmung beenden
spy-close-vote-note = Wer noch nicht abgestimmt hat, verliert die Stimme.
spy-where = Wo sind wir?
spy-where-note = Ein Versuch, für einen Extrapunkt.
spy-pick-place = Wähle einen Ort
spy-guess-this = Mein Tipp: { $place }
spy-guessing = { $name } rät den Ort. Kein Wort!
spy-skip-guess = Raten überspringen
spy-skip-guess-note = Der Ort wird aufgedeckt, und der Spion darf nicht mehr raten.

spy-pass-card = Karte { $number } von { $count }
spy-pass-cancel = Falscher Name
spy-pass-peek = Ein kurzer Blick auf die Karte
spy-pass-vote = Abstimmung: { $number } von { $count }
spy-pass-guess = { $name } ist der Spion und darf jetzt den Ort raten.

spy-moment = Die Stunde der Wahrheit
spy-moment-note = Leg das Gerät so hin, dass alle es sehen.
spy-reveal = Aufdecken
spy-votes = Stimmen
spy-voters = Stimmen von { $names }
spy-spy-is = Der Spion ist
spy-tag = Spion
spy-fate = { $fate ->
    [caught] Erwischt!
    [escaped] Entkommen!
   *[known] Abgebrochen.
  }
spy-place-was = Der Ort war
spy-guess-right = Der Spion hat ihn erraten!
spy-guess-wrong = Der Tipp des Spions: { $place }
spy-next-round = Nächste Runde
spy-table-wins = Die Spionjagd ist geglückt!
spy-all-win = Ein Punkt für alle!
spy-shared-win = { $count } teilen sich den Sieg!

spy-no-such-place = Dieser Ort steht nicht auf der Liste.
spy-name-another = Nenne eine andere Person, die noch mitspielt.
spy-word-vote = abstimmen, abstimmung
spy-text-card = Der Ort ist: { $place }. Du bist nicht der Spion.
spy-text-card-spy = Du bist der Spion. Finde den Ort heraus und fall nicht auf.
spy-text-places = Einer davon ist es: { $places }
spy-text-talk = Jetzt wird geredet. { $name } fragt zuerst.
spy-text-vote = Wer ist der Spion? { $players }
spy-text-voted = { $voter } hat für { $name } gestimmt.
spy-text-caught = Erwischt! Der Spion ist { $name }.
spy-text-escaped = Der Spion ist entkommen: Es ist { $name }.
spy-text-unvoted = Die Runde endete ohne Abstimmung. Der Spion war { $name }.
spy-text-guess = Der Spion darf jetzt den Ort raten.
spy-text-guessed = Der Tipp des Spions: { $place }
spy-text-place = Der Ort war: { $place }

charades-rule-1 = Zwei Teams wechseln sich ab. Eine Person spielt den Begriff vor, ohne einen Laut.
charades-rule-2 = Hat dein Team ihn erraten, wisch nach oben. Zum Passen nach unten.
charades-rule-3 = Jeder Begriff bringt einen Punkt. Wer mehr hat, gewinnt.
charades-input = Wer dran ist, schreibt „los“, gibt im Chat Hinweise und schreibt „erraten“ oder „überspringen“. Das eigene Team rät im Chat. Gib danach die Nummer eines Begriffs ein, um ihn zu korrigieren, oder „weiter“.

charades-setting-level = Schwierigkeit
charades-setting-level-easy = Leicht
charades-setting-level-medium = Mittel
charades-setting-level-hard = Schwer
charades-setting-category = Kategorie
charades-setting-category-all = Alle
charades-setting-category-animals = Tiere
charades-setting-category-jobs = Berufe
charades-setting-category-sports = Sport
charades-setting-category-actions = Tätigkeiten
charades-setting-category-things = Dinge
charades-setting-category-stories = Geschichten
charades-setting-rounds = Runden pro Team
charades-setting-seconds = Sekunden pro Auftritt
charades-setting-language = Sprache der Begriffe
charades-setting-words = Begriffe

charades-round = Runde { $round } von { $rounds }
charades-team = Team { $team }
charades-total = { $team }: { $score }
charades-turn-of = { $team } ist dran
charades-you-act = Bühne frei, { $name }!
charades-acts-next = { $name } ist gleich dran
charades-acting = { $name } spielt vor
charades-part = { $part ->
    [actor] Spiel es vor. Kein Mucks!
    [guesser] Du rätst mit. Ruf einfach rein!
    [rival] Nicht dein Team. Nicht vorsagen!
   *[spectator] Nur { $team } darf raten.
  }
charades-move = { $name } zu { $team } schieben
charades-move-hint = Tipp auf einen Namen, um das Team zu ändern.
charades-how-up = { $way ->
    [tilt] Display zur Decke
    [keys] Pfeil nach oben
   *[swipe] Hoch wischen
  }
charades-how-down = { $way ->
    [tilt] Display zum Boden
    [keys] Pfeil nach unten
   *[swipe] Runter wischen
  }
charades-tilt = Kippen
charades-tilt-upright = Halt das Handy aufrecht
charades-tilt-denied = Der Browser erlaubt keine Bewegungssensoren, darum ist Kippen aus. Wischen und Tippen gehen weiterhin.
charades-start = Los
charades-get-ready = Mach dich bereit!
charades-got = Erraten
charades-skip = Passen
charades-list-skipped = Gepasst
charades-this-turn = diese Runde
charades-so-far = Bisherige Begriffe
charades-none-yet = Hier erscheint jeder Begriff, sobald er erraten oder gepasst ist.
charades-guess = Oder schreib deinen Tipp
charades-warning = { $seconds } Sekunden!
charades-time-up = Die Zeit ist um!
charades-result = { $points ->
    [0] Kein Punkt für { $team }
    [one] 1 Punkt für { $team }
   *[other] { $points } Punkte für { $team }
  }
charades-correct-hint = Vertan? Tipp auf einen Begriff, und er wechselt die Liste.
charades-acted = Vorgespielt von { $name }
charades-checking = Die Listen werden geprüft …
charades-to-result = Zum Ergebnis

charades-team-empty = Jedes Team braucht mindestens eine Person.
charades-wrong = Das ist nicht der Begriff.
charades-word-go = los
charades-word-got = erraten, richtig
charades-text-ready = { $name } ist dran und startet mit „los“.
charades-text-act = Spiel das vor: { $word }
charades-text-acting = { $name } spielt vor.
charades-text-review = Die Zeit ist um. Gib die Nummer eines Begriffs ein, um ihn zu korrigieren, oder „weiter“.
charades-text-got = { $number }. { $word }: erraten
charades-text-skipped = { $number }. { $word }: gepasst
charades-text-team = Team { $team } ({ $names }): { $score }

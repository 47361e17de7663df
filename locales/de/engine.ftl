game-unknown = Es gibt kein Spiel namens „{ $game }“. Zur Wahl stehen: { $known }.
game-in-page-only = { $game } ist ein Arcade-Spiel, das im Browser läuft und keine Räume hat. Öffne /play/{ $game }.
game-unreadable = Das kann das Spiel nicht lesen: { $detail }.
game-player-count = { $min ->
    [1] Dieses Spiel braucht mindestens eine Person
   *[other] Dieses Spiel braucht mindestens { $min } Personen
  } und erlaubt höchstens { $max }; dabei { $count ->
    [one] ist eine
   *[other] sind { $count }
  }.
game-rules-unknown = Dieses Spiel lief nach Version { $rules } seiner Regeln, dieses Parlor kennt sie nur bis Version { $newest }. Aktualisiere Parlor.
game-over = Das Spiel ist aus.
game-not-seated = Bei diesem Spiel schaust du nur zu.
game-thinking = Der Computer schreibt noch. Einen Moment.
game-not-your-turn = Du bist nicht dran.
game-waiting-for-players = Das Spiel wartet auf weitere Mitspielende.
game-no-such-cell = Nenn ein Feld von { $first } bis { $last }.
game-cell-taken = { $cell } ist besetzt. Wähl ein freies Feld.
game-to-move = { $name } ({ $mark }) ist am Zug.
game-played = { $name } setzt auf { $place }.
game-won = { $name } gewinnt!
game-drawn = Unentschieden.
game-score = { $name }: { $score }
event-out-of-order = Der Zeitpunkt passt nicht zu den Ereignissen davor und danach.
event-not-possible = Das ist an dieser Stelle des Spiels nicht möglich.

settings-not-an-object = Die Einstellungen müssen ein JSON-Objekt sein.
setting-unknown = Es gibt keine Einstellung „{ $key }“. { $count ->
    [0] Dieses Spiel hat keine.
   *[other] Es gibt: { $known }.
  }
setting-choice = „{ $key }“ muss einer dieser Werte sein: { $options }.
setting-number = „{ $key }“ muss eine ganze Zahl von { $min } bis { $max } sein.
setting-switch = „{ $key }“ muss true oder false sein.
setting-text = „{ $key }“ muss ein Text mit höchstens { $max } Zeichen sein.
setting-list = „{ $key }“ muss eine Liste mit höchstens { $max ->
    [one] einem Text
   *[other] { $max } Texten
  } sein.
setting-entries = „{ $key }“ muss eine Liste mit höchstens { $max } Einträgen sein, jeder mit den Feldern aus dem Schema.
setting-unsupported = „{ $key }“ lässt sich nicht einstellen.

words-too-few = Die Liste hat { $count ->
    [one] ein Wort
   *[other] { $count } verschiedene Wörter
  } und braucht mindestens { $min }. Trenn die Wörter mit Kommas oder Zeilenumbrüchen oder füg weitere hinzu.
words-too-long = Eintrag { $place }, „{ $start }…“, ist länger als { $max } Zeichen. Kürz ihn oder setz Kommas zwischen die Wörter.
words-no-letters = Eintrag { $place }, „{ $start }“, hat weder Buchstaben noch Ziffern, also könnte ihn niemand erraten. Entferne ihn.

## Party games

party-as-written = { $text }
party-round = Runde { $round } von { $rounds }
party-waiting-for = Warten auf: { $names }
party-not-now = Das geht an dieser Stelle des Spiels nicht.
party-moved-on = Das Spiel ist schon weiter.
party-blank = Schreib zuerst etwas.
party-too-long = Das ist zu lang. Höchstens { $max } Zeichen.
party-bad-entry = Eintrag { $place }: { $reason }
party-word-next = weiter
party-word-done = fertig, bereit
party-word-skip = überspringen
party-word-reveal = aufdecken

verify-format = Das Protokoll hat Format { $format }, dieses Parlor liest Format { $newest }.
verify-seed = Der Seed passt nicht zum Commitment.
verify-terms = Regeln, Einstellungen, Deck, Mitspielende oder Nonces passen nicht zum Bindungs-Hash.
verify-action = Aktion { $number } lässt sich nicht nachspielen: { $reason }
verify-chain = Die Aktionen passen nicht zum Ketten-Hash: Eine wurde geändert, eingefügt oder entfernt.
verify-totals = Der Ketten-Hash gehört zu anderen Summen oder zu einem anderen Ergebnis.
verify-unfinished = Die Aktionen hören auf, bevor das Spiel aus ist.
verify-outcome = Die Aktionen führen zu einem anderen Ergebnis als dem festgehaltenen.

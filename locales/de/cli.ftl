cli-ready = Parlor ist bereit: { $url }
cli-how-to-join = Öffne den Link oder scanne den Code und wähl ein Spiel. Gäste müssen im selben Netzwerk sein.
cli-local-only = Nur dieser Computer kann den Link öffnen. Für Gäste: Verbinde dich mit einem Netzwerk und lass --bind weg, oder setz --public-url.
cli-other-addresses = Weitere Adressen: { $urls }
cli-running = Läuft auf { $address }. Spiele werden in { $path } gespeichert. Beenden mit Strg+C.

cli-players = { $count ->
    [one] 1 Person
   *[other] { $count } Personen
  }
cli-players-range = { $min }-{ $max } Personen

cli-port-in-use = Port { $port } ist belegt. Beende das Programm, das ihn nutzt, oder starte mit --port { $other }.
cli-port-forbidden = Dieses Benutzerkonto darf Port { $port } nicht öffnen. Wähl mit --port einen über 1023.
cli-cannot-listen = { $address } lässt sich nicht öffnen: { $detail }. Gib bei --bind eine Adresse dieses Computers an oder lass es weg.
cli-data-unwritable = In den Datenordner { $path } kann nicht geschrieben werden: { $detail }. Erlaube das Schreiben oder wähl mit --data DIR einen anderen.
cli-saves-unwritable = In { $path } kann nicht geschrieben werden: { $detail }. Das Spiel läuft ungespeichert weiter. Erlaube das Schreiben oder wähl mit --data DIR einen anderen Ordner.
cli-backup-done = Gesichert in { $path }.
cli-backup-exists = { $path } gibt es schon. Wähl einen neuen Namen für die Sicherung.
cli-backup-failed = die Sicherung { $path } lässt sich nicht schreiben: { $detail }
cli-backup-no-database = unter { $path } liegt keine Datenbank. Nenn den Ordner des Servers mit --data DIR.
cli-nats-failed = NATS unter { $address } ist nicht nutzbar: { $detail }. Starte es mit nats-server -js oder korrigier --nats.
cli-expected-nats = --nats erwartet eine Adresse wie nats://127.0.0.1:4222 oder mehrere, durch Kommas getrennt
cli-data-damaged = Die Datenbank { $path } ist beschädigt ({ $detail }) und blieb unverändert. Stell eine Sicherung wieder her oder verschieb die Datei, um neu anzufangen.
cli-data-newer = Die Datenbank { $path } hat Format { $format }, dieses Parlor liest nur bis { $newest }. Aktualisiere Parlor oder wähl mit --data DIR einen anderen Ordner.
cli-failed = Der Server konnte nicht laufen: { $detail }.

cli-config-invalid = { $path } ist ungültig: { $detail }. Die Schlüssel stehen in `parlor serve --help`, Modelle und Budgets in parlor.example.toml.
cli-config-line = Zeile { $line }: { $detail }
cli-expected-address = erwartet wird eine IP-Adresse wie 0.0.0.0 oder 127.0.0.1, ohne Port
cli-expected-network = erwartet wird eine IP-Adresse oder ein Netz wie 10.0.0.0/8
cli-expected-duration = erwartet wird eine Dauer wie 90s, 10m, 6h oder 30d
cli-expected-path = erwartet wird ein Pfad wie /games, aus Buchstaben, Ziffern, Bindestrichen, Punkten und Unterstrichen
cli-expected-setting = erwartet wird KEY=VALUE, etwa level=hard
cli-expected-url = erwartet wird eine Adresse wie https://games.example.org, ohne Query-String

cli-model-invalid = Das Modell „{ $id }“ ist ungültig: { $cause }.
cli-model-id-taken = Die Modell-ID „{ $id }“ ist schon vergeben. Gib jedem Modell eine eigene id.
cli-model-no-key = Das Modell „{ $id }“ wird ausgelassen, weil { $variable } nicht gesetzt ist.
cli-model-id = id darf nur Buchstaben, Ziffern, Bindestriche, Punkte und Unterstriche enthalten
cli-model-name = name muss 1 bis { $max } Zeichen lang sein
cli-model-url = url muss mit http:// oder https:// beginnen
cli-model-key-env = key_env ist der Name einer Umgebungsvariablen wie OPENAI_API_KEY, nicht der Schlüssel selbst
cli-model-key = Sein Schlüssel enthält Zeichen, die in keinem Header stehen dürfen
cli-model-timeout = timeout_seconds muss über 0 liegen und darf höchstens { $max } sein

cli-bench-word = { $word }: { $verdict }
cli-bench-failed = nach { $seconds } s nicht gezeichnet, Grund: { $cause }
cli-bench-unjudged = der Bilderkennung unbekannt, { $seconds } s
cli-bench-judged = { $percent } %, { $result ->
    [passed] bestanden
    [top] erste Wahl, aber nah an { $rival }
   *[missed] für { $rival } gehalten
  }, { $seconds } s
cli-bench-summary = { $model } hat { $drawn } von { $words ->
    [one] 1 Wort
   *[other] { $words } Wörtern
  } gezeichnet. Erste Wahl unter dem Wort und 60 anderen: { $top }. Schwelle von 75 % geschafft: { $passed }. Zeit bis zum ersten Strich: Median { $median } s, höchstens { $longest } s.
cli-bench-sheet = Die Zeichnungen liegen in { $path }. Die Bilderkennung lässt sich täuschen, also sieh sie dir an.

cli-output-failed = Die Ausgabe lässt sich nicht schreiben: { $detail }. Prüf, wohin sie geht.
cli-file-unwritable = { $path } lässt sich nicht schreiben: { $detail }. Wähl einen anderen Pfad.
cli-not-a-drawing = Zeile { $line } von { $path } ist keine Zeichnung: { $detail }. Jede Zeile ist ein JSON-Objekt, dessen „drawing“ eine Liste von Strichen ist, [[x, …], [y, …]].
cli-file-unreadable = { $path } lässt sich nicht lesen: { $detail }. Prüf den Pfad.
cli-file-too-large = { $path } ist größer als die erlaubten { $megabytes } MB. Prüf, ob es die richtige Datei ist.
cli-file-not-text = { $path } ist kein Text in UTF-8 oder UTF-16. Speichere die Datei als UTF-8.
cli-not-a-transcript = { $path } ist kein Spielprotokoll: { $detail }. Du kannst eins auf der Ergebnisseite eines Spiels speichern.
cli-verified = Das Protokoll stimmt: { $actions ->
    [one] Ein Ereignis aus { $game } führt
   *[other] { $actions } Ereignisse aus { $game } führen
  } nachgespielt zum selben Ergebnis, mit dem Seed zum Commitment { $commitment }.
cli-verified-totals = Das Protokoll passt zum Seed zum Commitment { $commitment }. In { $game } wird geheim abgestimmt, darum enthält es nur Summen, die sich nicht nachspielen lassen.
cli-as-written = { $text }
cli-warning = Warnung: { $text }
cli-made = { $path } geschrieben ({ $kilobytes } KB). Die Datei läuft in jedem Browser, ohne Netz.
cli-make-unknown = „{ $game }“ ist kein Arcade-Spiel. Als Datei gibt es: { $known }.
cli-make-skipped = { $place } wird ausgelassen: { $reason }
cli-make-failed = Die Datei konnte nicht erstellt werden: { $detail }

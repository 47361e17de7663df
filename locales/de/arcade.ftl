reaction-name = Reaktion
reaction-tagline = Warte auf Grün. Dann sei schneller.
sumo-name = Sumo
sumo-tagline = Schubs die anderen aus dem Ring.
tug-of-war-name = Tauziehen
tug-of-war-tagline = Tippe schneller als die andere Seite. Jeder Finger zählt.
tower-defense-name = Turmabwehr
tower-defense-tagline = Baue am Weg entlang und halte jede Welle auf.
quiz-name = Quiz
quiz-tagline = Vier Antworten und eine Uhr, allein oder in Teams.
farm-name = Bauernhof
farm-tagline = Säen, gießen, schlafen und die Ernte verkaufen.
arcade-restart = Neu starten
arcade-to-start = Optionen
arcade-make = Selbst gestalten
arcade-maker = { $game } selbst gestalten
arcade-maker-note = Du bekommst eine Datei, die in jedem Browser ohne Netz läuft.
arcade-preview = Vorschau
arcade-reset = Zurück zum Standard
arcade-download = Herunterladen
arcade-title = Titel
arcade-allows-text = ein Text mit höchstens { $most } Zeichen
arcade-allows-number = eine ganze Zahl von { $least } bis { $most }
arcade-allows-switch = true oder false
arcade-allows-choice = eins von: { $options }
arcade-allows-points = { $least } bis { $most } Punkte, jeder mit x von 0 bis { $width } und y von 0 bis { $height }
arcade-allows-questions = eine Liste mit mindestens einer Frage: QUESTIONS in einer Datei oder --pack
arcade-bad = „{ $key }“ erlaubt nur dies: { $allowed }.
arcade-unknown = Es gibt keine Einstellung „{ $key }“. Die Einstellungen sind: { $known }.
arcade-bad-question = Frage { $number }: { $part ->
    [other] „{ $other }“ gibt es nicht, nur question, answers, correct, explanation, seconds und picture.
    [question] „question“ braucht einen Text in Anführungszeichen.
    [answers] „answers“ braucht 2 bis 8 Texte, jeden in Anführungszeichen.
    [correct] „correct“ braucht die Stelle der richtigen Antwort, von 0 bis { $last }.
    [explanation] „explanation“ braucht einen Text in Anführungszeichen.
    [seconds] „seconds“ braucht eine ganze Zahl von 5 bis 300.
   *[picture] „picture“ braucht die data:-URI eines JPEG, PNG, GIF oder WebP.
  }
arcade-no-pack = Dieses Spiel hat keine Fragen und nimmt daher kein --pack.
arcade-file-note =
    Ändere die Werte in einem Texteditor, speichere und öffne die Datei neu. Anführungszeichen und Kommas müssen bleiben.
    Schreib ein Kleiner-als-Zeichen als \u003c.
arcade-file-questions = „correct“ ist die Stelle der richtigen Antwort, ab 0 gezählt. „explanation“ darf fehlen.
arcade-file-large = Mit so vielen Fragen hat die Datei { $kilobytes } KB statt der üblichen höchstens { $most }. Sie läuft trotzdem.
arcade-file-trouble = In den Einstellungen ist ein Fehler
arcade-file-slip = In Zeile { $line } dieser Datei oder kurz davor ist ein Tippfehler. Fehlt ein Komma, ein Anführungszeichen oder eine Klammer? Der Browser meldet: { $detail }
arcade-file-missing = Der Block, der mit „const SETTINGS“ beginnt, fehlt.
arcade-file-mend = Öffne diese Datei in einem Texteditor, korrigiere den Block oben, speichere und lade neu.

editor-note = { $kind ->
    [words] Füge sie ein oder tippe sie, eins pro Zeile oder mit Kommas dazwischen, oder wähle eine Datei. Die anderen sehen die Liste nie.
    [dilemmas] Füge sie ein oder tippe sie, eine pro Zeile mit | zwischen den beiden Möglichkeiten, oder wähle eine Datei mit zwei Spalten.
   *[questions] Füge sie ein oder tippe sie, mit einem Stern hinter der richtigen Antwort. Oder wähle eine Datei: CSV, Excel, Kahoot, Blooket, Quizizz, Moodle oder Open Trivia DB.
  }
editor-example = { $kind ->
    [words] Leuchtturm, Eis am Stiel, Zelt
    [dilemmas] Fliegen | Unsichtbar sein
   *[questions] Q: Welcher Planet hat Ringe? | Mars | Saturn* | Venus
  }
editor-pick-file = Datei wählen
editor-template = Vorlage
editor-built-in = Das eingebaute Paket
editor-by-hand = { $count ->
    [0] Einzeln eingeben
   *[other] Zurück zu meinen { $count }
  }
editor-too-large = Die Datei ist größer als { $megabytes } MB. Wähle eine kleinere oder teile sie auf.
editor-read = { $count } gelesen{ $skipped ->
    [0] { "" }
   *[other] , { $skipped } übersprungen
  }
editor-more = und { $count } weitere
editor-add-to = Zu meinen { $count } hinzufügen
editor-edit = Bearbeiten
editor-use = { $count ->
    [one] Diesen verwenden
   *[other] Diese { $count } verwenden
  }
editor-use-built-in = Eingebautes Paket verwenden
editor-use-none = Keine verwenden
editor-import = Importieren
editor-export = Exportieren
editor-keep = Behalten
editor-pack-name = Name des Pakets
editor-save = Speichern
editor-replace = Ersetzen
editor-was-kept = „{ $name }“ bleibt auf diesem Gerät.
editor-kept = Auf diesem Gerät
editor-forget = „{ $name }“ löschen
editor-forget-note = Es verschwindet von diesem Gerät. Exportiere es vorher, um eine Kopie zu behalten.
editor-unsaved = Der Speicher dieses Browsers ist voll oder gesperrt, daher lässt sich das Paket hier nicht behalten. Exportiere es.
editor-search = Suchen
editor-page = Seite { $page } von { $pages }
editor-page-before = Vorige Seite
editor-page-after = Nächste Seite
editor-entry = Eintrag { $number }
editor-add = Hinzufügen
editor-remove = Eintrag { $number } entfernen
editor-restore = Entfernen rückgängig machen
editor-question = Frage
editor-answer = Antwort { $number }
editor-is-right = Antwort { $number } ist richtig
editor-add-answer = Antwort hinzufügen
editor-remove-answer = Antwort { $number } entfernen
editor-open-note = Bei einer Antwort wird frei geantwortet. Bei mehreren wird gewählt.
editor-explanation = Erklärung (optional)
editor-seconds = Sekunden (0: wie die anderen)
editor-pictures-note = Füge Fotos von diesem Gerät hinzu und gib jedem eine Frage mit Antwort.
editor-add-pictures = Bilder hinzufügen
editor-pick-picture = Bild wählen
editor-what-is-this = Was ist das?

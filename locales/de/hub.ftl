hub-word-menu = menü, menue, menu
hub-word-restart = neustart
hub-word-help = hilfe, ?
hub-word-quit = beenden
hub-word-finish = schluss
hub-word-language = sprache
hub-word-level = stufe
hub-word-players = spieler
hub-word-set = einstellen, einstellungen
hub-word-yes = ja, j
hub-word-no = nein, n
hub-word-x = x
hub-word-computer = 1, computer, gegen den computer
hub-word-pass = 2, zu zweit, abwechselnd, freund, freundin

hub-language = Deutsch
hub-language-spellings = deutsch, german, allemand, alemán, aleman, nemščina, nemscina
hub-language-ask = Sprache? { $known }. Mit Enter bleibt es bei { $default }.
hub-language-unknown = Gib Namen oder Kürzel einer Sprache ein, die Parlor spricht: { $known }.
hub-language-chosen = Wir spielen auf Deutsch.
hub-language-in-use = Sprache: Deutsch.
hub-name-ask = Wie heißt du?
hub-name-ask-again = Wie heißt du? Mit Enter bleibt es bei { $name }.
hub-hello = Hallo, { $name }!

hub-menu-heading = Spiele
hub-menu-saved = { $game } (gespeichert)
hub-menu-exit = Beenden
hub-menu-in-browser = Hierfür reicht Text nicht, öffne dazu die Startseite von Parlor im Browser: { $games }.
hub-menu-ask = Gib Nummer oder Namen eines Spiels ein, oder X zum Beenden.
hub-game-unknown = Es gibt kein Spiel „{ $game }“. Nenn eine Nummer oder einen Namen aus der Liste.
hub-needs-browser = { $game } braucht mehr als Text. Du findest es im Browser auf der Startseite von Parlor. Den Link zeigt der Befehl „parlor“.
hub-no-game = Wähl erst ein Spiel: Gib seine Nummer oder seinen Namen ein.

hub-commands = Jederzeit: HILFE (mit den Einstellungen), NEUSTART, SCHLUSS, SPRACHE, MENÜ, BEENDEN.
hub-help-heading = Befehle
hub-help-menu = MENÜ verlässt das Spiel und zeigt die anderen.
hub-help-restart = NEUSTART beginnt das Spiel von vorn.
hub-help-finish = SCHLUSS beendet das Spiel sofort und deckt alles auf.
hub-help-set = EINSTELLEN zeigt die Einstellungen des Spiels. Nach einer Änderung beginnt es von vorn.
hub-help-language = SPRACHE mit Namen oder Kürzel wechselt die Sprache.
hub-help-quit = BEENDEN schließt Parlor.
hub-quit-ask = Willst du Parlor beenden? Gib ja oder nein ein.
hub-goodbye = Tschüss!
hub-line-too-long = Eine Zeile hat höchstens { $max } Zeichen.

hub-level-easy = leicht
hub-level-normal = normal
hub-level-hard = schwer
hub-level-unknown = Die Stufe muss leicht, normal oder schwer sein.
hub-players-range = { $max ->
    [1] Dieses Spiel ist für eine Person.
   *[other] Nenn eine Personenzahl von 1 bis { $max } oder die Namen der anderen, mit Kommas getrennt.
  }
hub-setting-fits-no-game = Kein Spiel erlaubt { $key }={ $value }. Nenn auch das Spiel, dann erfährst du, was dort geht.
hub-setup-level = Der Computer (jetzt { $level }): STUFE leicht|normal|schwer
hub-setup-players = Personen an dieser Tastatur: SPIELER 1..{ $max } oder SPIELER und die Namen der anderen
hub-setup-setting = { $label } (jetzt { $value }): EINSTELLEN { $key }={ $choices }
hub-setup-none = Dieses Spiel hat keine Einstellungen.
hub-opponent-ask = Gib 1 ein, um gegen den Computer zu spielen, oder 2 für ein Spiel zu zweit.

hub-pass = Gib an { $name } weiter. Alle anderen: wegschauen! Dann Enter drücken.
hub-over = Das Spiel ist aus. Gib NEUSTART ein, um noch mal zu spielen, oder MENÜ.
hub-nothing-to-finish = Gerade läuft kein Spiel. Gib NEUSTART ein, um eins zu beginnen, oder MENÜ.
hub-abandoned = Das Spiel wurde beendet.
hub-suspended = { $game } ist gespeichert. Wähl es wieder, um weiterzuspielen.
hub-resumed = Hier ist dein gespeichertes Spiel. NEUSTART beginnt ein neues.
hub-other-deck = Dieses Spiel behält seine Sprache: { $language }. EINSTELLEN { $key }={ $code } startet eines auf Deutsch.
hub-other-settings = Dein gespeichertes Spiel hat andere Einstellungen und wird deshalb durch ein neues ersetzt.
hub-commitment = Commitment: { $hash }
hub-seed = Seed: { $seed }

hub-set-aside = Der Spielstand „{ $name }“ hat die Prüfung nicht bestanden. { $reason } Der Spielstand bleibt unverändert als „{ $kept }“ erhalten.
hub-save-unreadable = Er lässt sich nicht lesen: { $detail }.
hub-save-format = Er hat Format { $format }, dieses Parlor liest Format { $newest }.
hub-save-other-game = Er gehört zu einem anderen Spiel.

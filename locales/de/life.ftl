life-rule-1 = Säe ein paar Zellen oder nimm ein Muster. Dann lass die Zeit laufen.
life-rule-2 = Eine Zelle mit zwei oder drei Nachbarn lebt weiter, sonst stirbt sie.
life-rule-3 = Ein leeres Feld mit drei Nachbarn erwacht zum Leben.
life-input = Gib Felder ein, um sie zu beleben, etwa B2 B3 B4; „aus B2“ leert eins. Gib den Namen eines Musters ein, etwa „Gleiter“, oder „zufall“ oder „leeren“. „schritt“ oder eine leere Zeile ist eine Generation, „schritt 10“ sind zehn.
life-symbols = ⬜ tot, ⬛ lebendig

life-setting-size = Spielfeld
life-setting-size-5x5 = 5×5
life-setting-size-10x10 = 10×10
life-setting-size-20x20 = 20×20
life-setting-wrap = Ränder sind verbunden

life-word-step = schritt, weiter
life-word-on = an, ein
life-word-off = aus
life-word-random = zufall, zufällig, zufaellig, zufallig
life-word-clear = leeren, löschen, loeschen, loschen

life-pattern = { $name ->
    [block] Block
    [blinker] Blinker
    [toad] Unke
    [beacon] Leuchtfeuer
    [glider] Gleiter
    [pentomino] Pentomino
    [spaceship] Raumschiff
    [acorn] Eichel
    [pulsar] Pulsar
   *[pentadecathlon] Pentadecathlon
  }

life-unreadable = Gib Felder wie B2 B3 ein, „schritt“, „schritt 10“, „zufall“, „leeren“ oder ein Muster: { $patterns }.
life-step-range = Geh 1 bis { $most } Generationen auf einmal weiter.
life-cell-count = Nenn 1 bis { $most } Felder.
life-too-big = „{ $pattern }“ braucht ein Spielfeld von { $side }×{ $side }. Wähl ein anderes Muster oder in den Einstellungen ein größeres Spielfeld.
life-nothing-alive = Hier lebt nichts. Säe erst ein paar Zellen oder nimm ein Muster.
life-nothing-changes = Alles steht still, daran ändert kein Schritt etwas. Ändere eine Zelle oder nimm ein Muster.

life-list = { $list }, { $item }
life-counts = Generation { $generation }. Lebendig: { $alive }. Längster Lauf: { $longest }.
life-died = Ausgestorben in Generation { $generation }.
life-settled = { $since ->
    [0] Alles steht still: Nichts ändert sich.
   *[other] Seit Generation { $since } steht alles still.
  }
life-repeats = Es wiederholt sich { $period ->
    [one] in jeder Generation
   *[other] alle { $period } Generationen
  }.
life-prompt-sow = Gib Felder wie B2 B3 B4 ein, „zufall“ oder ein Muster: { $patterns }.
life-prompt-step = Gib „schritt“ oder „schritt 10“ ein, oder Felder, die du ändern willst.
life-finished = Längster Lauf: { $longest ->
    [one] 1 Generation
   *[other] { $longest } Generationen
  }

life-generation = Generation
life-alive = Lebendig
life-longest = Rekord
life-status = { $state ->
    [empty] Tippe oder ziehe, um Zellen zu säen
    [running] Wie lange hält es durch?
   *[ready] Starte oder säe noch mehr
  }
life-run = Start
life-stop = Stopp
life-step = Schritt
life-patterns = Muster
life-random = Zufall
life-clear = Leeren
life-cell = { $state ->
    [alive] lebendig
   *[dead] leer
  }

battleships-rule-1 = Versteck deine fünf Schiffe.
battleships-rule-2 = Schießt abwechselnd auf ein Feld.
battleships-rule-3 = Wer zuerst die andere Flotte versenkt, gewinnt.
battleships-intro = Zwei Flotten liegen verborgen im Nebel. Setz deine fünf Schiffe, ziel gut und versenk die andere Flotte, bevor deine untergeht.
battleships-input = Schiffe dürfen sich berühren. Setz eins mit seinem oberen oder linken Ende, etwa B2 waagerecht oder B2 senkrecht, oder mit beiden Enden, etwa B2 B5. ZURÜCK nimmt eins zurück, ZUFALL setzt den Rest und FERTIG bestätigt. Zum Schießen gibst du ein Feld ein, etwa B7. 🌊 Wasser, 🚢 Schiff, 💥 Treffer, ❌ daneben.
battleships-symbols = 🌊 Wasser, 🚢 Schiff, 💥 Treffer, ❌ daneben

battleships-setting-opener = Wer zuerst schießt
battleships-setting-opener-computer = Computer
battleships-setting-opener-player = Spieler 1
battleships-setting-opener-random = Münzwurf

battleships-word-across = waagerecht, waagrecht, quer, rechts
battleships-word-down = senkrecht, vertikal, runter
battleships-word-random = zufall, zufällig, zufaellig, zufallig, mischen
battleships-word-undo = zurück, zurueck, zuruck, rückgängig, rueckgaengig, ruckgangig
battleships-word-ready = fertig, bereit

battleships-ship = { $ship ->
    [0] Schlachtschiff
    [1] Kreuzer
    [2] U-Boot
    [3] Zerstörer
   *[4] Schnellboot
  }

battleships-place-next = Setz ein Schiff: { battleships-ship }, { $length } Felder lang.
battleships-how-to-place = Gib B2 waagerecht, B2 senkrecht oder beide Enden ein, etwa { $length ->
    [4] B2 B5
    [3] B2 B4
   *[2] B2 B3
  }; oder ZUFALL oder ZURÜCK.
battleships-all-placed = Alle fünf Schiffe sind gesetzt. Gib FERTIG oder ZURÜCK ein, oder ZUFALL für eine neue Flotte.
battleships-is-placing = { $name } setzt die Schiffe.
battleships-out-of-order = Als Nächstes dran: { battleships-ship } (Index { $ship }).
battleships-off-the-board = Ein Schiff der Länge { $length } ragt ab { $cell } über den Rand. Fang weiter oben oder links an.
battleships-overlap = Auf { $cell } liegt schon ein Schiff. Schiffe dürfen sich berühren, aber nicht überlappen.
battleships-not-straight = Ein Schiff ist gerade: Nenn zwei Enden in einer Zeile oder Spalte.
battleships-wrong-length = Dieses Schiff ({ battleships-ship }) ist { $length } Felder lang, deine Enden ergeben aber { $span }.
battleships-nothing-to-undo = Es gibt kein Schiff zum Zurücknehmen. Setz erst eins.
battleships-incomplete = Setz erst noch { $count ->
    [one] ein Schiff
   *[other] { $count } Schiffe
  } oder gib ZUFALL ein.
battleships-fleet-fixed = Deine Flotte ist bestätigt und bleibt, wo sie ist.

battleships-boards = Links: Flotte von { $left }. Rechts: Flotte von { $right }.
battleships-too-early = Geschossen wird erst, wenn beide Flotten bereit sind.
battleships-fired-before = Auf { $cell } hast du schon geschossen. Wähl ein anderes Feld.
battleships-missed = { $name } schießt auf { $cell }: daneben.
battleships-hit = { $name } schießt auf { $cell }: Treffer!
battleships-sank = { $name } schießt auf { $cell }: { battleships-ship } versenkt!
battleships-sank-between = { $name } schießt auf { $cell }: { battleships-ship } versenkt, von { $from } bis { $to }!
battleships-fleet-left = { $name } hat { $count ->
    [0] kein Schiff mehr.
    [one] noch ein Schiff: { $lengths }.
   *[other] noch { $count } Schiffe: { $lengths }.
  }
battleships-type-a-shot = Dein Schuss, { $name }. Gib ein Feld ein, etwa B7.
battleships-to-fire = { $name } schießt.
battleships-stopped = Die Schlacht wurde abgebrochen.

battleships-hide = Versteck deine Flotte
battleships-hide-named = { $name }, versteck deine Flotte
battleships-arrange = Zieh ein Schiff, oder tippe es an und dann aufs Wasser.
battleships-rotate = Drehen
battleships-shuffle = Mischen
battleships-ready = Fertig
battleships-hiding = Die Flotten gehen in Stellung
battleships-waiting = Warten auf die Flotte von { $name }
battleships-your-fleet = Deine Flotte
battleships-fleet-of = Flotte von { $name }
battleships-enlarge = Vergrößern: { $fleet }
battleships-pick-target = Wähl ein Feld als Ziel.
battleships-tap-again = Noch mal tippen: Feuer!
battleships-stamp = { $result ->
    [miss] Daneben
    [hit] Treffer!
   *[sunk] Versenkt!
  }
battleships-cell = { $state ->
    [ship] { battleships-ship }
    [selected] { battleships-ship }, ausgewählt
    [sunk] { battleships-ship }, versenkt
    [hit] Treffer
    [miss] daneben
   *[water] Wasser
  }
battleships-afloat = { $count ->
    [one] { $count } Schiff übrig
   *[other] { $count } Schiffe übrig
  }

memory-rule-1 = Deck zwei Karten auf.
memory-rule-2 = Ein Paar bleibt offen, bringt einen Punkt, und du bist noch mal dran.
memory-rule-3 = Finde die meisten Paare. Allein zählt, wie wenige Versuche du brauchst.
memory-input = Gib eine Karte von A1 bis D4 ein oder gleich zwei, etwa A1 B2.
memory-symbols = ⬜ verdeckt, 🍎 Apfel, 🌵 Kaktus, 🐱 Katze, 🐟 Fisch, 🌙 Mond, 🚀 Rakete, ⭐ Stern, ☔ Regenschirm

memory-setting-opener = Wer anfängt
memory-setting-opener-player = Spieler 1
memory-setting-opener-random = Zufall

memory-already-paired = { $cell } gehört schon zu einem Paar. Wähl eine andere Karte.
memory-already-up = { $cell } ist deine erste Karte. Wähl eine andere.
memory-one-more = { $cell } liegt schon offen. Wähl nur noch eine Karte.
memory-same-card = Wähl zwei verschiedene Karten.

memory-paired = { $name } deckt { $first } und { $second } auf: ein Paar!
memory-missed = { $name } deckt { $first } und { $second } auf: kein Paar.
memory-score = { $name }: { $count ->
    [one] { $count } Paar
   *[other] { $count } Paare
  }
memory-progress = Noch { $left ->
    [one] { $left } Paar
   *[other] { $left } Paare
  }, bisher { $tries ->
    [one] { $tries } Versuch
   *[other] { $tries } Versuche
  }.
memory-to-pick = { $name }, wähl zwei Karten, etwa A1 B2.
memory-to-pick-second = { $name }, wähl eine Karte, die zu { $cell } passt.
memory-cleared = Alle Paare in { $tries ->
    [one] einem Versuch
   *[other] { $tries } Versuchen
  }!
memory-shared-win = Den Sieg teilen sich: { $names }.
memory-stopped = Das Spiel wurde vorzeitig beendet.

memory-pairs = Paare
memory-left = Übrig
memory-tries = Versuche
memory-best = Rekord
memory-status = { $step ->
    [second] Jetzt das Gegenstück
    [paired] Ein Paar! Gleich noch mal
    [missed] Kein Paar. Neuer Versuch
   *[first] Deck eine Karte auf
  }
memory-card = { $face ->
    [apple] Apfel
    [cactus] Kaktus
    [cat] Katze
    [fish] Fisch
    [moon] Mond
    [rocket] Rakete
    [star] Stern
    [umbrella] Regenschirm
   *[down] verdeckt
  }
memory-card-won = { memory-card }, Paar von { $name }
memory-turned = { $cell }: { memory-card }.

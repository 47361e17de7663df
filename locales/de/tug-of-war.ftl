tug-of-war-rule-1 = Jede Seite nimmt eine Hälfte oder eine Taste: A und L.
tug-of-war-rule-2 = Nach 3-2-1 zieht jeder Tipp am Seil. Nimm alle Finger!
tug-of-war-rule-3 = Hol die Fahne über deine Linie. Nach 10 Sekunden rücken die Linien zusammen.
tug-of-war-setting-best_of_three = Zwei Gewinnrunden
tug-of-war-setting-slip = Das Seil rutscht zurück
tug-of-war-team = { $side ->
    [0] Rot
   *[1] Blau
  }
tug-of-war-key = { $side ->
    [0] A
   *[1] L
  }
tug-of-war-pull = Zieht!
tug-of-war-closing = Die Linien rücken näher!
tug-of-war-splash = { $side ->
    [0] Runde für Rot!
   *[1] Runde für Blau!
  }
tug-of-war-wins = { $side ->
    [0] Rot gewinnt!
   *[1] Blau gewinnt!
  }
tug-of-war-taps = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
  }
tug-of-war-bouts-won = Gewonnene Runden: { $count }
tug-of-war-bout = Runde { $number }: { $seconds } s

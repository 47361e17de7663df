reaction-rule-1 = Alle nehmen ein Feld oder eine Taste: Q und P, dazu Y und M.
reaction-rule-2 = Wird die Mitte grün, holt der erste Tipp den Punkt.
reaction-rule-3 = Wer zu früh tippt, verliert ihn. Bei Rot gibt es auch noch Abzug.
reaction-setting-players = Mitspielende
reaction-setting-fake_outs = Rote Finten
reaction-setting-points = Punkte zum Sieg
reaction-player = { $player ->
    [0] Katze
    [1] Bär
    [2] Hase
   *[3] Eule
  }
reaction-key = { $player ->
    [0] Q
    [1] P
    [2] Y
   *[3] M
  }
reaction-signal = { $signal ->
    [ready] Bereit
    [wait] Warte…
    [fake] STOPP
   *[go] LOS!
  }
reaction-outcome = { $outcome ->
    [won] Am schnellsten!
    [spared] Dein Punkt!
    [tied] Gleichauf!
    [slower] { $behind } ms später
    [beaten] Zu langsam
    [fooled] Reingelegt!
   *[early] Zu früh!
  }
reaction-time = { $time } ms
reaction-match-point = Matchball!
reaction-wins = { $name } gewinnt!
reaction-points = Punkte
reaction-best = Bestzeit
reaction-mean = Schnitt

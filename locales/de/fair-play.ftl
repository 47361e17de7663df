fair-checked = Fairplay: geprüft
fair-failed = Fairplay: Prüfung nicht bestanden
fair-holds = { $part ->
    [seed] Der Seed passt zum Commitment.
    [promise] Genau dieses Commitment wurde vor dem Spiel gezeigt.
    [terms] Regeln, Einstellungen und Mitspielende sind die vom Start.
    [nonce] Der eigene Zufall dieses Geräts wurde eingemischt.
    [moves] Das Protokoll enthält die Züge, die diese Seite gesehen hat.
   *[outcome] Das festgehaltene Ergebnis ist das angezeigte.
  }
fair-fails = { $part ->
    [seed] Der Seed passt nicht zum Commitment.
    [promise] Vor dem Spiel wurde ein anderes Commitment gezeigt.
    [terms] Regeln, Einstellungen oder Mitspielende sind nicht die vom Start.
    [nonce] Der eigene Zufall dieses Geräts wurde weggelassen.
    [moves] Das Protokoll weicht von den Zügen ab, die diese Seite gesehen hat.
   *[outcome] Das festgehaltene Ergebnis ist nicht das angezeigte.
  }
fair-unseen = { $part ->
    [moves] Die Stimmen sind geheim, darum stehen im Protokoll nur ihre Summen.
    [nonce] Diese Seite hat keinen eigenen Zufall beigesteuert.
   *[promise] Diese Seite war vor dem Spiel nicht offen und hat deshalb vorab kein Commitment gesehen.
  }
fair-replay = Um das Spiel auch nach seinen Regeln nachzuspielen, speichere das Protokoll und prüf es mit „parlor verify“.
fair-seed = Seed
fair-save = Protokoll speichern

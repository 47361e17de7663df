reaction-rule-1 = Vsak dobi svoje polje ali tipko: Q in P, nato še Y in M.
reaction-rule-2 = Ko sredina pozeleni, točko dobi prvi dotik.
reaction-rule-3 = Če prehitiš, jo izgubiš. Dotik na rdečo ti eno še odšteje.
reaction-setting-players = Igralci
reaction-setting-fake_outs = Rdeče finte
reaction-setting-points = Točke za zmago
reaction-player = { $player ->
    [0] Mačka
    [1] Medved
    [2] Zajec
   *[3] Sova
  }
reaction-key = { $player ->
    [0] Q
    [1] P
    [2] Y
   *[3] M
  }
reaction-signal = { $signal ->
    [ready] Pozor
    [wait] Čakaj …
    [fake] STOJ
   *[go] ZDAJ!
  }
reaction-outcome = { $outcome ->
    [won] Najhitreje!
    [spared] Tvoja točka!
    [tied] Izenačeno!
    [slower] { $behind } ms pozneje
    [beaten] Prepočasi
    [fooled] Finta!
   *[early] Prezgodaj!
  }
reaction-time = { $time } ms
reaction-match-point = Zaključna točka!
reaction-wins = Zmaga { $name }!
reaction-points = Točke
reaction-best = Najbolje
reaction-mean = Povprečje

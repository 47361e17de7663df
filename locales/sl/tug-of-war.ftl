tug-of-war-rule-1 = Vsaka stran dobi pol zaslona ali tipko: A in L.
tug-of-war-rule-2 = Po 3-2-1 vsak dotik potegne vrv. Uporabi vse prste!
tug-of-war-rule-3 = Povleci zastavico čez svojo črto. Po 10 sekundah se črti začneta bližati.
tug-of-war-setting-best_of_three = Na dve zmagi
tug-of-war-setting-slip = Vrv drsi nazaj
tug-of-war-team = { $side ->
    [0] Rdeči
   *[1] Modri
  }
tug-of-war-key = { $side ->
    [0] A
   *[1] L
  }
tug-of-war-pull = Vleci!
tug-of-war-closing = Črti se bližata!
tug-of-war-splash = { $side ->
    [0] Runda za rdeče!
   *[1] Runda za modre!
  }
tug-of-war-wins = { $side ->
    [0] Zmaga za rdeče!
   *[1] Zmaga za modre!
  }
tug-of-war-taps = { $count ->
    [one] { $count } poteg
    [two] { $count } potega
    [few] { $count } potegi
   *[other] { $count } potegov
  }
tug-of-war-bouts-won = Dobljene runde: { $count }
tug-of-war-bout = { $number }. runda: { $seconds } s

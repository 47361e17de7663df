reaction-rule-1 = Take a part of the screen each, or a key: Q and P, then Z and M.
reaction-rule-2 = When the centre turns green, the first tap takes the point.
reaction-rule-3 = Tap too early and you lose it. Tapping on red costs a point too.
reaction-setting-players = Players
reaction-setting-fake_outs = Red fake-outs
reaction-setting-points = Points to win
reaction-player = { $player ->
    [0] Cat
    [1] Bear
    [2] Rabbit
   *[3] Owl
  }
reaction-key = { $player ->
    [0] Q
    [1] P
    [2] Z
   *[3] M
  }
reaction-signal = { $signal ->
    [ready] Ready
    [wait] Wait…
    [fake] STOP
   *[go] GO!
  }
reaction-outcome = { $outcome ->
    [won] First!
    [spared] Your point!
    [tied] Dead heat!
    [slower] { $behind } ms behind
    [beaten] Too slow
    [fooled] Fooled!
   *[early] Too early!
  }
reaction-time = { $time } ms
reaction-match-point = Match point!
reaction-wins = { $name } wins!
reaction-points = Points
reaction-best = Best
reaction-mean = Average

tug-of-war-rule-1 = Take half of the screen each, or the keys A and L.
tug-of-war-rule-2 = After 3-2-1, every tap pulls the rope. Use all your fingers!
tug-of-war-rule-3 = Get the flag past your line. After 10 seconds the lines close in.
tug-of-war-setting-best_of_three = Best of 3
tug-of-war-setting-slip = The rope slips back
tug-of-war-team = { $side ->
    [0] Red
   *[1] Blue
  }
tug-of-war-key = { $side ->
    [0] A
   *[1] L
  }
tug-of-war-pull = Pull!
tug-of-war-closing = The lines close in!
tug-of-war-splash = { $side ->
    [0] Red takes it!
   *[1] Blue takes it!
  }
tug-of-war-wins = { $side ->
    [0] Red wins!
   *[1] Blue wins!
  }
tug-of-war-taps = { $count ->
    [one] { $count } tap
   *[other] { $count } taps
  }
tug-of-war-bouts-won = Bouts won: { $count }
tug-of-war-bout = Bout { $number }: { $seconds } s

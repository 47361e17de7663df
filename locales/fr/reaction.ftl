reaction-rule-1 = Chacun sa zone, ou sa touche : A et P, puis W et la virgule.
reaction-rule-2 = Quand le centre passe au vert, le premier qui tape marque.
reaction-rule-3 = Trop tôt, le point est perdu. Taper au rouge en coûte un de plus.
reaction-setting-players = Joueurs
reaction-setting-fake_outs = Feintes rouges
reaction-setting-points = Points pour gagner
reaction-player = { $player ->
    [0] Chat
    [1] Ours
    [2] Lapin
   *[3] Hibou
  }
reaction-key = { $player ->
    [0] A
    [1] P
    [2] W
   *[3] ,
  }
reaction-signal = { $signal ->
    [ready] Prêts
    [wait] Attends…
    [fake] STOP
   *[go] GO !
  }
reaction-outcome = { $outcome ->
    [won] Quel réflexe !
    [spared] Point pour toi !
    [tied] Ex æquo !
    [slower] { $behind } ms de retard
    [beaten] Trop tard
    [fooled] C’était un piège !
   *[early] Trop tôt !
  }
reaction-time = { $time } ms
reaction-match-point = Balle de match !
reaction-wins = { $name } gagne !
reaction-points = Points
reaction-best = Record
reaction-mean = Moyenne

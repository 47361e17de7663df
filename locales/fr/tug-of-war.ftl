tug-of-war-rule-1 = Chacun sa moitié d’écran, ou sa touche : Q et L.
tug-of-war-rule-2 = Après 3-2-1, chaque tape tire la corde. Mets-y tous tes doigts !
tug-of-war-rule-3 = Amène le fanion derrière ta ligne. Après 10 secondes, les lignes se rapprochent.
tug-of-war-setting-best_of_three = Deux manches gagnantes
tug-of-war-setting-slip = La corde revient au centre
tug-of-war-team = { $side ->
    [0] Rouges
   *[1] Bleus
  }
tug-of-war-key = { $side ->
    [0] Q
   *[1] L
  }
tug-of-war-pull = Tirez !
tug-of-war-closing = Les lignes se rapprochent !
tug-of-war-splash = { $side ->
    [0] Manche aux Rouges !
   *[1] Manche aux Bleus !
  }
tug-of-war-wins = { $side ->
    [0] Les Rouges gagnent !
   *[1] Les Bleus gagnent !
  }
tug-of-war-taps = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
  }
tug-of-war-bouts-won = Manches gagnées : { $count }
tug-of-war-bout = Manche { $number } : { $seconds } s

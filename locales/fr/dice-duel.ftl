dice-duel-rule-1 = Chaque camp lance deux dés.
dice-duel-rule-2 = Le plus gros total remporte la manche. Égalité ? On relance.
dice-duel-rule-3 = Remporte le plus de manches pour gagner le duel.
dice-duel-input = Tape « lancer » pour lancer tes dés.

dice-duel-setting-best_of = Manches
dice-duel-setting-endless = Ou bien sans fin

dice-duel-word-roll = lancer, lance
dice-duel-prompt = { $name }, tape « lancer ».
dice-duel-rolled = 🎲 { $name } : { $first } + { $second } = { $total }
dice-duel-round-won = { $name } remporte la manche.
dice-duel-round-tied = Égalité : personne ne marque.
dice-duel-score = { $best_of ->
    [0] Score
    [one] Score (en { $best_of } manche)
   *[other] Score (en { $best_of } manches)
  } – { $first } : { $first_wins }, { $second } : { $second_wins }

dice-duel-best-of = En { $count ->
    [one] { $count } manche
   *[other] { $count } manches
  }
dice-duel-round = Manche { $number }
dice-duel-roll = Lancer
dice-duel-rolling = Ça roule…
dice-duel-aim = Le plus gros total gagne
dice-duel-to-beat = Total à battre : { $total }
dice-duel-round-yours = La manche est à toi !
dice-duel-dice = { $name } a fait { $first } et { $second } : { $total }.

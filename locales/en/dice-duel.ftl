dice-duel-rule-1 = Each side rolls two dice.
dice-duel-rule-2 = The higher total takes the round. A tie is rolled again.
dice-duel-rule-3 = Take the most rounds to win the duel.
dice-duel-input = Type “roll” to roll your dice.

dice-duel-setting-best_of = Best of
dice-duel-setting-endless = Endless instead

dice-duel-word-roll = roll, r
dice-duel-prompt = { $name }, type “roll”.
dice-duel-rolled = 🎲 { $name }: { $first } + { $second } = { $total }
dice-duel-round-won = { $name } takes the round.
dice-duel-round-tied = A tie: nobody scores.
# $best_of is 0 in an endless game.
dice-duel-score = { $best_of ->
    [0] Score – { $first }: { $first_wins }, { $second }: { $second_wins }
   *[other] Score (best of { $best_of }) – { $first }: { $first_wins }, { $second }: { $second_wins }
  }

## The board

dice-duel-best-of = Best of { $count }
dice-duel-round = Round { $number }
dice-duel-roll = Roll
dice-duel-rolling = Rolling…
dice-duel-aim = The higher total wins
dice-duel-to-beat = { $total } to beat
dice-duel-round-yours = You take the round!
dice-duel-dice = { $name } rolled { $first } and { $second }: { $total }.

dice-duel-rule-1 = Jede Seite wirft zwei Würfel.
dice-duel-rule-2 = Die höhere Summe holt die Runde. Bei Gleichstand wird neu gewürfelt.
dice-duel-rule-3 = Wer die meisten Runden holt, gewinnt das Duell.
dice-duel-input = Gib „würfeln“ ein, und die Würfel rollen.

dice-duel-setting-best_of = Runden (Best of)
dice-duel-setting-endless = Lieber endlos

dice-duel-word-roll = würfeln, wuerfeln, wurfeln, werfen, wurf
dice-duel-prompt = { $name }, gib „würfeln“ ein.
dice-duel-rolled = 🎲 { $name }: { $first } + { $second } = { $total }
dice-duel-round-won = { $name } holt die Runde.
dice-duel-round-tied = Gleichstand: Niemand punktet.
dice-duel-score = { $best_of ->
    [0] Stand – { $first }: { $first_wins }, { $second }: { $second_wins }
   *[other] Stand (Best of { $best_of }) – { $first }: { $first_wins }, { $second }: { $second_wins }
  }

dice-duel-best-of = Best of { $count }
dice-duel-round = Runde { $number }
dice-duel-roll = Würfeln
dice-duel-rolling = Sie rollen …
dice-duel-aim = Die höhere Summe gewinnt
dice-duel-to-beat = Zu schlagen: { $total }
dice-duel-round-yours = Die Runde geht an dich!
dice-duel-dice = { $name } würfelt { $first } und { $second }: { $total }.

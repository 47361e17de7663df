dice-duel-rule-1 = Cada cual tira dos dados.
dice-duel-rule-2 = La suma más alta gana la ronda. Si hay empate, se repite.
dice-duel-rule-3 = Gana el duelo quien se lleve más rondas.
dice-duel-input = Escribe «tirar» para tirar tus dados.

dice-duel-setting-best_of = Al mejor de
dice-duel-setting-endless = Jugar sin fin

dice-duel-word-roll = tirar, tira, lanzar, lanza
dice-duel-prompt = { $name }, escribe «tirar».
dice-duel-rolled = 🎲 { $name }: { $first } + { $second } = { $total }
dice-duel-round-won = { $name } gana la ronda.
dice-duel-round-tied = Empate: nadie suma.
dice-duel-score = { $best_of ->
    [0] Marcador – { $first }: { $first_wins }, { $second }: { $second_wins }
   *[other] Marcador (al mejor de { $best_of }) – { $first }: { $first_wins }, { $second }: { $second_wins }
  }

dice-duel-best-of = Al mejor de { $count }
dice-duel-round = Ronda { $number }
dice-duel-roll = Tirar
dice-duel-rolling = Ruedan los dados…
dice-duel-aim = Gana la suma más alta
dice-duel-to-beat = Hay que superar { $total }
dice-duel-round-yours = ¡Ganas la ronda!
dice-duel-dice = { $name } saca { $first } y { $second }: { $total }.

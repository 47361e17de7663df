dice-duel-rule-1 = Vsaka stran vrže dve kocki.
dice-duel-rule-2 = Višja vsota dobi rundo. Ob izenačenju mečeta znova.
dice-duel-rule-3 = Dvoboj dobi, kdor osvoji več rund.
dice-duel-input = Za met kock vpiši »vrzi«.

dice-duel-setting-best_of = Število rund
dice-duel-setting-endless = Raje brez konca

dice-duel-word-roll = vrzi, met
dice-duel-prompt = { $name }, vpiši »vrzi«.
dice-duel-rolled = 🎲 { $name }: { $first } + { $second } = { $total }
dice-duel-round-won = Rundo dobi { $name }.
dice-duel-round-tied = Izenačeno: točke ni.
dice-duel-score = Rezultat{ $best_of ->
    [0] {""}
    [one] {" "}(na { $best_of } rundo)
    [two] {" "}(na { $best_of } rundi)
    [few] {" "}(na { $best_of } runde)
   *[other] {" "}(na { $best_of } rund)
  } – { $first }: { $first_wins }, { $second }: { $second_wins }

dice-duel-best-of = Na { $count ->
    [one] { $count } rundo
    [two] { $count } rundi
    [few] { $count } runde
   *[other] { $count } rund
  }
dice-duel-round = { $number }. runda
dice-duel-roll = Vrzi
dice-duel-rolling = Kocki se kotalita …
dice-duel-aim = Zmaga višja vsota
dice-duel-to-beat = Preseči je treba { $total }
dice-duel-round-yours = Runda je tvoja!
dice-duel-dice = { $name } vrže { $first } in { $second }: { $total }.

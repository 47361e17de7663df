rock-paper-scissors-rule-1 = Stein schlägt Schere, Schere schlägt Papier, Papier schlägt Stein.
rock-paper-scissors-rule-2 = Denk dir eins, sag „los“ und sieh, was der Computer hat.
rock-paper-scissors-rule-3 = Oder spiel um Punkte: Wähl geheim und hol die meisten Runden.
rock-paper-scissors-input = Denk dir eins und gib „los“ ein. Geht es um Punkte, gib „Schere“, „Stein“ oder „Papier“ ein.

rock-paper-scissors-setting-scored = Gegen den Computer um Punkte spielen
rock-paper-scissors-setting-best_of = Runden (Best of)

rock-paper-scissors-word-go = los, schnuck
rock-paper-scissors-word-rock = stein
rock-paper-scissors-word-paper = papier
rock-paper-scissors-word-scissors = schere

rock-paper-scissors-prompt-go = Denk an Schere, Stein oder Papier und gib dann „los“ ein.
rock-paper-scissors-prompt-pick = Gib „Schere“, „Stein“ oder „Papier“ ein.
rock-paper-scissors-already-picked = Du hast schon gewählt. Warte auf dein Gegenüber.

rock-paper-scissors-hand = { $hand ->
    [rock] Stein
    [paper] Papier
   *[scissors] Schere
  }
rock-paper-scissors-played = { $name }: { $symbol } { rock-paper-scissors-hand }
rock-paper-scissors-how = { $hand ->
    [rock] Stein macht die Schere stumpf
    [paper] Papier wickelt den Stein ein
   *[scissors] Schere schneidet Papier
  }
rock-paper-scissors-round = { $how }. { $name } holt die Runde.
rock-paper-scissors-tie = Gleichstand: noch mal!
rock-paper-scissors-score = Stand (Best of { $best_of }) – { $first }: { $first_wins }, { $second }: { $second_wins }
rock-paper-scissors-has-picked = { $name } hat gewählt.
rock-paper-scissors-waiting = Warten auf { $name } …
rock-paper-scissors-your-pick = Du hast { $hand ->
    [rock] Stein
    [paper] Papier
   *[scissors] Schere
  } gewählt.
rock-paper-scissors-unplayed = { $name } hatte als Nächstes { $hand ->
    [rock] Stein
    [paper] Papier
   *[scissors] Schere
  } gewählt.

rock-paper-scissors-best-of = Best of { $count }
rock-paper-scissors-rounds = Runden
rock-paper-scissors-computer = Computer
rock-paper-scissors-hidden = Beide wählen geheim
rock-paper-scissors-think = Denk dir eins …
rock-paper-scissors-go = Los!
rock-paper-scissors-pick = Wähl dein Zeichen
rock-paper-scissors-pick-named = { $name }, wähl dein Zeichen
rock-paper-scissors-picking = Beide wählen …
rock-paper-scissors-shaking = Schnick, schnack …
rock-paper-scissors-ready = Wahl steht fest
rock-paper-scissors-shows = { $name } zeigt { $hand ->
    [rock] Stein
    [paper] Papier
   *[scissors] Schere
  }.
rock-paper-scissors-round-won = { $name } holt die Runde
rock-paper-scissors-round-yours = Die Runde geht an dich!
rock-paper-scissors-last-round = Vorige Runde
rock-paper-scissors-fares = { $result ->
    [wins] Gewonnen
    [loses] Verloren
   *[ties] Remis
  }
rock-paper-scissors-ending = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
  } gespielt

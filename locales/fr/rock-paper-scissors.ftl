rock-paper-scissors-rule-1 = La pierre bat les ciseaux, qui battent la feuille, qui bat la pierre.
rock-paper-scissors-rule-2 = Pense à un signe, dis go et découvre celui de l’ordinateur.
rock-paper-scissors-rule-3 = Ou compte les points : choisis en secret et gagne le plus de manches.
rock-paper-scissors-input = Pense à un signe et tape « go ». Si on compte les points, tape « pierre », « feuille » ou « ciseaux ».

rock-paper-scissors-setting-scored = Compter les points contre l’ordi
rock-paper-scissors-setting-best_of = Manches du match

rock-paper-scissors-word-go = go, chifoumi
rock-paper-scissors-word-rock = pierre, caillou
rock-paper-scissors-word-paper = feuille, papier
rock-paper-scissors-word-scissors = ciseaux, ciseau

rock-paper-scissors-prompt-go = Pense à pierre, feuille ou ciseaux, puis tape « go ».
rock-paper-scissors-prompt-pick = Tape « pierre », « feuille » ou « ciseaux ».
rock-paper-scissors-already-picked = Tu as déjà choisi. Attends ton adversaire.

rock-paper-scissors-hand = { $hand ->
    [rock] Pierre
    [paper] Feuille
   *[scissors] Ciseaux
  }
rock-paper-scissors-played = { $name } : { $symbol } { rock-paper-scissors-hand }
rock-paper-scissors-how = { $hand ->
    [rock] La pierre casse les ciseaux
    [paper] La feuille couvre la pierre
   *[scissors] Les ciseaux coupent la feuille
  }
rock-paper-scissors-round = { $how }. { $name } remporte la manche.
rock-paper-scissors-tie = Égalité : on rejoue !
rock-paper-scissors-score = Score (en { $best_of ->
    [one] { $best_of } manche
   *[other] { $best_of } manches
  }) – { $first } : { $first_wins }, { $second } : { $second_wins }
rock-paper-scissors-has-picked = { $name } a choisi.
rock-paper-scissors-waiting = On attend { $name }…
rock-paper-scissors-your-pick = Tu as choisi { $hand ->
    [rock] la pierre
    [paper] la feuille
   *[scissors] les ciseaux
  }.
rock-paper-scissors-unplayed = { $name } allait jouer { $hand ->
    [rock] la pierre
    [paper] la feuille
   *[scissors] les ciseaux
  }.

rock-paper-scissors-best-of = En { $count ->
    [one] { $count } manche
   *[other] { $count } manches
  }
rock-paper-scissors-rounds = Manches
rock-paper-scissors-computer = Ordinateur
rock-paper-scissors-hidden = On choisit en secret
rock-paper-scissors-think = Pense à un signe…
rock-paper-scissors-go = Go !
rock-paper-scissors-pick = Choisis ton signe
rock-paper-scissors-pick-named = { $name }, choisis ton signe
rock-paper-scissors-picking = Les deux choisissent…
rock-paper-scissors-shaking = Chi, fou, mi…
rock-paper-scissors-ready = Prochain signe choisi
rock-paper-scissors-shows = { $name } montre { $hand ->
    [rock] la pierre
    [paper] la feuille
   *[scissors] les ciseaux
  }.
rock-paper-scissors-round-won = { $name } remporte la manche
rock-paper-scissors-round-yours = La manche est à toi !
rock-paper-scissors-last-round = Manche précédente
rock-paper-scissors-fares = { $result ->
    [wins] Gagné
    [loses] Perdu
   *[ties] Égalité
  }
rock-paper-scissors-ending = { $count ->
    [one] { $count } manche jouée
   *[other] { $count } manches jouées
  }

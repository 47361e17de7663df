dungeon-rule-1 = Ramasse l’or et trouve la porte avant que ta torche s’éteigne.
dungeon-rule-2 = Les monstres gardent le meilleur butin. Attaque, fuis ou bois.
dungeon-rule-3 = En Difficile, ils se cachent et tuent. Les chiffres t’avertissent.
dungeon-input = Tape haut, bas, gauche ou droite (ou w, s, a, d). En combat : attaquer ou fuir. À tout moment : boire. À une porte qui mène plus loin : descendre ou sortir.
dungeon-symbols = ⬜ sol, ⬛ brume, 🧙 toi, 👾 monstre, 💎 trésor, 🚪 sortie, 🧱 mur, 🧪 potion, 🔪 épée, 🔰 bouclier, ❓ inconnu

dungeon-setting-difficulty = Difficulté
dungeon-setting-difficulty-easy = Facile
dungeon-setting-difficulty-normal = Normal
dungeon-setting-difficulty-hard = Difficile
dungeon-setting-deeper = La porte mène plus bas

dungeon-word-attack = attaquer, attaque, frapper, frappe
dungeon-word-flee = fuir, fuis, fuite
dungeon-word-drink = boire, bois, potion
dungeon-word-descend = descendre, descends
dungeon-word-leave = sortir, sors

dungeon-wall = Un mur te barre la route. Essaie une autre direction.
dungeon-in-fight = Tu es en plein combat. Tu peux attaquer, fuir ou boire.
dungeon-no-fight = Tu n’es pas en combat. Avance sur un monstre pour l’affronter.
dungeon-no-door = Trouve d’abord la porte et place-toi sur le seuil.
dungeon-no-potion = Tu n’as pas de potion.
dungeon-unhurt = Tu n’as pas une égratignure. Garde la potion pour plus tard.

dungeon-species = { $species ->
    [slime] blob
    [goblin] gobelin
    [troll] troll
    [dragon] dragon
   *[wraith] spectre
  }
dungeon-thing = { $thing ->
    [wall] un mur
    [door] la porte
    [treasure] un trésor
    [potion] une potion
    [sword] une épée
    [shield] un bouclier
   *[floor] une dalle
  }

dungeon-walked = Tu vas { $direction ->
    [up] vers le haut
    [down] vers le bas
    [left] à gauche
   *[right] à droite
  }.
dungeon-torch-died = Ta torche s’éteint ! Chaque pas te coûte maintenant 1 PV.
dungeon-stumbled = Tu trébuches dans le noir et perds 1 PV.
dungeon-found = { $thing ->
    [potion] Une potion ! Elle rend jusqu’à 5 PV.
    [sword] Une épée ! Tu infliges 2 dégâts de plus.
    [shield] Un bouclier ! Tu subis 1 dégât de moins.
   *[treasure] Un trésor de { $gold ->
        [one] { $gold } pièce
       *[other] { $gold } pièces
      } d’or !
  }
dungeon-met = Le { dungeon-species } se dresse. Achève-le, ou il frappera.
dungeon-struck = Tu fais { $roll } au dé et infliges { $damage ->
    [one] { $damage } dégât
   *[other] { $damage } dégâts
  }.
dungeon-beat = Le { dungeon-species } s’écroule et lâche { $gold ->
    [one] { $gold } pièce
   *[other] { $gold } pièces
  } d’or !
dungeon-hurt = { $damage ->
    [0] Ton bouclier arrête le { dungeon-species }.
   *[other] Le { dungeon-species } te fait perdre { $damage } PV.
  }
dungeon-fled = Tu fais { $roll } au dé et prends la fuite.
dungeon-drank = Tu bois et regagnes { $healed } PV.
dungeon-descended = Tu te reposes, allumes une torche neuve et descends à l’étage { $depth }.

dungeon-warning = { $count ->
    [one] Un spectre rôde à un pas !
   *[other] { $count } spectres rôdent à un pas !
  }
dungeon-guard = un { dungeon-species } qui garde { dungeon-thing }, avec { $health } PV et des coups de { $weakest } à { $strongest }
dungeon-wraith = un spectre, et une mort certaine
dungeon-risky = { dungeon-thing }, où peut se cacher un spectre

dungeon-escaped = Tu t’en sors avec { $gold ->
    [one] { $gold } pièce
   *[other] { $gold } pièces
  } d’or !
dungeon-slain = Tu as péri au combat.
dungeon-caught = Un spectre a eu raison de toi.
dungeon-lost = Tu as disparu dans les ténèbres.
dungeon-gave-up = Tu as abandonné la quête.

dungeon-legend = 🧙 toi  👾 monstre  💎 trésor  🚪 sortie  🧪 potion  { $difficulty ->
    [hard] ❓ risqué
   *[other] 🔪 épée  🔰 bouclier
  }  🧱 mur  ⬛ brume
dungeon-standing = PV { $health }/{ $max }. Torche { $torch }. Or { $gold }/{ $hoard }. { $floors ->
    [1] Exploré à { $explored } %.
   *[other] Étage { $depth }/{ $floors }, exploré à { $explored } %.
  }
dungeon-pack = Sac : { $potions ->
    [0] aucune potion
    [one] 1 potion
   *[other] { $potions } potions
  }{ $sword ->
    [0] {""}
   *[other] , épée +{ $sword }
  }{ $shield ->
    [0] {""}
   *[other] , bouclier +{ $shield }
  }.
dungeon-ahead = { $direction ->
    [up] En haut
    [down] En bas
    [left] À gauche
   *[right] À droite
  } : { $what }.
dungeon-prompt = Tape haut, bas, gauche, droite ou boire.
dungeon-prompt-fight = Son prochain coup fera { $blow ->
    [one] { $blow } dégât
   *[other] { $blow } dégâts
  }. Tape attaquer, fuir ou boire.
dungeon-prompt-door = Tape descendre pour continuer, ou sortir pour garder ton or. Tu peux aussi faire demi-tour.

dungeon-health = PV
dungeon-torch = Torche
dungeon-gold = Or
dungeon-floor = Étage
dungeon-explored = Vu
dungeon-percent = { $percent } %
dungeon-fog = brume
dungeon-you = toi
dungeon-counted = { $what }, danger { $count }
dungeon-begin = Touche une case éclairée, glisse, ou utilise les flèches.
dungeon-advice = Chaque pas use ta torche. L’or ne compte que si tu ressors.
dungeon-advice-door = En bas, plus d’or et plus de danger. Si tu y tombes, tu perds tout.
dungeon-advice-hard = Les chiffres comptent les spectres à un pas. Jamais besoin de deviner.
dungeon-seek = Trouve la porte
dungeon-door-seen = Encore de l’or, ou la porte ?
dungeon-dark = Vite ! Il fait noir
dungeon-at-door = Descendre ou sortir ?
dungeon-threat = Le { dungeon-species } va t’ôter { $blow } PV
dungeon-attack = Attaquer
dungeon-attack-note = { $roll ->
    [1] victoire sûre
    [6] gagne sur 6
    [7] le blesse
   *[other] gagne sur { $roll }+
  }
dungeon-flee = Fuir
dungeon-flee-note = réussit sur 3+
dungeon-drink = Boire
dungeon-drink-note = { $potions ->
    [one] { $potions } potion
   *[other] { $potions } potions
  }
dungeon-descend = Descendre
dungeon-descend-note = plus dur, plus riche
dungeon-leave = Sortir
dungeon-leave-note = avec { $gold ->
    [one] { $gold } pièce
   *[other] { $gold } pièces
  }
dungeon-sword = Épée
dungeon-shield = Bouclier

farm-rule-1 = Touche une parcelle pour bêcher, puis semer, puis arroser. Glisse pour en faire plusieurs.
farm-rule-2 = Dors pour passer au lendemain. Seul ce qui est arrosé pousse.
farm-rule-3 = Récolte ce qui est mûr, vends-le et achète de meilleures graines.

farm-setting-season = Objectif de saison
farm-setting-goal_coins = Pièces à atteindre
farm-setting-goal_days = Jours dans la saison
farm-goal = Réunis { $coins } pièces en { $days } jours.
farm-out-of-reach = Cet objectif semble hors de portée : un joueur simulé soigneux a { $coins } pièces au jour { $days }.

farm-crop = { $crop ->
    [turnip] Navet
    [carrot] Carotte
   *[pumpkin] Citrouille
  }
farm-coins = { $coins } { $coins ->
    [one] pièce
   *[other] pièces
  }
farm-day = Jour { $day }
farm-days = { $days } { $days ->
    [one] jour
   *[other] jours
  }
farm-seed = { $crop } : coûte { $cost } pièces, mûrit en { $days } jours, se vend { $price }
farm-sell = Vendre
farm-sell-basket = Vendre le panier : { $count } dedans, pour { $coins } { $coins ->
    [one] pièce
   *[other] pièces
  }
farm-sleep = Dormir
farm-end-season = Finir la saison
farm-field = Champ
farm-plot = Parcelle { $number } : { $ground ->
    [grass] herbe
   *[soil] bêchée
  }
farm-plot-growing = Parcelle { $number } : { $crop }, { $soil ->
    [wet] terre arrosée
   *[dry] terre sèche
    }, encore { $days } { $days ->
    [one] jour
   *[other] jours
  }
farm-plot-ripe = Parcelle { $number } : { $crop }, à récolter

farm-advice = { $step ->
    [till] Touche une parcelle pour la bêcher.
    [drag] Bêche encore : glisse sur l’herbe pour faire tout un rang.
    [plant] Touche la terre bêchée pour semer.
    [upgrade] Tu peux t’offrir des graines plus chères. Elles rapportent plus.
    [choose] Choisis une autre graine.
    [water] Arrose les plantes à sec. Glisse pour en faire plusieurs.
    [harvest] C’est mûr ! Touche, et hop, au panier.
    [sell] Vends le contenu de ton panier.
    [last] C’est le dernier jour, et tout est vendu.
   *[sleep] Fini pour aujourd’hui. Au lit !
  }
farm-refusal = { $why ->
    [dear] Pas assez de pièces pour cette graine.
    [late] Cette graine ne mûrira pas avant la fin de la saison.
   *[empty] Le panier est vide. Récolte d’abord quelque chose.
  }
farm-newcomer = { $who ->
    [hen] Les affaires marchent : une poule s’installe !
    [scarecrow] Ta ferme a gagné un épouvantail !
    [sheep] Un mouton vient vivre chez toi !
   *[windmill] Un moulin ! Ta ferme est la plus belle de la vallée.
  }
farm-sold = Vendu pour { $gain }. Tu as { $coins } pièces.
farm-morning = Jour { $day }. Plantes mûres : { $ripe }.

farm-outcome = { $outcome ->
    [won] Quelle récolte !
   *[lost] La saison est finie
  }
farm-result = { $coins } { $coins ->
    [one] pièce
   *[other] pièces
    } sur { $goal } au jour { $day }
farm-best = Ta victoire la plus rapide : jour { $day }
farm-tip = Avec peu de pièces, rien ne vaut les navets. Une fois le champ plein, passe aux carottes et aux citrouilles, et arrose chaque jour.

farm-saved = Ta ferme t’attend : jour { $day }, { $coins } { $coins ->
    [one] pièce
   *[other] pièces
    }.
farm-unreadable = { $why ->
    [newer] Ta ferme a été sauvegardée par une version plus récente du jeu. Ouvre-la avec celle-ci.
   *[damaged] Ta sauvegarde est abîmée et ne peut pas être ouverte.
  }
farm-overtaken = Entre-temps, cette ferme a avancé dans un autre onglet.
farm-unsaved = Cette ferme n’est pas sauvegardée.
farm-play-unsaved = Jouer sans sauvegarder
farm-new = Nouvelle ferme
farm-replace-ask = Supprimer pour de bon la ferme sauvegardée et recommencer ?
farm-replace = La supprimer
farm-keep = La garder

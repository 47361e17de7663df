home-tagline = La soirée jeux sur tout écran. Choisis un jeu, partage le code.
home-promise = Sans compte, sans pub, sans cloud.
live-counts = { $players ->
    [one] { $players } personne joue
   *[other] { $players } personnes jouent
  } dans { $rooms ->
    [one] { $rooms } salon
   *[other] { $rooms } salons
  }.
preferences = Son et thème

wish-heading = On joue à quoi ?
wish-any = Au choix
wish-people = Joueurs
wish-people-count = { $count ->
    [1] Juste moi
   *[other] On est { $count }
  }
wish-devices = Écrans
wish-devices-way = { $devices ->
    [one] Un seul
   *[each] Un chacun
  }
wish-time = Durée
wish-fits = { $count ->
    [one] { $count } jeu convient.
   *[other] { $count } jeux conviennent.
  }
wish-runs-over = Aucun n’est aussi court. Voici les plus proches.
wish-clear = Voir les { $count }

shelf = { $kind ->
    [party] Jeux d’ambiance
    [arcade] Arcade
   *[classic] Classiques
  }
shelf-misfits = Pour un autre groupe
player-range = { $more ->
    [0] { $max ->
        [one] 1 joueur
       *[other] { $max } joueurs
      }
   *[other] { $min }–{ $max } joueurs
  }
minutes = { $minutes } min
can-play-alone = Aussi en solo
played-with = { $company ->
    [computer] Contre l’ordi
    [bots] Avec des bots
   *[teams] En équipes
  }
misfit = { $misfit ->
    [too-few] { $min } au moins
    [too-many] { $max } au plus
   *[own-devices] Un écran chacun
  }

resume-heading = En cours
resume = Reprendre
resume-farm = Jour { $day } · { $coins } { $coins ->
    [one] pièce
   *[other] pièces
  }
resume-season = Active « Objectif de saison » pour continuer.
room-stage = { $phase ->
    [lobby] Au salon
    [finished] Entre deux parties
   *[playing] Partie en cours
  }
open-rooms-heading = Salons ouverts
open-room = Chez { $host } · { $players ->
    [one] { $players } joueur
   *[other] { $players } joueurs
  }

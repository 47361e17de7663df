night-title = La soirée
night-pitch = Prévois d’autres jeux, ou fais voter. Les points s’additionnent d’un jeu à l’autre.
night-after-games = { $count ->
    [one] Points de la soirée après un jeu
   *[other] Points de la soirée après { $count } jeux
  }
night-points = Points de la soirée
night-queue = À suivre
night-play-first = Jouer d’abord à { $game }
night-add = Prévoir un jeu
night-open-vote = Faire voter
night-end = Finir la soirée
night-next = Ensuite : { $game }
night-your-place = Soirée : place { $place }
night-arcade-gather = Rassemblez-vous devant un écran. L’hôte dit qui a gagné.
night-arcade-play-here = Jouer sur cet écran
night-arcade-who-won = Qui a gagné ?
night-arcade-points = 5 points pour qui gagne, 1 pour les autres.
night-arcade-award = Donner les points
night-arcade-awarded = C’est compté. Rejouez, ou passez à la suite.
night-arcade-back = Retour au salon
night-vote-title = On joue à quoi ensuite ?
night-votes = { $count ->
    [one] { $count } vote
   *[other] { $count } votes
  }
night-draw-lots = Tirer au sort
night-other-games = Autres jeux
night-call-off = Annuler le vote
night-vote-on-phone = Vote sur ton téléphone !
night-tap-to-vote = Touche le jeu que tu veux.
night-voted = C’est compté. Tu peux encore changer d’avis.
night-winners = { $count ->
    [one] { $names } remporte la soirée !
   *[other] { $names } remportent la soirée !
  }
night-games = Les jeux de la soirée
night-drawings = Les dessins de la soirée
night-save = Enregistrer le récap
night-save-failed = Cet appareil n’a pas pu créer l’image.
night-go-on = Continuer à jouer
night-new = Nouvelle soirée
night-new-note = Les points et les dessins de la soirée disparaissent. Tout le monde reste dans le salon.
house-title = Pour une classe ou un stream
house-filter = Filtre familial pour les noms et le chat
house-guesses-only = Chat réservé aux réponses
house-hide-code = Masquer le code
house-timers = Chronos plus longs
house-mute = Muet (les réponses comptent)
house-rename = Renommer
house-new-name = Nouveau nom
house-wipe-and-skip = Effacer ce dessin et passer
gallery-wipe = Effacer ce dessin
gallery-wipe-note = Il disparaît de tous les écrans et du récap de la soirée.
gallery-title = Galerie
gallery-caption = « { $word } » par { $name }
gallery-save = Enregistrer « { $word } » par { $name }

would-you-rather-rule-1 = Deux options, pas de troisième. Choisis la tienne en secret.
would-you-rather-rule-2 = Une fois les votes faits, l’hôte révèle le résultat.
would-you-rather-rule-3 = Puis défends ton choix, si tu oses l’avouer.
would-you-rather-input = Tape A ou B, et une deuxième lettre pour deviner la majorité. Ajoute une question sous la forme « l’un | l’autre », ou tape « passer ». L’hôte tape « révéler » et « suivant ».

would-you-rather-setting-rounds = Nombre de questions
would-you-rather-setting-guess_majority = Des points pour deviner la majorité
would-you-rather-setting-players_add = Tout le monde ajoute une question
would-you-rather-setting-language = Langue des questions
would-you-rather-setting-questions = Questions

would-you-rather-write = Écris ta propre question
would-you-rather-write-one = { $name }, écris ta propre question
would-you-rather-write-note = Rends le choix difficile. Personne ne saura qui a écrit quoi.
would-you-rather-option = Option { $letter }
would-you-rather-example = { $side ->
    [a] Parler aux animaux
   *[b] Voler comme un oiseau
  }
would-you-rather-add = Ajouter
would-you-rather-skip = Passer
would-you-rather-writing = Des dilemmes se préparent…
would-you-rather-go-on = Commencer sans attendre
would-you-rather-still-writing = { $count ->
    [one] { $count } personne écrit encore
   *[other] { $count } personnes écrivent encore
  }

would-you-rather-round = Question { $round } sur { $rounds }
would-you-rather-ask = Tu préfères…
would-you-rather-ask-one = { $name }, tu préfères…
would-you-rather-or = ou
would-you-rather-guess = Que va choisir la majorité ?
would-you-rather-guess-note = Un point si tu vois juste.
would-you-rather-back = Revenir à mon vote
would-you-rather-sealed = Ton vote est dans l’urne
would-you-rather-change = Le changer
would-you-rather-keep = Garder mon vote
would-you-rather-voted = Votes : { $done } sur { $count }
would-you-rather-stragglers = On attend : { $names }
would-you-rather-all-in = Tout le monde a voté.
would-you-rather-reveal = Révéler
would-you-rather-reveal-early-note = Ceux qui n’ont pas voté perdent leur voix. Avec peu de votes, le résultat révèle qui a choisi quoi.
would-you-rather-reveal-early = Révéler quand même
would-you-rather-missing = { $count ->
    [one] Il manque { $count } vote
   *[other] Il manque { $count } votes
  }

would-you-rather-drumroll = Et le verdict est…
would-you-rather-percent = { $percent } %
would-you-rather-votes = { $count ->
    [one] { $count } vote
   *[other] { $count } votes
  }
would-you-rather-result = { $margin ->
    [all] { $letter } à l’unanimité !
    [landslide] { $letter } haut la main !
    [hair] { $letter } à une voix près !
   *[most] { $letter } l’emporte !
  }
would-you-rather-quip = { $quip ->
    [1] Ex æquo. Personne n’a raison, et personne n’en doute.
    [2] Moitié-moitié. Réglez ça à la barbichette.
    [3] Égalité ! Deux camps, un seul canapé.
    [4] La moitié d’entre vous a tort. On ne dira pas laquelle.
    [5] Équilibre parfait. La pièce est tombée sur la tranche.
   *[other] Égalité. Le débat va durer jusqu’au petit-déjeuner.
  }
would-you-rather-you-scored = Tu connais ton monde !
would-you-rather-scorers = Bien vu :
would-you-rather-more = et { $count } de plus
would-you-rather-no-scorers = Personne ne l’a vu venir.
would-you-rather-tie-no-points = Pas de majorité, pas de points.
would-you-rather-finish = Voir le bilan

would-you-rather-end = Les goûts et les couleurs !
would-you-rather-end-agreed = Les grands esprits se rencontrent !
would-you-rather-many-win = { $count } télépathes se partagent la victoire !
would-you-rather-recap = Le bilan des votes
would-you-rather-closest = La plus serrée
would-you-rather-widest = La plus tranchée

would-you-rather-written = Ton tour d’écrire est passé.
would-you-rather-guess-missing = Devine aussi ce que la majorité va choisir.
would-you-rather-no-votes = Personne n’a encore voté.
would-you-rather-text-write = Ajoute une question sous la forme « l’un | l’autre », ou tape « passer ».
would-you-rather-text-question = Tu préfères… A : { $a }, ou B : { $b } ?
would-you-rather-text-guess = Tape deux lettres : ton choix, puis celui de la majorité.
would-you-rather-text-share = { $percent } % : { $option }

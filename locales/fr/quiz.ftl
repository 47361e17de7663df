quiz-rule-1 = Touche la bonne réponse, ou tape son numéro.
quiz-rule-2 = Une bonne réponse vaut 10 points. Gare au chrono !
quiz-rule-3 = Les équipes jouent à tour de rôle, et le meilleur score gagne.
quiz-setting-subject = Thème
quiz-setting-questions = Questions
quiz-setting-teams = Équipes
quiz-setting-timer = Secondes (0 : illimité)
quiz-setting-count = Questions (0 : toutes)
quiz-setting-reward = Récompense
quiz-setting-reward-stars = Étoiles
quiz-setting-reward-balloons = Ballons
quiz-setting-reward-hearts = Cœurs
quiz-setting-reward-sweets = Bonbons
quiz-setting-praise = Tes compliments (Waouh ! | Chapeau !)
quiz-too-few = Il y a moins de questions que d’équipes : toutes répondent ensemble, et aucune ne peut gagner.
quiz-asks-some = Une partie pose { $asked } des { $total } questions.
quiz-asks-all = { $asked ->
    [one] Il y a une question.
   *[other] Une partie pose les { $asked } questions.
  }
quiz-asks-each = Chaque équipe en reçoit { $each }.
quiz-asks-shared = { $shared ->
    [one] Celle qui reste sert d’échauffement, tous ensemble.
   *[other] Les { $shared } qui restent servent d’échauffement, tous ensemble.
  }
quiz-own-times = { $count ->
    [one] Une question a sa propre durée.
   *[other] { $count } questions ont leur propre durée.
  }
quiz-team = { $team ->
    [1] Renards
    [2] Hiboux
    [3] Grenouilles
   *[4] Ours
  }
quiz-turn = À vous, les { $team } !
quiz-turn-shared = Échauffement : tous ensemble !
quiz-progress = Question { $number } sur { $total }
quiz-seconds-left = Secondes restantes : { $seconds }
quiz-picture = L’image de la question
quiz-score = Score
quiz-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
quiz-praise = Génial ! | Dans le mille ! | Bien joué ! | Superbe ! | C’est ça ! | Chapeau ! | Bien vu ! | Fantastique ! | Exact ! | Bravo !
quiz-streak = { $streak } d’affilée !
quiz-wrong = Eh non.
quiz-late = Temps écoulé !
quiz-solution = Il fallait répondre : { $answers }.
quiz-mark-right = Juste
quiz-mark-wrong = Faux
quiz-result = { $right ->
    [one] { $right } bonne réponse
   *[other] { $right } bonnes réponses
  } sur { $total }
quiz-winner = Les { $team } gagnent !
quiz-draw = Égalité : { $teams }
quiz-missed = Questions manquées
quiz-none-missed = Un sans-faute !

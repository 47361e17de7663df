trivia-rule-1 = Les équipes répondent à voix haute ou par téléphone. L’hôte révèle, note et passe à la suite.
trivia-rule-2 = Une bonne réponse vaut 10 points. Dans la manche éclair, seule la première compte.
trivia-rule-3 = En finale, mise jusqu’à la moitié de tes points.
trivia-input = Tape la lettre d’une réponse, une réponse ou une mise. Avant le début, tape le numéro d’une équipe pour la rejoindre. L’hôte tape suivant et révéler, et +1 ou -1 pour noter l’équipe 1.

trivia-setting-mode = On joue
trivia-setting-mode-teams = En équipes
trivia-setting-mode-solo = Chacun pour soi
trivia-setting-host = L’appareil de l’hôte sert
trivia-setting-host-screen = De grand écran
trivia-setting-host-remote = De pupitre, avec les réponses
trivia-setting-host-player = À jouer
trivia-setting-teams = Équipes
trivia-setting-team_names = Noms des équipes
trivia-setting-speed_count = Questions éclair
trivia-setting-choice_count = Questions à choix multiple
trivia-setting-wager = Mise finale
trivia-setting-seconds = Secondes pour répondre par téléphone (0 : sans limite)
trivia-setting-language = Langue des questions
trivia-setting-picture_questions = Manche en images
trivia-setting-speed_questions = Manche éclair
trivia-setting-choice_questions = Manche à choix multiple
trivia-setting-final_questions = Finale

trivia-true = Vrai
trivia-false = Faux
trivia-round = { $round ->
    [picture] En images
    [speed] Manche éclair
    [choice] Choix multiple
   *[final] La mise finale
  }
trivia-team = { $team ->
    [1] Équipe rouge
    [2] Équipe bleue
    [3] Équipe jaune
    [4] Équipe verte
    [5] Équipe violette
   *[6] Équipe orange
  }

trivia-round-of = Manche { $round } sur { $rounds } · { $count ->
    [one] { $count } question
   *[other] { $count } questions
  }
trivia-round-rule = { $round ->
    [picture] Ouvre l’œil. Chaque bonne réponse vaut 10 points.
    [speed] Le premier bon buzz rapporte 10. Un mauvais buzz avant lui coûte 10.
    [choice] Choisis une réponse. Chaque bonne réponse vaut 10 points.
   *[final] Mise jusqu’à la moitié de tes points, à gagner ou à perdre sur une question.
  }
trivia-rule-aloud = Crie-la ! La première bonne réponse rapporte 10 points.
trivia-pick-team = Choisis ton équipe
trivia-climb = { $way ->
    [up] monte
   *[down] descend
  }
trivia-more = et { $count } de plus

trivia-picture = L’image de cette question
trivia-answer-aloud = À voix haute !
trivia-answers-in = Réponses : { $done } sur { $count }
trivia-time-up = Temps écoulé !
trivia-your-answer = Ta réponse
trivia-locked = C’est validé !
trivia-buzz-place = Buzz n° { $place }
trivia-first-was = Plus rapide : { $team }
trivia-right = Bonne réponse !
trivia-too-slow = Juste, mais trop tard
trivia-wrong = Raté !
trivia-no-answer = Pas de réponse

trivia-start-round = C’est parti
trivia-reveal = Révéler
trivia-space = Espace
trivia-only-you = Il n’y a que toi qui vois la réponse
trivia-mark-now = { $round ->
    [speed] Qui a trouvé en premier ? Choisis l’équipe.
    [final] Mise gagnée : +, mise perdue : −.
   *[other] Donne + à chaque équipe qui a trouvé.
  }
trivia-mark-others = Ne note que les équipes sans téléphone.
trivia-mark = { $team } : { $way ->
    [up] ajouter
   *[down] retirer
  } 10 points
trivia-mark-wager = { $team } : mise { $way ->
    [up] gagnée
   *[down] perdue
  }
trivia-nobody-first = Personne n’a trouvé
trivia-correct = Scores
trivia-correct-title = Corriger les scores
trivia-save = Enregistrer les résultats

trivia-place-wagers = Faites vos jeux !
trivia-wagers-in = Mises : { $done } sur { $count }
trivia-may-wager = Score { $score } · mise jusqu’à { $most }
trivia-deciding = Réfléchit…
trivia-nothing-to-wager = Rien à miser
trivia-play-for-honour = Tu n’as pas de points à miser. Réponds pour la gloire !
trivia-wager-secret = Jusqu’à { $most } points. Ta mise reste secrète jusqu’à la réponse.
trivia-your-wager = Ta mise
trivia-wager-for = Mise ({ $team })
trivia-wager-of = Mise : { $points }
trivia-other-wagers = Mises des équipes sans téléphone
trivia-if-right = Gagné : { $score }
trivia-if-wrong = Perdu : { $score }
trivia-lock = Valider

trivia-no-rounds = Il n’y a aucune question à poser. Mets-en une dans au moins une manche.
trivia-no-phones = Pour jouer chacun pour soi, il faut d’abord rejoindre la partie sur son téléphone.
trivia-picture-missing = Elle n’a pas d’image. Ajoutes-en une, ou déplace la question dans une autre manche.
trivia-picture-not-uploaded = Son image n’a pas été envoyée dans ce salon.
trivia-no-such-team = Cette équipe n’existe pas.
trivia-answered = Ton équipe a déjà répondu.
trivia-closed = Le temps est écoulé pour cette question.
trivia-wager-range = La mise peut aller de 0 à { $max }.
trivia-text-round = { $round } : question { $number } sur { $count }
trivia-text-own = Tu joues pour : { $team }
trivia-text-key = La réponse : { $answer }
trivia-text-score = { $number }. { $team } : { $score }
trivia-results-round = Manche
trivia-results-question = Question
trivia-results-key = Bonne réponse
trivia-results-answer = { $team } : réponse
trivia-results-points = { $team } : points
trivia-results-total = Total

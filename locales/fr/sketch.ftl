sketch-rule-1 = À ton tour, choisis un mot et dessine-le. Pas de lettres !
sketch-rule-2 = Les autres tapent leurs idées. La vitesse rapporte.
sketch-rule-3 = Qui dessine marque à chaque bonne réponse.

sketch-setting-mode = Mode
sketch-setting-mode-free-for-all = Chacun pour soi
sketch-setting-mode-teams = Équipes
sketch-setting-mode-humans-vs-ai = Humains vs IA
sketch-setting-rounds = Manches (tours chacun)
sketch-setting-draw_seconds = Secondes par tour
sketch-setting-choices = Mots au choix
sketch-setting-hints = Dévoiler des lettres
sketch-setting-language = Langue des mots
sketch-setting-custom_words = Tes propres mots

sketch-round = Manche { $round } sur { $rounds }
sketch-choose = Choisis un mot à dessiner
sketch-choosing = { $name } choisit un mot
sketch-you-draw = à toi
sketch-drawing = { $name } dessine
sketch-you-got-it = Trouvé !
sketch-hint = { $letters ->
    [one] { $letters } lettre
   *[other] { $letters } lettres
  } : { $hint }
sketch-hint-blank = tiret
sketch-give-up = Passer ce tour
sketch-picture = Le dessin
sketch-guess-here = Tape ta réponse
sketch-chat-knowers = Discute en secret
sketch-status-drawing = dessine
sketch-status-guessed = a trouvé
sketch-ending = { $ending ->
    [all_guessed] Tout le monde a trouvé !
    [drawer_gone] L’artiste n’est plus là.
    [drawer_passed] L’artiste a passé son tour.
    [rest_passed] On continue !
    [skipped] Ce dessin a été passé.
    [nobody] Personne n’a trouvé.
   *[time_up] Temps écoulé !
  }
sketch-word-was = Le mot était
sketch-team = { $team ->
    [1] Équipe Soleil
   *[other] Équipe Lune
  }
sketch-side = { $team ->
    [1] Équipe humaine
   *[other] Équipe IA
  }
sketch-bot-unknown-words = Le bot intégré sait dessiner { $known ->
    [one] { $known } mot
   *[other] { $known } mots
  } sur { $count }. Il passe les autres et les devine rarement.

sketch-tools = Outils de dessin
sketch-brush = Pinceau (B)
sketch-fill = Remplir (F)
sketch-eraser = Gomme (E)
sketch-undo = Annuler (Ctrl+Z)
sketch-clear = Effacer
sketch-size = Épaisseur
sketch-keys = Les flèches déplacent le crayon. Espace le pose et le lève.
sketch-color = { $color ->
    [0] Noir
    [1] Gris
    [2] Blanc
    [3] Marron
    [4] Pêche
    [5] Rose
    [6] Rouge
    [7] Orange
    [8] Jaune
    [9] Vert
    [10] Bleu
   *[other] Violet
  }


sketch-notice-drawing = { $name } dessine
sketch-notice-guessed = { $name } a trouvé ! +{ $points }
sketch-notice-word = Le mot était « { $word } »
sketch-notice-skipped = { $name } n’est pas là, on passe au tour suivant
sketch-notice-uneven = { $people } contre { $programs } : les points s’additionnent, l’équipe la plus grande a donc l’avantage
sketch-notice-passed = { $name } passe son tour

sketch-not-choosing = Ce n’est pas à toi de choisir un mot.
sketch-not-on-offer = Choisis parmi : { $choices }.
sketch-nothing-to-guess = Personne ne dessine pour l’instant.
sketch-already-known = Tu connais déjà le mot.
sketch-not-the-word = Ce n’est pas le mot.
sketch-nothing-to-pass = Rien à passer pour l’instant.
sketch-needs-both-sides = Humains vs IA demande une personne, et un bot ou un agent. Complète, ou change de mode.

sketch-text-choose = Choisis un mot : { $choices }
sketch-text-draw = Dessine « { $word } ».
sketch-text-guess = { $name } dessine { $hint } ({ $letters ->
    [one] { $letters } lettre
   *[other] { $letters } lettres
  }).

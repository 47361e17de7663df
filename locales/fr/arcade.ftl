reaction-name = Réflexes
reaction-tagline = Attends le vert. Puis sois le plus rapide.
sumo-name = Sumo
sumo-tagline = Pousse les autres hors du cercle.
tug-of-war-name = Tir à la corde
tug-of-war-tagline = Tape plus vite qu’en face. Chaque doigt compte.
tower-defense-name = Défense de tours
tower-defense-tagline = Bâtis le long du chemin et repousse chaque vague.
quiz-name = Quiz
quiz-tagline = Quatre réponses et un chrono, en solo ou en équipes.
farm-name = Ferme
farm-tagline = Sème, arrose, dors et vends ta récolte.
arcade-restart = Recommencer
arcade-to-start = Options
arcade-make = Crée le tien
arcade-maker = { $game } à ta façon
arcade-maker-note = Tu obtiens un fichier qui se joue dans tout navigateur, sans réseau.
arcade-preview = Aperçu
arcade-reset = Revenir aux réglages d’origine
arcade-download = Télécharger
arcade-title = Titre
arcade-allows-text = un texte de { $most } caractères au plus
arcade-allows-number = un nombre entier de { $least } à { $most }
arcade-allows-switch = true ou false
arcade-allows-choice = l’une de ces valeurs : { $options }
arcade-allows-points = de { $least } à { $most } points, chacun avec x de 0 à { $width } et y de 0 à { $height }
arcade-allows-questions = une liste d’au moins une question : QUESTIONS dans un fichier, ou --pack
arcade-bad = « { $key } » accepte { $allowed }.
arcade-unknown = Le réglage « { $key } » n’existe pas. Les réglages sont : { $known }.
arcade-bad-question = Question { $number } : { $part ->
    [other] elle contient « { $other } » et n’accepte que question, answers, correct, explanation, seconds et picture.
    [question] « question » accepte un texte entre guillemets.
    [answers] « answers » accepte de 2 à 8 textes, chacun entre guillemets.
    [correct] « correct » accepte la place de la bonne réponse, de 0 à { $last }.
    [explanation] « explanation » accepte un texte entre guillemets.
    [seconds] « seconds » accepte un nombre entier de 5 à 300.
   *[picture] « picture » accepte l’URI data: d’un JPEG, PNG, GIF ou WebP.
  }
arcade-no-pack = Ce jeu n’a pas de questions : il n’accepte pas --pack.
arcade-file-note =
    Modifie-les dans un éditeur de texte, enregistre, puis rouvre le fichier. Garde les guillemets et les virgules.
    Écris le signe « inférieur à » ainsi : \u003c.
arcade-file-questions = « correct » est la place de la bonne réponse, en comptant depuis 0. « explanation » est facultatif.
arcade-file-large = Avec autant de questions, le fichier fait { $kilobytes } Ko, au lieu de { $most } au plus. Il fonctionne quand même.
arcade-file-trouble = Les réglages sont à corriger
arcade-file-slip = Il y a une erreur à la ligne { $line } de ce fichier, ou juste avant. Cherche une virgule, un guillemet ou un crochet manquant. Le navigateur indique : { $detail }
arcade-file-missing = Le bloc qui commence par « const SETTINGS » manque.
arcade-file-mend = Ouvre ce fichier dans un éditeur de texte, corrige le bloc du haut, enregistre et recharge.

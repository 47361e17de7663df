sentence-builder-rule-1 = L’ordinateur plante le décor en une phrase.
sentence-builder-rule-2 = Ajoute une phrase à toi, et il écrit la suite.
sentence-builder-rule-3 = Personne ne perd. Termine l’histoire quand tu veux, et garde-la.
sentence-builder-input = Tape une phrase. FIN conclut l’histoire, HISTOIRE l’affiche en entier et PASSER donne la plume à quelqu’un d’autre.
sentence-builder-setting-language = Langue de l’histoire

## Typed words

sentence-builder-word-end = fin
sentence-builder-word-pass = passer, passe, je passe
sentence-builder-word-story = histoire, récit, recit

## The tale

sentence-builder-english-only = Aucun modèle de langage ne tient la plume : l’ordinateur ne lit et n’écrit que l’anglais.
sentence-builder-line = { $name } : { $text }
sentence-builder-prose = { $text }
sentence-builder-narrator = Narrateur
sentence-builder-thinking = Le narrateur écrit…
sentence-builder-prompt = { $name }, écris la phrase suivante.
sentence-builder-cast-line = Dans l’histoire : { $cast }
sentence-builder-starters-line = Tu sèches ? Essaie : { $starters }
sentence-builder-may-end = Ce serait un bon moment pour conclure. Tape FIN, ou continue.
sentence-builder-the-end = Fin
sentence-builder-authors = Par { $names }, avec le narrateur
sentence-builder-length = Une histoire en { $count ->
    [one] { $count } phrase
   *[other] { $count } phrases
  }

## Refusals

sentence-builder-empty = Écris une phrase d’au moins un mot.
sentence-builder-too-long = C’est trop long. Ne dépasse pas { $most } caractères.
sentence-builder-one-sentence = Une seule phrase à la fois ! Garde le reste pour ton prochain tour.
sentence-builder-unprintable = Cette phrase contient des caractères impossibles à afficher.
sentence-builder-not-your-turn = C’est { $name } qui tient la plume.
sentence-builder-nobody-to-pass-to = Il n’y a personne d’autre pour prendre la plume.
sentence-builder-not-begun = Écris d’abord une phrase. L’histoire pourra finir ensuite.

## Ways to begin a sentence

sentence-builder-starter-suddenly = Soudain,
sentence-builder-starter-luckily = Heureusement,
sentence-builder-starter-sadly = Hélas,
sentence-builder-starter-meanwhile = Pendant ce temps,
sentence-builder-starter-morning = Le lendemain matin,
sentence-builder-starter-midnight = À minuit,
sentence-builder-starter-door = Derrière la porte, il y avait
sentence-builder-starter-sky = Du ciel tomba
sentence-builder-starter-secret = Personne ne savait que
sentence-builder-starter-along = C’est alors qu’arriva
sentence-builder-starter-found = { $name } trouva
sentence-builder-starter-shouted = { $name } cria :
sentence-builder-starter-decided = { $name } décida de
sentence-builder-starter-wanted = { $name } voulait

## The board

sentence-builder-tale = L’histoire
sentence-builder-cast = En scène
sentence-builder-cast-empty = Personnages, lieux et objets se retrouvent ici.
sentence-builder-role = { $role ->
    [person] personne
    [creature] créature
    [place] lieu
    [food] nourriture
   *[thing] objet
  }
sentence-builder-gone = n’est plus là
sentence-builder-chapter = { $chapter ->
    [trouble] Les ennuis
    [turn] Le tournant
    [resolution] Tout s’arrange
   *[setup] Le début
  }
sentence-builder-your-sentence = Ta phrase
sentence-builder-placeholder = Et ensuite ?
sentence-builder-add = Ajouter la phrase
sentence-builder-starters = Débuts de phrase
sentence-builder-more-starters = Autres idées
sentence-builder-pass = Passer
sentence-builder-end = Conclure
sentence-builder-end-ask = Laisser le narrateur écrire la dernière phrase ?
sentence-builder-end-yes = Conclure
sentence-builder-end-no = Continuer
sentence-builder-save = Enregistrer

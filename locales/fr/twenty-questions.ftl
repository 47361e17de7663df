twenty-questions-rule-1 = Je pense à un objet, un être vivant, une personne, un lieu ou une idée.
twenty-questions-rule-2 = Pose jusqu’à 20 questions. Je réponds oui, non ou peut-être.
twenty-questions-rule-3 = Tente ta chance quand tu veux. Si je ne sais pas répondre, ça ne compte pas.
twenty-questions-input = Tape une question fermée, comme « Est-ce vivant ? », ou une proposition, comme « Est-ce un chat ? ». INDICE suggère des questions, et J’ABANDONNE révèle le secret.
twenty-questions-setting-language = Langue des questions

twenty-questions-word-hint = indice, indices, idées, idees, suggestions
twenty-questions-word-give-up = j’abandonne, j'abandonne, abandonner, abandon, je donne ma langue au chat

twenty-questions-opening = Je pense à quelque chose, et je ne changerai pas d’avis.
twenty-questions-answer = { $answer ->
    [yes] Oui
    [no] Non
   *[maybe] Peut-être
  }
twenty-questions-line = { $number }. { $question } { twenty-questions-answer }.
twenty-questions-line-by-model = { $number }. « { $question } » { twenty-questions-answer }, selon le modèle de langage.
twenty-questions-repeated = C’était la question { $number }, alors ça ne compte pas. { twenty-questions-answer }.
twenty-questions-unread = Je ne sais pas répondre à ça, alors ça ne compte pas.
twenty-questions-try = Tu peux demander : { $questions }
twenty-questions-thinking = Je réfléchis…
twenty-questions-prompt = { $left ->
    [0] Plus de questions. Fais une dernière proposition !
    [one] Encore { $left } question
   *[other] Encore { $left } questions
  }
twenty-questions-found = C’était { $secret } ! Tu as trouvé en { $count ->
    [one] { $count } question
   *[other] { $count } questions
  }.
twenty-questions-missed = C’était { $secret }.

twenty-questions-not-a-question = Je ne sais pas répondre à ça, alors ça ne compte pas. Pose une question entière, comme « Est-ce vivant ? ».
twenty-questions-yes-or-no = Je ne réponds que par oui ou par non, alors ça ne compte pas. { $ideas }
twenty-questions-too-long = Une question ne doit pas dépasser { $most } caractères.
twenty-questions-guess-only = Il ne te reste qu’une proposition. Nomme une chose que je connais, ou abandonne.
twenty-questions-too-many = Plus de questions gratuites pour cette partie. Choisis une suggestion, ou fais une proposition.
twenty-questions-bad-deck = La liste des choses de cette partie est illisible.

## The board

twenty-questions-welcome = Je pense à quelque chose…
twenty-questions-field = Demande, ou devine
twenty-questions-ask = Envoyer
twenty-questions-read-as = J’ai compris : { $question }
twenty-questions-by-model = Réponse du modèle de langage
twenty-questions-puzzled = Hein ?
twenty-questions-log = Réponses obtenues
twenty-questions-candidates = { $count ->
    [one] { $count } possibilité
   *[other] { $count } possibilités
  }
twenty-questions-suggestions = Questions toutes prêtes
twenty-questions-more = Autres idées
twenty-questions-shortlist = Candidats
twenty-questions-give-up = Abandonner
twenty-questions-give-up-sure = Vraiment ?
twenty-questions-won = Trouvé en { $count ->
    [one] { $count } question
   *[other] { $count } questions
  } !
twenty-questions-lost = Pas cette fois

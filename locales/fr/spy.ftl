spy-rule-1 = Tout le monde voit le même lieu secret, sauf l’espion.
spy-rule-2 = Posez-vous des questions. Montre que tu connais le lieu, sans le trahir.
spy-rule-3 = Puis votez. L’espion est démasqué s’il a le plus de voix.
spy-input = Discute dans le chat. Tape « voter » pour demander le vote, puis un nom. L’espion devine en tapant un lieu. L’hôte tape « suivant » pour avancer.

spy-setting-rounds = Manches, avec score cumulé
spy-setting-minutes = Minutes de discussion
spy-setting-spy_guess = L’espion peut deviner le lieu
spy-setting-language = Langue des lieux
spy-setting-places = Lieux

spy-round = Manche { $round } sur { $rounds }
spy-status = { $phase ->
    [cards] Regardez vos cartes.
    [talk] Place à la discussion. { $name } commence.
    [vote] Place au vote. Qui est l’espion ?
   *[other] L’heure de vérité.
  }

spy-top-secret = Top secret
spy-card-show = Touche pour voir ta carte
spy-card-hide = Touche pour cacher
spy-card-lead = { $role ->
    [spy] Ton rôle secret
   *[insider] Le lieu secret
  }
spy-you-are = Tu es l’espion
spy-card-task = { $role ->
    [spy] Bluffe bien et trouve le lieu.
   *[insider] Reste flou et trouve l’espion.
  }
spy-card-for = Rien que pour toi, { $name }
spy-cards = Les cartes circulent
spy-cards-note = Toutes les cartes donnent le même lieu, sauf celle de l’espion. Ne laisse rien paraître.
spy-hide-and-pass = Cacher et passer
spy-ready = C’est noté
spy-start-talk = Lancer la discussion
spy-start-talk-note = Tout le monde n’a pas vu sa carte. On peut encore la regarder pendant que le temps tourne.

spy-asks-first = { $name } commence
spy-clock-waits = L’horloge attend pendant qu’un téléphone change de mains.
spy-how-to-ask = Interroge quelqu’un sur le lieu. Qui répond enchaîne.
spy-one-of-these = Le lieu est dans cette liste
spy-notes = Tes notes
spy-notes-note = Touche pour rayer. Ça reste secret.
spy-places = Lieux
spy-suspects = Suspects
spy-questions = Questions
spy-questions-note = En panne d’idées ? Pioche ici.
spy-try-asking = Une idée de question
spy-question = { $number ->
    [1] Comment tu t’habilles ici ?
    [2] Ça sent quoi ?
    [3] Tu viens souvent ici ?
    [4] Tu y emmènerais un enfant ?
    [5] Qu’est-ce que tu entends, là ?
    [6] À quelle heure vaut-il mieux venir ?
    [7] Ça coûte cher d’être ici ?
   *[8] Tu rapporterais quoi chez toi ?
  }
spy-peek-title = Revoir ta carte et tes notes
spy-peek = Carte et notes : { $name }
spy-put-back = Cacher et reposer
spy-call-vote = Demander le vote
spy-callers = { $count ->
    [one] 1 personne veut voter. Il faut la majorité.
   *[other] { $count } personnes veulent voter. Il faut la majorité.
  }
spy-start-vote = Passer au vote
spy-start-vote-note = La discussion s’arrête pour tout le monde.

spy-who = Qui est l’espion ?
spy-ballot-note = À toi de voter, { $name }.
spy-pick-suspect = Choisis quelqu’un
spy-vote-for = Voter contre { $name }
spy-voted = A voté !
spy-vote-note = Les votes restent secrets jusqu’au dernier. En cas d’égalité, l’espion s’échappe.
spy-change-vote = Changer mon vote
spy-close-vote = Clore le vote
spy-close-vote-note = Qui n’a pas encore voté perd sa voix.
spy-where = Où sommes-nous ?
spy-where-note = Un seul essai, pour un point bonus.
spy-pick-place = Choisis un lieu
spy-guess-this = Je tente : { $place }
spy-guessing = { $name } cherche le lieu. Pas un mot !
spy-skip-guess = Passer cet essai
spy-skip-guess-note = Le lieu est révélé, et l’espion perd son essai.

spy-pass-card = Carte { $number } sur { $count }
spy-pass-cancel = Mauvais nom
spy-pass-peek = Un coup d’œil à la carte
spy-pass-vote = Place au vote : { $number } sur { $count }
spy-pass-guess = L’espion, c’est { $name }, qui peut maintenant deviner le lieu.

spy-moment = L’heure de vérité
spy-moment-note = Pose l’écran à la vue de tout le monde.
spy-reveal = Révéler
spy-votes = Votes
spy-voters = Votes : { $names }
spy-spy-is = L’espion, c’est
spy-tag = espion
spy-fate = { $fate ->
    [caught] On te tient !
    [escaped] En fuite !
   *[known] Pas de vote.
  }
spy-place-was = Le lieu était
spy-guess-right = L’espion a trouvé !
spy-guess-wrong = L’espion a tenté : { $place }
spy-next-round = Manche suivante
spy-table-wins = Le contre-espionnage gagne !
spy-all-win = Un point pour tout le monde !
spy-shared-win = { $count } personnes se partagent la victoire !

spy-no-such-place = Ce lieu n’est pas dans la liste.
spy-name-another = Désigne une autre personne encore en jeu.
spy-word-vote = voter, vote
spy-text-card = Le lieu est : { $place }. Tu n’es pas l’espion.
spy-text-card-spy = Tu es l’espion. Trouve le lieu sans te faire remarquer.
spy-text-places = C’est l’un de ceux-ci : { $places }
spy-text-talk = Place à la discussion. { $name } commence.
spy-text-vote = Qui est l’espion ? { $players }
spy-text-voted = { $voter } a voté contre { $name }.
spy-text-caught = On te tient ! L’espion, c’est { $name }.
spy-text-escaped = L’espion s’est échappé : c’est { $name }.
spy-text-unvoted = La manche s’est terminée sans vote. L’espion était { $name }.
spy-text-guess = L’espion peut maintenant deviner le lieu.
spy-text-guessed = L’espion a tenté : { $place }
spy-text-place = Le lieu était : { $place }

pack-question-blank = Il manque la question.
pack-question-long = La question dépasse { $limit } caractères.
pack-answers-none = La question n’a pas de réponses.
pack-answers-one = Il n’y a qu’une réponse. Ajoutes-en au moins une autre pour avoir le choix.
pack-answers-many = Il y a plus de { $limit } réponses.
pack-answer-blank = La réponse { $number } est vide.
pack-answer-long = La réponse { $number } dépasse { $limit } caractères.
pack-answer-twice = La réponse « { $value } » figure deux fois.
pack-right-missing = Aucune réponse n’est marquée comme bonne.
pack-right-unknown = La bonne réponse indiquée est « { $value } », mais elle n’existe pas.
pack-explanation-long = L’explication dépasse { $limit } caractères.
pack-seconds = La durée « { $value } » n’est pas un nombre de secondes entre { $min } et { $max }.
pack-option-blank = L’un des deux choix est vide.
pack-option-long = Un choix dépasse { $limit } caractères.
pack-options-same = Les deux choix sont identiques.

pack-empty = Il n’y a rien à lire : le fichier ou le texte ne contient aucune entrée.
pack-unusable = Rien n’est utilisable. { $place } : { $reason }

editor-note = { $kind ->
    [words] Colle-les ou tape-les, un par ligne ou séparés par des virgules, ou choisis un fichier. Les autres ne voient jamais la liste.
    [dilemmas] Colle-les ou tape-les, une par ligne avec | entre les deux options, ou choisis un fichier à deux colonnes.
   *[questions] Colle-les ou tape-les, avec une étoile après la bonne réponse. Ou choisis un fichier : CSV, Excel, Kahoot, Blooket, Quizizz, Moodle ou Open Trivia DB.
  }
editor-example = { $kind ->
    [words] phare, ours blanc, tente
    [dilemmas] Voler | Être invisible
   *[questions] Q: Quelle planète a des anneaux ? | Mars | Saturne* | Vénus
  }
editor-pick-file = Choisir un fichier
editor-template = Modèle
editor-built-in = Le paquet d’origine
editor-by-hand = { $count ->
    [0] Une par une
   *[other] Revenir aux miennes ({ $count })
  }
editor-too-large = Le fichier dépasse { $megabytes } Mo. Choisis-en un plus petit, ou divise-le.
editor-read = Lues : { $count }{ $skipped ->
    [0] { "" }
   *[other] , ignorées : { $skipped }
  }
editor-more = et { $count } de plus
editor-add-to = Ajouter aux miennes ({ $count })
editor-edit = Modifier
editor-use = { $count ->
    [1] Utiliser celle-ci
   *[other] Utiliser ces { $count }
  }
editor-use-built-in = Utiliser le paquet d’origine
editor-use-none = N’en utiliser aucune
editor-import = Importer
editor-export = Exporter
editor-keep = Garder
editor-pack-name = Nom du paquet
editor-save = Enregistrer
editor-replace = Remplacer
editor-was-kept = « { $name } » est gardé sur cet appareil.
editor-kept = Gardés sur cet appareil
editor-forget = Supprimer « { $name } »
editor-forget-note = Il disparaîtra de cet appareil. Exporte-le d’abord pour en garder une copie.
editor-unsaved = Le stockage de ce navigateur est plein ou bloqué : le paquet ne peut pas être gardé ici. Exporte-le.
editor-search = Rechercher
editor-page = Page { $page } sur { $pages }
editor-page-before = Page précédente
editor-page-after = Page suivante
editor-entry = Entrée { $number }
editor-add = En ajouter une
editor-remove = Retirer l’entrée { $number }
editor-restore = Annuler le retrait
editor-question = Question
editor-answer = Réponse { $number }
editor-is-right = La réponse { $number } est juste
editor-add-answer = Ajouter une réponse
editor-remove-answer = Retirer la réponse { $number }
editor-open-note = Avec une seule réponse, on la dit ou on l’écrit. Avec plusieurs, on choisit.
editor-explanation = Explication (facultative)
editor-seconds = Secondes (0 : comme les autres)
editor-pictures-note = Ajoute des photos de cet appareil, et donne à chacune sa question et sa réponse.
editor-add-pictures = Ajouter des images
editor-pick-picture = Choisir une image
editor-what-is-this = Qu’est-ce que c’est ?

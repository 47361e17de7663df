relay-rule-1 = Dessine ton mot secret avant la fin du chrono.
relay-rule-2 = La personne suivante décrit ton dessin, et celle d’après dessine sa description.
relay-rule-3 = À la fin, tout le monde découvre ce que le mot est devenu.
relay-input = Dessine, puis tape fini. Devant un dessin, tape ce qu’il montre. Tape reprendre pour revenir dessus. L’hôte tape suivant pour montrer chaque étape.

relay-setting-seconds = Secondes par tour
relay-setting-chain_length = Tours par chaîne au plus, sur téléphones
relay-setting-hard_words = Mots difficiles
relay-setting-full_palette = Toutes les couleurs
relay-setting-language = Langue des mots
relay-setting-words = Mots

## A turn

relay-turn = Tour { $turn } sur { $turns }
relay-draw-this = Dessine ça :
relay-your-drawing = Ton dessin
relay-what-is-it = C’est quoi, ça ?
relay-picture = Le dessin à décrire
relay-caption = Que vois-tu ?
relay-skip = Je passe
relay-take-back = Attends, pas fini !
relay-no-peeking = Les crayons chauffent. On ne copie pas !
relay-still-busy = Encore { $count } au travail
relay-wake = Réveille ton téléphone, { $name } !
relay-not-here = { $name } n’est pas là
relay-passing-on = Passez le relais !
relay-show-begins = Le spectacle va commencer !

## The showing

relay-by = { $kind ->
    [drawing] { $name } a dessiné
    [caption] { $name } a vu
   *[word] Au départ
  }
relay-steps = Les étapes de cette chaîne
relay-blank = Une page blanche !
relay-nobody-drew = Et personne n’a rien dessiné !
relay-fate = { $fate ->
    [survived] Il a survécu !
   *[changed] Coup de théâtre !
  }
relay-host-turns = { $name } tourne les pages
relay-next-chain = Chaîne suivante
relay-previous-chain = Chaîne précédente
relay-chains = Toutes les chaînes
relay-save = Enregistrer
relay-save-chain = Enregistrer cette chaîne en image
relay-save-failed = Impossible d’enregistrer cette chaîne pour l’instant. Réessaie à la fin, elles y seront toutes.
relay-pencils-down = Posez les crayons !
relay-headline = { $count ->
    [0] Ainsi naissent les rumeurs !
    [one] Un mot a tenu jusqu’au bout !
   *[other] { $count } mots ont tenu jusqu’au bout !
  }

## Refusals and the text face

relay-too-many = Si un appareil est partagé, on joue à { $max } au plus. Donnez un téléphone à chacun, ou laissez-en quelques-uns regarder.
relay-draw-it = À ce tour, on dessine. Dessine, puis dis que tu as fini.
relay-word-resume = reprendre
relay-text-draw = Dessine ça, puis tape fini : { $text }
relay-text-caption = Regarde le dessin, et tape ce qu’il montre.
relay-text-done = Tu as fini. Tape reprendre pour revenir dessus.
relay-text-chain = Chaîne { $chain } sur { $count }
relay-text-word = Au départ : { $text }
relay-text-drew = { $name } l’a dessiné.
relay-text-wrote = { $name } a écrit : { $text }
relay-bot-hard-words = Le bot intégré ne dessine que les choses simples qu’il connaît : il laissera de côté une bonne part de ces mots.

fair-checked = Fair-play : vérifié
fair-failed = Fair-play : la vérification a échoué
fair-holds = { $part ->
    [seed] La graine correspond à l’engagement.
    [promise] Cet engagement est bien celui montré avant la partie.
    [terms] Les règles, les réglages et les joueurs sont ceux fixés au départ.
    [nonce] La part de hasard de cet appareil a bien été ajoutée.
    [moves] Le relevé contient les coups que cette page a vus.
   *[outcome] Le résultat enregistré est celui affiché.
  }
fair-fails = { $part ->
    [seed] La graine ne correspond pas à l’engagement.
    [promise] Un autre engagement a été montré avant la partie.
    [terms] Les règles, les réglages ou les joueurs ne sont pas ceux fixés au départ.
    [nonce] La part de hasard de cet appareil a été laissée de côté.
    [moves] Le relevé diffère des coups que cette page a vus.
   *[outcome] Le résultat enregistré n’est pas celui affiché.
  }
fair-unseen = { $part ->
    [moves] Le vote est secret, donc le relevé ne contient que les totaux.
    [nonce] Cette page n’a pas ajouté sa part de hasard.
   *[promise] Cette page n’était pas ouverte avant la partie : elle n’a donc pas vu d’engagement.
  }
fair-replay = Pour rejouer aussi la partie selon ses règles, enregistre le relevé et donne-le à « parlor verify ».
fair-seed = Graine
fair-save = Enregistrer le relevé

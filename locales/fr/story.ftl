story-rule-1 = Quelqu’un a été tué. Suis les indices et démasque le coupable.
story-rule-2 = Fais un choix, ou tape ton action. Tes talents et un dé caché décident.
story-rule-3 = Les gens se souviennent de tes actes, et le temps n’attend pas.
story-input = Tape une lettre de A à G, ou ce que tu fais, avec tes mots. PLUS liste d’autres actions. CARNET donne accès à PERSONNAGE, MISSIONS, SAVOIR, RELATIONS, MONDE, DÉCOUVERTES et OPTIONS, et RETOUR le referme.
story-symbols = A à G choix

story-setting-language = Langue de l’histoire (avec un modèle de langage)

## Typed words

story-word-board = carnet, carnet de bord, commandes
story-word-character = personnage, inventaire, talents, compétences, competences
story-word-missions = missions, quêtes, quetes
story-word-lore = savoir, savoirs
story-word-relations = relations, réputation, reputation
story-word-world = monde, carte
story-word-discoveries = découvertes, decouvertes, indices, enquête, enquete
story-word-settings = options, paramètres, parametres, statistiques
story-word-more = plus
story-word-return = retour
story-word-save = sauvegarder, sauvegarde
story-word-rewind = recharger
story-word-skip = passer
story-word-begin = commencer, démarrer, demarrer
story-word-easy = facile
story-word-normal = normal
story-word-hard = difficile

## The opening questions

story-english-only = Sans modèle de langage, l’histoire elle-même n’est racontée qu’en anglais.
story-question = { $question ->
    [genre] Quel genre d’histoire ?
    [tone] Sur quel ton ?
    [themes] Quel thème te tient à cœur ?
    [avoid] Des sujets à éviter ?
    [name] Comment s’appelle ton personnage ?
   *[calling] Quel est ton point fort ?
  }
story-question-note = { $question ->
    [genre] Pour taper un autre genre, il faut un modèle de langage.
    [tone] Il colore le récit et fixe le nombre de catastrophes.
    [themes] C’est ce qui te lie à l’histoire. Tu peux en taper plusieurs.
    [avoid] Tu peux en taper plusieurs. Il y aura toujours un meurtre et du danger.
    [name] Garde ton nom, ou tapes-en un autre.
   *[calling] Tes meilleurs talents et ton équipement en dépendent.
  }
story-question-count = Question { $number } sur { $count }
story-question-input = Tape une lettre ou ta propre réponse. PASSER saute cette question, et COMMENCER les saute toutes.
story-genre = { $genre ->
    [fantasy] Fantasy
    [space] Science-fiction
    [noir] Polar noir
   *[horror] Horreur gothique
  }
story-tone = { $tone ->
    [light] Léger et ironique
    [grim] Sombre
   *[earnest] Sérieux
  }
story-theme = { $theme ->
    [revenge] Vengeance
    [redemption] Rédemption
    [love] Amour perdu
   *[loyalty] Loyauté
  }
story-avoid = { $topic ->
    [blood] Sang et gore
    [romance] Histoires d’amour
    [drink] Alcool
   *[vermin] Rats et araignées
  }
story-avoid-nothing = Aucun
story-avoid-all = Tout ça
story-calling = { $calling ->
    [fighter] Mercenaire : Force et Artisanat
    [rogue] Canaille : Discrétion et Charme
    [scholar] Scribe : Érudition et Artisanat
   *[sleuth] Détective : Intuition et Charme
  }
story-wish-unmet = « { $wish } » est noté pour un modèle de langage. S’il n’y en a pas, l’histoire intégrée s’en passera.
story-skip = Passer
story-begin = Commencer
story-own-answer = Ou tape ta réponse

## A turn

story-prose = { $text }
story-choice = { $key }) { $label }
story-choice-check = { $key }) { $label } [{ $skill }, { $odds }]
story-skill = { $skill ->
    [might] Force
    [stealth] Discrétion
    [charm] Charme
    [insight] Intuition
    [learning] Érudition
   *[craft] Artisanat
  }
story-odds = { $odds ->
    [good] bonnes chances
    [poor] risqué
   *[even] jouable
  }
story-status = { $name } | { $place } | Jour { $day } sur { $days } | Santé { $health }/{ $most } | Argent { $money }
story-mission-line = Mission : { $title } ({ $place })
story-mission-line-due = Mission : { $title } ({ $place }, d’ici le jour { $day })
story-turn-input = Tape une lettre, ou ce que tu fais. Sinon : PLUS, CARNET.
story-thinking = Le narrateur écrit…
story-own-action = Ou tape ton action
story-read-as = J’ai compris : { $label }
story-unread = Ça ne correspond à rien de faisable ici, et le temps n’a pas avancé. Essaie un verbe et un nom, en anglais : « talk to », « go to » ou « search », par exemple.
story-day = Jour
story-health = Santé
story-money = Argent
story-by-day = d’ici le jour { $day }
story-scene = L’histoire
story-map = Carte

## What a turn changed

story-change = * { $change }
story-checked = { $skill } : { $grade ->
    [disaster] désastre
    [failure] échec
    [narrow] réussite coûteuse
    [triumph] triomphe
   *[success] réussite
  }
story-skill-grew = { $skill } passe à { $value }
story-knack-gained = Débloqué : { $knack }
story-knack = { $skill ->
    [might] arracher un secret à un suspect
    [stealth] prendre un suspect en filature
    [charm] te faire pardonner
    [insight] vérifier une rumeur
    [learning] étudier les archives d’une faction
   *[craft] créer un chef-d’œuvre
  }
story-health-changed = Santé { $change }
story-money-changed = Argent { $change }
story-standing-changed = { $faction } { $change }
story-item-gained = Obtenu : { $item }
story-item-lost = En moins : { $item }
story-remembers = { $name } s’en souviendra
story-lore-found = Nouveau savoir : { $title }
story-lore-exposed = C’était faux : { $title }
story-mission-changed = { $state ->
    [done] Mission accomplie
    [failed] Mission ratée
    [reopened] Une autre piste s’ouvre
   *[active] Nouvelle mission
  } : { $title }
story-died = { $name } a perdu la vie
story-saved = Partie sauvegardée
story-rewound = Retour au point de sauvegarde

## The command board

story-board = Carnet
story-page = { $page ->
    [character] Personnage
    [missions] Missions
    [lore] Savoir
    [relations] Relations
    [world] Monde
    [discoveries] Découvertes
    [settings] Options
   *[more] Plus d’actions
  }
story-board-input = Tape PERSONNAGE, MISSIONS, SAVOIR, RELATIONS, MONDE, DÉCOUVERTES ou OPTIONS. RETOUR ramène à l’histoire.
story-settings-input = Tape FACILE, NORMAL ou DIFFICILE. SAUVEGARDER fixe le point de sauvegarde, et RECHARGER t’y ramène.
story-return = Retour
story-heading = == { $title } ==
story-entry = - { $name }
story-entry-tagged = - { $name } ({ $tag })
story-entry-detail = { "  " }{ $detail }
story-section = { $section ->
    [skills] Talents
    [pack] Équipement
    [ties] Liens
    [active] En cours
    [closed] Terminées
    [lore] Ce que tu as appris
    [factions] Factions
    [people] Personnages
    [places] Lieux
    [events] Événements
    [clues] Indices
    [suspects] Suspects
    [deeds] Tes décisions
    [missed] Ce qui t’a échappé
   *[statistics] Statistiques
  }
story-nothing-yet = Rien pour l’instant.
story-out-of = { $count } sur { $total }
story-knack-at = À partir de { $at } : { $knack }
story-item-use = { $kind ->
    [tonic] Santé +{ $amount }.
    [gear] { $skill } : +{ $amount } aux jets.
    [masterpiece] +{ $amount } à tous les jets.
   *[part] Un ingrédient. Il en faut un de chaque sorte pour faire un remède.
  }
story-mission-kind = { $kind ->
    [main] mission principale
    [hidden] mission cachée
   *[side] mission secondaire
  }
story-mission-state = { $state ->
    [done] accomplie
   *[failed] ratée
  }
story-mission-next = Prochaine étape : { $place }.
story-mission-next-due = Prochaine étape : { $place }, d’ici le jour { $day }.
story-false = démenti
story-band = { $band ->
    [hostile] hostile
    [wary] méfiante
    [friendly] amicale
    [allied] alliée
   *[neutral] neutre
  }, { $value }
story-attitude = { $attitude ->
    [dead] n’est plus en vie
    [grudge] t’en veut
    [trust] te fait confiance
   *[none] sans avis
  }
story-held-by = Sous contrôle : { $faction }
story-you-are-here = tu es ici
story-unvisited = lieu à découvrir
story-on-day = jour { $day }
story-fit = { $fit ->
    [fits] correspond aux indices
    [cleared] hors de cause
   *[unknown] trop peu d’éléments
  }
story-statistic = { $statistic ->
    [turns] Tours
    [checks] Jets réussis
    [missions] Missions accomplies
    [lore] Savoirs découverts
    [places] Lieux visités
   *[rewinds] Retours en arrière
  }
story-difficulty = Difficulté
story-level = { $level ->
    [easy] Facile
    [hard] Difficile
   *[normal] Normal
  }
story-save-point = Point de sauvegarde
story-save = Sauvegarder
story-rewind = Recharger
story-credit = Conçu d’après le Story Engine d’Andraž Đurič (CC BY 4.0).

## Endings

story-ending = Fin : { $title }
story-defeat = { $ending ->
    [fallen] Défaite : ta santé est tombée à zéro.
    [late] Défaite : le dernier jour est passé sans que tu désignes de coupable.
   *[wrong] Défaite : tu as accusé une personne innocente.
  }
story-after-defeat = { $option ->
    [again] Rejouer dans le même monde
    [rewind] Recharger la sauvegarde
    [new] Commencer une nouvelle histoire
   *[reveal] En rester là, et lire ce qui t’a échappé
  }
story-stopped = L’histoire reste inachevée.

## Refusals

story-no-such-choice = Ce choix n’existe pas. Prends une lettre de A à { $last }.
story-say-length = Décris ton action en 1 à { $most } caractères.
story-name-length = Un nom compte de 1 à { $most } caractères.
story-not-begun = L’histoire n’a pas commencé. Réponds à la question, ou tape COMMENCER.
story-already-begun = L’histoire a déjà commencé.
story-board-closed = Le carnet n’est pas ouvert.
story-cannot-save = Impossible de sauvegarder une partie perdue. Recharge, ou fais un autre choix.

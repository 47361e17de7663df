sumo-rule-1 = Dirige ton blob au doigt, au clavier ou à la manette.
sumo-rule-2 = Pousse les autres hors du cercle. L’élan et le turbo frappent plus fort.
sumo-rule-3 = Le dernier debout marque. Fais vite : le cercle rétrécit !
sumo-setting-players = Personnes
sumo-setting-computers = Blobs de l’ordi
sumo-setting-level = Ordinateur
sumo-setting-level-easy = Facile
sumo-setting-level-normal = Normal
sumo-setting-level-hard = Difficile
sumo-setting-dash = Turbo
sumo-setting-first_to = Points pour gagner
sumo-setting-shrink_after = Secondes avant que le cercle rétrécisse
sumo-room = Le cercle accueille 2 à 4 blobs, donc l’ordi { $count ->
    [0] ne joue pas
    [one] en joue un
   *[other] en joue { $count }
  }.
sumo-you = Toi
sumo-computer = Ordi
sumo-gamepad = Manette
sumo-touch = Doigt
sumo-out = À l’eau
sumo-round = Manche
sumo-ready = Manche { $round }
sumo-go = Poussez !
sumo-warning = Le cercle rétrécit dans { $seconds }
sumo-shrinking = Le cercle rétrécit !
sumo-scores = { $name } marque !
sumo-draw = Plouf ! Égalité
sumo-wins = { $name } gagne !
sumo-points = Points : { $score } sur { $most }
sumo-pad-lost = La manette de { $name } est déconnectée. Rebranche-la et appuie sur un bouton, ou continue sans.
sumo-action = { $action ->
    [up] Haut
    [left] Gauche
    [down] Bas
    [right] Droite
   *[dash] Turbo
  }
sumo-space = Espace
sumo-numpad = Pavé { $key }
sumo-keys = Touches et manettes
sumo-keys-step = { $step ->
    [press] Appuie sur la nouvelle touche. Échap garde l’ancienne.
    [refused] Le navigateur a besoin de cette touche. Prends-en une autre.
   *[choose] Choisis une touche pour la changer.
  }
sumo-keys-test = Test : tout le monde maintient ses touches en même temps. Les claviers ignorent certaines combinaisons : change celle qui ne s’allume pas.
sumo-keys-now = Touches reçues : { $keys }
sumo-keys-most = Maximum à la fois : { $count } ({ $keys })
sumo-keys-pads = Appuie sur un bouton de la manette pour entrer, même en pleine partie. Le stick ou la croix dirige, A lance le turbo, Start met en pause.

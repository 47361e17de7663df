tower-defense-rule-1 = Touche une case au bord du chemin pour bâtir une tour.
tower-defense-rule-2 = Lance une vague. Chaque ennemi arrêté rapporte des pièces.
tower-defense-rule-3 = Chaque ennemi qui passe coûte une vie. Tiens jusqu’au bout !
tower-defense-setting-preset = Niveau
tower-defense-setting-preset-garden = Jardin
tower-defense-setting-preset-stump = Souche
tower-defense-setting-theme = Thème
tower-defense-setting-theme-garden = Jardin
tower-defense-setting-theme-forest = Forêt
tower-defense-setting-theme-space = Espace
tower-defense-setting-palette = Couleurs
tower-defense-setting-palette-meadow = Prairie
tower-defense-setting-palette-autumn = Automne
tower-defense-setting-palette-moon = Lune
tower-defense-setting-palette-desert = Désert
tower-defense-setting-palette-snow = Neige
tower-defense-setting-waypoints = Chemin
tower-defense-setting-enemy = Ennemis
tower-defense-setting-enemy-slugs = Limaces
tower-defense-setting-enemy-beetles = Scarabées
tower-defense-setting-enemy-robots = Robots
tower-defense-setting-enemy-ghosts = Fantômes
tower-defense-setting-enemy_name = Nom des ennemis
tower-defense-setting-base = Base
tower-defense-setting-base-gate = Portail
tower-defense-setting-base-stump = Souche
tower-defense-setting-base-rocket = Fusée
tower-defense-setting-base-castle = Château
tower-defense-setting-base_name = Nom de la base
tower-defense-setting-tower_1_role = Tour 1
tower-defense-setting-tower_1_role-slow = Ralentit
tower-defense-setting-tower_1_role-single = Une cible
tower-defense-setting-tower_1_role-area = Zone
tower-defense-setting-tower_1_role-none = Aucune
tower-defense-setting-tower_1_name = Nom de la tour 1
tower-defense-setting-tower_1_price = Prix de la tour 1
tower-defense-setting-tower_2_role = Tour 2
tower-defense-setting-tower_2_role-slow = Ralentit
tower-defense-setting-tower_2_role-single = Une cible
tower-defense-setting-tower_2_role-area = Zone
tower-defense-setting-tower_2_role-none = Aucune
tower-defense-setting-tower_2_name = Nom de la tour 2
tower-defense-setting-tower_2_price = Prix de la tour 2
tower-defense-setting-tower_3_role = Tour 3
tower-defense-setting-tower_3_role-slow = Ralentit
tower-defense-setting-tower_3_role-single = Une cible
tower-defense-setting-tower_3_role-area = Zone
tower-defense-setting-tower_3_role-none = Aucune
tower-defense-setting-tower_3_name = Nom de la tour 3
tower-defense-setting-tower_3_price = Prix de la tour 3
tower-defense-setting-money = Pièces au départ
tower-defense-setting-reward = Pièces par ennemi
tower-defense-setting-lives = Vies
tower-defense-setting-waves = Vagues
tower-defense-setting-first_wave = Ennemis de la vague 1
tower-defense-setting-upgrades = Tours améliorables
tower-defense-setting-double_speed = Bouton de vitesse 2×
tower-defense-setting-made_from = Le niveau d’où viennent ces valeurs (à laisser tel quel)
tower-defense-setting-made_from-garden = Jardin
tower-defense-setting-made_from-stump = Souche
tower-defense-tower = { $tower ->
    [garden-slow] Arroseur
    [garden-single] Lance-pois
    [garden-area] Ruche
    [forest-slow] Champignon
    [forest-single] Lance-feuilles
    [forest-area] Lance-glands
    [space-slow] Cristal de glace
    [space-single] Laser
   *[space-area] Orbe à plasma
  }
tower-defense-enemy = { $enemy ->
    [slugs] Limaces
    [beetles] Scarabées
    [robots] Robots
   *[ghosts] Fantômes
  }
tower-defense-base = { $base ->
    [gate] Portail
    [stump] Souche
    [rocket] Fusée
   *[castle] Château
  }
tower-defense-role = { $role ->
    [slow] Ralentit de 40 %, sans dégâts
    [single] Touche une cible
   *[area] Touche une petite zone
  }
tower-defense-ground = { $ground ->
    [plot] Libre
    [path] Chemin
   *[wild] Trop loin du chemin
  }
tower-defense-tile = { $what }, x { $x }, y { $y }
tower-defense-coins = Pièces : { $coins }
tower-defense-lives = Vies : { $lives }
tower-defense-wave = Vague { $wave } sur { $waves }
tower-defense-start = Lancer la vague
tower-defense-speed = Vitesse 2×
tower-defense-hint = Touche une case claire pour bâtir
tower-defense-held = Vague repoussée !
tower-defense-fast-coming = Gare aux rapides !
tower-defense-boss-coming = Gare au boss !
tower-defense-boss = Boss
tower-defense-upgrade = Améliorer
tower-defense-upgrade-note = 50 % plus forte
tower-defense-sell = Vendre
tower-defense-won = Tu as tenu jusqu’au bout !
tower-defense-lost = Défaite à la vague { $wave }
tower-defense-stars = Étoiles : { $stars } sur 3
tower-defense-lives-left = { $base } · vies : { $lives } sur { $most }
tower-defense-stopped = { $enemy } · éliminations : { $kills }
tower-defense-point = Point { $point }
tower-defense-path-help = Touche pour ajouter un point ({ $most } au plus), fais-le glisser pour le déplacer. Clavier : flèches, Entrée et Suppr.
tower-defense-path-undo = Retirer le dernier
tower-defense-path-clear = Effacer
tower-defense-path-repeats = « waypoints » : le point { $point } est le même que le précédent.
tower-defense-path-short = « waypoints » : le chemin doit faire au moins { $least } cases.
tower-defense-path-through-base = « waypoints » : le dernier point est la base, et le chemin ne doit pas y passer avant.
tower-defense-path-crowded = « waypoints » : le chemin ne laisse pas de place aux tours.
tower-defense-no-towers = « tower_1_role » : au moins une tour doit être slow, single ou area.
tower-defense-unwinnable = Cela semble impossible à gagner : un joueur simulé a perdu à la vague { $wave } sur { $waves }.
tower-defense-harmless = Aucune tour ne fait de dégâts.
tower-defense-too-poor = La tour d’attaque la moins chère coûte { $price }, plus que les pièces de départ.
tower-defense-ease = Essaie avec plus de pièces, moins de vagues ou un chemin plus long.
tower-defense-too-long = La partie est trop longue pour être vérifiée en entier. Un joueur simulé tenait encore à la vague { $wave }.

tower-defense-rule-1 = Tap a tile beside the path to build a tower.
tower-defense-rule-2 = Start a wave. Each enemy you stop pays for more towers.
tower-defense-rule-3 = Each one that gets through costs a life. Outlast every wave!
tower-defense-setting-preset = Level
tower-defense-setting-preset-garden = Garden
tower-defense-setting-preset-stump = Stump
tower-defense-setting-theme = Theme
tower-defense-setting-theme-garden = Garden
tower-defense-setting-theme-forest = Forest
tower-defense-setting-theme-space = Space
tower-defense-setting-palette = Palette
tower-defense-setting-palette-meadow = Meadow
tower-defense-setting-palette-autumn = Autumn
tower-defense-setting-palette-moon = Moon
tower-defense-setting-palette-desert = Desert
tower-defense-setting-palette-snow = Snow
tower-defense-setting-waypoints = Path
tower-defense-setting-enemy = Enemies
tower-defense-setting-enemy-slugs = Slugs
tower-defense-setting-enemy-beetles = Beetles
tower-defense-setting-enemy-robots = Robots
tower-defense-setting-enemy-ghosts = Ghosts
tower-defense-setting-enemy_name = Name of the enemies
tower-defense-setting-base = Base
tower-defense-setting-base-gate = Gate
tower-defense-setting-base-stump = Tree stump
tower-defense-setting-base-rocket = Rocket
tower-defense-setting-base-castle = Castle
tower-defense-setting-base_name = Name of the base
tower-defense-setting-tower_1_role = Tower 1
tower-defense-setting-tower_1_role-slow = Slows
tower-defense-setting-tower_1_role-single = One target
tower-defense-setting-tower_1_role-area = Area
tower-defense-setting-tower_1_role-none = None
tower-defense-setting-tower_1_name = Name of tower 1
tower-defense-setting-tower_1_price = Price of tower 1
tower-defense-setting-tower_2_role = Tower 2
tower-defense-setting-tower_2_role-slow = Slows
tower-defense-setting-tower_2_role-single = One target
tower-defense-setting-tower_2_role-area = Area
tower-defense-setting-tower_2_role-none = None
tower-defense-setting-tower_2_name = Name of tower 2
tower-defense-setting-tower_2_price = Price of tower 2
tower-defense-setting-tower_3_role = Tower 3
tower-defense-setting-tower_3_role-slow = Slows
tower-defense-setting-tower_3_role-single = One target
tower-defense-setting-tower_3_role-area = Area
tower-defense-setting-tower_3_role-none = None
tower-defense-setting-tower_3_name = Name of tower 3
tower-defense-setting-tower_3_price = Price of tower 3
tower-defense-setting-money = Coins at the start
tower-defense-setting-reward = Coins for each enemy
tower-defense-setting-lives = Lives
tower-defense-setting-waves = Waves
tower-defense-setting-first_wave = Enemies in wave 1
tower-defense-setting-upgrades = Tower upgrades
tower-defense-setting-double_speed = Button for 2× speed
tower-defense-setting-made_from = The level that these values started from (leave it as it is)
tower-defense-setting-made_from-garden = Garden
tower-defense-setting-made_from-stump = Stump
tower-defense-tower = { $tower ->
    [garden-slow] Sprinkler
    [garden-single] Pea shooter
    [garden-area] Bee hive
    [forest-slow] Toadstool
    [forest-single] Leaf turret
    [forest-area] Acorn mortar
    [space-slow] Ice crystal
    [space-single] Laser
   *[space-area] Plasma orb
  }
tower-defense-enemy = { $enemy ->
    [slugs] Slugs
    [beetles] Beetles
    [robots] Robots
   *[ghosts] Ghosts
  }
tower-defense-base = { $base ->
    [gate] Gate
    [stump] Tree stump
    [rocket] Rocket
   *[castle] Castle
  }
tower-defense-role = { $role ->
    [slow] Slows by 40%, does no harm
    [single] Hits one target
   *[area] Hits a small area
  }
tower-defense-ground = { $ground ->
    [plot] Free
    [path] Path
   *[wild] Too far from the path
  }
tower-defense-tile = { $what }, x { $x }, y { $y }
tower-defense-coins = Coins: { $coins }
tower-defense-lives = Lives: { $lives }
tower-defense-wave = Wave { $wave } of { $waves }
tower-defense-start = Start wave
tower-defense-speed = 2× speed
tower-defense-hint = Tap a light tile to build
tower-defense-held = Wave held!
tower-defense-fast-coming = Fast ones ahead!
tower-defense-boss-coming = Boss ahead!
tower-defense-boss = Boss
tower-defense-upgrade = Upgrade
tower-defense-upgrade-note = 50% stronger
tower-defense-sell = Sell
tower-defense-won = You held every wave!
tower-defense-lost = Overrun in wave { $wave }
tower-defense-stars = Stars: { $stars } of 3
tower-defense-lives-left = { $base } · lives left: { $lives } of { $most }
tower-defense-stopped = { $enemy } · stopped: { $kills }
tower-defense-point = Point { $point }
tower-defense-path-help = Tap to add a point ({ $most } at most), and drag to move one. Keys: arrows, Enter and Delete.
tower-defense-path-undo = Remove last
tower-defense-path-clear = Clear
tower-defense-path-repeats = “waypoints”: point { $point } is the same as the one before it.
tower-defense-path-short = “waypoints”: the path must be at least { $least } tiles long.
tower-defense-path-through-base = “waypoints”: the last point is the base, so the path must not pass it earlier.
tower-defense-path-crowded = “waypoints”: the path leaves no room for towers.
tower-defense-no-towers = “tower_1_role”: at least one tower must be slow, single or area.
tower-defense-unwinnable = This looks unwinnable: a simulated player lost in wave { $wave } of { $waves }.
tower-defense-harmless = No tower does any damage.
tower-defense-too-poor = The cheapest tower that does damage costs { $price }, more than the coins at the start.
tower-defense-ease = Try more coins, fewer waves or a longer path.
tower-defense-too-long = This game is too long to check to its end. A simulated player was still standing in wave { $wave }.

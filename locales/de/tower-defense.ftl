tower-defense-rule-1 = Tippe auf ein Feld am Weg und baue einen Turm.
tower-defense-rule-2 = Starte eine Welle. Jeder besiegte Gegner bringt Münzen.
tower-defense-rule-3 = Wer durchkommt, kostet dich ein Leben. Überstehe alle Wellen!
tower-defense-setting-preset = Level
tower-defense-setting-preset-garden = Garten
tower-defense-setting-preset-stump = Baumstumpf
tower-defense-setting-theme = Thema
tower-defense-setting-theme-garden = Garten
tower-defense-setting-theme-forest = Wald
tower-defense-setting-theme-space = Weltall
tower-defense-setting-palette = Farben
tower-defense-setting-palette-meadow = Wiese
tower-defense-setting-palette-autumn = Herbst
tower-defense-setting-palette-moon = Mond
tower-defense-setting-palette-desert = Wüste
tower-defense-setting-palette-snow = Schnee
tower-defense-setting-waypoints = Weg
tower-defense-setting-enemy = Gegner
tower-defense-setting-enemy-slugs = Schnecken
tower-defense-setting-enemy-beetles = Käfer
tower-defense-setting-enemy-robots = Roboter
tower-defense-setting-enemy-ghosts = Geister
tower-defense-setting-enemy_name = Name der Gegner
tower-defense-setting-base = Basis
tower-defense-setting-base-gate = Gartentor
tower-defense-setting-base-stump = Baumstumpf
tower-defense-setting-base-rocket = Rakete
tower-defense-setting-base-castle = Burg
tower-defense-setting-base_name = Name der Basis
tower-defense-setting-tower_1_role = Turm 1
tower-defense-setting-tower_1_role-slow = Bremst
tower-defense-setting-tower_1_role-single = Ein Ziel
tower-defense-setting-tower_1_role-area = Fläche
tower-defense-setting-tower_1_role-none = Keiner
tower-defense-setting-tower_1_name = Name von Turm 1
tower-defense-setting-tower_1_price = Preis von Turm 1
tower-defense-setting-tower_2_role = Turm 2
tower-defense-setting-tower_2_role-slow = Bremst
tower-defense-setting-tower_2_role-single = Ein Ziel
tower-defense-setting-tower_2_role-area = Fläche
tower-defense-setting-tower_2_role-none = Keiner
tower-defense-setting-tower_2_name = Name von Turm 2
tower-defense-setting-tower_2_price = Preis von Turm 2
tower-defense-setting-tower_3_role = Turm 3
tower-defense-setting-tower_3_role-slow = Bremst
tower-defense-setting-tower_3_role-single = Ein Ziel
tower-defense-setting-tower_3_role-area = Fläche
tower-defense-setting-tower_3_role-none = Keiner
tower-defense-setting-tower_3_name = Name von Turm 3
tower-defense-setting-tower_3_price = Preis von Turm 3
tower-defense-setting-money = Münzen am Anfang
tower-defense-setting-reward = Münzen pro Gegner
tower-defense-setting-lives = Leben
tower-defense-setting-waves = Wellen
tower-defense-setting-first_wave = Gegner in Welle 1
tower-defense-setting-upgrades = Türme ausbauen
tower-defense-setting-double_speed = Knopf für doppeltes Tempo
tower-defense-setting-made_from = Das Level, von dem diese Werte stammen (bitte so lassen)
tower-defense-setting-made_from-garden = Garten
tower-defense-setting-made_from-stump = Baumstumpf
tower-defense-tower = { $tower ->
    [garden-slow] Sprenger
    [garden-single] Erbsenkanone
    [garden-area] Bienenstock
    [forest-slow] Sporenpilz
    [forest-single] Blattwerfer
    [forest-area] Eichelmörser
    [space-slow] Eiskristall
    [space-single] Laser
   *[space-area] Plasmakugel
  }
tower-defense-enemy = { $enemy ->
    [slugs] Schnecken
    [beetles] Käfer
    [robots] Roboter
   *[ghosts] Geister
  }
tower-defense-base = { $base ->
    [gate] Gartentor
    [stump] Baumstumpf
    [rocket] Rakete
   *[castle] Burg
  }
tower-defense-role = { $role ->
    [slow] Bremst um 40 %, kein Schaden
    [single] Trifft ein Ziel
   *[area] Trifft eine Fläche
  }
tower-defense-ground = { $ground ->
    [plot] Frei
    [path] Weg
   *[wild] Zu weit vom Weg
  }
tower-defense-tile = { $what }, x { $x }, y { $y }
tower-defense-coins = Münzen: { $coins }
tower-defense-lives = Leben: { $lives }
tower-defense-wave = Welle { $wave } von { $waves }
tower-defense-start = Welle starten
tower-defense-speed = 2× Tempo
tower-defense-hint = Tippe zum Bauen auf ein helles Feld
tower-defense-held = Welle geschafft!
tower-defense-fast-coming = Schnelle kommen!
tower-defense-boss-coming = Der Boss kommt!
tower-defense-boss = Boss
tower-defense-upgrade = Ausbauen
tower-defense-upgrade-note = 50 % stärker
tower-defense-sell = Verkaufen
tower-defense-won = Alle Wellen überstanden!
tower-defense-lost = In Welle { $wave } überrannt
tower-defense-stars = Sterne: { $stars } von 3
tower-defense-lives-left = { $base } · Leben: { $lives } von { $most }
tower-defense-stopped = { $enemy } · besiegt: { $kills }
tower-defense-point = Punkt { $point }
tower-defense-path-help = Tippen setzt einen Punkt (höchstens { $most }), Ziehen verschiebt ihn. Tasten: Pfeile, Enter und Entf.
tower-defense-path-undo = Letzten löschen
tower-defense-path-clear = Leeren
tower-defense-path-repeats = „waypoints“: Punkt { $point } ist derselbe wie der davor.
tower-defense-path-short = „waypoints“: Der Weg muss mindestens { $least } Felder lang sein.
tower-defense-path-through-base = „waypoints“: Der letzte Punkt ist die Basis. Der Weg darf nicht schon vorher darüber führen.
tower-defense-path-crowded = „waypoints“: Der Weg lässt keinen Platz für Türme.
tower-defense-no-towers = „tower_1_role“: Mindestens ein Turm muss slow, single oder area sein.
tower-defense-unwinnable = Das ist wohl nicht zu gewinnen: Ein simulierter Spieler verlor in Welle { $wave } von { $waves }.
tower-defense-harmless = Kein Turm macht Schaden.
tower-defense-too-poor = Der günstigste Turm mit Schaden kostet { $price }, mehr als die Münzen am Anfang.
tower-defense-ease = Versuch es mit mehr Münzen, weniger Wellen oder einem längeren Weg.
tower-defense-too-long = Das Spiel ist zu lang, um es ganz zu prüfen. Ein simulierter Spieler hielt in Welle { $wave } noch stand.

tower-defense-rule-1 = Toca una casilla junto al camino para construir una torre.
tower-defense-rule-2 = Lanza una oleada. Cada enemigo que detengas da monedas.
tower-defense-rule-3 = Cada uno que pase te cuesta una vida. ¡Resiste todas las oleadas!
tower-defense-setting-preset = Nivel
tower-defense-setting-preset-garden = Jardín
tower-defense-setting-preset-stump = Tocón
tower-defense-setting-theme = Tema
tower-defense-setting-theme-garden = Jardín
tower-defense-setting-theme-forest = Bosque
tower-defense-setting-theme-space = Espacio
tower-defense-setting-palette = Colores
tower-defense-setting-palette-meadow = Prado
tower-defense-setting-palette-autumn = Otoño
tower-defense-setting-palette-moon = Luna
tower-defense-setting-palette-desert = Desierto
tower-defense-setting-palette-snow = Nieve
tower-defense-setting-waypoints = Camino
tower-defense-setting-enemy = Enemigos
tower-defense-setting-enemy-slugs = Babosas
tower-defense-setting-enemy-beetles = Escarabajos
tower-defense-setting-enemy-robots = Robots
tower-defense-setting-enemy-ghosts = Fantasmas
tower-defense-setting-enemy_name = Nombre de los enemigos
tower-defense-setting-base = Base
tower-defense-setting-base-gate = Verja
tower-defense-setting-base-stump = Tocón
tower-defense-setting-base-rocket = Cohete
tower-defense-setting-base-castle = Castillo
tower-defense-setting-base_name = Nombre de la base
tower-defense-setting-tower_1_role = Torre 1
tower-defense-setting-tower_1_role-slow = Frena
tower-defense-setting-tower_1_role-single = Un blanco
tower-defense-setting-tower_1_role-area = Área
tower-defense-setting-tower_1_role-none = Ninguna
tower-defense-setting-tower_1_name = Nombre de la torre 1
tower-defense-setting-tower_1_price = Precio de la torre 1
tower-defense-setting-tower_2_role = Torre 2
tower-defense-setting-tower_2_role-slow = Frena
tower-defense-setting-tower_2_role-single = Un blanco
tower-defense-setting-tower_2_role-area = Área
tower-defense-setting-tower_2_role-none = Ninguna
tower-defense-setting-tower_2_name = Nombre de la torre 2
tower-defense-setting-tower_2_price = Precio de la torre 2
tower-defense-setting-tower_3_role = Torre 3
tower-defense-setting-tower_3_role-slow = Frena
tower-defense-setting-tower_3_role-single = Un blanco
tower-defense-setting-tower_3_role-area = Área
tower-defense-setting-tower_3_role-none = Ninguna
tower-defense-setting-tower_3_name = Nombre de la torre 3
tower-defense-setting-tower_3_price = Precio de la torre 3
tower-defense-setting-money = Monedas iniciales
tower-defense-setting-reward = Monedas por enemigo
tower-defense-setting-lives = Vidas
tower-defense-setting-waves = Oleadas
tower-defense-setting-first_wave = Enemigos en la oleada 1
tower-defense-setting-upgrades = Mejoras de torres
tower-defense-setting-double_speed = Botón de velocidad 2×
tower-defense-setting-made_from = El nivel del que parten estos valores (no lo cambies)
tower-defense-setting-made_from-garden = Jardín
tower-defense-setting-made_from-stump = Tocón
tower-defense-tower = { $tower ->
    [garden-slow] Aspersor
    [garden-single] Cañón de guisantes
    [garden-area] Colmena
    [forest-slow] Seta
    [forest-single] Torreta de hojas
    [forest-area] Lanzabellotas
    [space-slow] Cristal de hielo
    [space-single] Láser
   *[space-area] Orbe de plasma
  }
tower-defense-enemy = { $enemy ->
    [slugs] Babosas
    [beetles] Escarabajos
    [robots] Robots
   *[ghosts] Fantasmas
  }
tower-defense-base = { $base ->
    [gate] Verja
    [stump] Tocón
    [rocket] Cohete
   *[castle] Castillo
  }
tower-defense-role = { $role ->
    [slow] Frena un 40 %, sin daño
    [single] Ataca a un blanco
   *[area] Ataca un área pequeña
  }
tower-defense-ground = { $ground ->
    [plot] Libre
    [path] Camino
   *[wild] Lejos del camino
  }
tower-defense-tile = { $what }, x { $x }, y { $y }
tower-defense-coins = Monedas: { $coins }
tower-defense-lives = Vidas: { $lives }
tower-defense-wave = Oleada { $wave } de { $waves }
tower-defense-start = Lanzar oleada
tower-defense-speed = Velocidad 2×
tower-defense-hint = Toca una casilla clara para construir
tower-defense-held = ¡Oleada superada!
tower-defense-fast-coming = ¡Vienen rápidos!
tower-defense-boss-coming = ¡Viene el jefe!
tower-defense-boss = Jefe
tower-defense-upgrade = Mejorar
tower-defense-upgrade-note = Un 50 % más fuerte
tower-defense-sell = Vender
tower-defense-won = ¡Has resistido todas las oleadas!
tower-defense-lost = Derrota en la oleada { $wave }
tower-defense-stars = Estrellas: { $stars } de 3
tower-defense-lives-left = { $base } · vidas: { $lives } de { $most }
tower-defense-stopped = { $enemy } · bajas: { $kills }
tower-defense-point = Punto { $point }
tower-defense-path-help = Toca para añadir un punto ({ $most } como máximo) y arrastra para moverlo. Teclas: flechas, Intro y Supr.
tower-defense-path-undo = Quitar el último
tower-defense-path-clear = Borrar
tower-defense-path-repeats = «waypoints»: el punto { $point } es igual al anterior.
tower-defense-path-short = «waypoints»: el camino debe medir al menos { $least } casillas.
tower-defense-path-through-base = «waypoints»: el último punto es la base, y el camino no puede pasar antes por ella.
tower-defense-path-crowded = «waypoints»: el camino no deja sitio para las torres.
tower-defense-no-towers = «tower_1_role»: al menos una torre debe ser slow, single o area.
tower-defense-unwinnable = Parece imposible de ganar: un jugador simulado perdió en la oleada { $wave } de { $waves }.
tower-defense-harmless = Ninguna torre hace daño.
tower-defense-too-poor = La torre más barata que hace daño cuesta { $price }, más que las monedas iniciales.
tower-defense-ease = Prueba con más monedas, menos oleadas o un camino más largo.
tower-defense-too-long = La partida es demasiado larga para comprobarla entera. Un jugador simulado seguía en pie en la oleada { $wave }.

tower-defense-rule-1 = Tapni polje ob poti in postavi stolp.
tower-defense-rule-2 = Sproži val. Vsak ustavljen sovražnik prinese kovance.
tower-defense-rule-3 = Vsak, ki se prebije, ti vzame življenje. Zdrži vse valove!
tower-defense-setting-preset = Stopnja
tower-defense-setting-preset-garden = Vrt
tower-defense-setting-preset-stump = Štor
tower-defense-setting-theme = Tema
tower-defense-setting-theme-garden = Vrt
tower-defense-setting-theme-forest = Gozd
tower-defense-setting-theme-space = Vesolje
tower-defense-setting-palette = Barve
tower-defense-setting-palette-meadow = Travnik
tower-defense-setting-palette-autumn = Jesen
tower-defense-setting-palette-moon = Luna
tower-defense-setting-palette-desert = Puščava
tower-defense-setting-palette-snow = Sneg
tower-defense-setting-waypoints = Pot
tower-defense-setting-enemy = Sovražniki
tower-defense-setting-enemy-slugs = Polži
tower-defense-setting-enemy-beetles = Hrošči
tower-defense-setting-enemy-robots = Roboti
tower-defense-setting-enemy-ghosts = Duhovi
tower-defense-setting-enemy_name = Ime sovražnikov
tower-defense-setting-base = Baza
tower-defense-setting-base-gate = Vrtna vrata
tower-defense-setting-base-stump = Štor
tower-defense-setting-base-rocket = Raketa
tower-defense-setting-base-castle = Grad
tower-defense-setting-base_name = Ime baze
tower-defense-setting-tower_1_role = Stolp 1
tower-defense-setting-tower_1_role-slow = Zavira
tower-defense-setting-tower_1_role-single = Ena tarča
tower-defense-setting-tower_1_role-area = Območje
tower-defense-setting-tower_1_role-none = Brez
tower-defense-setting-tower_1_name = Ime stolpa 1
tower-defense-setting-tower_1_price = Cena stolpa 1
tower-defense-setting-tower_2_role = Stolp 2
tower-defense-setting-tower_2_role-slow = Zavira
tower-defense-setting-tower_2_role-single = Ena tarča
tower-defense-setting-tower_2_role-area = Območje
tower-defense-setting-tower_2_role-none = Brez
tower-defense-setting-tower_2_name = Ime stolpa 2
tower-defense-setting-tower_2_price = Cena stolpa 2
tower-defense-setting-tower_3_role = Stolp 3
tower-defense-setting-tower_3_role-slow = Zavira
tower-defense-setting-tower_3_role-single = Ena tarča
tower-defense-setting-tower_3_role-area = Območje
tower-defense-setting-tower_3_role-none = Brez
tower-defense-setting-tower_3_name = Ime stolpa 3
tower-defense-setting-tower_3_price = Cena stolpa 3
tower-defense-setting-money = Kovanci na začetku
tower-defense-setting-reward = Kovanci na sovražnika
tower-defense-setting-lives = Življenja
tower-defense-setting-waves = Valovi
tower-defense-setting-first_wave = Sovražniki v 1. valu
tower-defense-setting-upgrades = Nadgradnje stolpov
tower-defense-setting-double_speed = Gumb za dvojno hitrost
tower-defense-setting-made_from = Stopnja, iz katere izhajajo te vrednosti (ne spreminjaj)
tower-defense-setting-made_from-garden = Vrt
tower-defense-setting-made_from-stump = Štor
tower-defense-tower = { $tower ->
    [garden-slow] Škropilnik
    [garden-single] Grahomet
    [garden-area] Čebelji panj
    [forest-slow] Goba
    [forest-single] Listomet
    [forest-area] Želodomet
    [space-slow] Ledeni kristal
    [space-single] Laser
   *[space-area] Krogla plazme
  }
tower-defense-enemy = { $enemy ->
    [slugs] Polži
    [beetles] Hrošči
    [robots] Roboti
   *[ghosts] Duhovi
  }
tower-defense-base = { $base ->
    [gate] Vrtna vrata
    [stump] Štor
    [rocket] Raketa
   *[castle] Grad
  }
tower-defense-role = { $role ->
    [slow] Upočasni za 40 %, brez škode
    [single] Zadene eno tarčo
   *[area] Zadene manjše območje
  }
tower-defense-ground = { $ground ->
    [plot] Prosto
    [path] Pot
   *[wild] Predaleč od poti
  }
tower-defense-tile = { $what }, x { $x }, y { $y }
tower-defense-coins = Kovanci: { $coins }
tower-defense-lives = Življenja: { $lives }
tower-defense-wave = Val { $wave } od { $waves }
tower-defense-start = Sproži val
tower-defense-speed = 2× hitrost
tower-defense-hint = Za gradnjo tapni svetlo polje
tower-defense-held = Val je ustavljen!
tower-defense-fast-coming = Prihajajo hitri!
tower-defense-boss-coming = Prihaja poglavar!
tower-defense-boss = Poglavar
tower-defense-upgrade = Nadgradi
tower-defense-upgrade-note = 50 % močnejši
tower-defense-sell = Prodaj
tower-defense-won = Vsi valovi so ustavljeni!
tower-defense-lost = Poraz v { $wave }. valu
tower-defense-stars = Zvezdice: { $stars } od 3
tower-defense-lives-left = { $base } · življenja: { $lives } od { $most }
tower-defense-stopped = { $enemy } · ustavljenih: { $kills }
tower-defense-point = Točka { $point }
tower-defense-path-help = Tapni, da dodaš točko (največ { $most }), in povleci, da jo premakneš. Tipke: puščice, Enter in Delete.
tower-defense-path-undo = Odstrani zadnjo
tower-defense-path-clear = Počisti
tower-defense-path-repeats = »waypoints«: točka { $point } je enaka prejšnji.
tower-defense-path-short = »waypoints«: pot mora biti dolga vsaj { $least } polj.
tower-defense-path-through-base = »waypoints«: zadnja točka je baza, zato pot ne sme čeznjo že prej.
tower-defense-path-crowded = »waypoints«: ob poti ni prostora za stolpe.
tower-defense-no-towers = »tower_1_role«: vsaj en stolp mora biti slow, single ali area.
tower-defense-unwinnable = Zmaga je videti nemogoča: simulirani igralec je izgubil v { $wave }. valu od { $waves }.
tower-defense-harmless = Noben stolp ne dela škode.
tower-defense-too-poor = Najcenejši napadalni stolp stane { $price }, kar je več od kovancev na začetku.
tower-defense-ease = Poskusi z več kovanci, manj valovi ali daljšo potjo.
tower-defense-too-long = Igra je predolga, da bi jo preverili do konca. Simulirani igralec je v { $wave }. valu še vztrajal.

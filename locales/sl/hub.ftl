hub-word-menu = meni
hub-word-restart = znova
hub-word-help = pomoč, pomoc, ?
hub-word-quit = izhod
hub-word-finish = končaj, koncaj
hub-word-language = jezik
hub-word-level = težavnost, tezavnost
hub-word-players = igralci
hub-word-set = nastavi
hub-word-yes = da, ja, d, j
hub-word-no = ne, n
hub-word-x = x
hub-word-computer = 1, računalnik, racunalnik, proti računalniku, proti racunalniku
hub-word-pass = 2, v dvoje, izmenično, izmenicno, prijatelj, prijateljica

hub-language = slovenščina
hub-language-spellings = slovenščina, slovenscina, slovensko, slovene, slovenian, slowenisch, slovène, esloveno
hub-language-ask = Jezik? { $known }. Enter obdrži: { $default }.
hub-language-unknown = Vpiši ime ali kodo jezika, ki ga Parlor govori: { $known }.
hub-language-chosen = Igramo v slovenščini.
hub-language-in-use = Jezik: slovenščina.
hub-name-ask = Kako ti je ime?
hub-name-ask-again = Kako ti je ime? Enter obdrži ime { $name }.
hub-hello = Živjo, { $name }!

hub-menu-heading = Igre
hub-menu-saved = { $game } (shranjeno)
hub-menu-exit = Izhod
hub-menu-in-browser = Za te igre besedilo ni dovolj. Najdeš jih v brskalniku, na Parlorjevi začetni strani: { $games }.
hub-menu-ask = Vpiši številko ali ime igre ali pa X za izhod.
hub-game-unknown = Igre »{ $game }« ni. Vpiši številko ali ime s seznama iger.
hub-needs-browser = Za igro { $game } besedilo ni dovolj. Najdeš jo v brskalniku, na Parlorjevi začetni strani. Povezavo izpiše ukaz »parlor«.
hub-no-game = Najprej izberi igro: vpiši njeno številko ali ime.

hub-commands = Kadar koli: POMOČ (z nastavitvami), ZNOVA, KONČAJ, JEZIK, MENI, IZHOD.
hub-help-heading = Ukazi
hub-help-menu = MENI zapusti igro in našteje druge.
hub-help-restart = ZNOVA začne igro od začetka.
hub-help-finish = KONČAJ takoj konča igro in razkrije njene skrivnosti.
hub-help-set = NASTAVI našteje nastavitve igre. Po spremembi se igra začne znova.
hub-help-language = JEZIK z imenom ali kodo zamenja jezik.
hub-help-quit = IZHOD zapre Parlor.
hub-quit-ask = Želiš zapreti Parlor? Vpiši »da« ali »ne«.
hub-goodbye = Adijo!
hub-line-too-long = Vrstica ima lahko največ { $max ->
    [one] { $max } znak
    [two] { $max } znaka
    [few] { $max } znake
   *[other] { $max } znakov
  }.

hub-level-easy = lahko
hub-level-normal = srednje
hub-level-hard = težko
hub-level-unknown = Za težavnost vpiši »lahko«, »srednje« ali »težko«.
hub-players-range = { $max ->
    [1] Ta igra je za enega igralca.
   *[other] Vpiši število igralcev od 1 do { $max } ali imena drugih, ločena z vejicami.
  }
hub-setting-fits-no-game = nobena igra ne sprejme { $key }={ $value }. Navedi še igro in izveš, kaj dovoljuje.
hub-setup-level = Računalnik (zdaj { $level }): TEŽAVNOST lahko|srednje|težko
hub-setup-players = Ljudje za to tipkovnico: IGRALCI 1..{ $max } ali IGRALCI in imena drugih
hub-setup-setting = { $label } (zdaj { $value }): NASTAVI { $key }={ $choices }
hub-setup-none = Ta igra nima nastavitev.
hub-opponent-ask = Vpiši 1 za igro proti računalniku ali 2 za igro v dvoje.

hub-pass = Na vrsti je { $name }. Vsi drugi, poglejte stran. Nato pritisni Enter.
hub-over = Igre je konec. Vpiši ZNOVA za novo igro ali MENI.
hub-nothing-to-finish = Nobena igra ne poteka. Vpiši ZNOVA, da jo začneš, ali MENI.
hub-abandoned = Ta igra je bila prekinjena.
hub-suspended = { $game }: igra je shranjena. Za nadaljevanje jo spet izberi.
hub-resumed = Tu je tvoja shranjena igra. ZNOVA začne novo.
hub-other-deck = Ta igra ohrani svoj jezik: { $language }. NASTAVI { $key }={ $code } začne novo v slovenščini.
hub-other-settings = Tvoja shranjena igra ima druge nastavitve, zato jo nadomesti nova.
hub-commitment = Zaveza: { $hash }
hub-seed = Seme: { $seed }

hub-set-aside = Shranjena igra »{ $name }« ni prestala preverjanja. { $reason } Nespremenjena je spravljena kot »{ $kept }«.
hub-save-unreadable = Ni je mogoče prebrati: { $detail }.
hub-save-format = Ima format { $format }, ta Parlor pa bere format { $newest }.
hub-save-other-game = Pripada drugi igri.

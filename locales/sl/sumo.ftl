sumo-rule-1 = Svojo kepo vodi s prstom, tipkami ali ploščkom.
sumo-rule-2 = Zrini druge s ploščadi. Z zaletom ali sunkom odrineš močneje.
sumo-rule-3 = Kdor ostane zadnji, dobi točko. Pohiti, ploščad se krči!
sumo-setting-players = Igralci
sumo-setting-computers = Računalnikove kepe
sumo-setting-level = Računalnik
sumo-setting-level-easy = Lahko
sumo-setting-level-normal = Srednje
sumo-setting-level-hard = Težko
sumo-setting-dash = Sunek
sumo-setting-first_to = Točke za zmago
sumo-setting-shrink_after = Sekunde do krčenja ploščadi
sumo-room = Na ploščadi so od 2 do 4 kepe, zato računalnik { $count ->
    [0] ne igra
    [one] vodi eno
    [two] vodi dve
   *[other] vodi { $count }
  }.
sumo-you = Ti
sumo-computer = Računalnik
sumo-gamepad = Plošček
sumo-touch = Prst
sumo-out = V vodi
sumo-round = Runda
sumo-ready = { $round }. runda
sumo-go = Zdaj!
sumo-warning = Krčenje ploščadi čez { $seconds }
sumo-shrinking = Ploščad se krči!
sumo-scores = { $name } dobi točko!
sumo-draw = Čof! Neodločeno
sumo-wins = Zmaga { $name }!
sumo-points = Točke: { $score } od { $most }
sumo-pad-lost = { $name } nima več ploščka. Priklopi ga in pritisni gumb ali pa nadaljuj brez njega.
sumo-action = { $action ->
    [up] Gor
    [left] Levo
    [down] Dol
    [right] Desno
   *[dash] Sunek
  }
sumo-space = Presl.
sumo-numpad = Num { $key }
sumo-keys = Tipke in igralni ploščki
sumo-keys-step = { $step ->
    [press] Pritisni novo tipko. Esc obdrži staro.
    [refused] To tipko potrebuje brskalnik. Pritisni drugo.
   *[choose] Izberi tipko, ki jo želiš zamenjati.
  }
sumo-keys-test = Preizkus: vsi hkrati držite svoje tipke. Tipkovnice nekatere kombinacije izpustijo, zato zamenjaj tipko, ki ne zasveti.
sumo-keys-now = Zdaj zaznane: { $keys }
sumo-keys-most = Največ hkrati: { $count } ({ $keys })
sumo-keys-pads = Za vstop pritisni gumb na ploščku, tudi sredi igre. S palico ali smernimi gumbi vodiš, A je sunek, Start pa premor.

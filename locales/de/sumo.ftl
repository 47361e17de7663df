sumo-rule-1 = Steuere deinen Blob mit dem Finger, mit Tasten oder Gamepad.
sumo-rule-2 = Schubs die anderen aus dem Ring. Anlauf oder Sprint gibt mehr Wucht.
sumo-rule-3 = Wer übrig bleibt, punktet. Beeil dich: Der Ring schrumpft!
sumo-setting-players = Personen
sumo-setting-computers = Computer-Blobs
sumo-setting-level = Computer
sumo-setting-level-easy = Leicht
sumo-setting-level-normal = Normal
sumo-setting-level-hard = Schwer
sumo-setting-dash = Sprint
sumo-setting-first_to = Punkte zum Sieg
sumo-setting-shrink_after = Sekunden, bis der Ring schrumpft
sumo-room = In den Ring passen 2 bis 4 Blobs, also spielt der Computer { $count ->
    [0] keinen
    [one] einen
   *[other] { $count }
  }.
sumo-you = Du
sumo-computer = Computer
sumo-gamepad = Gamepad
sumo-touch = Finger
sumo-out = Raus
sumo-round = Runde
sumo-ready = Runde { $round }
sumo-go = Los!
sumo-warning = Der Ring schrumpft in { $seconds }
sumo-shrinking = Der Ring schrumpft!
sumo-scores = Punkt für { $name }!
sumo-draw = Platsch! Unentschieden
sumo-wins = { $name } gewinnt!
sumo-points = Punkte: { $score } von { $most }
sumo-pad-lost = Das Gamepad von { $name } ist weg. Schließ es an und drück einen Knopf, oder spiel ohne weiter.
sumo-action = { $action ->
    [up] Hoch
    [left] Links
    [down] Runter
    [right] Rechts
   *[dash] Sprint
  }
sumo-space = Leer
sumo-numpad = Num { $key }
sumo-keys = Tasten und Gamepads
sumo-keys-step = { $step ->
    [press] Drück die neue Taste. Esc behält die alte.
    [refused] Diese Taste braucht der Browser. Nimm eine andere.
   *[choose] Wähle eine Taste, um sie zu ändern.
  }
sumo-keys-test = Test: Alle halten ihre Tasten gleichzeitig. Tastaturen verschlucken manche Kombinationen. Ändere eine Taste, die nicht aufleuchtet.
sumo-keys-now = Kommt gerade an: { $keys }
sumo-keys-most = Die meisten zugleich: { $count } ({ $keys })
sumo-keys-pads = Drück einen Knopf am Gamepad, um einzusteigen, auch mitten im Spiel. Stick oder Steuerkreuz lenkt, A sprintet, Start pausiert.

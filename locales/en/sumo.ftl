sumo-rule-1 = Steer your blob: drag a finger, or use keys or a gamepad.
sumo-rule-2 = Shove the others off the ring. A run-up or a dash hits harder.
sumo-rule-3 = The last one standing scores. Be quick: the ring shrinks!
sumo-setting-players = People
sumo-setting-computers = Computer blobs
sumo-setting-level = Computer
sumo-setting-level-easy = Easy
sumo-setting-level-normal = Normal
sumo-setting-level-hard = Hard
sumo-setting-dash = Dash
sumo-setting-first_to = Points to win
sumo-setting-shrink_after = Seconds until the ring shrinks
sumo-room = The ring takes 2 to 4 blobs, so the computer plays { $count ->
    [0] none
   *[other] { $count }
  }.
sumo-you = You
sumo-computer = Computer
sumo-gamepad = Gamepad
sumo-touch = Finger
sumo-out = Out
sumo-round = Round
sumo-ready = Round { $round }
sumo-go = Shove!
sumo-warning = The ring shrinks in { $seconds }
sumo-shrinking = The ring is shrinking!
sumo-scores = { $name } scores!
sumo-draw = Splash! It’s a draw
sumo-wins = { $name } wins!
sumo-points = Points: { $score } of { $most }
sumo-pad-lost = { $name }’s gamepad is gone. Plug it in and press a button, or go on without it.
sumo-action = { $action ->
    [up] Up
    [left] Left
    [down] Down
    [right] Right
   *[dash] Dash
  }
sumo-space = Space
sumo-numpad = Num { $key }
sumo-keys = Keys and gamepads
sumo-keys-step = { $step ->
    [press] Press the new key. Esc keeps the old one.
    [refused] The browser needs that key. Press another.
   *[choose] Choose a key to change it.
  }
sumo-keys-test = Test: everyone holds their keys at once. Keyboards drop some combinations, so change a key that does not light up.
sumo-keys-now = Arriving now: { $keys }
sumo-keys-most = Most at once: { $count } ({ $keys })
sumo-keys-pads = Press a button on a gamepad to join, even mid-game. The stick or d-pad steers, A dashes, and Start pauses.

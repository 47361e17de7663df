battleships-rule-1 = Hide your five ships.
battleships-rule-2 = Take turns to fire at a square.
battleships-rule-3 = Sink the other fleet first.
battleships-intro = Two fleets lie hidden in the fog. Place your five ships, call your shots, and sink theirs before they sink yours.
battleships-input = Ships may touch. Place one by its top or left end, as B2 across or B2 down, or by both ends, as B2 B5. UNDO takes one back, RANDOM places the rest and READY confirms. To fire, type a square, such as B7. 🌊 water, 🚢 ship, 💥 hit, ❌ miss.
battleships-symbols = 🌊 water, 🚢 ship, 💥 hit, ❌ miss

battleships-setting-opener = Who fires first
battleships-setting-opener-computer = Computer
battleships-setting-opener-player = Player 1
battleships-setting-opener-random = Coin toss

battleships-word-across = across, horizontal, right, h
battleships-word-down = down, vertical, v
battleships-word-random = random, shuffle
battleships-word-undo = undo
battleships-word-ready = ready, done, ok

battleships-ship = { $ship ->
    [0] battleship
    [1] cruiser
    [2] submarine
    [3] destroyer
   *[4] patrol boat
  }

## Placing

battleships-place-next = Place your { battleships-ship }, { $length } squares long.
battleships-how-to-place = Type B2 across, B2 down, or both ends, as { $length ->
    [4] B2 B5
    [3] B2 B4
   *[2] B2 B3
  }; or RANDOM, or UNDO.
battleships-all-placed = All five ships are placed. Type READY, or UNDO, or RANDOM for a new fleet.
battleships-is-placing = { $name } is placing ships.
battleships-out-of-order = Place the { battleships-ship } next: its index is { $ship }.
battleships-off-the-board = A ship of { $length } from { $cell } runs off the board. Start further up or left.
battleships-overlap = Another ship lies on { $cell }. Ships may touch, but not overlap.
battleships-not-straight = A ship is straight: give two ends in one row or one column.
battleships-wrong-length = The { battleships-ship } is { $length } squares long, and those ends make { $span }.
battleships-nothing-to-undo = There is no ship to take back. Place one first.
battleships-incomplete = Place { $count ->
    [one] one more ship
   *[other] { $count } more ships
  } first, or type RANDOM.
battleships-fleet-fixed = Your fleet is confirmed, and cannot move any more.

## Firing

battleships-boards = Left: { $left }’s fleet. Right: { $right }’s fleet.
battleships-too-early = Nobody fires until both fleets are ready.
battleships-fired-before = You have fired at { $cell } before. Pick another square.
battleships-missed = { $name } fired at { $cell } and missed.
battleships-hit = { $name } fired at { $cell } and hit!
battleships-sank = { $name } fired at { $cell } and sank the { battleships-ship }!
battleships-sank-between = { $name } fired at { $cell } and sank the { battleships-ship }, { $from } to { $to }!
battleships-fleet-left = { $name } has { $count ->
    [0] no ships afloat.
    [one] one ship afloat: { $lengths }.
   *[other] { $count } ships afloat: { $lengths }.
  }
battleships-type-a-shot = Your shot, { $name }. Type a square, such as B7.
battleships-to-fire = { $name } to fire.
battleships-stopped = The battle was called off.

## The board

battleships-hide = Hide your fleet
battleships-hide-named = { $name }, hide your fleet
battleships-arrange = Drag a ship, or tap it and then the water.
battleships-rotate = Rotate
battleships-shuffle = Shuffle
battleships-ready = Ready
battleships-hiding = Fleets are taking their places
battleships-waiting = Waiting for { $name }’s fleet
battleships-your-fleet = Your fleet
battleships-fleet-of = { $name }’s fleet
battleships-enlarge = Enlarge: { $fleet }
battleships-pick-target = Pick a square to fire at.
battleships-tap-again = Tap again to fire
battleships-stamp = { $result ->
    [miss] Miss
    [hit] Hit!
   *[sunk] Sunk!
  }
battleships-cell = { $state ->
    [ship] { battleships-ship }
    [selected] { battleships-ship }, selected
    [sunk] sunk { battleships-ship }
    [hit] hit
    [miss] miss
   *[water] water
  }
battleships-afloat = { $count ->
    [one] { $count } ship afloat
   *[other] { $count } ships afloat
  }

life-rule-1 = Sow some cells, or take a pattern. Then let time run.
life-rule-2 = A cell lives on with two or three neighbours, or it dies.
life-rule-3 = An empty square with three neighbours comes alive.
life-input = Type squares to bring them to life, such as B2 B3 B4; “off B2” empties one. Type a pattern’s name, such as “glider”, or “random” or “clear”. “step” or an empty line is one generation, and “step 10” is ten.
life-symbols = ⬜ dead, ⬛ alive

life-setting-size = Board
life-setting-size-5x5 = 5×5
life-setting-size-10x10 = 10×10
life-setting-size-20x20 = 20×20
life-setting-wrap = Edges wrap around

life-word-step = step, next
life-word-on = on
life-word-off = off
life-word-random = random
life-word-clear = clear

# Also the word to type for each.
life-pattern = { $name ->
    [block] Block
    [blinker] Blinker
    [toad] Toad
    [beacon] Beacon
    [glider] Glider
    [pentomino] Pentomino
    [spaceship] Spaceship
    [acorn] Acorn
    [pulsar] Pulsar
   *[pentadecathlon] Pentadecathlon
  }

## Refusals

life-unreadable = Type squares such as B2 B3, “step”, “step 10”, “random”, “clear”, or a pattern: { $patterns }.
life-step-range = Step from 1 to { $most } generations at a time.
life-cell-count = Name from 1 to { $most } squares.
life-too-big = { $pattern } needs a board of { $side }×{ $side }. Pick another pattern, or a larger board in the settings.
life-nothing-alive = Nothing is alive. Sow some cells first, or take a pattern.
life-nothing-changes = It has settled, and no step will change it. Change a cell, or take a pattern.

## Play

life-list = { $list }, { $item }
life-counts = Generation { $generation }. Alive: { $alive }. Longest run: { $longest }.
life-died = It died out in generation { $generation }.
life-settled = { $since ->
    [0] It is settled: nothing changes.
   *[other] It settled in generation { $since }.
  }
life-repeats = It repeats every { $period ->
    [one] generation
   *[other] { $period } generations
  }.
life-prompt-sow = Type squares such as B2 B3 B4, “random”, or a pattern: { $patterns }.
life-prompt-step = Type “step” or “step 10”, or squares to change them.
life-finished = Longest run: { $longest ->
    [one] 1 generation
   *[other] { $longest } generations
  }

## The board

life-generation = Generation
life-alive = Alive
life-longest = Longest
life-status = { $state ->
    [empty] Tap or drag to sow cells
    [running] How long will it last?
   *[ready] Run it, or sow some more
  }
life-run = Run
life-stop = Stop
life-step = Step
life-patterns = Patterns
life-random = Random
life-clear = Clear
life-cell = { $state ->
    [alive] alive
   *[dead] empty
  }

dungeon-rule-1 = Grab gold, and find the door before your torch dies.
dungeon-rule-2 = Monsters guard the best things. Attack, flee or drink.
dungeon-rule-3 = On Hard they hide and kill. Numbers warn you of them.
dungeon-input = Type up, down, left or right, or w, s, a or d. In a fight: attack or flee. At any time: drink. At a door that leads on: deeper or leave.
dungeon-symbols = ⬜ floor, ⬛ fog, 🧙 you, 👾 monster, 💎 treasure, 🚪 exit, 🧱 wall, 🧪 potion, 🔪 sword, 🔰 shield, ❓ unknown

dungeon-setting-difficulty = Difficulty
dungeon-setting-difficulty-easy = Easy
dungeon-setting-difficulty-normal = Normal
dungeon-setting-difficulty-hard = Hard
dungeon-setting-deeper = The door leads deeper

## Typed words

dungeon-word-attack = attack, fight, hit
dungeon-word-flee = flee, run, f
dungeon-word-drink = drink, potion, p
dungeon-word-descend = deeper, descend
dungeon-word-leave = leave

## Refusals

dungeon-wall = A wall is in the way. Try another direction.
dungeon-in-fight = You are in a fight. Attack, flee or drink.
dungeon-no-fight = You are not in a fight. Step at a monster to start one.
dungeon-no-door = Find the door and stand in it first.
dungeon-no-potion = You have no potion.
dungeon-unhurt = You are unhurt. Save the potion for later.

## Parts of other messages

dungeon-species = { $species ->
    [slime] slime
    [goblin] goblin
    [troll] troll
    [dragon] dragon
   *[wraith] wraith
  }
dungeon-thing = { $thing ->
    [wall] wall
    [door] the door
    [treasure] treasure
    [potion] a potion
    [sword] a sword
    [shield] a shield
   *[floor] floor
  }

## What happens

dungeon-walked = You walk { $direction ->
    [up] up
    [down] down
    [left] left
   *[right] right
  }.
dungeon-torch-died = Your torch dies! Each step now costs 1 health.
dungeon-stumbled = You stumble in the dark and lose 1 health.
dungeon-found = { $thing ->
    [potion] A potion! It heals up to 5.
    [sword] A sword! Your attacks do 2 more.
    [shield] A shield! Blows do 1 less.
   *[treasure] Treasure, worth { $gold } gold!
  }
dungeon-met = The { dungeon-species } rears up. It strikes unless you finish it first.
dungeon-struck = You roll { $roll } and hit for { $damage }.
dungeon-beat = The { dungeon-species } falls and drops { $gold } gold!
dungeon-hurt = { $damage ->
    [0] Your shield stops the { dungeon-species }.
   *[other] The { dungeon-species } hits you for { $damage }.
  }
dungeon-fled = You roll { $roll } and break away.
dungeon-drank = You drink, and gain { $healed } health.
dungeon-descended = You rest, light a new torch and go down to floor { $depth }.

## What is around

dungeon-warning = { $count ->
    [one] A wraith is one step away!
   *[other] { $count } wraiths are one step away!
  }
dungeon-guard = a { dungeon-species } guarding { dungeon-thing }, with { $health } health and blows of { $weakest } to { $strongest }
dungeon-wraith = a wraith, and certain death
dungeon-risky = { dungeon-thing }, where a wraith may hide

## Endings

dungeon-escaped = You escaped with { $gold } gold!
dungeon-slain = You fell in battle.
dungeon-caught = A wraith got you.
dungeon-lost = You were lost in the dark.
dungeon-gave-up = You gave up the quest.

## The text face

dungeon-legend = 🧙 you  👾 monster  💎 treasure  🚪 exit  🧪 potion  { $difficulty ->
    [hard] ❓ risky
   *[other] 🔪 sword  🔰 shield
  }  🧱 wall  ⬛ fog
dungeon-standing = Health { $health }/{ $max }. Torch { $torch }. Gold { $gold }/{ $hoard }. { $floors ->
    [1] Explored { $explored }%.
   *[other] Floor { $depth }/{ $floors }, { $explored }% explored.
  }
dungeon-pack = Pack: { $potions ->
    [0] no potions
    [one] 1 potion
   *[other] { $potions } potions
  }{ $sword ->
    [0] {""}
   *[other] , sword +{ $sword }
  }{ $shield ->
    [0] {""}
   *[other] , shield +{ $shield }
  }.
dungeon-ahead = { $direction ->
    [up] Above
    [down] Below
    [left] To the left
   *[right] To the right
  }: { $what }.
dungeon-prompt = Type up, down, left or right (w, s, a, d), or drink.
dungeon-prompt-fight = Its next blow does { $blow }. Type attack, flee or drink.
dungeon-prompt-door = Type deeper to go down, or leave to keep your gold. You can also walk back.

## The board

dungeon-health = Health
dungeon-torch = Torch
dungeon-gold = Gold
dungeon-floor = Floor
dungeon-explored = Seen
dungeon-percent = { $percent }%
dungeon-fog = fog
dungeon-you = you
dungeon-counted = { $what }, warning { $count }
dungeon-begin = Tap a lit square, swipe, or use the arrow keys.
dungeon-advice = Each step burns your torch. Gold counts only if you get out.
dungeon-advice-door = Below is more gold, and more danger. Fall there and you lose it all.
dungeon-advice-hard = Numbers count the wraiths one step away. You never have to guess.
dungeon-seek = Find the door
dungeon-door-seen = More gold, or the door?
dungeon-dark = Hurry! It is dark
dungeon-at-door = Deeper, or out?
dungeon-threat = The { dungeon-species } will hit for { $blow }
dungeon-attack = Attack
dungeon-attack-note = { $roll ->
    [1] sure to win
    [6] wins on a 6
    [7] wounds it
   *[other] wins on { $roll }+
  }
dungeon-flee = Flee
dungeon-flee-note = safe on 3+
dungeon-drink = Drink
dungeon-drink-note = { $potions ->
    [0] no potions
    [one] 1 potion
   *[other] { $potions } potions
  }
dungeon-descend = Go deeper
dungeon-descend-note = harder, richer
dungeon-leave = Leave
dungeon-leave-note = keep { $gold } gold
dungeon-sword = Sword
dungeon-shield = Shield

story-rule-1 = Someone has been killed. Follow the clues and name the culprit.
story-rule-2 = Pick a choice, or type what you do. Skills and a hidden die decide.
story-rule-3 = People remember what you did, and time does not wait.
story-input = Type a letter from A to G, or what you do in your own words. MORE lists other actions. COMMAND BOARD opens CHARACTER, MISSIONS, LORE, RELATIONS, WORLD, DISCOVERIES and SETTINGS, and RETURN leaves it.
story-symbols = A to G choices

story-setting-language = Language of the story (needs a language model)

## Typed words. The first spelling of each must be the one that the other messages name.

story-word-board = command board, board, commands
story-word-character = character, inventory, skills
story-word-missions = missions, quests
story-word-lore = lore
story-word-relations = relations, reputation
story-word-world = world, map
story-word-discoveries = discoveries, clues, case
story-word-settings = settings, statistics
story-word-more = more
story-word-return = return, back
story-word-save = save
story-word-rewind = rewind
story-word-skip = skip
story-word-begin = begin, start
story-word-easy = easy
story-word-normal = normal
story-word-hard = hard

## The opening questions

story-english-only = Without a language model, the story itself is told in English only.
story-question = { $question ->
    [genre] What kind of story?
    [tone] In what tone?
    [themes] What should it be about, for you?
    [avoid] Anything to leave out?
    [name] What is your character called?
   *[calling] What are you good at?
  }
story-question-note = { $question ->
    [genre] Any other genre that you type needs a language model.
    [tone] It colours the telling, and sets how many disasters strike.
    [themes] This is your own stake in the story. You may type several.
    [avoid] You may type several. Every story has a killing, and danger.
    [name] Keep your own name, or type another.
   *[calling] This sets your best skills and your kit.
  }
story-question-count = Question { $number } of { $count }
story-question-input = Type a letter or your own answer. SKIP passes this question, and BEGIN passes them all.
story-genre = { $genre ->
    [fantasy] Fantasy
    [space] Science fiction
    [noir] Noir mystery
   *[horror] Gothic horror
  }
story-tone = { $tone ->
    [light] Light and wry
    [grim] Grim
   *[earnest] Earnest
  }
story-theme = { $theme ->
    [revenge] Revenge
    [redemption] Redemption
    [love] Lost love
   *[loyalty] Loyalty
  }
story-avoid = { $topic ->
    [blood] Blood and gore
    [romance] Romance
    [drink] Alcohol
   *[vermin] Rats and spiders
  }
story-avoid-nothing = Nothing
story-avoid-all = All of these
# A kind of character, and its two best skills.
story-calling = { $calling ->
    [fighter] Fighter: Might and Craft
    [rogue] Rogue: Stealth and Charm
    [scholar] Scholar: Learning and Craft
   *[sleuth] Sleuth: Insight and Charm
  }
# $wish is what the player typed in answer to an opening question.
story-wish-unmet = “{ $wish }” is noted for a language model. If there is none, the built-in story goes on without it.
story-skip = Skip
story-begin = Just begin
story-own-answer = Or type your own

## A turn

# Text of the story itself. Leave as it is.
story-prose = { $text }
# A choice and the letter or number that picks it. Leave as it is.
story-choice = { $key }) { $label }
# A choice that needs a roll of the die. $skill and $odds are the two messages below.
story-choice-check = { $key }) { $label } [{ $skill }, { $odds }]
story-skill = { $skill ->
    [might] Might
    [stealth] Stealth
    [charm] Charm
    [insight] Insight
    [learning] Learning
   *[craft] Craft
  }
story-odds = { $odds ->
    [good] good odds
    [poor] long odds
   *[even] fair odds
  }
story-status = { $name } | { $place } | Day { $day } of { $days } | Health { $health }/{ $most } | Money { $money }
# An active mission. $place is where to go next.
story-mission-line = Mission: { $title } ({ $place })
story-mission-line-due = Mission: { $title } ({ $place }, by day { $day })
story-turn-input = Type a letter, or what you do. Also: MORE, COMMAND BOARD.
story-thinking = The narrator is writing…
story-own-action = Or type what you do
# How a typed action was understood.
story-read-as = Read as: { $label }
story-unread = That matches nothing you can do here, and no time has passed. Try a verb and a name, such as “talk to”, “go to” or “search”, in English.
story-day = Day
story-health = Health
story-money = Money
story-by-day = by day { $day }
story-scene = The story
story-map = Map

## What a turn changed

# One line of changes in the text hub. Leave as it is.
story-change = * { $change }
story-checked = { $skill }: { $grade ->
    [disaster] disaster
    [failure] failure
    [narrow] success at a cost
    [triumph] triumph
   *[success] success
  }
story-skill-grew = { $skill } is now { $value }
# $knack is story-knack.
story-knack-gained = Unlocked: { $knack }
story-knack = { $skill ->
    [might] force a secret out of a suspect
    [stealth] shadow a suspect
    [charm] make amends
    [insight] test a rumour
    [learning] study a faction's records
   *[craft] make a masterpiece
  }
# $change is a signed number, such as +2 or -1.
story-health-changed = Health { $change }
story-money-changed = Money { $change }
story-standing-changed = { $faction } { $change }
story-item-gained = Gained: { $item }
story-item-lost = Gone: { $item }
story-remembers = { $name } will remember that
story-lore-found = New lore: { $title }
story-lore-exposed = Proved false: { $title }
story-mission-changed = { $state ->
    [done] Mission complete
    [failed] Mission failed
    [reopened] Another way opens
   *[active] New mission
  }: { $title }
story-died = { $name } is dead
story-saved = Save point set
story-rewound = Back at the save point

## The command board

story-board = Command board
story-page = { $page ->
    [character] Character
    [missions] Missions
    [lore] Lore
    [relations] Relations
    [world] World
    [discoveries] Discoveries
    [settings] Settings
   *[more] More actions
  }
story-board-input = Type CHARACTER, MISSIONS, LORE, RELATIONS, WORLD, DISCOVERIES or SETTINGS. RETURN goes back to the story.
story-settings-input = Type EASY, NORMAL or HARD. SAVE sets the save point, and REWIND goes back to it.
story-return = Return
# Layout of the board in the text hub. Leave these four as they are.
story-heading = == { $title } ==
story-entry = - { $name }
story-entry-tagged = - { $name } ({ $tag })
story-entry-detail = { "  " }{ $detail }
story-section = { $section ->
    [skills] Skills
    [pack] Kit
    [ties] Ties
    [active] Under way
    [closed] Finished
    [lore] What you have learned
    [factions] Factions
    [people] People
    [places] Places
    [events] Events
    [clues] Evidence
    [suspects] Suspects
    [deeds] Your decisions
    [missed] What you missed
   *[statistics] Statistics
  }
story-nothing-yet = Nothing yet.
story-out-of = { $count } of { $total }
# $knack is story-knack, which this skill allows from the value $at.
story-knack-at = From { $at }: { $knack }
story-item-use = { $kind ->
    [tonic] Restores { $amount } health.
    [gear] Adds { $amount } to checks of { $skill }.
    [masterpiece] Adds { $amount } to every check.
   *[part] A material. One of each kind makes a remedy.
  }
story-mission-kind = { $kind ->
    [main] main mission
    [hidden] hidden mission
   *[side] side mission
  }
story-mission-state = { $state ->
    [done] complete
   *[failed] failed
  }
story-mission-next = Next: { $place }.
story-mission-next-due = Next: { $place }, by day { $day }.
story-false = proved false
# A faction's opinion of the player, from -100 to 100.
story-band = { $band ->
    [hostile] hostile
    [wary] wary
    [friendly] friendly
    [allied] allied
   *[neutral] neutral
  }, { $value }
# A character's attitude to the player. The character may be a man or a woman.
story-attitude = { $attitude ->
    [dead] no longer alive
    [grudge] bears a grudge
    [trust] trusts you
   *[none] undecided
  }
story-held-by = Held by: { $faction }
story-you-are-here = you are here
story-unvisited = not yet visited
story-on-day = day { $day }
# How a suspect compares with the evidence found so far.
story-fit = { $fit ->
    [fits] fits the evidence
    [cleared] ruled out
   *[unknown] too little known
  }
story-statistic = { $statistic ->
    [turns] Turns
    [checks] Checks passed
    [missions] Missions complete
    [lore] Lore found
    [places] Places visited
   *[rewinds] Rewinds
  }
story-difficulty = Difficulty
story-level = { $level ->
    [easy] Easy
    [hard] Hard
   *[normal] Normal
  }
story-save-point = Save point
story-save = Save here
story-rewind = Rewind
story-credit = The design follows Andraž Đurič's Story Engine (CC BY 4.0).

## Endings

story-ending = The end: { $title }
story-defeat = { $ending ->
    [fallen] Defeat: your health ran out.
    [late] Defeat: the last day passed with no culprit named.
   *[wrong] Defeat: you accused an innocent person.
  }
story-after-defeat = { $option ->
    [again] Play the same world again
    [rewind] Rewind to the save point
    [new] Start a new story
   *[reveal] End here, and read the lore you missed
  }
story-stopped = The story is left unfinished.

## Refusals

story-no-such-choice = There is no such choice. Pick one from A to { $last }.
story-say-length = Type what you do in 1 to { $most } characters.
story-name-length = A name has 1 to { $most } characters.
story-not-begun = The story has not begun. Answer the question, or type BEGIN.
story-already-begun = The story has already begun.
story-board-closed = The command board is not open.
story-cannot-save = A lost story cannot be saved. Rewind, or pick another choice.

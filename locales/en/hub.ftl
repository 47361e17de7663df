# The text hub, in a terminal and in the browser's text mode.

## Words that players type: their spellings, with commas between. English always works too.

hub-word-menu = menu
hub-word-restart = restart
hub-word-help = help, ?
hub-word-quit = quit, exit
hub-word-finish = finish
hub-word-language = language
hub-word-level = level
hub-word-players = players
hub-word-set = set
hub-word-yes = yes, y
hub-word-no = no, n
hub-word-x = x
hub-word-computer = 1, computer, against the computer
hub-word-pass = 2, pass, pass and play, friend

## The first questions

# This language's own name, and all that it may be called.
hub-language = English
hub-language-spellings = english, englisch, anglais, inglés, ingles, angleščina
hub-language-ask = Language? { $known }. Enter keeps { $default }.
hub-language-unknown = Type the name or code of a language that Parlor speaks: { $known }.
hub-language-chosen = We will play in English.
hub-language-in-use = Language: English.
hub-name-ask = What is your name?
hub-name-ask-again = What is your name? Enter keeps { $name }.
hub-hello = Hello, { $name }!

## The menu

hub-menu-heading = Games
hub-menu-saved = { $game } (saved)
hub-menu-exit = Exit
hub-menu-in-browser = These need more than text. Find them on Parlor’s home page, in a browser: { $games }.
hub-menu-ask = Type a game’s number or name, or X to exit.
hub-game-unknown = There is no game “{ $game }”. Give a number or a name from the list of games.
hub-needs-browser = { $game } needs more than text. Find it on Parlor’s home page, in a browser. Running “parlor” prints the link.
hub-no-game = Pick a game first: type its number or name.

## Commands

hub-commands = At any time: HELP (with the settings), RESTART, FINISH, LANGUAGE, MENU, QUIT.
hub-help-heading = Commands
hub-help-menu = MENU leaves the game, and lists the others.
hub-help-restart = RESTART starts the game afresh.
hub-help-finish = FINISH ends the game now, and shows its secrets.
hub-help-set = SET lists the game’s settings. Changing one starts afresh.
hub-help-language = LANGUAGE and a name or code changes the language.
hub-help-quit = QUIT or EXIT ends Parlor.
hub-quit-ask = Do you want to quit? Type yes or no.
hub-goodbye = Goodbye!
hub-line-too-long = A line has at most { $max } characters.

## Settings

hub-level-easy = easy
hub-level-normal = normal
hub-level-hard = hard
hub-level-unknown = The level must be easy, normal or hard.
hub-players-range = { $max ->
    [1] This game is for one player.
   *[other] Give a number of players from 1 to { $max }, or the others’ names with commas between.
  }
hub-setting-fits-no-game = no game takes { $key }={ $value }. Name the game too, to hear what it allows.
hub-setup-level = The computer (now { $level }): LEVEL easy|normal|hard
hub-setup-players = People at this keyboard: PLAYERS 1..{ $max }, or PLAYERS and the others’ names
hub-setup-setting = { $label } (now { $value }): SET { $key }={ $choices }
hub-setup-none = This game has no settings.
hub-opponent-ask = Type 1 to play against the computer, or 2 to pass and play.

## Playing

hub-pass = Pass to { $name }. Everyone else, look away. Then press Enter.
hub-over = The game is over. Type RESTART to play again, or MENU.
hub-nothing-to-finish = No game is under way. Type RESTART to start one, or MENU.
hub-abandoned = That game was ended.
hub-suspended = { $game } is saved. Pick it again to go on.
hub-resumed = Here is your saved game. RESTART starts a new one.
hub-other-deck = This game keeps its language: { $language }. SET { $key }={ $code } starts one in English.
hub-other-settings = Your saved game has other settings, so a new one takes its place.
hub-commitment = Commitment: { $hash }
hub-seed = Seed: { $seed }

## Saves

hub-set-aside = The save “{ $name }” failed its check. { $reason } It is kept unchanged as “{ $kept }”.
hub-save-unreadable = It cannot be read: { $detail }.
hub-save-format = It has format { $format }, and this Parlor reads format { $newest }.
hub-save-other-game = It is of another game.

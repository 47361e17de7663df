# The web client around the games.

app-name = Parlor
title = { $page } · Parlor
loading = Loading
unreachable = Parlor cannot be reached. Check that you are on the host’s network.
page-not-found = There is nothing at this address.
load-failed = This part did not load. Try again
too-large = That is over the limit of 1 MB. Send less at once.
try-again = Try again
go-home = Home
close = Close
optional = optional
fewer = { $label }: fewer
more = { $label }: more

## Home

have-a-code = Got a code?
room-code = Room code
join = Join
show-as-tv = Use this screen as the TV
pick-a-game = Pick a game
text-mode = Text mode
language = Language
sound = Sound
theme = Theme
theme-name = { $theme ->
    [light] Light
    [dark] Dark
   *[auto] Auto
  }

## Starting and joining

all-games = All games
your-name = Your name
their-name = Their name
player-number = Player { $number }
make-room = Make a room
make-room-note = You get a link and a QR code for your friends. They need no app and no account.
play = Play
play-computer = Play the computer
on-your-own = On your own?
play-bots = Play with bots
play-one-device = Play together on this device
play-in-room = Invite a friend to a room
level = Computer
level-name = { $level ->
    [easy] Easy
    [hard] Hard
   *[normal] Normal
  }
join-room = Join room { $code }
who-is-here = { $who } { $count ->
    [one] is
   *[other] are
  } here.
more-players = { $count } more
just-watch = Just watch
play-here = Play here instead
join-as-new = Join as another player
agent-tab-seated = This tab has a seat in room { $code }. Others can join at { $link }.
reconnecting = Reconnecting…

## The lobby

players = Players ({ $count })
you = you
host = Host
watching = watching
player-tag = { $tag ->
    [bot] bot
    [idle] idle bot
    [agent] agent
    [reconnecting] offline
    [away] away
   *[left] left
  }
seat-more = Seat { $count } more
settings = Settings
change-game = Change game
max-players = Most players
switch-state = { $state ->
    [true] On
   *[false] Off
  }
list-count = { $count ->
    [0] None
    [one] 1 entry
   *[other] { $count } entries
  }
list-built-in = Built-in
lock-room = Lock the room
list-room = Show on the home page
start = Start the game
need-players = Waiting for { $count ->
    [one] one more player
   *[other] { $count } more players
  }…
waiting-for-host = Waiting for { $name } to start…

## Inviting

invite = Invite, or add a TV
scan-or-go = Scan, or go to
qr-code = QR code of the link
room-link = The room’s link
copy = Copy
copied = Link copied.
copy-by-hand = Select the link and copy it.
open-tv = Open the TV view
other-address = Use another address
locked-note = The room is locked, so nobody new can join or watch.
local-only = Only this computer can open this link. For guests, Parlor must listen on your home network, or be started with --public-url.
nobody-joined = Nobody getting in? Guests must be on the same Wi-Fi as the computer that runs Parlor. Its firewall must let Parlor through, and a guest or hotel network may keep devices apart (“client isolation”): a phone’s hotspot gets around that.

## People

manage = Options for { $name }
add-seat = Add a player on this device
add = Add
add-bot = Add a bot
bot-level = Level
add-built-in-bot = Add the built-in bot
model-bots-note = Or a model, which draws any word. Its provider sees the pictures, names and chat.
sit-out = Sit out the next game
hand-over = Move to another device
hand-over-note = Open this on { $name }’s other device. It takes over the seat and its score. The link works once, for 10 minutes.
remove = Remove { $name }
remove-note = { $name } and anyone sharing their device will be out of this room for good.
remove-reason = Tell them why
block-network = Block their network for 10 minutes
block-warning = This blocks everyone on that network from joining, which may be a whole home or school. Those already in the room stay.

## During a game

menu = Menu
room-title = Room { $code }
pause = Pause
go-on = Go on
paused = Paused
paused-note = The host has stopped the clock.
too-few = Waiting for players
too-few-note = The clock is stopped until someone comes back or joins.
end-game = End the game
end-game-note = The game ends for everyone, with the scores as they are.
keep-seat = Home (keep my seat)
leave = Leave the room
leave-note = You give up your seat, and the others play on.
back-note = You are still in the game. The menu has the way out.
you-are-watching = You are watching, without a seat
now-playing = You have a seat. You’re in!
pass-to = Pass to { $name }
pass-note = Everyone else, look away.
pass-ready = I am { $name }
your-turn = Your turn
turn-of = { $name }’s turn
seconds-left = { $seconds ->
    [one] 1 second
   *[other] { $seconds } seconds
  } left
scores = Scores
place = #{ $place }
chat = Chat
chat-here = Say something
send = Send
chat-reach = { $reach ->
    [close] So close!
    [some] only those who know
   *[withheld] only you see this
  }

## Results

you-win = You win!
winners = { $names } { $count ->
    [one] wins
   *[other] win
  }!
draw = It’s a draw
game-ended = The game was ended
points = { $points ->
    [one] 1 point
   *[other] { $points } points
  }
your-place = Your place: { $place } of { $count }
nobody-scored = Nobody scored.
code-hidden = The host has hidden the join code.
show-code = Show it on this screen
muted = muted
next-up = Next up: { $names }
play-again = Play again
to-lobby = Lobby
fair-play = Fair play
fair-play-before = All chance in the next game comes from a secret seed that is already fixed. This is its SHA-256 hash. The seed is shown when the game ends.
commitment = Commitment

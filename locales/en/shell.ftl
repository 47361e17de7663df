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
fewer = { $label }: fewer
more = { $label }: more

## Home

join = Join
language = Language
sound = Sound
theme = Theme

## Starting and joining

your-name = Your name
play = Play
play-computer = Play the computer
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
start = Start the game
need-players = Waiting for { $count ->
    [one] one more player
   *[other] { $count } more players
  }…
waiting-for-host = Waiting for { $name } to start…

## Inviting

scan-or-go = Scan, or go to
qr-code = QR code of the link
locked-note = The room is locked, so nobody new can join or watch.

## People

manage = Options for { $name }
add-seat = Add a player on this device
add-bot = Add a bot
remove = Remove { $name }

## During a game

menu = Menu
pause = Pause
go-on = Go on
paused = Paused
paused-note = The host has stopped the clock.
too-few = Waiting for players
too-few-note = The clock is stopped until someone comes back or joins.
end-game = End the game
back-note = You are still in the game. The menu has the way out.
you-are-watching = You are watching, without a seat
now-playing = You have a seat. You’re in!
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

draw = It’s a draw
points = { $points ->
    [one] 1 point
   *[other] { $points } points
  }
code-hidden = The host has hidden the join code.
muted = muted
fair-play = Fair play
fair-play-before = All chance in the next game comes from a secret seed that is already fixed. This is its SHA-256 hash. The seed is shown when the game ends.
commitment = Commitment

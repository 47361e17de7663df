# The rest of the shell, which a guest does not need on the way into Sketch.

optional = optional
have-a-code = Got a code?
room-code = Room code
show-as-tv = Use this screen as the TV
pick-a-game = Pick a game
text-mode = Text mode
theme-name = { $theme ->
    [light] Light
    [dark] Dark
   *[auto] Auto
  }
all-games = All games
their-name = Their name
player-number = Player { $number }
make-room = Make a room
make-room-note = You get a link and a QR code for your friends. They need no app and no account.
on-your-own = On your own?
play-bots = Play with bots
play-one-device = Play together on this device
play-in-room = Invite a friend to a room
level = Computer
max-players = Most players
lock-room = Lock the room
list-room = Show on the home page
invite = Invite, or add a TV
room-link = The room’s link
copy = Copy
copied = Link copied.
copy-by-hand = Select the link and copy it.
open-tv = Open the TV view
other-address = Use another address
local-only = Only this computer can open this link. For guests, Parlor must listen on your home network, or be started with --public-url.
nobody-joined = Nobody getting in? Guests must be on the same Wi-Fi as the computer that runs Parlor. Its firewall must let Parlor through, and a guest or hotel network may keep devices apart (“client isolation”): a phone’s hotspot gets around that.
add = Add
bot-level = Level
add-built-in-bot = Add the built-in bot
model-bots-note = Or a model, which draws any word. Its provider sees the pictures, names and chat.
sit-out = Sit out the next game
hand-over = Move to another device
hand-over-note = Open this on { $name }’s other device. It takes over the seat and its score. The link works once, for 10 minutes.
remove-note = { $name } and anyone sharing their device will be out of this room for good.
remove-reason = Tell them why
block-network = Block their network for 10 minutes
block-warning = This blocks everyone on that network from joining, which may be a whole home or school. Those already in the room stay.
room-title = Room { $code }
end-game-note = The game ends for everyone, with the scores as they are.
keep-seat = Home (keep my seat)
leave = Leave the room
leave-note = You give up your seat, and the others play on.
pass-to = Pass to { $name }
pass-note = Everyone else, look away.
pass-ready = I am { $name }
you-win = You win!
winners = { $names } { $count ->
    [one] wins
   *[other] win
  }!
game-ended = The game was ended
your-place = Your place: { $place } of { $count }
nobody-scored = Nobody scored.
show-code = Show it on this screen
next-up = Next up: { $names }
play-again = Play again
one-seat-a-device = { $kind ->
    [party] In this game the people on one device answer together, and all get its points for the night.
   *[other] In this game each device seats one player. The others need a phone of their own.
  }
to-lobby = Lobby

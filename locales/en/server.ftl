# What the server says, in the language of whoever it is talking to.

computer-name = Computer

## Notices in the chat

notice-joined = { $name } joined
notice-left = { $name } left
notice-removed = { $name } was removed by the host
notice-host = { $name } is now the host
notice-seat-moved = { $name } moved to another device
notice-stopped = The host ended the game

## Getting in

room-not-found = There is no room with that code. Check it, or ask for a new link: rooms end after everyone has gone.
room-locked = The host has locked this room. Ask them to unlock it.
room-full = This room is full: it has { $limit } seats. You can still watch.
room-closed = This room has ended.
room-damaged = This room could not be opened, and has been set aside unchanged. Make a new room; the server’s log has the cause.
room-blocked = The host has blocked your network from this room. Try again in { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
  }.
removed = The host removed you from this room.
removed-because = The host removed you from this room: “{ $reason }”
replaced = You are now playing in another tab or window.
seat-moved = Your seat has moved to your other device.
left = You have left the room.
token-invalid = This device has no seat in the room. Join it again.
ticket-invalid = This link to a seat has been used, or has expired. Ask the host for a new one.
name-blank = Type a name that others can see.
name-too-long = A name has at most { $max } characters.

## In a room

host-only = Only the host can do that.
watcher-only = This screen only watches. Join the room to take part.
player-unknown = That player is not in the room.
remove-self = To go, use Leave.
chat-blank = Type something first.
chat-too-long = A message has at most { $max } characters.
game-running = A game is under way. End it first.
game-not-running = No game is under way.
game-paused = The game is paused.
game-changed = That was meant for an earlier game.
game-not-finished = A transcript is there once the game is over.
pass-first = Hand the device on, and tap to go on.
pass-not-due = The device is not due to be passed to that seat.
max-players-range = This game seats from { $min } to { $max } players.
invite-unknown = Pick one of the addresses on offer.
nonce-invalid = A nonce is 2 to 64 hexadecimal digits.
nonce-late = That nonce answers another commitment, or this device has sent one already.

## Drawing

draw-late = That turn is over, so the stroke was dropped.
draw-not-yours = It is not your turn to draw.
draw-repeated = Those strokes have arrived already.
draw-gap = Some strokes before these are missing.
draw-malformed = Those strokes cannot be read: { $detail }.
draw-too-large = The drawing has reached its limit of { $kilobytes } KB. The picture so far is kept.
draw-too-many-fills = The drawing has reached its limit of { $limit } fills. The picture so far is kept.
draw-too-much-ink = The drawing has reached its limit of ink. The picture so far is kept.
canvas-unknown = There is no such picture for you to see.

## Messages

message-malformed = The message cannot be read: { $detail }.
message-too-large = The message is over the limit of { $kilobytes } KB.
message-repeated = That message has been handled already.
protocol-unknown = This server speaks { $protocol }. Reload the page.
socket-expected = This address takes a WebSocket. If there is a proxy in between, it must pass on the upgrade.
route-not-found = There is nothing at this address.
method-not-allowed = This address does not take that method.

## Limits

limit-rooms = Too many rooms were made from your network. Try again in { $seconds } s.
limit-joins = Too many joins or wrong codes came from your network. Try again in { $seconds } s.
limit-chat = You are sending messages too fast. Wait a moment.
limit-commands = You are acting too fast. Wait a moment.
limit-refusals = Too many moves in a row were refused. Wait a moment.
limit-draw = Strokes are arriving too fast.
limit-resync = This device is reloading the room too fast. Wait a moment.
limit-flood = This device sent far too many messages, and was disconnected.
limit-watchers = This room has reached its limit of { $limit } watching screens.
limit-server-full = The server has reached its limit of { $limit } open rooms. Try again later.

## The server itself

server-stopping = The server is restarting.
store-failed = The server could not save, so that did not count. Whoever runs it should check its disk and its log.

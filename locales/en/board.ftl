# What the boards of several games share.

board = Board
board-finish = Finish
board-played = { $name } played { $place }.

party-way = How will you play?
party-one-phone = One phone
party-one-phone-note = Pass it round
party-one-screen = One screen
party-one-screen-note = Teams answer aloud
party-own-phones = Everyone’s phone
party-own-phones-note = With a TV, if you like
party-players = Players
party-done = Done
party-done-count = { $done } of { $count } done
party-next = Next
party-waiting-for-one = Waiting for { $name }…

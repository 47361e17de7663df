# What the boards of several games share.

board = Board
board-finish = Finish
board-played = { $name } played { $place }.

party-done = Done
party-done-count = { $done } of { $count } done
party-next = Next
party-waiting-for-one = Waiting for { $name }…

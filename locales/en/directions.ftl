# The four directions in text faces. The server puts these into words.

direction-up = up
direction-down = down
direction-left = left
direction-right = right

## What can be typed. W, A, S and D go by their place on the keyboard, and mean the same in every language.

direction-word-up = up, w, north
direction-word-down = down, s, south
direction-word-left = left, a, west
direction-word-right = right, d, east

text-mode-log = The game so far
text-mode-field = Type here, or HELP
text-mode-again = Press Enter to come back

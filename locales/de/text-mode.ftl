text-mode-log = Bisheriger Spielverlauf
text-mode-field = Eingabe oder HILFE
text-mode-again = Mit Enter kommst du zurück

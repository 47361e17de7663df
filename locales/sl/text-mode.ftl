text-mode-log = Dosedanja igra
text-mode-field = Piši sem ali vpiši POMOČ
text-mode-again = Za vrnitev pritisni Enter

direction-up = gor
direction-down = dol
direction-left = levo
direction-right = desno

direction-word-up = gor, navzgor, sever
direction-word-down = dol, navzdol, jug
direction-word-left = levo, zahod
direction-word-right = desno, vzhod

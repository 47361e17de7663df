direction-up = vers le haut
direction-down = vers le bas
direction-left = à gauche
direction-right = à droite

direction-word-up = haut, nord
direction-word-down = bas, sud
direction-word-left = gauche, ouest
direction-word-right = droite, est

direction-up = hacia arriba
direction-down = hacia abajo
direction-left = a la izquierda
direction-right = a la derecha

direction-word-up = arriba, norte
direction-word-down = abajo, sur
direction-word-left = izquierda, izq, oeste
direction-word-right = derecha, der, este

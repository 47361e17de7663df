direction-up = nach oben
direction-down = nach unten
direction-left = nach links
direction-right = nach rechts

direction-word-up = hoch, oben, rauf, nord, norden
direction-word-down = runter, unten, süd, sued, sud, süden, sueden, suden
direction-word-left = links, westen
direction-word-right = rechts, ost, osten

sudoku-rule-1 = Remplis chaque case avec un chiffre de 1 à 4.
sudoku-rule-2 = Jamais deux fois le même dans une ligne, une colonne ou un carré de 2×2.
sudoku-rule-3 = Il n’y a qu’une solution. Tu sèches ? Demande un indice.
sudoku-input = Tape une case et un chiffre, comme B2 3. « effacer B2 » vide une case, et « indice » explique une étape.
sudoku-symbols = □ vide

sudoku-setting-givens = Chiffres au départ

sudoku-word-erase = effacer, efface, gommer
sudoku-word-hint = indice

sudoku-where = { $kind ->
    [row] dans la ligne { $name }
    [column] dans la colonne { $name }
   *[box] dans le carré { $name ->
        [1] en haut à gauche
        [2] en haut à droite
        [3] en bas à gauche
       *[4] en bas à droite
      }
  }

sudoku-unreadable = Tape une case et un chiffre, comme B2 3, ou « effacer B2 », ou « indice ».
sudoku-no-such-digit = Utilise un chiffre de 1 à 4.
sudoku-is-given = Le chiffre en { $cell } fait partie de la grille de départ : il reste.
sudoku-is-blank = La case { $cell } est déjà vide.
sudoku-is-there = Il y a déjà un { $digit } en { $cell }.
sudoku-clash = Il y a déjà un { $digit } { $where }, en { $cell }.

sudoku-hint-wrong = Le { $digit } en { $cell } ne gêne pas encore, mais il mène à une impasse.
sudoku-hint-erased = Le { $digit } en { $cell } était faux : il est effacé.
sudoku-hint-last-blank = { $digit } en { $cell } : c’est la dernière case vide { $where }, et il ne manque que le { $digit }.
sudoku-hint-only-place = { $digit } en { $cell } : il faut un { $digit } { $where }, et il ne va nulle part ailleurs.
sudoku-hint-only-digit = { $digit } en { $cell } : sa ligne, sa colonne et son carré contiennent déjà les trois autres chiffres.

sudoku-placed = { $digit } inscrit en { $cell }.
sudoku-erased = Case { $cell } effacée.
sudoku-counts = Cases vides : { $blanks }. Indices utilisés : { $hints }.
sudoku-prompt = Tape une case et un chiffre, comme B2 3, ou « indice ».
sudoku-solved = { $hints ->
    [0] Résolu sans indice !
    [one] Résolu avec 1 indice !
   *[other] Résolu avec { $hints } indices !
  }
sudoku-abandoned = La partie a été arrêtée. Voici la solution.

sudoku-blanks = Vides
sudoku-hints = Indices
sudoku-status = Choisis une case, puis un chiffre
sudoku-hint = Indice
sudoku-erase = Effacer
sudoku-cell = { $state ->
    [given] { $digit }, donné
    [wrong] { $digit }, faux
    [written] { $digit }
   *[blank] vide
  }

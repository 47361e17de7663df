connect-four-rule-1 = À tour de rôle, lâchez un jeton dans une colonne.
connect-four-rule-2 = Aligne quatre jetons pour gagner : en ligne, en colonne ou en diagonale.
connect-four-rule-3 = Grille pleine sans alignement : match nul.
connect-four-input = Tape une colonne, de 1 à 7.
connect-four-symbols = ⚪ vide, 🔴 rouge, 🟡 jaune

connect-four-setting-opener = Qui commence
connect-four-setting-opener-computer = Ordi
connect-four-setting-opener-player = Rouges
connect-four-setting-opener-random = Au hasard

connect-four-no-such-column = Indique une colonne de 1 à 7.
connect-four-column-full = La colonne { $column } est pleine. Choisis-en une autre.
connect-four-dropped = { $name } a joué dans la colonne { $column }.
connect-four-line-down = Quatre jetons alignés dans la colonne { $column }.
connect-four-line-across = Quatre jetons alignés à l’horizontale, colonnes { $from } à { $to }.
connect-four-line-diagonal = Quatre jetons alignés en diagonale, colonnes { $from } à { $to }.

connect-four-column = Colonne { $column }, de bas en haut : { $discs }
connect-four-column-empty = Colonne { $column }, vide
connect-four-disc = { $seat ->
    [0] rouge
   *[other] jaune
  }

connect-four-list-no-column = Le coup { $number }, « { $typed } », n’est pas une colonne de 1 à 7.
connect-four-list-full = Le coup { $number } tombe dans la colonne { $column }, qui est pleine.
connect-four-list-after-win = Le coup { $number } arrive après la victoire.

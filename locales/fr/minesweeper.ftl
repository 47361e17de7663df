minesweeper-rule-1 = Creuse toutes les cases qui ne cachent pas de mine.
minesweeper-rule-2 = Un chiffre compte les mines des cases voisines.
minesweeper-rule-3 = Plante un drapeau sur les mines. En creuser une, c’est perdu.
minesweeper-input = Tape une case pour la creuser, comme B2. « drapeau B2 » plante ou retire un drapeau. Tape la case d’un chiffre pour creuser tout autour, une fois ses mines marquées.
minesweeper-symbols = □ cachée, 💣 mine, 🚩 drapeau, ⭐ départ sûr

minesweeper-setting-size = Grille
minesweeper-setting-size-5x5 = 5×5
minesweeper-setting-size-9x9 = 9×9
minesweeper-setting-size-16x16 = 16×16
minesweeper-setting-safe_start = Départ sûr, sans deviner

minesweeper-word-dig = creuser, creuse
minesweeper-word-flag = drapeau, marquer
minesweeper-word-unflag = retirer, enlever

minesweeper-unreadable = Tape une case entre A1 et { $last } pour la creuser, ou « drapeau » et une case.
minesweeper-is-flagged = Il y a un drapeau en { $cell }. Retire-le avant de creuser.
minesweeper-has-flag = Il y a déjà un drapeau en { $cell }.
minesweeper-has-no-flag = Il n’y a pas de drapeau à retirer en { $cell }.
minesweeper-is-open = La case { $cell } est ouverte. Un drapeau se plante sur une case cachée.
minesweeper-nothing-around = Il n’y a plus rien à creuser autour de la case { $cell }.
minesweeper-flags-differ = Pour creuser autour de la case { $cell }, il faut exactement { $number ->
    [one] { $number } drapeau
   *[other] { $number } drapeaux
  } à côté. Il y en a { $flags }.

minesweeper-dug = { $count ->
    [one] { $count } case ouverte
   *[other] { $count } cases ouvertes
  } depuis { $cell }.
minesweeper-flagged = Drapeau planté en { $cell }.
minesweeper-unflagged = Drapeau retiré en { $cell }.
minesweeper-counts = Mines : { $bombs }. Drapeaux : { $flags }. Cases sûres restantes : { $safe }.
minesweeper-prompt-start = La case { $cell } ({ $mark }) est sûre. Commence là, et tu n’auras jamais à deviner.
minesweeper-prompt = Tape une case pour la creuser, ou « drapeau » et une case.
minesweeper-cleared = Toutes les cases sûres sont ouvertes. Tu gagnes !
minesweeper-exploded = Boum ! Il y avait une mine en { $cell }.
minesweeper-abandoned = La partie a été arrêtée. Voici où étaient les mines.

minesweeper-bombs-left = Mines
minesweeper-safe-left = À creuser
minesweeper-tool = Effet d’un appui
minesweeper-tool-dig = Creuser
minesweeper-tool-flag = Drapeau
minesweeper-status = { $state ->
    [start] Commence par l’étoile
    [flag] Marque une mine
   *[dig] Creuse une case sûre
  }
minesweeper-tip-touch = Un appui long plante un drapeau.
minesweeper-tip-small = Un appui vise, un autre creuse. Appui long : drapeau.
minesweeper-tip-mouse = Drapeau : clic droit ou touche F.
minesweeper-cleared-in = Déminé en { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  } !
minesweeper-boom = Boum !
minesweeper-cell = { $state ->
    [start] départ sûr
    [flag] drapeau
    [wrong] drapeau mal placé
    [bomb] mine
    [exploded] mine explosée
   *[hidden] cachée
  }
minesweeper-cell-number = { $number ->
    [0] aucune mine autour
    [one] 1 mine autour
   *[other] { $number } mines autour
  }

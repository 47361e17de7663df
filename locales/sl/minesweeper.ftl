minesweeper-rule-1 = Odkrij vsa polja, ki ne skrivajo mine.
minesweeper-rule-2 = Številka pove, koliko min je na sosednjih poljih.
minesweeper-rule-3 = Najdene mine označi z zastavico. Če kakšno odkriješ, izgubiš.
minesweeper-input = Vpiši polje, ki ga želiš odkriti, npr. B2. »označi B2« postavi ali umakne zastavico. Ko so mine ob številki označene, vpiši njeno polje in odkriješ vsa sosednja.
minesweeper-symbols = □ zakrito, 💣 mina, 🚩 zastavica, ⭐ varen začetek

minesweeper-setting-size = Plošča
minesweeper-setting-size-5x5 = 5×5
minesweeper-setting-size-9x9 = 9×9
minesweeper-setting-size-16x16 = 16×16
minesweeper-setting-safe_start = Varen začetek, brez ugibanja

minesweeper-word-dig = odkrij, odpri, koplji
minesweeper-word-flag = označi, oznaci, zastavica
minesweeper-word-unflag = odznači, odznaci, umakni

minesweeper-unreadable = Vpiši polje od A1 do { $last }, da ga odkriješ, ali »označi« in polje.
minesweeper-is-flagged = Na { $cell } je zastavica. Umakni jo, preden polje odkriješ.
minesweeper-has-flag = Na { $cell } je že zastavica.
minesweeper-has-no-flag = Na { $cell } ni zastavice.
minesweeper-is-open = Polje { $cell } je odkrito. Zastavica gre samo na zakrito polje.
minesweeper-nothing-around = Okoli { $cell } je že vse odkrito.
minesweeper-flags-differ = Za odkrivanje okoli { $cell } { $number ->
    [one] mora biti ob polju natanko { $number } zastavica
    [two] morata biti ob polju natanko { $number } zastavici
    [few] morajo biti ob polju natanko { $number } zastavice
   *[other] mora biti ob polju natanko { $number } zastavic
  }. Zdaj { $flags ->
    [one] je { $flags }
    [two] sta { $flags }
    [few] so { $flags }
   *[other] jih je { $flags }
  }.

minesweeper-dug = Poteza { $cell } odkrije { $count ->
    [one] { $count } polje
    [two] { $count } polji
    [few] { $count } polja
   *[other] { $count } polj
  }.
minesweeper-flagged = Zastavica je na { $cell }.
minesweeper-unflagged = Zastavica s polja { $cell } je umaknjena.
minesweeper-counts = Mine: { $bombs }. Zastavice: { $flags }. Preostala varna polja: { $safe }.
minesweeper-prompt-start = Polje { $cell } ({ $mark }) je varno. Začni tam in nikoli ti ne bo treba ugibati.
minesweeper-prompt = Vpiši polje, da ga odkriješ, ali »označi« in polje.
minesweeper-cleared = Vsa varna polja so odkrita. Zmaga je tvoja!
minesweeper-exploded = Bum! Na { $cell } je bila mina.
minesweeper-abandoned = Igra je prekinjena. Mine so bile tukaj.

minesweeper-bombs-left = Še min
minesweeper-safe-left = Še polj
minesweeper-tool = Kaj naredi dotik
minesweeper-tool-dig = Odkrij
minesweeper-tool-flag = Označi
minesweeper-status = { $state ->
    [start] Začni pri zvezdici
    [flag] Označi mino
   *[dig] Odkrij varno polje
  }
minesweeper-tip-touch = Za zastavico pridrži polje.
minesweeper-tip-small = Tapni za izbiro, znova za odkritje. Pridrži za zastavico.
minesweeper-tip-mouse = Za zastavico: desni klik ali tipka F.
minesweeper-cleared-in = Očiščeno v { $seconds ->
    [one] { $seconds } sekundi
    [two] { $seconds } sekundah
    [few] { $seconds } sekundah
   *[other] { $seconds } sekundah
  }!
minesweeper-boom = Bum!
minesweeper-cell = { $state ->
    [start] varen začetek
    [flag] zastavica
    [wrong] napačna zastavica
    [bomb] mina
    [exploded] sprožena mina
   *[hidden] zakrito
  }
minesweeper-cell-number = { $number ->
    [0] okoli ni min
    [one] okoli je { $number } mina
    [two] okoli sta { $number } mini
    [few] okoli so { $number } mine
   *[other] okoli je { $number } min
  }

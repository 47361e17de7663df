sudoku-rule-1 = V vsako polje vpiši številko od 1 do 4.
sudoku-rule-2 = V vrstici, stolpcu in kvadratu 2×2 se nobena ne sme ponoviti.
sudoku-rule-3 = Rešitev je ena sama. Ne gre? Pot ti pokaže namig.
sudoku-input = Vpiši polje in številko, npr. B2 3. »izbriši B2« izprazni polje, »namig« pa razloži en korak.
sudoku-symbols = □ prazno

sudoku-setting-givens = Danih številk

sudoku-word-erase = izbriši, izbrisi, zbriši, zbrisi, briši, brisi
sudoku-word-hint = namig

sudoku-where = { $kind ->
    [row] v vrstici { $name }
    [column] v stolpcu { $name }
   *[box] v { $name ->
        [1] zgornjem levem
        [2] zgornjem desnem
        [3] spodnjem levem
       *[4] spodnjem desnem
      } kvadratu
  }

sudoku-unreadable = Vpiši polje in številko, npr. B2 3, ali »izbriši B2« ali »namig«.
sudoku-no-such-digit = Uporabi številko od 1 do 4.
sudoku-is-given = Številka na { $cell } je del uganke in ostane.
sudoku-is-blank = Polje { $cell } je že prazno.
sudoku-is-there = Na { $cell } je že številka { $digit }.
sudoku-clash = Številka { $digit } je že { $where }, na { $cell }.

sudoku-hint-wrong = Številka { $digit } na { $cell } še ni z ničimer v sporu, a vodi v slepo ulico.
sudoku-hint-erased = Napačna številka { $digit } na { $cell } je izbrisana.
sudoku-hint-last-blank = Na { $cell } je { $digit }: to je zadnje prazno polje { $where } in manjka samo { $digit }.
sudoku-hint-only-place = Na { $cell } je { $digit }: { $where } mora biti { $digit }, drugam pa ne gre.
sudoku-hint-only-digit = Na { $cell } je { $digit }: druge tri številke so že v isti vrstici, stolpcu ali kvadratu.

sudoku-placed = Na { $cell } je zdaj { $digit }.
sudoku-erased = Polje { $cell } je izbrisano.
sudoku-counts = Prazna polja: { $blanks }. Porabljeni namigi: { $hints }.
sudoku-prompt = Vpiši polje in številko, npr. B2 3, ali »namig«.
sudoku-solved = { $hints ->
    [0] Rešeno brez namigov!
    [1] Rešeno z enim namigom!
    [2] Rešeno z dvema namigoma!
    [one] Rešeno po { $hints } namigu!
   *[other] Rešeno po { $hints } namigih!
  }
sudoku-abandoned = Igra je prekinjena. To je rešitev.

sudoku-blanks = Prazna
sudoku-hints = Namigi
sudoku-status = Izberi polje, nato številko
sudoku-hint = Namig
sudoku-erase = Izbriši
sudoku-cell = { $state ->
    [given] { $digit }, dano
    [wrong] { $digit }, napačno
    [written] { $digit }
   *[blank] prazno
  }

sudoku-rule-1 = Füll jedes Feld mit einer Ziffer von 1 bis 4.
sudoku-rule-2 = Keine Ziffer doppelt in einer Zeile, einer Spalte oder einem 2×2-Block.
sudoku-rule-3 = Es gibt genau eine Lösung. Du steckst fest? Ein Tipp hilft weiter.
sudoku-input = Gib ein Feld und eine Ziffer ein, etwa B2 3. „löschen B2“ leert ein Feld, und „tipp“ erklärt einen Schritt.
sudoku-symbols = □ leer

sudoku-setting-givens = Vorgegebene Ziffern

sudoku-word-erase = löschen, loeschen, loschen, lösche, loesche, losche, leeren
sudoku-word-hint = tipp, hinweis

sudoku-where = { $kind ->
    [row] in Zeile { $name }
    [column] in Spalte { $name }
   *[box] im Block { $name ->
        [1] oben links
        [2] oben rechts
        [3] unten links
       *[4] unten rechts
      }
  }

sudoku-unreadable = Gib ein Feld und eine Ziffer ein, etwa B2 3, oder „löschen B2“ oder „tipp“.
sudoku-no-such-digit = Nimm eine Ziffer von 1 bis 4.
sudoku-is-given = Die Ziffer auf { $cell } ist vorgegeben und bleibt.
sudoku-is-blank = { $cell } ist schon leer.
sudoku-is-there = Auf { $cell } steht schon eine { $digit }.
sudoku-clash = Es gibt { $where } schon eine { $digit }, auf { $cell }.

sudoku-hint-wrong = Die { $digit } auf { $cell } stört noch nirgends, führt aber in eine Sackgasse.
sudoku-hint-erased = Die falsche { $digit } auf { $cell } ist gelöscht.
sudoku-hint-last-blank = { $cell } ist { $digit }: Es ist das letzte leere Feld { $where }, und nur die { $digit } fehlt noch.
sudoku-hint-only-place = { $cell } ist { $digit }: Es muss { $where } eine { $digit } geben, und sie passt nirgends sonst.
sudoku-hint-only-digit = { $cell } ist { $digit }: Zeile, Spalte und Block enthalten schon die drei anderen Ziffern.

sudoku-placed = { $digit } auf { $cell } eingetragen.
sudoku-erased = { $cell } gelöscht.
sudoku-counts = Leere Felder: { $blanks }. Genutzte Tipps: { $hints }.
sudoku-prompt = Gib ein Feld und eine Ziffer ein, etwa B2 3, oder „tipp“.
sudoku-solved = { $hints ->
    [0] Ganz ohne Tipp gelöst!
    [one] Mit einem Tipp gelöst!
   *[other] Mit { $hints } Tipps gelöst!
  }
sudoku-abandoned = Das Spiel wurde beendet. Das ist die Lösung.

sudoku-blanks = Leer
sudoku-hints = Tipps
sudoku-status = Wähl ein Feld, dann eine Ziffer
sudoku-hint = Tipp
sudoku-erase = Löschen
sudoku-cell = { $state ->
    [given] { $digit }, vorgegeben
    [wrong] { $digit }, falsch
    [written] { $digit }
   *[blank] leer
  }

sudoku-rule-1 = Fill every square with a digit from 1 to 4.
sudoku-rule-2 = No digit twice in a row, a column or a 2×2 box.
sudoku-rule-3 = There is one solution. Stuck? A hint shows the way.
sudoku-input = Type a square and a digit, such as B2 3. “erase B2” clears a square, and “hint” explains a step.
sudoku-symbols = □ blank

sudoku-setting-givens = Digits to start with

sudoku-word-erase = erase, e, clear
sudoku-word-hint = hint, h

# Goes into other messages as $where. A row has its letter as $name; a column and a box have a number.
sudoku-where = { $kind ->
    [row] in row { $name }
    [column] in column { $name }
   *[box] in the { $name ->
        [1] top left
        [2] top right
        [3] bottom left
       *[4] bottom right
      } box
  }

## Refusals

sudoku-unreadable = Type a square and a digit, such as B2 3, or “erase B2”, or “hint”.
sudoku-no-such-digit = Use a digit from 1 to 4.
sudoku-is-given = The digit at { $cell } is part of the puzzle, and stays.
sudoku-is-blank = { $cell } is blank already.
sudoku-is-there = { $cell } has a { $digit } already.
sudoku-clash = There is already a { $digit } { $where }, at { $cell }.

## Hints

sudoku-hint-wrong = The { $digit } at { $cell } clashes with nothing yet, but it leads to a dead end.
sudoku-hint-erased = The wrong { $digit } at { $cell } is erased.
sudoku-hint-last-blank = { $cell } is { $digit }: it is the last blank { $where }, and only { $digit } is missing.
sudoku-hint-only-place = { $cell } is { $digit }: there must be a { $digit } { $where }, and it fits nowhere else.
sudoku-hint-only-digit = { $cell } is { $digit }: its row, column and box already hold the other three digits.

## Play

sudoku-placed = Wrote { $digit } at { $cell }.
sudoku-erased = Erased { $cell }.
sudoku-counts = Blanks left: { $blanks }. Hints used: { $hints }.
sudoku-prompt = Type a square and a digit, such as B2 3, or “hint”.
sudoku-solved = { $hints ->
    [0] Solved with no hints!
    [one] Solved with 1 hint!
   *[other] Solved with { $hints } hints!
  }
sudoku-abandoned = The game was ended. This is the solution.

## The board

sudoku-blanks = Blanks
sudoku-hints = Hints
sudoku-status = Pick a square, then a digit
sudoku-hint = Hint
sudoku-erase = Erase
sudoku-cell = { $state ->
    [given] { $digit }, given
    [wrong] { $digit }, wrong
    [written] { $digit }
   *[blank] blank
  }

sudoku-rule-1 = Rellena cada casilla con un número del 1 al 4.
sudoku-rule-2 = Sin repetir en ninguna fila, columna ni cuadro de 2×2.
sudoku-rule-3 = Hay una sola solución. ¿No la ves? Pide una pista.
sudoku-input = Escribe una casilla y un número, como B2 3. «borrar B2» vacía una casilla y «pista» explica un paso.
sudoku-symbols = □ vacía

sudoku-setting-givens = Números iniciales

sudoku-word-erase = borrar, borra, quitar
sudoku-word-hint = pista

sudoku-where = { $kind ->
    [row] en la fila { $name }
    [column] en la columna { $name }
   *[box] en el cuadro { $name ->
        [1] superior izquierdo
        [2] superior derecho
        [3] inferior izquierdo
       *[4] inferior derecho
      }
  }

sudoku-unreadable = Escribe una casilla y un número, como B2 3, o bien «borrar B2» o «pista».
sudoku-no-such-digit = Usa un número del 1 al 4.
sudoku-is-given = El número de { $cell } es de los iniciales y no se cambia.
sudoku-is-blank = { $cell } ya está vacía.
sudoku-is-there = { $cell } ya tiene un { $digit }.
sudoku-clash = Ya hay un { $digit } { $where }: está en { $cell }.

sudoku-hint-wrong = El { $digit } de { $cell } aún no choca con nada, pero lleva a un callejón sin salida.
sudoku-hint-erased = Se borra el { $digit } equivocado de { $cell }.
sudoku-hint-last-blank = En { $cell } va un { $digit }: es la última casilla vacía { $where } y solo falta el { $digit }.
sudoku-hint-only-place = En { $cell } va un { $digit }: tiene que haber un { $digit } { $where } y no cabe en otro lugar.
sudoku-hint-only-digit = En { $cell } va un { $digit }: entre su fila, su columna y su cuadro ya están los otros tres números.

sudoku-placed = Pones un { $digit } en { $cell }.
sudoku-erased = Borras { $cell }.
sudoku-counts = Casillas vacías: { $blanks }. Pistas usadas: { $hints }.
sudoku-prompt = Escribe una casilla y un número, como B2 3, o «pista».
sudoku-solved = { $hints ->
    [0] ¡Resuelto sin pistas!
    [one] ¡Resuelto con 1 pista!
   *[other] ¡Resuelto con { $hints } pistas!
  }
sudoku-abandoned = La partida se dio por terminada. Esta es la solución.

sudoku-blanks = Vacías
sudoku-hints = Pistas
sudoku-status = Elige casilla y luego número
sudoku-hint = Pista
sudoku-erase = Borrar
sudoku-cell = { $state ->
    [given] { $digit }, inicial
    [wrong] { $digit }, incorrecto
    [written] { $digit }
   *[blank] vacía
  }

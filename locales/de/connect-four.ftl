connect-four-rule-1 = Werft abwechselnd einen Stein in eine Spalte.
connect-four-rule-2 = Vier in einer Reihe gewinnen: waagerecht, senkrecht oder schräg.
connect-four-rule-3 = Alles voll und keine Viererreihe? Unentschieden.
connect-four-input = Gib eine Spalte von 1 bis 7 ein.
connect-four-symbols = ⚪ leer, 🔴 rot, 🟡 gelb

connect-four-setting-opener = Wer anfängt
connect-four-setting-opener-computer = Computer
connect-four-setting-opener-player = Rot
connect-four-setting-opener-random = Münzwurf

connect-four-no-such-column = Nenn eine Spalte von 1 bis 7.
connect-four-column-full = Spalte { $column } ist voll. Wähl eine andere.
connect-four-dropped = { $name } wirft in Spalte { $column }.
connect-four-line-down = Vier in einer Reihe, senkrecht in Spalte { $column }.
connect-four-line-across = Vier in einer Reihe, waagerecht von Spalte { $from } bis { $to }.
connect-four-line-diagonal = Vier in einer Reihe, schräg von Spalte { $from } bis { $to }.

connect-four-column = Spalte { $column }, von unten: { $discs }
connect-four-column-empty = Spalte { $column }, leer
connect-four-disc = { $seat ->
    [0] rot
   *[other] gelb
  }

connect-four-list-no-column = Zug { $number }, „{ $typed }“, ist keine Spalte von 1 bis 7.
connect-four-list-full = Zug { $number } geht in Spalte { $column }, die schon voll ist.
connect-four-list-after-win = Bei Zug { $number } ist das Spiel schon gewonnen.

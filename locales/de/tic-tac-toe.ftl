tic-tac-toe-rule-1 = Markiert abwechselnd ein Feld.
tic-tac-toe-rule-2 = Drei in einer Reihe gewinnen: waagerecht, senkrecht oder schräg.
tic-tac-toe-rule-3 = Alles voll und keine Dreierreihe? Unentschieden.
tic-tac-toe-input = Gib ein Feld ein, etwa B2.
tic-tac-toe-symbols = ⬜ leer, ❌ Kreuz, ⭕ Kreis

tic-tac-toe-setting-opener = Wer anfängt
tic-tac-toe-setting-opener-computer = Computer
tic-tac-toe-setting-opener-player = Kreuz
tic-tac-toe-setting-opener-random = Münzwurf

tic-tac-toe-cell = { $mark ->
    [0] Kreuz
    [1] Kreis
   *[other] leer
  }

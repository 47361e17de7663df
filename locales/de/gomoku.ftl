gomoku-rule-1 = Setzt abwechselnd einen Stein.
gomoku-rule-2 = Fünf oder mehr in einer Reihe gewinnen: waagerecht, senkrecht oder schräg.
gomoku-rule-3 = Vorsicht bei drei Steinen mit zwei freien Enden: Blockier sie!
gomoku-input = Gib ein Feld von A1 bis I9 ein, etwa E5.
gomoku-symbols = ⬜ leer, ❌ Kreuz, ⭕ Kreis

gomoku-setting-opener = Wer anfängt
gomoku-setting-opener-computer = Computer
gomoku-setting-opener-player = Kreuz
gomoku-setting-opener-random = Münzwurf

gomoku-line = { $count } in einer Reihe, von { $first } bis { $last }.
gomoku-cell = { $stone ->
    [0] Kreuz
    [1] Kreis
   *[other] leer
  }
gomoku-tap-again = Tippe noch mal, um den Stein zu setzen.

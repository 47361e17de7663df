gomoku-rule-1 = Izmenično polagajta kamenčke.
gomoku-rule-2 = Zmaga pet ali več v vrsti: vodoravno, navpično ali po diagonali.
gomoku-rule-3 = Pazi na tri v vrsti z obema prostima koncema: zapri jih!
gomoku-input = Vpiši polje od A1 do I9, npr. E5.
gomoku-symbols = ⬜ prazno, ❌ križec, ⭕ krožec

gomoku-setting-opener = Kdo začne
gomoku-setting-opener-computer = Računalnik
gomoku-setting-opener-player = Križci
gomoku-setting-opener-random = Žreb

gomoku-line = { $count } v vrsto, od { $first } do { $last }.
gomoku-cell = { $stone ->
    [0] križec
    [1] krožec
   *[other] prazno
  }
gomoku-tap-again = Tapni še enkrat, da položiš kamenček.

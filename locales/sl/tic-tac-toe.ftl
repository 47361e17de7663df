tic-tac-toe-rule-1 = Izmenično označujta polja.
tic-tac-toe-rule-2 = Zmagajo trije v vrsti: vodoravno, navpično ali po diagonali.
tic-tac-toe-rule-3 = Polna plošča brez treh v vrsti pomeni neodločeno.
tic-tac-toe-input = Vpiši polje, npr. B2.
tic-tac-toe-symbols = ⬜ prazno, ❌ križec, ⭕ krožec

tic-tac-toe-setting-opener = Kdo začne
tic-tac-toe-setting-opener-computer = Računalnik
tic-tac-toe-setting-opener-player = Križci
tic-tac-toe-setting-opener-random = Žreb

tic-tac-toe-cell = { $mark ->
    [0] križec
    [1] krožec
   *[other] prazno
  }

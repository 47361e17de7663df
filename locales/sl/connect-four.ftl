connect-four-rule-1 = Izmenično spuščajta žetone v stolpce.
connect-four-rule-2 = Zmagajo štirje v vrsti: vodoravno, navpično ali po diagonali.
connect-four-rule-3 = Polna plošča brez štirih v vrsti pomeni neodločeno.
connect-four-input = Vpiši stolpec od 1 do 7.
connect-four-symbols = ⚪ prazno, 🔴 rdeč, 🟡 rumen

connect-four-setting-opener = Kdo začne
connect-four-setting-opener-computer = Računalnik
connect-four-setting-opener-player = Rdeči
connect-four-setting-opener-random = Žreb

connect-four-no-such-column = Izberi stolpec od 1 do 7.
connect-four-column-full = Stolpec { $column } je poln. Izberi drugega.
connect-four-dropped = { $name } spusti žeton v stolpec { $column }.
connect-four-line-down = Štiri v vrsto, navpično v stolpcu { $column }.
connect-four-line-across = Štiri v vrsto, vodoravno od stolpca { $from } do { $to }.
connect-four-line-diagonal = Štiri v vrsto, po diagonali od stolpca { $from } do { $to }.

connect-four-column = Stolpec { $column }, od spodaj: { $discs }
connect-four-column-empty = Stolpec { $column }, prazen
connect-four-disc = { $seat ->
    [0] rdeč
   *[other] rumen
  }

connect-four-list-no-column = Poteza { $number }, »{ $typed }«, ni stolpec od 1 do 7.
connect-four-list-full = Poteza { $number } gre v stolpec { $column }, ki je poln.
connect-four-list-after-win = Poteza { $number } sledi, ko je igra že dobljena.

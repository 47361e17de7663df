battleships-rule-1 = Skrij svojih pet ladij.
battleships-rule-2 = Izmenično streljajta na polja.
battleships-rule-3 = Zmaga, kdor prvi potopi nasprotno floto.
battleships-intro = V megli se skrivata dve floti. Razporedi svojih pet ladij, dobro pomeri in potopi nasprotne, preden potonejo tvoje.
battleships-input = Ladje se smejo dotikati. Ladjo postaviš tako, da vpišeš njen zgornji ali levi konec, npr. B2 vodoravno ali B2 navpično, ali pa oba konca, npr. B2 B5. NAZAJ umakne zadnjo, NAKLJUČNO postavi preostale, POTRDI pa potrdi floto. Za strel vpiši polje, npr. B7. 🌊 voda, 🚢 ladja, 💥 zadetek, ❌ mimo.
battleships-symbols = 🌊 voda, 🚢 ladja, 💥 zadetek, ❌ mimo

battleships-setting-opener = Kdo začne
battleships-setting-opener-computer = Računalnik
battleships-setting-opener-player = Igralec 1
battleships-setting-opener-random = Žreb

battleships-word-across = vodoravno, desno
battleships-word-down = navpično, navpicno, dol
battleships-word-random = naključno, nakljucno, premešaj, premesaj
battleships-word-undo = nazaj, razveljavi
battleships-word-ready = potrdi, gotovo

battleships-ship = { $ship ->
    [0] bojna ladja
    [1] križarka
    [2] podmornica
    [3] rušilec
   *[4] patruljni čoln
  }

battleships-place-next = Postavi naslednjo ladjo: { battleships-ship } meri { $length ->
    [one] { $length } polje
    [two] { $length } polji
    [few] { $length } polja
   *[other] { $length } polj
  }.
battleships-how-to-place = Vpiši B2 vodoravno, B2 navpično ali oba konca, npr. { $length ->
    [4] B2 B5
    [3] B2 B4
   *[2] B2 B3
  }; lahko tudi NAKLJUČNO ali NAZAJ.
battleships-all-placed = Vseh pet ladij je na mestu. Vpiši POTRDI, NAZAJ ali pa NAKLJUČNO za novo floto.
battleships-is-placing = { $name } postavlja ladje.
battleships-out-of-order = Zdaj je na vrsti { battleships-ship } (indeks { $ship }).
battleships-off-the-board = Ladja dolžine { $length } bi s polja { $cell } segla čez rob. Začni višje ali bolj levo.
battleships-overlap = Na { $cell } je že druga ladja. Ladje se smejo dotikati, prekrivati pa ne.
battleships-not-straight = Ladja je ravna: oba konca morata biti v isti vrstici ali stolpcu.
battleships-wrong-length = Na vrsti je { battleships-ship }, ki meri { $length ->
    [one] { $length } polje
    [two] { $length } polji
    [few] { $length } polja
   *[other] { $length } polj
  }, ta dva konca pa dasta dolžino { $span }.
battleships-nothing-to-undo = Ni ladje, ki bi jo bilo mogoče umakniti. Najprej kakšno postavi.
battleships-incomplete = Najprej postavi še { $count ->
    [one] { $count } ladjo
    [two] { $count } ladji
    [few] { $count } ladje
   *[other] { $count } ladij
  } ali vpiši NAKLJUČNO.
battleships-fleet-fixed = Tvoja flota je potrjena in se ne more več premikati.

battleships-boards = Levo ima floto { $left }, desno { $right }.
battleships-too-early = Nihče ne strelja, dokler nista obe floti pripravljeni.
battleships-fired-before = Na { $cell } je tvoj strel že padel. Izberi drugo polje.
battleships-missed = { $name } ustreli na { $cell } in zgreši.
battleships-hit = { $name } ustreli na { $cell } in zadene!
battleships-sank = { $name } ustreli na { $cell } in { battleships-ship } potone!
battleships-sank-between = { $name } ustreli na { $cell } in { battleships-ship } od { $from } do { $to } potone!
battleships-fleet-left = { $name } { $count ->
    [0] nima več nobene ladje.
    [one] ima še { $count } ladjo: { $lengths }.
    [two] ima še { $count } ladji: { $lengths }.
    [few] ima še { $count } ladje: { $lengths }.
   *[other] ima še { $count } ladij: { $lengths }.
  }
battleships-type-a-shot = { $name }, tvoj strel. Vpiši polje, npr. B7.
battleships-to-fire = Strelja { $name }.
battleships-stopped = Bitka je prekinjena.

battleships-hide = Skrij svojo floto
battleships-hide-named = { $name }, skrij svojo floto
battleships-arrange = Povleci ladjo ali tapni njo in nato vodo.
battleships-rotate = Zavrti
battleships-shuffle = Premešaj
battleships-ready = Potrdi
battleships-hiding = Floti zavzemata položaje
battleships-waiting = { $name } še postavlja floto
battleships-your-fleet = Tvoja flota
battleships-fleet-of = Flota: { $name }
battleships-enlarge = Povečaj – { $fleet }
battleships-pick-target = Izberi polje za strel.
battleships-tap-again = Za strel tapni še enkrat
battleships-stamp = { $result ->
    [miss] Mimo
    [hit] Zadetek!
   *[sunk] Potopljena!
  }
battleships-cell = { $state ->
    [ship] { battleships-ship }
    [selected] { battleships-ship }, izbrano
    [sunk] { battleships-ship }, potopljeno
    [hit] zadetek
    [miss] mimo
   *[water] voda
  }
battleships-afloat = Še { $count ->
    [one] { $count } ladja
    [two] { $count } ladji
    [few] { $count } ladje
   *[other] { $count } ladij
  }

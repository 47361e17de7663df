fair-checked = Poštena igra: preverjeno
fair-failed = Poštena igra: preverjanje ni uspelo
fair-holds = { $part ->
    [seed] Seme se ujema z zavezo.
    [promise] To je ista zaveza, kot je bila prikazana pred igro.
    [terms] Pravila, nastavitve in igralci so takšni, kot so bili določeni na začetku.
    [nonce] Primešano je bilo tudi naključje te naprave.
    [moves] V zapisniku so poteze, ki jih je videla ta stran.
   *[outcome] Zapisani izid je enak prikazanemu.
  }
fair-fails = { $part ->
    [seed] Seme se ne ujema z zavezo.
    [promise] Pred igro je bila prikazana druga zaveza.
    [terms] Pravila, nastavitve ali igralci niso takšni, kot so bili določeni na začetku.
    [nonce] Naključje te naprave je bilo izpuščeno.
    [moves] Zapisnik se razlikuje od potez, ki jih je videla ta stran.
   *[outcome] Zapisani izid ni enak prikazanemu.
  }
fair-unseen = { $part ->
    [moves] Glasovanje je tajno, zato so v zapisniku le seštevki.
    [nonce] Ta stran ni dodala svojega naključja.
   *[promise] Ta stran pred igro ni bila odprta, zato zaveze takrat ni videla.
  }
fair-replay = Če želiš igro preveriti še po pravilih, shrani zapisnik in ga podaj ukazu »parlor verify«.
fair-seed = Seme
fair-save = Shrani zapisnik

dungeon-rule-1 = Naberi zlato in najdi vrata, preden ti ugasne bakla.
dungeon-rule-2 = Najboljše stvari stražijo pošasti. Napadi, beži ali pij.
dungeon-rule-3 = Na težki stopnji so skrite in ubijajo. Nanje opozarjajo številke.
dungeon-input = Vpiši »gor«, »dol«, »levo« ali »desno« oziroma w, s, a ali d. V boju: »napadi« ali »beži«. Kadar koli: »pij«. Pri vratih, ki vodijo naprej: »globlje« ali »odidi«.
dungeon-symbols = ⬜ tla, ⬛ megla, 🧙 ti, 👾 pošast, 💎 zaklad, 🚪 izhod, 🧱 zid, 🧪 napoj, 🔪 meč, 🔰 ščit, ❓ neznano

dungeon-setting-difficulty = Težavnost
dungeon-setting-difficulty-easy = Lahko
dungeon-setting-difficulty-normal = Srednje
dungeon-setting-difficulty-hard = Težko
dungeon-setting-deeper = Vrata vodijo globlje

dungeon-word-attack = napadi, napad, udari
dungeon-word-flee = beži, bezi, zbeži, zbezi, pobegni, beg
dungeon-word-drink = pij, spij, popij, napoj
dungeon-word-descend = globlje, globje, spust
dungeon-word-leave = odidi, ven

dungeon-wall = Pot zapira zid. Poskusi v drugo smer.
dungeon-in-fight = Si v boju. Napadi, beži ali pij.
dungeon-no-fight = Nisi v boju. Začneš ga tako, da stopiš proti pošasti.
dungeon-no-door = Najprej najdi vrata in stopi mednje.
dungeon-no-potion = Nimaš napoja.
dungeon-unhurt = Nimaš niti praske. Napoj prihrani za pozneje.

dungeon-species = { $species ->
    [slime] sluzavec
    [goblin] goblin
    [troll] trol
    [dragon] zmaj
   *[wraith] prikazen
  }
dungeon-thing = { $thing ->
    [wall] zid
    [door] vrata
    [treasure] zaklad
    [potion] napoj
    [sword] meč
    [shield] ščit
   *[floor] tla
  }

dungeon-walked = Stopiš { $direction ->
    [up] gor
    [down] dol
    [left] levo
   *[right] desno
  }.
dungeon-torch-died = Bakla ugasne! Vsak korak te zdaj stane 1 točko zdravja.
dungeon-stumbled = V temi se spotakneš in izgubiš 1 točko zdravja.
dungeon-found = { $thing ->
    [potion] Napoj! Povrne do 5 točk zdravja.
    [sword] Meč! Tvoji napadi so za 2 močnejši.
    [shield] Ščit! Udarci so za 1 šibkejši.
   *[treasure] Zaklad, vreden { $gold ->
        [one] { $gold } zlatnik
        [two] { $gold } zlatnika
        [few] { $gold } zlatnike
       *[other] { $gold } zlatnikov
      }!
  }
dungeon-met = Pred tabo se dvigne { dungeon-species }. Če pošasti prej ne pokončaš, udari.
dungeon-struck = Vržeš { $roll } in udariš z močjo { $damage }.
dungeon-beat = Po tleh se zvrne { dungeon-species } in izpusti { $gold ->
    [one] { $gold } zlatnik
    [two] { $gold } zlatnika
    [few] { $gold } zlatnike
   *[other] { $gold } zlatnikov
  }!
dungeon-hurt = { $damage ->
    [0] Nate plane { dungeon-species }, a ščit zdrži.
   *[other] Zadene te { dungeon-species } z močjo { $damage }.
  }
dungeon-fled = Vržeš { $roll } in pobegneš.
dungeon-drank = Spiješ napoj in dobiš { $healed ->
    [one] { $healed } točko
    [two] { $healed } točki
    [few] { $healed } točke
   *[other] { $healed } točk
  } zdravja.
dungeon-descended = Odpočiješ se, prižgeš novo baklo in se spustiš na { $depth }. raven.

dungeon-warning = Korak stran { $count ->
    [one] je { $count } prikazen
    [two] sta { $count } prikazni
    [few] so { $count } prikazni
   *[other] je { $count } prikazni
  }!
dungeon-guard = { dungeon-species } straži { dungeon-thing }, ima { $health ->
    [one] { $health } točko
    [two] { $health } točki
    [few] { $health } točke
   *[other] { $health } točk
  } zdravja in udarja z močjo od { $weakest } do { $strongest }
dungeon-wraith = prikazen in gotova smrt
dungeon-risky = { dungeon-thing }, kjer se morda skriva prikazen

dungeon-escaped = Pobeg je uspel! Odneseš { $gold ->
    [one] { $gold } zlatnik
    [two] { $gold } zlatnika
    [few] { $gold } zlatnike
   *[other] { $gold } zlatnikov
  }!
dungeon-slain = Boj je bil zate usoden.
dungeon-caught = Ujela te je prikazen.
dungeon-lost = Pogoltnila te je tema.
dungeon-gave-up = Odprava je opuščena.

dungeon-legend = 🧙 ti  👾 pošast  💎 zaklad  🚪 izhod  🧪 napoj  { $difficulty ->
    [hard] ❓ tvegano
   *[other] 🔪 meč  🔰 ščit
  }  🧱 zid  ⬛ megla
dungeon-standing = Zdravje { $health }/{ $max }. Bakla { $torch }. Zlato { $gold }/{ $hoard }. { $floors ->
    [1] Raziskano { $explored } %.
   *[other] Raven { $depth }/{ $floors }, raziskano { $explored } %.
  }
dungeon-pack = Torba: { $potions ->
    [0] brez napojev
    [one] { $potions } napoj
    [two] { $potions } napoja
    [few] { $potions } napoji
   *[other] { $potions } napojev
  }{ $sword ->
    [0] {""}
   *[other] , meč +{ $sword }
  }{ $shield ->
    [0] {""}
   *[other] , ščit +{ $shield }
  }.
dungeon-ahead = { $direction ->
    [up] Zgoraj
    [down] Spodaj
    [left] Levo
   *[right] Desno
  }: { $what }.
dungeon-prompt = Vpiši »gor«, »dol«, »levo«, »desno« (w, s, a, d) ali »pij«.
dungeon-prompt-fight = Naslednji udarec pošasti ima moč { $blow }. Vpiši »napadi«, »beži« ali »pij«.
dungeon-prompt-door = Vpiši »globlje« za spust ali »odidi«, da obdržiš zlato. Lahko greš tudi nazaj.

dungeon-health = Zdravje
dungeon-torch = Bakla
dungeon-gold = Zlato
dungeon-floor = Raven
dungeon-explored = Odkrito
dungeon-percent = { $percent } %
dungeon-fog = megla
dungeon-you = ti
dungeon-counted = { $what }, opozorilo { $count }
dungeon-begin = Tapni osvetljeno polje, podrsaj ali uporabi puščice.
dungeon-advice = Bakla dogoreva z vsakim korakom. Zlato šteje le, če prideš ven.
dungeon-advice-door = Spodaj je več zlata in več nevarnosti. Če tam padeš, izgubiš vse.
dungeon-advice-hard = Številke štejejo prikazni korak stran. Ugibati ni nikoli treba.
dungeon-seek = Najdi vrata
dungeon-door-seen = Še zlata ali k vratom?
dungeon-dark = Pohiti! Tema je
dungeon-at-door = Globlje ali ven?
dungeon-threat = Grozi { dungeon-species }: udarec za { $blow }
dungeon-attack = Napadi
dungeon-attack-note = { $roll ->
    [1] gotova zmaga
    [6] zmaga pri 6
    [7] samo rani
   *[other] zmaga pri { $roll }+
  }
dungeon-flee = Beži
dungeon-flee-note = varno pri 3+
dungeon-drink = Pij
dungeon-drink-note = { $potions ->
    [0] ni napojev
    [one] { $potions } napoj
    [two] { $potions } napoja
    [few] { $potions } napoji
   *[other] { $potions } napojev
  }
dungeon-descend = Globlje
dungeon-descend-note = težje, več zlata
dungeon-leave = Odidi
dungeon-leave-note = obdržiš { $gold ->
    [one] { $gold } zlatnik
    [two] { $gold } zlatnika
    [few] { $gold } zlatnike
   *[other] { $gold } zlatnikov
  }
dungeon-sword = Meč
dungeon-shield = Ščit

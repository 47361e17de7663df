farm-rule-1 = Tapni gredo, da jo prekoplješ, nato posej in zalij. Povleci, da jih obdelaš več.
farm-rule-2 = Zaspi in začne se nov dan. Raste le, kar zaliješ.
farm-rule-3 = Poberi, kar je zrelo, prodaj in kupi boljša semena.

farm-setting-season = Cilj sezone
farm-setting-goal_coins = Kovanci za cilj
farm-setting-goal_days = Dnevi v sezoni
farm-goal = Zberi { $coins } { $coins ->
    [one] kovanec
    [two] kovanca
    [few] kovance
   *[other] kovancev
    } do { $days }. dne.
farm-out-of-reach = Cilj je videti nedosegljiv: skrben računalniški igralec ima { $days }. dan le { $coins } { $coins ->
    [one] kovanec
    [two] kovanca
    [few] kovance
   *[other] kovancev
    }.

farm-crop = { $crop ->
    [turnip] Repa
    [carrot] Korenje
   *[pumpkin] Buča
  }
farm-coins = { $coins } { $coins ->
    [one] kovanec
    [two] kovanca
    [few] kovanci
   *[other] kovancev
  }
farm-day = { $day }. dan
farm-days = { $days } { $days ->
    [one] dan
    [two] dneva
    [few] dni
   *[other] dni
  }
farm-seed = { $crop }: stane { $cost } { $cost ->
    [one] kovanec
    [two] kovanca
    [few] kovance
   *[other] kovancev
    }, dozori v { $days } dneh, prodaš za { $price }
farm-sell = Prodaj
farm-sell-basket = Prodaj pridelek: { $count } v košari, za { $coins } { $coins ->
    [one] kovanec
    [two] kovanca
    [few] kovance
   *[other] kovancev
  }
farm-sleep = Zaspi
farm-end-season = Končaj sezono
farm-field = Njiva
farm-plot = Greda { $number }: { $ground ->
    [grass] trava
   *[soil] prekopana
  }
farm-plot-growing = Greda { $number }: { $crop }, { $soil ->
    [wet] zalito
   *[dry] suho
    }, še { $days } { $days ->
    [one] dan
    [two] dneva
    [few] dni
   *[other] dni
  }
farm-plot-ripe = Greda { $number }: { $crop }, zrelo

farm-advice = { $step ->
    [till] Tapni gredo, da jo prekoplješ.
    [drag] Prekoplji še več: povleci po travi za celo vrsto.
    [plant] Tapni prekopano zemljo, da poseješ.
    [upgrade] Zdaj si lahko privoščiš dražja semena. Na gredo prinesejo več.
    [choose] Izberi drugo seme.
    [water] Zalij suhe rastline. Povleci, da jih zaliješ več.
    [harvest] Zrelo! Tapni in že je v košari.
    [sell] Prodaj, kar imaš v košari.
    [last] Zadnji dan je in vse je prodano.
   *[sleep] Za danes je vse opravljeno. Čas za spanje.
  }
farm-refusal = { $why ->
    [dear] Za to seme imaš premalo kovancev.
    [late] To seme ne bo dozorelo do konca sezone.
   *[empty] Košara je prazna. Najprej poberi kaj zrelega.
  }
farm-newcomer = { $who ->
    [hen] Posel cveti: priselila se je kokoš!
    [scarecrow] Tvoja kmetija si je prislužila strašilo!
    [sheep] K tebi se je preselila ovca!
   *[windmill] Mlin na veter! Tvoja kmetija je najlepša v dolini.
  }
farm-sold = Prodano za { $gain }. Imaš { $coins } { $coins ->
    [one] kovanec
    [two] kovanca
    [few] kovance
   *[other] kovancev
    }.
farm-morning = { $day }. dan. Zrele rastline: { $ripe }.

farm-outcome = { $outcome ->
    [won] Kakšna letina!
   *[lost] Sezone je konec
  }
farm-result = { $day }. dan: { $coins } od { $goal } kovancev
farm-best = Tvoja najhitrejša zmaga: { $day }. dan
farm-tip = Ko je kovancev malo, jih najhitreje pomnoži repa. Ko je njiva polna, sej korenje in buče ter vsak dan zalivaj.

farm-saved = Kmetija te čaka: { $day }. dan, { $coins } { $coins ->
    [one] kovanec
    [two] kovanca
    [few] kovanci
   *[other] kovancev
    }.
farm-unreadable = { $why ->
    [newer] Kmetijo je shranila novejša različica igre. Odpri jo tam.
   *[damaged] Shranjena kmetija je poškodovana in je ni mogoče odpreti.
  }
farm-overtaken = Ta kmetija se je medtem spremenila v drugem zavihku.
farm-unsaved = Ta kmetija se ne shranjuje.
farm-play-unsaved = Igraj brez shranjevanja
farm-new = Nova kmetija
farm-replace-ask = Želiš za vedno izbrisati shranjeno kmetijo in začeti novo?
farm-replace = Izbriši
farm-keep = Obdrži

farm-rule-1 = Tippe auf ein Beet: erst hacken, dann säen, dann gießen. Wischen erledigt viele.
farm-rule-2 = Schlaf, und der nächste Tag beginnt. Nur Gegossenes wächst.
farm-rule-3 = Ernte, was reif ist, verkauf es und kauf bessere Samen.

farm-setting-season = Saisonziel
farm-setting-goal_coins = Münzen fürs Ziel
farm-setting-goal_days = Tage pro Saison
farm-goal = Schaffe { $coins } Münzen bis Tag { $days }.
farm-out-of-reach = Das Ziel ist wohl nicht zu schaffen: Ein umsichtiger Computerspieler hat an Tag { $days } erst { $coins } Münzen.

farm-crop = { $crop ->
    [turnip] Rübe
    [carrot] Karotte
   *[pumpkin] Kürbis
  }
farm-coins = { $coins } { $coins ->
    [one] Münze
   *[other] Münzen
  }
farm-day = Tag { $day }
farm-days = { $days } { $days ->
    [one] Tag
   *[other] Tage
  }
farm-seed = { $crop }: kostet { $cost } Münzen, reift in { $days } Tagen, bringt { $price }
farm-sell = Verkaufen
farm-sell-basket = Verkaufen: { $count } im Korb, für { $coins } Münzen
farm-sleep = Schlafen
farm-end-season = Saison beenden
farm-field = Feld
farm-plot = Beet { $number }: { $ground ->
    [grass] Gras
   *[soil] gehackt
  }
farm-plot-growing = Beet { $number }: { $crop }, { $soil ->
    [wet] gegossen
   *[dry] trocken
    }, noch { $days } { $days ->
    [one] Tag
   *[other] Tage
  }
farm-plot-ripe = Beet { $number }: { $crop }, reif

farm-advice = { $step ->
    [till] Tippe auf ein Beet, um es zu hacken.
    [drag] Hack weiter: Wisch übers Gras für eine ganze Reihe.
    [plant] Tippe auf gehackte Erde, um zu säen.
    [upgrade] Jetzt reicht es für teurere Samen. Sie bringen mehr pro Beet.
    [choose] Wähle andere Samen.
    [water] Gieß die trockenen Pflanzen. Wischen erledigt viele.
    [harvest] Reif! Antippen, und ab in den Korb.
    [sell] Verkauf, was im Korb liegt.
    [last] Der letzte Tag, und alles ist verkauft.
   *[sleep] Feierabend! Zeit zum Schlafen.
  }
farm-refusal = { $why ->
    [dear] Für diese Samen fehlen dir Münzen.
    [late] Das wird vor Saisonende nicht mehr reif.
   *[empty] Der Korb ist leer. Ernte erst etwas Reifes.
  }
farm-newcomer = { $who ->
    [hen] Das Geschäft läuft: Ein Huhn zieht ein!
    [scarecrow] Dein Hof hat sich eine Vogelscheuche verdient!
    [sheep] Ein Schaf ist dir zugelaufen!
   *[windmill] Eine Windmühle! Dein Hof ist der schönste im Tal.
  }
farm-sold = Für { $gain } verkauft. Du hast { $coins } Münzen.
farm-morning = Tag { $day }. Reife Pflanzen: { $ripe }.

farm-outcome = { $outcome ->
    [won] Was für eine Ernte!
   *[lost] Die Saison ist vorbei
  }
farm-result = { $coins } von { $goal } Münzen an Tag { $day }
farm-best = Dein schnellster Sieg: Tag { $day }
farm-tip = Rüben vermehren wenige Münzen am schnellsten. Ist das Feld voll, steig auf Karotten und Kürbisse um, und gieß jeden Tag.

farm-saved = Dein Hof wartet: Tag { $day }, { $coins } { $coins ->
    [one] Münze
   *[other] Münzen
    }.
farm-unreadable = { $why ->
    [newer] Dein Hof wurde mit einer neueren Version des Spiels gespeichert. Öffne ihn dort.
   *[damaged] Dein Spielstand ist beschädigt und lässt sich nicht öffnen.
  }
farm-overtaken = Dieser Hof wurde inzwischen in einem anderen Tab gespielt.
farm-unsaved = Dieser Hof wird nicht gespeichert.
farm-play-unsaved = Ohne Speichern spielen
farm-new = Neuer Hof
farm-replace-ask = Den gespeicherten Hof für immer löschen und neu anfangen?
farm-replace = Löschen
farm-keep = Behalten

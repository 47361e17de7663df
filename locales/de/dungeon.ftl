dungeon-rule-1 = Schnapp dir Gold und finde die Tür, bevor deine Fackel erlischt.
dungeon-rule-2 = Monster bewachen die beste Beute. Greif an, flieh oder trink.
dungeon-rule-3 = Auf „Schwer“ lauern sie versteckt und töten. Zahlen warnen dich.
dungeon-input = Gib hoch, runter, links oder rechts ein, oder w, s, a, d. Im Kampf: angreifen oder fliehen. Jederzeit: trinken. An einer Tür, die weiterführt: tiefer oder raus.
dungeon-symbols = ⬜ Boden, ⬛ Nebel, 🧙 du, 👾 Monster, 💎 Schatz, 🚪 Ausgang, 🧱 Wand, 🧪 Trank, 🔪 Schwert, 🔰 Schild, ❓ unbekannt

dungeon-setting-difficulty = Schwierigkeit
dungeon-setting-difficulty-easy = Leicht
dungeon-setting-difficulty-normal = Normal
dungeon-setting-difficulty-hard = Schwer
dungeon-setting-deeper = Die Tür führt tiefer

dungeon-word-attack = angreifen, angriff, kämpfen, kaempfen, kampfen, kampf
dungeon-word-flee = fliehen, flieh, flucht
dungeon-word-drink = trinken, trink, trank
dungeon-word-descend = tiefer, absteigen
dungeon-word-leave = raus, hinaus, verlassen

dungeon-wall = Da ist eine Wand. Versuch eine andere Richtung.
dungeon-in-fight = Du steckst im Kampf: angreifen, fliehen oder trinken.
dungeon-no-fight = Du kämpfst gerade nicht. Geh auf ein Monster zu, dann geht es los.
dungeon-no-door = Finde erst die Tür und stell dich hinein.
dungeon-no-potion = Du hast keinen Trank.
dungeon-unhurt = Du bist unverletzt. Heb den Trank für später auf.

# All are masculine, and other messages use them in the nominative only.
dungeon-species = { $species ->
    [slime] Schleim
    [goblin] Kobold
    [troll] Troll
    [dragon] Drache
   *[wraith] Geist
  }
dungeon-thing = { $thing ->
    [wall] Wand
    [door] die Tür
    [treasure] ein Schatz
    [potion] ein Trank
    [sword] ein Schwert
    [shield] ein Schild
   *[floor] Boden
  }

dungeon-walked = Du gehst nach { $direction ->
    [up] oben
    [down] unten
    [left] links
   *[right] rechts
  }.
dungeon-torch-died = Deine Fackel erlischt! Jeder Schritt kostet jetzt 1 Leben.
dungeon-stumbled = Du stolperst im Dunkeln und verlierst 1 Leben.
dungeon-found = { $thing ->
    [potion] Ein Trank! Er bringt bis zu 5 Leben zurück.
    [sword] Ein Schwert! Du machst 2 Schaden mehr.
    [shield] Ein Schild! Du nimmst 1 Schaden weniger.
   *[treasure] Ein Schatz, { $gold } Gold wert!
  }
dungeon-met = Der { dungeon-species } bäumt sich auf. Besiegst du ihn nicht gleich, schlägt er zu.
dungeon-struck = Du würfelst eine { $roll } und machst { $damage } Schaden.
dungeon-beat = Der { dungeon-species } fällt und hinterlässt { $gold } Gold!
dungeon-hurt = { $damage ->
    [0] Der { dungeon-species } prallt an deinem Schild ab.
   *[other] Der { dungeon-species } trifft dich: { $damage } Schaden.
  }
dungeon-fled = Du würfelst eine { $roll } und reißt dich los.
dungeon-drank = Du trinkst und bekommst { $healed } Leben zurück.
dungeon-descended = Du rastest, zündest eine neue Fackel an und steigst hinab auf Ebene { $depth }.

dungeon-warning = { $count ->
    [one] Ein Geist ist nur einen Schritt entfernt!
   *[other] { $count } Geister sind nur einen Schritt entfernt!
  }
dungeon-guard = { dungeon-thing }, dort wacht ein { dungeon-species } ({ $health } Leben, { $weakest } bis { $strongest } Schaden)
dungeon-wraith = ein Geist und der sichere Tod
dungeon-risky = { dungeon-thing }, vielleicht lauert dort ein Geist

dungeon-escaped = Du bist mit { $gold } Gold entkommen!
dungeon-slain = Du bist im Kampf gefallen.
dungeon-caught = Ein Geist hat dich erwischt.
dungeon-lost = Die Dunkelheit hat dich verschluckt.
dungeon-gave-up = Du hast das Abenteuer aufgegeben.

dungeon-legend = 🧙 du  👾 Monster  💎 Schatz  🚪 Ausgang  🧪 Trank  { $difficulty ->
    [hard] ❓ riskant
   *[other] 🔪 Schwert  🔰 Schild
  }  🧱 Wand  ⬛ Nebel
dungeon-standing = Leben { $health }/{ $max }. Fackel { $torch }. Gold { $gold }/{ $hoard }. { $floors ->
    [1] { $explored } % erkundet.
   *[other] Ebene { $depth }/{ $floors }, { $explored } % erkundet.
  }
dungeon-pack = Gepäck: { $potions ->
    [0] kein Trank
    [one] 1 Trank
   *[other] { $potions } Tränke
  }{ $sword ->
    [0] {""}
   *[other] , Schwert +{ $sword }
  }{ $shield ->
    [0] {""}
   *[other] , Schild +{ $shield }
  }.
dungeon-ahead = { $direction ->
    [up] Oben
    [down] Unten
    [left] Links
   *[right] Rechts
  }: { $what }.
dungeon-prompt = Gib hoch, runter, links, rechts (w, s, a, d) oder „trinken“ ein.
dungeon-prompt-fight = Sein nächster Hieb macht { $blow } Schaden. Gib „angreifen“, „fliehen“ oder „trinken“ ein.
dungeon-prompt-door = Mit „tiefer“ steigst du hinab, mit „raus“ sicherst du dein Gold. Du kannst auch zurückgehen.

dungeon-health = Leben
dungeon-torch = Fackel
dungeon-gold = Gold
dungeon-floor = Ebene
dungeon-explored = Erkundet
dungeon-percent = { $percent } %
dungeon-fog = Nebel
dungeon-you = du
dungeon-counted = { $what }, Warnung { $count }
dungeon-begin = Tippe auf ein helles Feld, wische oder nimm die Pfeiltasten.
dungeon-advice = Jeder Schritt zehrt an der Fackel. Gold zählt nur, wenn du entkommst.
dungeon-advice-door = Unten warten mehr Gold und mehr Gefahr. Fällst du dort, ist alles weg.
dungeon-advice-hard = Zahlen zeigen, wie viele Geister einen Schritt entfernt sind. Raten musst du nie.
dungeon-seek = Finde die Tür
dungeon-door-seen = Mehr Gold oder zur Tür?
dungeon-dark = Schnell! Es ist dunkel
dungeon-at-door = Tiefer oder raus?
dungeon-threat = { dungeon-species } holt aus: { $blow } Schaden
dungeon-attack = Angriff
dungeon-attack-note = { $roll ->
    [1] sicherer Sieg
    [6] Sieg bei 6
    [7] verletzt ihn
   *[other] Sieg ab { $roll }
  }
dungeon-flee = Flucht
dungeon-flee-note = sicher ab 3
dungeon-drink = Trinken
dungeon-drink-note = { $potions ->
    [0] kein Trank
    [one] 1 Trank
   *[other] { $potions } Tränke
  }
dungeon-descend = Tiefer
dungeon-descend-note = härter, reicher
dungeon-leave = Raus
dungeon-leave-note = mit { $gold } Gold
dungeon-sword = Schwert
dungeon-shield = Schild

checkers-rule-1 = Zieh schräg vorwärts. In der letzten Reihe wird ein Stein zur Dame.
checkers-rule-2 = Spring über einen Stein, um ihn zu schlagen. Wer schlagen kann, muss.
checkers-rule-3 = Kann die Gegenseite nicht mehr ziehen, gewinnst du.
checkers-input = Gib Start und Ziel ein, etwa D1 C2, oder nur das Ziel, wenn nur ein Stein dorthin kann. K steht für eine Dame und ! für einen Stein, der schlagen muss.
checkers-symbols = ⬜ leer, ⚫ schwarz, ⚪ weiß
checkers-word-to = nach, auf

checkers-setting-opener = Wer anfängt
checkers-setting-opener-computer = Computer
checkers-setting-opener-player = Schwarz
checkers-setting-opener-random = Münzwurf

checkers-type-a-move = Gib Start und Ziel ein, etwa D1 C2.
checkers-not-your-piece = Auf { $cell } hast du keinen Stein.
checkers-not-diagonal = Steine ziehen schräg, auf den dunklen Feldern.
checkers-backwards = Nur eine Dame darf rückwärts ziehen.
checkers-too-far = Zieh ein Feld weit oder spring über einen Stein der Gegenseite.
checkers-must-take = { $count ->
    [one] Der Stein auf { $from } muss schlagen und nach { $to } springen.
   *[other] Du musst schlagen: Spring von { $from } nach { $to } oder von { $otherFrom } nach { $otherTo }.
  }

checkers-moved = { $name } zieht von { $from } nach { $to }.
checkers-took = { $name } springt von { $from } nach { $to } und schlägt { $over }.
checkers-crowned = Der Stein auf { $cell } ist jetzt eine Dame.
checkers-pieces = Steine übrig: ⚫ { $black }, ⚪ { $white }.
checkers-draw-in = Unentschieden in { $count ->
    [one] einem Zug
   *[other] { $count } Zügen
  }, wenn nur Damen ziehen und nichts geschlagen wird.
checkers-blocked = { $name } kann nicht mehr ziehen.
checkers-no-progress = { $count } Züge lang haben nur Damen gezogen, und nichts wurde geschlagen.

checkers-piece = { $rank ->
    [king] { $seat ->
        [0] schwarze Dame
       *[other] weiße Dame
      }
   *[man] { $seat ->
        [0] schwarzer Stein
       *[other] weißer Stein
      }
  }{ $state ->
    [chosen] , ausgewählt
    [bound] , muss schlagen
   *[other] {""}
  }
checkers-empty = leer
checkers-target = leer, hierher ziehen
checkers-hint-pick = Wähl einen Stein, dann sein Ziel.
checkers-hint-take = Du kannst schlagen, also musst du!
checkers-stuck = Der Stein auf { $cell } kann nirgends hin.
checkers-drawn = Unentschieden: Die Damen zogen nur hin und her
checkers-won-by-block = Kein Zug mehr: { $name } gewinnt!

game-2048-rule-1 = Wische oder nimm die Pfeiltasten, um alle Kacheln zu schieben.
game-2048-rule-2 = Zwei gleiche Kacheln verschmelzen zu einer mit doppeltem Wert.
game-2048-rule-3 = Erreiche 2048, bevor kein Zug mehr geht.
game-2048-input = Gib hoch, runter, links oder rechts ein, oder w, s, a, d. Mit „tipp“ bekommst du einen Vorschlag.
game-2048-symbols = · leer

game-2048-word-hint = tipp, hinweis
game-2048-word-finish = fertig

game-2048-blocked = Es lässt sich nichts { $direction } schieben. Versuch eine andere Richtung.
game-2048-not-asked = Niemand hat nach einem Tipp gefragt.
game-2048-not-won = Aufhören kannst du, sobald du 2048 erreicht hast.

game-2048-slid = Du schiebst { $direction }{ $points ->
    [0] {""}
    [one] {" "}und holst einen Punkt
   *[other] {" "}und holst { $points } Punkte
  }. Auf { $cell } liegt eine neue { $tile }.
game-2048-standing = Punkte: { $score }. Züge: { $moves }.
game-2048-suggestion = Tipp: Schieb { $direction }.
game-2048-thinking = Ich überlege …
game-2048-prompt = Gib hoch, runter, links, rechts (w, s, a, d) oder „tipp“ ein.
game-2048-prompt-won = Du hast 2048 erreicht und gewonnen! Spiel weiter oder gib „fertig“ ein.
game-2048-won = Du gewinnst mit { $score ->
    [one] einem Punkt
   *[other] { $score } Punkten
  }!
game-2048-lost = Kein Zug geht mehr. Deine Punkte: { $score }.
game-2048-stopped = Du hast bei { $score ->
    [one] einem Punkt
   *[other] { $score } Punkten
  } aufgehört.

game-2048-score = Punkte
game-2048-best = Rekord
game-2048-moves = Züge
game-2048-hint = Tipp
game-2048-empty = leer
game-2048-begin-touch = Zum Starten wischen
game-2048-begin-keys = Drück eine Pfeiltaste
game-2048-next = Nächstes Ziel: { $tile }
game-2048-play-on = Gewonnen! Weiterspielen?
game-2048-direction = { $direction ->
    [up] nach oben
    [down] nach unten
    [left] nach links
   *[right] nach rechts
  }
game-2048-slide = Schieb { game-2048-direction }
game-2048-try = Tipp: { game-2048-direction }
game-2048-stuck = Kein Zug geht mehr

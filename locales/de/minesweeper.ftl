minesweeper-rule-1 = Grabe jedes Feld auf, unter dem keine Mine liegt.
minesweeper-rule-2 = Eine Zahl zeigt, wie viele Minen rundherum liegen.
minesweeper-rule-3 = Markiere Minen mit Flaggen. Gräbst du eine aus, verlierst du.
minesweeper-input = Gib ein Feld ein, um dort zu graben, etwa B2. „flagge B2“ setzt oder entfernt eine Flagge. Gib das Feld einer Zahl ein, um rundherum zu graben, sobald ihre Minen markiert sind.
minesweeper-symbols = □ verdeckt, 💣 Mine, 🚩 Flagge, ⭐ sicherer Start

minesweeper-setting-size = Spielfeld
minesweeper-setting-size-5x5 = 5×5
minesweeper-setting-size-9x9 = 9×9
minesweeper-setting-size-16x16 = 16×16
minesweeper-setting-safe_start = Sicherer Start, kein Raten

minesweeper-word-dig = graben, aufdecken
minesweeper-word-flag = flagge, fahne, markieren
minesweeper-word-unflag = entfernen, weg

minesweeper-unreadable = Gib zum Graben ein Feld von A1 bis { $last } ein, oder „flagge“ und ein Feld.
minesweeper-is-flagged = Auf { $cell } steht eine Flagge. Entferne sie, bevor du dort gräbst.
minesweeper-has-flag = Auf { $cell } steht schon eine Flagge.
minesweeper-has-no-flag = Auf { $cell } steht keine Flagge.
minesweeper-is-open = { $cell } ist offen. Flaggen gehen nur auf verdeckte Felder.
minesweeper-nothing-around = Rund um { $cell } gibt es nichts mehr zu graben.
minesweeper-flags-differ = Um rund um { $cell } zu graben, { $number ->
    [one] muss genau eine Flagge
   *[other] müssen genau { $number } Flaggen
  } daneben stehen. Dort { $flags ->
    [0] steht keine
    [one] steht eine
   *[other] stehen { $flags }
  }.

minesweeper-dug = { $count ->
    [one] Ein Feld
   *[other] { $count } Felder
  } von { $cell } aus aufgedeckt.
minesweeper-flagged = Flagge auf { $cell } gesetzt.
minesweeper-unflagged = Flagge von { $cell } entfernt.
minesweeper-counts = Minen: { $bombs }. Flaggen: { $flags }. Sichere Felder übrig: { $safe }.
minesweeper-prompt-start = { $cell } ({ $mark }) ist sicher. Fang dort an, dann musst du nie raten.
minesweeper-prompt = Gib zum Graben ein Feld ein, oder „flagge“ und ein Feld.
minesweeper-cleared = Alle sicheren Felder sind offen. Gewonnen!
minesweeper-exploded = Bumm! Auf { $cell } lag eine Mine.
minesweeper-abandoned = Das Spiel wurde beendet. Hier lagen die Minen.

minesweeper-bombs-left = Minen übrig
minesweeper-safe-left = Zu graben
minesweeper-tool = Was Tippen bewirkt
minesweeper-tool-dig = Graben
minesweeper-tool-flag = Flagge
minesweeper-status = { $state ->
    [start] Fang beim Stern an
    [flag] Markiere eine Mine
   *[dig] Grabe ein sicheres Feld auf
  }
minesweeper-tip-touch = Gedrückt halten setzt eine Flagge.
minesweeper-tip-small = Tippen zielt, noch mal gräbt. Halten: Flagge.
minesweeper-tip-mouse = Rechtsklick oder Taste F setzt eine Flagge.
minesweeper-cleared-in = Geräumt in { $seconds ->
    [one] 1 Sekunde
   *[other] { $seconds } Sekunden
  }!
minesweeper-boom = Bumm!
minesweeper-cell = { $state ->
    [start] sicherer Start
    [flag] Flagge
    [wrong] falsche Flagge
    [bomb] Mine
    [exploded] explodierte Mine
   *[hidden] verdeckt
  }
minesweeper-cell-number = { $number ->
    [0] keine Mine rundherum
    [one] 1 Mine rundherum
   *[other] { $number } Minen rundherum
  }

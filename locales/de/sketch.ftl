sketch-rule-1 = Bist du dran, wähl ein Wort und male es. Ohne Buchstaben!
sketch-rule-2 = Alle anderen raten. Je schneller, desto mehr Punkte.
sketch-rule-3 = Wer malt, punktet mit jedem Treffer der anderen.

sketch-setting-mode = Modus
sketch-setting-mode-free-for-all = Alle gegen alle
sketch-setting-mode-teams = Teams
sketch-setting-mode-humans-vs-ai = Mensch gegen KI
sketch-setting-rounds = Runden (Bilder pro Kopf)
sketch-setting-draw_seconds = Sekunden pro Bild
sketch-setting-choices = Wörter zur Wahl
sketch-setting-hints = Buchstaben verraten
sketch-setting-language = Sprache der Wörter
sketch-setting-custom_words = Eigene Wörter

sketch-round = Runde { $round } von { $rounds }
sketch-choose = Wähl ein Wort zum Malen
sketch-choosing = { $name } wählt ein Wort
sketch-you-draw = du malst
sketch-drawing = { $name } malt
sketch-you-got-it = Erraten!
sketch-hint = { $letters ->
    [one] Ein Buchstabe
   *[other] { $letters } Buchstaben
  }: { $hint }
sketch-hint-blank = Lücke
sketch-give-up = Dieses Bild aufgeben
sketch-picture = Das Bild
sketch-guess-here = Was ist das?
sketch-chat-knowers = Geheim chatten
sketch-status-drawing = malt
sketch-status-guessed = hat’s erraten
sketch-ending = { $ending ->
    [all_guessed] Alle haben’s erraten!
    [drawer_gone] Wer gemalt hat, ist weg.
    [drawer_passed] Das Bild wurde aufgegeben.
    [rest_passed] Weiter geht’s!
    [skipped] Dieses Bild wurde übersprungen.
    [nobody] Niemand hat’s erraten.
   *[time_up] Die Zeit ist um!
  }
sketch-word-was = Das Wort war
sketch-team = { $team ->
    [1] Team Sonne
   *[other] Team Mond
  }
sketch-side = { $team ->
    [1] Team Mensch
   *[other] Team KI
  }
sketch-bot-unknown-words = Der eingebaute Bot kann { $known } deiner { $count } Wörter malen. Beim Rest passt er und errät auch kaum eins davon.

sketch-tools = Malwerkzeuge
sketch-brush = Pinsel (B)
sketch-fill = Füllen (F)
sketch-eraser = Radierer (E)
sketch-undo = Rückgängig (Strg+Z)
sketch-clear = Leeren
sketch-size = Pinselgröße
sketch-keys = Pfeiltasten bewegen den Stift, die Leertaste senkt und hebt ihn.
sketch-color = { $color ->
    [0] Schwarz
    [1] Grau
    [2] Weiß
    [3] Braun
    [4] Pfirsich
    [5] Rosa
    [6] Rot
    [7] Orange
    [8] Gelb
    [9] Grün
    [10] Blau
   *[other] Lila
  }


sketch-notice-drawing = { $name } malt
sketch-notice-guessed = { $name } hat’s erraten! +{ $points }
sketch-notice-word = Das Wort war „{ $word }“
sketch-notice-skipped = { $name } ist nicht da und wird übersprungen
sketch-notice-uneven = Ihr spielt { $people } gegen { $programs }. Teams zählen ihre Punkte zusammen, das größere ist also im Vorteil
sketch-notice-passed = { $name } passt, also malt jemand anderes

sketch-not-choosing = Du bist nicht mit Wählen dran.
sketch-not-on-offer = Wähl eins von diesen: { $choices }.
sketch-nothing-to-guess = Gerade malt niemand.
sketch-already-known = Du kennst das Wort schon.
sketch-not-the-word = Das ist nicht das Wort.
sketch-nothing-to-pass = Gerade gibt es nichts aufzugeben.
sketch-needs-both-sides = „Mensch gegen KI“ braucht einen Menschen und einen Bot oder Agenten. Hol dazu, wer fehlt, oder wechsle den Modus.

sketch-text-choose = Wähl ein Wort: { $choices }
sketch-text-draw = Male „{ $word }“.
sketch-text-guess = { $name } malt { $hint } ({ $letters ->
    [one] ein Buchstabe
   *[other] { $letters } Buchstaben
  }).

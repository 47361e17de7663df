sentence-builder-rule-1 = Der Computer beginnt die Geschichte mit einem Satz.
sentence-builder-rule-2 = Schreib einen Satz dazu, und er erzählt von dort aus weiter.
sentence-builder-rule-3 = Niemand verliert. Hör auf, wann du willst, und behalte die Geschichte.
sentence-builder-input = Schreib einen Satz. ENDE schließt die Geschichte ab, GESCHICHTE zeigt sie ganz, und WEITER gibt den Stift weiter.
sentence-builder-setting-language = Sprache der Geschichte

sentence-builder-word-end = ende, das ende
sentence-builder-word-pass = weiter, weitergeben, passen, passe
sentence-builder-word-story = geschichte

sentence-builder-english-only = Es schreibt kein Sprachmodell mit, daher liest und schreibt der Computer nur Englisch.
sentence-builder-line = { $name }: { $text }
sentence-builder-prose = { $text }
sentence-builder-narrator = Erzähler
sentence-builder-thinking = Der Erzähler schreibt …
sentence-builder-prompt = { $name }, schreib den nächsten Satz.
sentence-builder-cast-line = In der Geschichte: { $cast }
sentence-builder-starters-line = Keine Idee? Versuch es mit: { $starters }
sentence-builder-may-end = Das wäre ein schöner Schluss. Gib ENDE ein oder schreib weiter.
sentence-builder-the-end = Ende
sentence-builder-authors = Von { $names } und dem Erzähler
sentence-builder-length = Eine Geschichte in { $count ->
    [one] { $count } Satz
   *[other] { $count } Sätzen
  }

sentence-builder-empty = Schreib einen Satz mit mindestens einem Wort.
sentence-builder-too-long = Das ist zu lang. Mehr als { $most } Zeichen gehen nicht.
sentence-builder-one-sentence = Immer nur ein Satz! Heb dir den Rest fürs nächste Mal auf.
sentence-builder-unprintable = Darin sind Zeichen, die sich nicht darstellen lassen.
sentence-builder-not-your-turn = { $name } hat den Stift.
sentence-builder-nobody-to-pass-to = Sonst ist niemand da, der den Stift nehmen könnte.
sentence-builder-not-begun = Schreib erst einen Satz. Dann kann die Geschichte enden.

sentence-builder-starter-suddenly = Plötzlich
sentence-builder-starter-luckily = Zum Glück
sentence-builder-starter-sadly = Leider
sentence-builder-starter-meanwhile = Inzwischen
sentence-builder-starter-morning = Am nächsten Morgen
sentence-builder-starter-midnight = Um Mitternacht
sentence-builder-starter-door = Hinter der Tür war
sentence-builder-starter-sky = Vom Himmel fiel
sentence-builder-starter-secret = Niemand wusste, dass
sentence-builder-starter-along = Da kam
sentence-builder-starter-found = { $name } fand
sentence-builder-starter-shouted = { $name } rief:
sentence-builder-starter-decided = { $name } beschloss,
sentence-builder-starter-wanted = { $name } wollte

sentence-builder-tale = Die Geschichte
sentence-builder-cast = Mit dabei
sentence-builder-cast-empty = Hier sammeln sich Figuren, Orte und Dinge.
sentence-builder-role = { $role ->
    [person] Person
    [creature] Wesen
    [place] Ort
    [food] Essen
   *[thing] Ding
  }
sentence-builder-gone = fort
sentence-builder-chapter = { $chapter ->
    [trouble] Es gibt Ärger
    [turn] Die Wende
    [resolution] Alles wird gut
   *[setup] Der Anfang
  }
sentence-builder-your-sentence = Dein Satz
sentence-builder-placeholder = Wie geht es weiter?
sentence-builder-add = Satz anfügen
sentence-builder-starters = Satzanfänge
sentence-builder-more-starters = Andere Ideen
sentence-builder-pass = Passen
sentence-builder-end = Zum Ende
sentence-builder-end-ask = Soll der Erzähler den letzten Satz schreiben?
sentence-builder-end-yes = Ja, Ende
sentence-builder-end-no = Noch nicht
sentence-builder-save = Speichern

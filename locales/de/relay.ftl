relay-rule-1 = Male dein geheimes Wort, bevor die Zeit abläuft.
relay-rule-2 = Wer danach kommt, beschreibt dein Bild, und die Beschreibung wird wieder gemalt.
relay-rule-3 = Am Ende sehen alle, was aus dem Wort geworden ist.
relay-input = Male und tippe dann fertig. Zu einem Bild tippst du, was es zeigt. Mit weitermachen nimmst du beides zurück. Als Host zeigst du mit weiter jeden Schritt.

relay-setting-seconds = Sekunden pro Zug
relay-setting-chain_length = Höchstens so viele Züge pro Kette (mit Handys)
relay-setting-hard_words = Schwere Wörter
relay-setting-full_palette = Alle Farben
relay-setting-language = Sprache der Wörter
relay-setting-words = Wörter

## A turn

relay-turn = Zug { $turn } von { $turns }
relay-draw-this = Male das:
relay-your-drawing = Dein Bild
relay-what-is-it = Was ist das?
relay-picture = Das Bild, das du beschreibst
relay-caption = Was siehst du?
relay-skip = Ich passe
relay-take-back = Halt, noch nicht fertig!
relay-no-peeking = Die Stifte glühen. Nicht spicken!
relay-still-busy = { $count } sind noch am Werk
relay-wake = Weck dein Handy auf, { $name }!
relay-not-here = { $name } ist nicht da
relay-passing-on = Und weitergeben!
relay-show-begins = Gleich kommt die Auflösung!

## The showing

relay-by = { $kind ->
    [drawing] { $name } malte
    [caption] { $name } sah
   *[word] Am Anfang war
  }
relay-steps = Die Schritte dieser Kette
relay-blank = Ein leeres Blatt!
relay-nobody-drew = Und niemand hat etwas gemalt!
relay-fate = { $fate ->
    [survived] Heil angekommen!
   *[changed] Überraschung!
  }
relay-host-turns = { $name } blättert um
relay-next-chain = Nächste Kette
relay-previous-chain = Vorige Kette
relay-chains = Alle Ketten
relay-save = Speichern
relay-save-chain = Diese Kette als Bild speichern
relay-save-failed = Die Kette ließ sich gerade nicht speichern. Versuch es am Ende noch mal, dort findest du alle Ketten.
relay-pencils-down = Stifte weg!
relay-headline = { $count ->
    [0] So entstehen Gerüchte!
    [one] Ein Wort kam heil an!
   *[other] { $count } Wörter kamen heil an!
  }

## Refusals and the text face

relay-too-many = Wenn Spieler ein Gerät teilen, spielen höchstens { $max } mit. Gebt allen ein eigenes Handy, oder lasst einige aussetzen.
relay-draw-it = In diesem Zug wird gemalt. Male und sag dann, dass du fertig bist.
relay-word-resume = weitermachen
relay-text-draw = Male das und tippe dann fertig: { $text }
relay-text-caption = Sieh dir das Bild an und tippe, was es zeigt.
relay-text-done = Du bist fertig. Mit weitermachen nimmst du das zurück.
relay-text-chain = Kette { $chain } von { $count }
relay-text-word = Am Anfang war: { $text }
relay-text-drew = { $name } hat es gemalt.
relay-text-wrote = { $name } schrieb: { $text }
relay-bot-hard-words = Der eingebaute Bot malt nur einfache Dinge, die er kennt. Von diesen Wörtern lässt er darum vieles weg.

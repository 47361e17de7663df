story-rule-1 = Jemand wurde getötet. Folge den Spuren und finde heraus, wer es war.
story-rule-2 = Wähl eine Aktion oder schreib, was du tust. Talente und ein verdeckter Würfel entscheiden.
story-rule-3 = Die Leute merken sich, was du tust, und die Zeit wartet nicht.
story-input = Gib einen Buchstaben von A bis G ein oder schreib in eigenen Worten, was du tust. MEHR zeigt weitere Aktionen. ÜBERSICHT öffnet FIGUR, MISSIONEN, WISSEN, BEZIEHUNGEN, WELT, SPUREN und OPTIONEN, und ZURÜCK schließt sie.
story-symbols = A bis G Auswahl

story-setting-language = Sprache der Geschichte (braucht ein Sprachmodell)

story-word-board = übersicht, uebersicht, befehle
story-word-character = figur, charakter, inventar, talente
story-word-missions = missionen, aufträge, auftraege
story-word-lore = wissen
story-word-relations = beziehungen, ansehen, ruf
story-word-world = welt, karte
story-word-discoveries = spuren, entdeckungen, hinweise, fall
story-word-settings = optionen, statistik
story-word-more = mehr
story-word-return = zurück, zurueck
story-word-save = speichern
story-word-rewind = laden, zurückspulen, zurueckspulen
story-word-skip = überspringen, ueberspringen
story-word-begin = los, anfangen, beginnen
story-word-easy = leicht, einfach
story-word-normal = normal, mittel
story-word-hard = schwer

story-english-only = Ohne Sprachmodell wird die Geschichte selbst nur auf Englisch erzählt.
story-question = { $question ->
    [genre] Was für eine Geschichte?
    [tone] In welchem Ton?
    [themes] Worum soll es für dich gehen?
    [avoid] Soll etwas nicht vorkommen?
    [name] Wie heißt deine Figur?
   *[calling] Was kannst du gut?
  }
story-question-note = { $question ->
    [genre] Für jedes andere Genre braucht es ein Sprachmodell.
    [tone] Er färbt die Erzählung und bestimmt, wie oft das Unheil zuschlägt.
    [themes] Das steht für dich selbst auf dem Spiel. Du kannst mehreres eingeben.
    [avoid] Du kannst mehreres eingeben. Einen Mord und Gefahren gibt es immer.
    [name] Behalte deinen Namen oder gib einen anderen ein.
   *[calling] Das bestimmt deine besten Talente und deine Ausrüstung.
  }
story-question-count = Frage { $number } von { $count }
story-question-input = Gib einen Buchstaben oder eine eigene Antwort ein. ÜBERSPRINGEN lässt diese Frage aus, LOS gleich alle.
story-genre = { $genre ->
    [fantasy] Fantasy
    [space] Science-Fiction
    [noir] Noir-Krimi
   *[horror] Schauerroman
  }
story-tone = { $tone ->
    [light] Leicht und ironisch
    [grim] Düster
   *[earnest] Ernst
  }
story-theme = { $theme ->
    [revenge] Rache
    [redemption] Sühne
    [love] Verlorene Liebe
   *[loyalty] Treue
  }
story-avoid = { $topic ->
    [blood] Blutige Szenen
    [romance] Romantik
    [drink] Alkohol
   *[vermin] Ratten und Spinnen
  }
story-avoid-nothing = Nichts weglassen
story-avoid-all = All das weglassen
story-calling = { $calling ->
    [fighter] Haudegen: Kraft und Handwerk
    [rogue] Schlitzohr: Schleichen und Charme
    [scholar] Bücherwurm: Bildung und Handwerk
   *[sleuth] Spürnase: Scharfsinn und Charme
  }
story-wish-unmet = „{ $wish }“ ist für ein Sprachmodell vorgemerkt. Gibt es keines, geht die eingebaute Geschichte ohne den Wunsch weiter.
story-skip = Überspringen
story-begin = Einfach los
story-own-answer = Oder schreib selbst

story-prose = { $text }
story-choice = { $key }) { $label }
story-choice-check = { $key }) { $label } [{ $skill }, { $odds }]
story-skill = { $skill ->
    [might] Kraft
    [stealth] Schleichen
    [charm] Charme
    [insight] Scharfsinn
    [learning] Bildung
   *[craft] Handwerk
  }
story-odds = { $odds ->
    [good] gute Chance
    [poor] geringe Chance
   *[even] faire Chance
  }
story-status = { $name } | { $place } | Tag { $day } von { $days } | Leben { $health }/{ $most } | Geld { $money }
story-mission-line = Mission: { $title } ({ $place })
story-mission-line-due = Mission: { $title } ({ $place }, bis Tag { $day })
story-turn-input = Gib einen Buchstaben ein oder schreib, was du tust. Außerdem: MEHR, ÜBERSICHT.
story-thinking = Der Erzähler schreibt …
story-own-action = Oder schreib, was du tust
story-read-as = Verstanden als: { $label }
story-unread = Das passt zu nichts, was du hier tun kannst, und es ist keine Zeit vergangen. Versuch es auf Englisch mit einem Verb und einem Namen, etwa „talk to“, „go to“ oder „search“.
story-day = Tag
story-health = Leben
story-money = Geld
story-by-day = bis Tag { $day }
story-scene = Die Geschichte
story-map = Karte

story-change = * { $change }
story-checked = { $skill }: { $grade ->
    [disaster] Fiasko
    [failure] Fehlschlag
    [narrow] teuer erkaufter Erfolg
    [triumph] Triumph
   *[success] Erfolg
  }
story-skill-grew = { $skill } steigt auf { $value }
story-knack-gained = Freigeschaltet: { $knack }
story-knack = { $skill ->
    [might] Verdächtigen ein Geheimnis abpressen
    [stealth] Verdächtige beschatten
    [charm] etwas wiedergutmachen
    [insight] ein Gerücht prüfen
    [learning] die Akten einer Fraktion studieren
   *[craft] ein Meisterstück anfertigen
  }
story-health-changed = Leben { $change }
story-money-changed = Geld { $change }
story-standing-changed = { $faction } { $change }
story-item-gained = Erhalten: { $item }
story-item-lost = Weg: { $item }
story-remembers = { $name } wird sich das merken
story-lore-found = Neues Wissen: { $title }
story-lore-exposed = Widerlegt: { $title }
story-mission-changed = { $state ->
    [done] Mission erfüllt
    [failed] Mission gescheitert
    [reopened] Ein neuer Weg tut sich auf
   *[active] Neue Mission
  }: { $title }
story-died = { $name } ist tot
story-saved = Speicherpunkt gesetzt
story-rewound = Zurück am Speicherpunkt

story-board = Übersicht
story-page = { $page ->
    [character] Figur
    [missions] Missionen
    [lore] Wissen
    [relations] Beziehungen
    [world] Welt
    [discoveries] Spuren
    [settings] Optionen
   *[more] Mehr Aktionen
  }
story-board-input = Gib FIGUR, MISSIONEN, WISSEN, BEZIEHUNGEN, WELT, SPUREN oder OPTIONEN ein. ZURÜCK führt wieder zur Geschichte.
story-settings-input = Gib LEICHT, NORMAL oder SCHWER ein. SPEICHERN setzt den Speicherpunkt, LADEN kehrt zu ihm zurück.
story-return = Zurück
story-heading = == { $title } ==
story-entry = - { $name }
story-entry-tagged = - { $name } ({ $tag })
story-entry-detail = { "  " }{ $detail }
story-section = { $section ->
    [skills] Talente
    [pack] Ausrüstung
    [ties] Bindungen
    [active] Offen
    [closed] Abgeschlossen
    [lore] Was du erfahren hast
    [factions] Fraktionen
    [people] Leute
    [places] Orte
    [events] Ereignisse
    [clues] Beweise
    [suspects] Verdächtige
    [deeds] Deine Entscheidungen
    [missed] Was du verpasst hast
   *[statistics] Statistik
  }
story-nothing-yet = Noch nichts.
story-out-of = { $count } von { $total }
story-knack-at = Ab { $at }: { $knack }
story-item-use = { $kind ->
    [tonic] Stellt { $amount } Leben wieder her.
    [gear] Gibt +{ $amount } bei Proben auf { $skill }.
    [masterpiece] Gibt +{ $amount } bei jeder Probe.
   *[part] Eine Zutat. Eine von jeder Sorte ergibt ein Heilmittel.
  }
story-mission-kind = { $kind ->
    [main] Hauptmission
    [hidden] Geheimmission
   *[side] Nebenmission
  }
story-mission-state = { $state ->
    [done] erfüllt
   *[failed] gescheitert
  }
story-mission-next = Nächstes Ziel: { $place }.
story-mission-next-due = Nächstes Ziel: { $place }, bis Tag { $day }.
story-false = widerlegt
story-band = { $band ->
    [hostile] feindselig
    [wary] misstrauisch
    [friendly] freundlich
    [allied] verbündet
   *[neutral] neutral
  }, { $value }
story-attitude = { $attitude ->
    [dead] nicht mehr am Leben
    [grudge] hegt einen Groll
    [trust] vertraut dir
   *[none] unentschlossen
  }
story-held-by = Hier herrscht: { $faction }
story-you-are-here = du bist hier
story-unvisited = noch nicht besucht
story-on-day = Tag { $day }
story-fit = { $fit ->
    [fits] passt zu den Beweisen
    [cleared] scheidet aus
   *[unknown] zu wenig bekannt
  }
story-statistic = { $statistic ->
    [turns] Züge
    [checks] Bestandene Proben
    [missions] Erfüllte Missionen
    [lore] Gefundenes Wissen
    [places] Besuchte Orte
   *[rewinds] Neu geladen
  }
story-difficulty = Schwierigkeit
story-level = { $level ->
    [easy] Leicht
    [hard] Schwer
   *[normal] Normal
  }
story-save-point = Speicherpunkt
story-save = Speichern
story-rewind = Laden
story-credit = Das Konzept folgt der Story Engine von Andraž Đurič (CC BY 4.0).

story-ending = Ende: { $title }
story-defeat = { $ending ->
    [fallen] Verloren: Deine Lebenskraft ist aufgebraucht.
    [late] Verloren: Der letzte Tag ist um, und du hast niemanden überführt.
   *[wrong] Verloren: Du hast eine unschuldige Person angeklagt.
  }
story-after-defeat = { $option ->
    [again] Dieselbe Welt noch mal spielen
    [rewind] Den Speicherpunkt laden
    [new] Eine neue Geschichte beginnen
   *[reveal] Hier aufhören und lesen, was du verpasst hast
  }
story-stopped = Die Geschichte bleibt unvollendet.

story-no-such-choice = Das steht nicht zur Wahl. Nimm etwas von A bis { $last }.
story-say-length = Schreib in 1 bis { $most } Zeichen, was du tust.
story-name-length = Ein Name hat 1 bis { $most } Zeichen.
story-not-begun = Die Geschichte hat noch nicht begonnen. Beantworte die Frage oder gib LOS ein.
story-already-begun = Die Geschichte hat schon begonnen.
story-board-closed = Die Übersicht ist nicht geöffnet.
story-cannot-save = Eine verlorene Geschichte lässt sich nicht speichern. Lade den Speicherpunkt oder wähl etwas anderes.

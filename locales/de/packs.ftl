pack-question-blank = Die Frage fehlt.
pack-question-long = Die Frage ist länger als { $limit } Zeichen.
pack-answers-none = Die Frage hat keine Antworten.
pack-answers-one = Es gibt nur eine Antwort. Füge mindestens eine weitere zur Auswahl hinzu.
pack-answers-many = Es gibt mehr als { $limit } Antworten.
pack-answer-blank = Antwort { $number } ist leer.
pack-answer-long = Antwort { $number } ist länger als { $limit } Zeichen.
pack-answer-twice = Die Antwort „{ $value }“ kommt zweimal vor.
pack-right-missing = Keine Antwort ist als richtig markiert.
pack-right-unknown = Als richtige Antwort steht „{ $value }“ da, aber diese Antwort gibt es nicht.
pack-explanation-long = Die Erklärung ist länger als { $limit } Zeichen.
pack-seconds = Das Zeitlimit „{ $value }“ ist keine Sekundenzahl von { $min } bis { $max }.
pack-option-blank = Eine der beiden Möglichkeiten ist leer.
pack-option-long = Eine Möglichkeit ist länger als { $limit } Zeichen.
pack-options-same = Die beiden Möglichkeiten sind gleich.

pack-empty = Es gibt nichts zu lesen: Die Datei oder der Text hat keine Einträge.
pack-unusable = Nichts davon ist verwendbar. { $place }: { $reason }

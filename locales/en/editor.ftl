editor-note = { $kind ->
    [words] Paste or type them, one a line or with commas between, or pick a file. Other players never see the list.
    [dilemmas] Paste or type them, one a line with | between the two options, or pick a file with two columns.
   *[questions] Paste or type them, with a star after the right answer. Or pick a file: CSV, Excel, Kahoot, Blooket, Quizizz, Moodle or Open Trivia DB.
  }
editor-example = { $kind ->
    [words] lighthouse, ice cream, tent
    [dilemmas] Fly | Be invisible
   *[questions] Q: Which planet has rings? | Mars | Saturn* | Venus
  }
editor-pick-file = Pick a file
editor-template = Template
editor-built-in = The built-in pack
editor-by-hand = { $count ->
    [0] One by one
   *[other] Back to my { $count }
  }
editor-too-large = The file is larger than { $megabytes } MB. Pick a smaller one, or split it.
editor-read = { $count } read{ $skipped ->
    [0] { "" }
   *[other] , { $skipped } skipped
  }
editor-more = and { $count } more
editor-add-to = Add to my { $count }
editor-edit = Edit
editor-use = { $count ->
    [one] Use this one
   *[other] Use these { $count }
  }
editor-use-built-in = Use the built-in pack
editor-use-none = Use none
editor-import = Import
editor-export = Export
editor-keep = Keep
editor-pack-name = Name of the pack
editor-save = Save
editor-replace = Replace
editor-was-kept = “{ $name }” is kept on this device.
editor-kept = Kept on this device
editor-forget = Delete “{ $name }”
editor-forget-note = It will be gone from this device. Export it first to keep a copy.
editor-unsaved = This browser’s storage is full or blocked, so the pack cannot be kept here. Export it to keep it.
editor-search = Search
editor-page = Page { $page } of { $pages }
editor-page-before = Previous page
editor-page-after = Next page
editor-entry = Entry { $number }
editor-add = Add one
editor-remove = Remove entry { $number }
editor-restore = Undo the removal
editor-question = Question
editor-answer = Answer { $number }
editor-is-right = Answer { $number } is right
editor-add-answer = Add an answer
editor-remove-answer = Remove answer { $number }
editor-open-note = With one answer, players say or write theirs. With more, they choose.
editor-explanation = Explanation (optional)
editor-seconds = Seconds (0: as the others)
editor-pictures-note = Add photos from this device, and give each a question and its answer.
editor-add-pictures = Add pictures
editor-pick-picture = Pick a picture
editor-what-is-this = What is this?

# Reading packs. A reason follows its place ("Row 7: ..."), and names the mend where there is one.

# Why an entry cannot be played
pack-question-blank = The question is missing.
pack-question-long = The question is longer than { $limit } characters.
pack-answers-none = The question has no answers.
pack-answers-one = There is only one answer. Add at least one more to choose from.
pack-answers-many = There are more than { $limit } answers.
pack-answer-blank = Answer { $number } is empty.
pack-answer-long = Answer { $number } is longer than { $limit } characters.
pack-answer-twice = The answer “{ $value }” is there twice.
pack-right-missing = No answer is marked as right.
pack-right-unknown = The right answer is given as “{ $value }”, but there is no such answer.
pack-explanation-long = The explanation is longer than { $limit } characters.
pack-seconds = The time limit “{ $value }” is not a number of seconds from { $min } to { $max }.
pack-option-blank = One of the two options is empty.
pack-option-long = An option is longer than { $limit } characters.
pack-options-same = The two options are the same.
pack-right-ambiguous = The right answer “{ $value }” could be an answer’s text or its position. Write the position as a letter for numbers, and as a number for letters.
pack-options-not-two = This is not two options. Put “|” or “or” between them.
pack-or-twice = There is more than one “or”. Put “|” between the two options.
pack-phrase-long = “{ $value }” is longer than { $limit } characters.
pack-phrase-no-letters = “{ $value }” has no letters or digits.
pack-quote-unclosed = A quotation mark is opened and never closed.
pack-brace-unclosed = The brace after the answers is missing.
pack-row-wide = The row has more cells than the header. Put quotation marks around text that contains the separator.
pack-cell-error = A cell shows the error { $value }.
pack-gift-kind = Matching, numerical and essay questions cannot be played.
pack-json-field = “{ $value }” is missing, or holds the wrong kind of value.

# Places
pack-row = Row { $number }
pack-line = Line { $number }
pack-entry = Entry { $number }

# Why a whole file is refused
pack-empty = There is nothing to read: the file or text has no entries.
pack-unusable = Nothing in it can be used. { $place }: { $reason }
pack-too-large = The file is larger than { $megabytes } MB. Split it, or take out its pictures.
pack-too-large-unpacked = Unpacked, the file is larger than { $megabytes } MB. Save just the sheet that you need, as CSV.
pack-too-many = There are more than { $limit } entries. Split them into smaller packs.
pack-too-many-sheets = The workbook has more than { $limit } sheets. Save just the one that you need, as CSV.
pack-is-pdf = This is a PDF. Copy its text and paste that.
pack-is-picture = This is a picture. A pack is text, CSV, xlsx or JSON.
pack-is-document = This is a document or a presentation. Copy its text and paste that, or save it as plain text.
pack-is-other-spreadsheet = This is an old Excel (.xls), OpenDocument or Numbers file. Save it as xlsx or CSV.
pack-is-encrypted = The file is locked with a password. Save a copy without one.
pack-is-archive = This is a zip archive. Unpack it and pick the file inside.
pack-is-markup = This is a web page or an XML file. A pack is text, CSV, xlsx or JSON.
pack-is-binary = This file is not text. A pack is text, CSV, xlsx or JSON.
pack-zip-broken = The workbook is damaged or cut short. Save or download it again.
pack-json-broken = The JSON is broken at line { $line }, column { $column }. Look there for a missing or extra comma, quote or bracket.
pack-json-unknown = The JSON has no list called “words”, “questions”, “results” or “dilemmas”.
pack-json-newer = A newer Parlor wrote this file. Update Parlor to read it.
pack-holds-words = This looks like a list of words, which is another kind of pack. The template shows what is needed here.
pack-holds-questions = This looks like quiz questions, which are another kind of pack. The template shows what is needed here.
pack-holds-dilemmas = This looks like pairs of options, which are another kind of pack. The template shows what is needed here.
pack-no-questions = No questions with answers were found. Give a sheet the headers Question, A, B, C, D and Correct, or write lines like “Q: question | answer | right answer*”.

# Pictures
pack-too-large-picture = The picture is larger than { $megabytes } MB. Pick a smaller copy.
pack-picture-pixels = The picture is too big to open: the limit is { $limit } megapixels. Pick a smaller copy.
pack-picture-heic = HEIC photos cannot be read. Export the photo as JPEG, or take a screenshot of it.
pack-picture-svg = SVG drawings cannot be used. Export the drawing as PNG.
pack-picture-kind = This is not a JPEG, PNG, GIF or WebP picture.
pack-picture-broken = The picture is damaged or cut short. Save or download it again.
pack-picture-not-embedded = The picture must be in the file itself, as a JPEG, PNG, GIF or WebP data URI. Links are not followed.

# What was assumed
pack-note-at = { $place }: { $note }
pack-note-more = Further notes: { $count }
pack-note-encoding = The text was read as { $value }. If letters look wrong, save it as UTF-8.
pack-note-damaged = Some characters could not be read, first in line { $line }. They show as �.
pack-note-sheet = The sheet “{ $value }” was read. Left out: { $others }
pack-note-dates = Dates are written as year-month-day.
pack-note-title = “{ $value }” was taken as a title and left out.
pack-note-header = “{ $value }” was taken as the header.
pack-note-instructions = The template’s instructions were left out.
pack-note-columns = Columns left out: { $others }
pack-note-every-cell = Every column was read. To use just one, put the header “Word” above it.
pack-note-numbering = The list’s numbers or bullets were left out.
pack-note-no-header = There is no header, so each row was read as the question, any answers, and last the right one.
pack-note-from-zero = The right answers’ numbers were counted from 0, since several are 0.
pack-note-as-column = The right answer “{ $value }” could be an answer’s text or its position. It was read as in the other rows.
pack-note-seconds = { $reason } The game’s own limit applies.
pack-note-explanation = “{ $value }” was taken as the explanation.
pack-note-last-answer = “{ $value }” was taken as an answer, not as the explanation.
pack-note-repeat = An earlier question has the same words and answers.
pack-note-same-word = “{ $value }” was left out, since a guess cannot tell it from “{ $earlier }”.
pack-note-joined = Several lines were joined into one question.

# The command line
pack-count = Read: { $count }. Skipped: { $skipped }.
pack-file-exists = { $path } exists already. Pick another name, or delete it first.

# What the reader recognises, with commas between. Case, accents and spaces do not count. A template uses the first.
pack-heading-words = Word, words, word list, term, terms, phrase, phrases, word or phrase, word/phrase, vocabulary
pack-heading-question = Question, questions, question text, question title, q, prompt, statement
pack-heading-choice = Option, choice, alternative, answer option, answer choice, possible answer, opt
pack-heading-answer = Answer, answers, ans
pack-heading-right = Correct, correct answer, correct answers, correct option, correct choice, correct letter, correct number, correct index, correct answer index, correct answer letter, correct answer text, correct option number, answer number, answer index, answer letter, answer key, right, right answer, right answers, solution, key
pack-heading-right-number = Correct answer number
pack-heading-true-or-false = True or false, true/false, t/f, is true
pack-heading-wrong = Wrong, wrong answer, incorrect, incorrect answer, distractor, wrong option
pack-heading-explanation = Explanation, answer explanation, feedback, rationale, why, fun fact
pack-heading-seconds = Seconds, time, time limit, time in seconds, time limit seconds, time limit sec, timer, secs, duration
pack-heading-number = Number, no, num, id, question number, question no, question id
pack-heading-other = Category, difficulty, level, topic, theme, round, type, question type, points, hint, notes, definition, translation, language
pack-hint-number = number, numbers, no
pack-hint-letter = letter, letters
pack-hint-text = text
pack-true = True
pack-false = False
pack-yes = T, yes, y
pack-no = F, no, n
pack-or = or
pack-would-you-rather = Would you rather, would you prefer, do you prefer

# The templates. The separator is the one that spreadsheets expect in this language.
pack-example-separator = ,
pack-example-words = lighthouse | ice cream | hot-air balloon
pack-example-choice = Which planet is the largest? | Mars | Jupiter | Saturn | Venus
pack-example-explanation = Jupiter is eleven times as wide as the Earth.
pack-example-true-or-false = An octopus has three hearts. | True | False
pack-example-open-1 = What is the capital of Portugal? | Lisbon
pack-example-open-2 = How many legs does a spider have? | 8
pack-example-dilemma-1 = Be able to fly | Be able to breathe under water
pack-example-dilemma-2 = Live in a castle | Live on a ship

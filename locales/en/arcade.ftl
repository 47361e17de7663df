reaction-name = Reaction
reaction-tagline = Wait for green. Then be first.
sumo-name = Sumo
sumo-tagline = Shove the other blobs off the ring.
tug-of-war-name = Tug of War
tug-of-war-tagline = Tap faster than the other side. Every finger counts.
tower-defense-name = Tower Defense
tower-defense-tagline = Build along the path, and hold off every wave.
quiz-name = Quiz
quiz-tagline = Four answers and a clock, alone or in teams.
farm-name = Farm
farm-tagline = Plant, water, sleep, and sell what grows.
arcade-restart = Restart
arcade-to-start = Options
arcade-make = Make your own
arcade-maker = Your own { $game }
arcade-maker-note = You get one file that plays in any browser, with no network.
arcade-preview = Preview
arcade-reset = Back to the defaults
arcade-download = Download
arcade-title = Title
arcade-allows-text = a text of at most { $most } characters
arcade-allows-number = a whole number from { $least } to { $most }
arcade-allows-switch = true or false
arcade-allows-choice = one of: { $options }
arcade-allows-points = { $least } to { $most } points, each with x from 0 to { $width } and y from 0 to { $height }
arcade-allows-questions = a list of one question or more: QUESTIONS in a file, or --pack
arcade-bad = “{ $key }” takes { $allowed }.
arcade-unknown = There is no setting “{ $key }”. The settings are: { $known }.
arcade-bad-question = Question { $number }: { $part ->
    [other] it has “{ $other }”, and takes only question, answers, correct, explanation, seconds and picture.
    [question] “question” takes a text in quotes.
    [answers] “answers” takes 2 to 8 texts, each in quotes.
    [correct] “correct” takes the right answer’s place, from 0 to { $last }.
    [explanation] “explanation” takes a text in quotes.
    [seconds] “seconds” takes a whole number from 5 to 300.
   *[picture] “picture” takes a data: URI of a JPEG, PNG, GIF or WebP.
  }
arcade-no-pack = This game has no questions, so it takes no --pack.
arcade-file-note =
    Change these in any text editor, save, and open the file again. Keep the quotes and commas.
    Write a less-than sign as \u003c.
arcade-file-questions = “correct” is the right answer’s place, counted from 0. “explanation” can be left out.
arcade-file-large = With this many questions the file has { $kilobytes } KB, and not the usual { $most } at most. It plays all the same.
arcade-file-trouble = The settings need a fix
arcade-file-slip = There is a slip in line { $line } of this file, or just before it. Look for a missing comma, quote or bracket. The browser says: { $detail }
arcade-file-missing = The block that starts with “const SETTINGS” is missing.
arcade-file-mend = Open this file in a text editor, mend the block at its top, save, and reload.

quiz-rule-1 = Tap the right answer, or press its number.
quiz-rule-2 = A right answer scores 10. Mind the clock!
quiz-rule-3 = Teams take turns, and the most points win.
quiz-setting-subject = Subject
quiz-setting-questions = Questions
quiz-setting-teams = Teams
quiz-setting-timer = Seconds (0: off)
quiz-setting-count = Questions (0: all)
quiz-setting-reward = Reward
quiz-setting-reward-stars = Stars
quiz-setting-reward-balloons = Balloons
quiz-setting-reward-hearts = Hearts
quiz-setting-reward-sweets = Sweets
quiz-setting-praise = Your own praise (Wow! | Top work!)
quiz-too-few = There are fewer questions than teams, so all teams answer together and none can win.
quiz-asks-some = A game asks { $asked } of the { $total } questions.
quiz-asks-all = { $asked ->
    [one] There is one question.
   *[other] A game asks all { $asked } questions.
  }
quiz-asks-each = Each team gets { $each }.
quiz-asks-shared = { $shared ->
    [one] The one left over is a warm-up for all teams together.
   *[other] The { $shared } left over are a warm-up for all teams together.
  }
quiz-own-times = { $count ->
    [one] One question has a time of its own.
   *[other] { $count } questions have a time of their own.
  }
quiz-team = { $team ->
    [1] Foxes
    [2] Owls
    [3] Frogs
   *[4] Bears
  }
quiz-turn = Your turn, { $team }!
quiz-turn-shared = Warm-up: all together!
quiz-progress = Question { $number } of { $total }
quiz-seconds-left = Seconds left: { $seconds }
quiz-picture = The question’s picture
quiz-score = Score
quiz-points = { $points } points
# One is shown for each right answer.
quiz-praise = Brilliant! | Spot on! | Well done! | Superb! | You got it! | Nailed it! | Great thinking! | Fantastic! | Exactly! | Bravo!
quiz-streak = { $streak } in a row!
quiz-wrong = Not quite.
quiz-late = Time’s up!
quiz-solution = Right: { $answers }.
quiz-mark-right = Right
quiz-mark-wrong = Wrong
quiz-result = { $right } of { $total } right
quiz-winner = The { $team } win!
quiz-draw = A draw: { $teams }
quiz-missed = Missed questions
quiz-none-missed = Not one missed!

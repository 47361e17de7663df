trivia-rule-1 = Teams answer aloud or by phone. The host reveals, marks and moves on.
trivia-rule-2 = A right answer is 10 points. In the speed round, only the first one counts.
trivia-rule-3 = In the final, wager up to half of your points.
trivia-input = Type an answer’s letter, an answer or a wager. Before the start, type a team’s number to join it. The host types next and reveal, and +1 or -1 to mark team 1.

trivia-setting-mode = Play as
trivia-setting-mode-teams = Teams
trivia-setting-mode-solo = Each for themselves
trivia-setting-host = The host’s device is
trivia-setting-host-screen = The big screen
trivia-setting-host-remote = A remote with the answers
trivia-setting-host-player = A player’s
trivia-setting-teams = Teams
trivia-setting-team_names = Team names
trivia-setting-speed_count = Speed questions to ask
trivia-setting-choice_count = Multiple-choice questions to ask
trivia-setting-wager = Final wager
trivia-setting-seconds = Seconds for phones to answer (0: no limit)
trivia-setting-language = Language of the questions
trivia-setting-picture_questions = Picture round
trivia-setting-speed_questions = Speed round
trivia-setting-choice_questions = Multiple-choice round
trivia-setting-final_questions = Final round

trivia-true = True
trivia-false = False
trivia-round = { $round ->
    [picture] Pictures
    [speed] Speed round
    [choice] Multiple choice
   *[final] The final wager
  }
trivia-team = { $team ->
    [1] Red team
    [2] Blue team
    [3] Yellow team
    [4] Green team
    [5] Purple team
   *[6] Orange team
  }

## The scoreboard

trivia-round-of = Round { $round } of { $rounds } · { $count ->
    [one] 1 question
   *[other] { $count } questions
  }
trivia-round-rule = { $round ->
    [picture] Look closely. Each right answer is 10 points.
    [speed] The first right buzz wins 10. A wrong buzz ahead of it costs 10.
    [choice] Pick an answer. Each right one is 10 points.
   *[final] Stake up to half of your points, then win or lose them on one question.
  }
trivia-rule-aloud = Shout it out! The first right answer wins 10 points.
trivia-pick-team = Pick your team
trivia-climb = { $way ->
    [up] moved up
   *[down] moved down
  }
trivia-more = and { $count } more

## A question

trivia-picture = The picture for this question
trivia-answer-aloud = Answer aloud!
trivia-answers-in = Answers in: { $done } of { $count }
trivia-time-up = Time’s up!
trivia-your-answer = Your answer
trivia-locked = Locked in!
trivia-buzz-place = Buzz no. { $place }
trivia-first-was = First: { $team }
trivia-right = Right!
trivia-too-slow = Right, but not first
trivia-wrong = Wrong!
trivia-no-answer = No answer

## The host

trivia-start-round = Start the round
trivia-reveal = Reveal
trivia-space = Space
trivia-only-you = Only you see the answer
trivia-mark-now = { $round ->
    [speed] Who was first? Pick the team.
    [final] Give + for a wager won, − for one lost.
   *[other] Give + to each team that was right.
  }
trivia-mark-others = Mark only the teams without a phone.
trivia-mark = { $team }: { $way ->
    [up] add
   *[down] take away
  } 10 points
trivia-mark-wager = { $team }: wager { $way ->
    [up] won
   *[down] lost
  }
trivia-nobody-first = Nobody was first
trivia-correct = Scores
trivia-correct-title = Correct the scores
trivia-save = Save results

## The wager

trivia-place-wagers = Place your wagers!
trivia-wagers-in = Wagers in: { $done } of { $count }
trivia-may-wager = Score { $score } · wager up to { $most }
trivia-deciding = Deciding…
trivia-nothing-to-wager = Nothing to wager
trivia-play-for-honour = You have no points to wager. Answer for the glory!
trivia-wager-secret = Up to { $most } points. It stays secret until the answer is revealed.
trivia-your-wager = Your wager
trivia-wager-for = Wager of { $team }
trivia-wager-of = Wager: { $points }
trivia-other-wagers = Wagers of teams without a phone
trivia-if-right = If right: { $score }
trivia-if-wrong = If wrong: { $score }
trivia-lock = Lock it in

## Refusals, the text face and the results

trivia-no-rounds = There is nothing to ask. Give at least one round a question.
trivia-no-phones = To play each for themselves, players need to join on their phones first.
trivia-picture-missing = It has no picture. Add one, or move the question to another round.
trivia-picture-not-uploaded = Its picture has not been uploaded to this room.
trivia-no-such-team = There is no such team.
trivia-answered = Your team has already answered.
trivia-closed = Time is up for this question.
trivia-wager-range = The wager can be from 0 to { $max }.
trivia-text-round = { $round }: question { $number } of { $count }
trivia-text-own = You play for: { $team }
trivia-text-key = The answer: { $answer }
trivia-text-score = { $number }. { $team }: { $score }
trivia-results-round = Round
trivia-results-question = Question
trivia-results-key = Right answer
trivia-results-answer = { $team }: answer
trivia-results-points = { $team }: points
trivia-results-total = Total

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

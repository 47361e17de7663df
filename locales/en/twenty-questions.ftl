twenty-questions-rule-1 = I think of an object, a creature, a person, a place or an idea.
twenty-questions-rule-2 = Ask up to 20 questions. I answer yes, no or maybe.
twenty-questions-rule-3 = Guess whenever you like. A question that I cannot answer is free.
twenty-questions-input = Type a yes-or-no question such as “Is it alive?”, or a guess such as “Is it a cat?”. HINT suggests questions, and GIVE UP shows the secret.
twenty-questions-setting-language = Language of the questions

# Whole lines that players type. They may have several words.
twenty-questions-word-hint = hint, hints, ideas, suggest
twenty-questions-word-give-up = give up, i give up, giveup, reveal

twenty-questions-opening = I am thinking of something, and I will not change my mind.
twenty-questions-answer = { $answer ->
    [yes] Yes
    [no] No
   *[maybe] Maybe
  }
# $question is the question as the game understood it, with its question mark.
twenty-questions-line = { $number }. { $question } { twenty-questions-answer }.
# $question is as the player typed it.
twenty-questions-line-by-model = { $number }. “{ $question }” { twenty-questions-answer }, says the language model.
twenty-questions-repeated = That was question { $number }, so it is free. { twenty-questions-answer }.
twenty-questions-unread = I cannot answer that one, so it is free.
# $questions is a few whole questions.
twenty-questions-try = You could ask: { $questions }
twenty-questions-thinking = Let me think…
twenty-questions-prompt = { $left ->
    [0] No questions left. Make one last guess!
    [one] { $left } question left
   *[other] { $left } questions left
  }
# $secret has its article and cannot be declined: “a cat”, “the Moon”, “Paris”.
twenty-questions-found = It was { $secret }! You found it in { $count ->
    [one] { $count } question
   *[other] { $count } questions
  }.
twenty-questions-missed = It was { $secret }.

twenty-questions-not-a-question = I cannot answer that, so it is free. Ask a whole question, such as “Is it alive?”.
# $ideas is twenty-questions-try.
twenty-questions-yes-or-no = I can only answer yes or no, so that one is free. { $ideas }
twenty-questions-too-long = Keep a question to { $most } characters.
twenty-questions-guess-only = Only a guess is left. Name one thing that I know, or give up.
twenty-questions-too-many = That is all the free questions for one game. Ask a suggested one, or guess.
twenty-questions-bad-deck = The table of things in this game cannot be read.

## The board

twenty-questions-welcome = I am thinking of something…
twenty-questions-field = Ask, or guess
twenty-questions-ask = Ask
# Before the question as the game understood it.
twenty-questions-read-as = Read as: { $question }
twenty-questions-by-model = Answered by the language model
# In the crystal ball, for a question that it cannot answer. One short word.
twenty-questions-puzzled = Hmm?
twenty-questions-log = Answers so far
# How many of the things that the game knows would have got the same answers.
twenty-questions-candidates = { $count ->
    [one] { $count } thing fits
   *[other] { $count } things fit
  }
twenty-questions-suggestions = Questions to tap
twenty-questions-more = Other questions
# A button that lists the few things that still fit.
twenty-questions-shortlist = Shortlist
twenty-questions-give-up = Give up
# The same button, after one tap.
twenty-questions-give-up-sure = Really?
twenty-questions-won = Found in { $count ->
    [one] { $count } question
   *[other] { $count } questions
  }!
twenty-questions-lost = Not this time

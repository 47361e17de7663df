would-you-rather-rule-1 = Two options, and no third. Pick yours in secret.
would-you-rather-rule-2 = When the votes are in, the host reveals the split.
would-you-rather-rule-3 = Then defend your choice, if you dare to own up to it.
would-you-rather-input = Type A or B, and a second letter to guess the majority. Add a question as “one | the other”, or type skip. The host types reveal and next.

would-you-rather-setting-rounds = Questions to play
would-you-rather-setting-guess_majority = Score for guessing the majority
would-you-rather-setting-players_add = Players add questions
would-you-rather-setting-language = Language of the questions
would-you-rather-setting-questions = Questions

## Writing

would-you-rather-write = Write your own question
would-you-rather-write-one = { $name }, write your own question
would-you-rather-write-note = Make it a hard choice. Nobody is told who wrote what.
would-you-rather-option = Option { $letter }
would-you-rather-example = { $side ->
    [a] Talk to animals
   *[b] Fly like a bird
  }
would-you-rather-add = Add it
would-you-rather-skip = Skip
would-you-rather-writing = Dilemmas in the making…
would-you-rather-go-on = Start without them
would-you-rather-still-writing = { $count } still writing

## Voting

would-you-rather-round = Question { $round } of { $rounds }
would-you-rather-ask = Would you rather…
would-you-rather-ask-one = { $name }, would you rather…
would-you-rather-or = or
would-you-rather-guess = What will most people pick?
would-you-rather-guess-note = Guess right for a point.
would-you-rather-back = Back to my own vote
would-you-rather-sealed = Your vote is in
would-you-rather-change = Change it
would-you-rather-keep = Keep my vote
would-you-rather-voted = { $done } of { $count } voted
would-you-rather-stragglers = Still deciding: { $names }
would-you-rather-all-in = All the votes are in.
would-you-rather-reveal = Reveal
would-you-rather-reveal-early-note = Those who have not voted lose their vote. With few votes in, the result shows who chose what.
would-you-rather-reveal-early = Reveal now
would-you-rather-missing = { $count ->
    [one] 1 vote missing
   *[other] { $count } votes missing
  }

## The reveal

would-you-rather-drumroll = And the room says…
would-you-rather-percent = { $percent }%
would-you-rather-votes = { $count ->
    [one] 1 vote
   *[other] { $count } votes
  }
would-you-rather-result = { $margin ->
    [all] Every vote for { $letter }!
    [landslide] { $letter } by a landslide!
    [hair] { $letter } by a single vote!
   *[most] { $letter } takes it!
  }
would-you-rather-quip = { $quip ->
    [1] A dead heat. Nobody is right, and everybody is sure.
    [2] Split down the middle. Settle it with a staring contest.
    [3] A tie! Two camps, one sofa.
    [4] Half of you are wrong. We cannot say which half.
    [5] Perfectly balanced. The coin has landed on its edge.
   *[other] A tie. This argument will last until breakfast.
  }
would-you-rather-you-scored = You read the room!
would-you-rather-scorers = Guessed right:
would-you-rather-more = and { $count } more
would-you-rather-no-scorers = Nobody saw that coming.
would-you-rather-tie-no-points = No majority, no points.
would-you-rather-finish = See the recap

## The end

would-you-rather-end = Agree to disagree!
would-you-rather-end-agreed = Great minds think alike!
would-you-rather-many-win = { $count } mind readers share the win!
would-you-rather-recap = How the room split
would-you-rather-closest = The closest call
would-you-rather-widest = The most one-sided

## Refusals and the text face

would-you-rather-written = You have had your turn to write.
would-you-rather-guess-missing = Also guess which side most players will pick.
would-you-rather-no-votes = Nobody has voted yet.
would-you-rather-text-write = Add a question as “one | the other”, or type skip.
would-you-rather-text-question = Would you rather… A: { $a }, or B: { $b }?
would-you-rather-text-guess = Type two letters: your own choice, and the majority’s.
would-you-rather-text-share = { $percent }%: { $option }

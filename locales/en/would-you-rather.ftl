would-you-rather-rule-1 = Two options, and no third. Pick yours in secret.
would-you-rather-rule-2 = When the votes are in, the host reveals the split.
would-you-rather-rule-3 = Then defend your choice, if you dare to own up to it.
would-you-rather-input = Type A or B, and a second letter to guess the majority. Add a question as “one | the other”, or type skip. The host types reveal and next.

would-you-rather-setting-rounds = Questions to play
would-you-rather-setting-guess_majority = Score for guessing the majority
would-you-rather-setting-players_add = Players add questions
would-you-rather-setting-language = Language of the questions
would-you-rather-setting-questions = Questions

would-you-rather-quip = { $quip ->
    [1] A dead heat. Nobody is right, and everybody is sure.
    [2] Split down the middle. Settle it with a staring contest.
    [3] A tie! Two camps, one sofa.
    [4] Half of you are wrong. We cannot say which half.
    [5] Perfectly balanced. The coin has landed on its edge.
   *[other] A tie. This argument will last until breakfast.
  }

## Refusals and the text face

would-you-rather-written = You have had your turn to write.
would-you-rather-guess-missing = Also guess which side most players will pick.
would-you-rather-no-votes = Nobody has voted yet.
would-you-rather-text-write = Add a question as “one | the other”, or type skip.
would-you-rather-text-question = Would you rather… A: { $a }, or B: { $b }?
would-you-rather-text-guess = Type two letters: your own choice, and the majority’s.
would-you-rather-text-share = { $percent }%: { $option }

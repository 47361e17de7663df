charades-rule-1 = Two teams take turns. One player acts out the word, without a sound.
charades-rule-2 = Swipe up when your team gets it, and down to skip.
charades-rule-3 = Each word is a point. The higher total wins.
charades-input = The actor types go, gives clues in the chat, and types got or skip. Team-mates type guesses. Afterwards, type a word’s number to correct it, or next.

charades-setting-level = Level
charades-setting-level-easy = Easy
charades-setting-level-medium = Medium
charades-setting-level-hard = Hard
charades-setting-category = Category
charades-setting-category-all = All
charades-setting-category-animals = Animals
charades-setting-category-jobs = Jobs
charades-setting-category-sports = Sports
charades-setting-category-actions = Actions
charades-setting-category-things = Things
charades-setting-category-stories = Stories
charades-setting-rounds = Turns for each team
charades-setting-seconds = Seconds for each turn
charades-setting-language = Language of the words
charades-setting-words = Words

## Refusals and the text face

charades-team-empty = Each team needs at least one player.
charades-wrong = That is not the word.
charades-word-go = go
charades-word-got = got, got it
charades-text-ready = { $name } acts next, and types go to start.
charades-text-act = Act this out: { $word }
charades-text-acting = { $name } is acting.
charades-text-review = Time is up. Type a word’s number to correct it, or next.
charades-text-got = { $number }. { $word }: got it
charades-text-skipped = { $number }. { $word }: skipped
charades-text-team = Team { $team } ({ $names }): { $score }

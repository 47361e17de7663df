sentence-builder-rule-1 = The computer sets the scene in one sentence.
sentence-builder-rule-2 = Add a sentence of your own, and it carries on from there.
sentence-builder-rule-3 = Nobody can lose. End the tale when you like, and keep it.
# THE END, STORY and PASS are the first spellings of the three sentence-builder-word-* messages.
sentence-builder-input = Type one sentence. THE END closes the tale, STORY shows all of it, and PASS hands the pen to a friend.
sentence-builder-setting-language = Language of the tale

## Words that players type as a whole line. Lower case, with commas between spellings.

sentence-builder-word-end = the end, end
sentence-builder-word-pass = pass, skip
# Shows the whole tale so far.
sentence-builder-word-story = story, tale

## The tale

# Shown before the computer's first sentence where no language model writes.
sentence-builder-english-only = No language model is writing, so the computer reads and writes English only.
# One sentence of the tale, after the name of its writer.
sentence-builder-line = { $name }: { $text }
# One sentence of a finished tale. Leave it as it is.
sentence-builder-prose = { $text }
sentence-builder-narrator = Narrator
sentence-builder-thinking = The narrator is writing…
sentence-builder-prompt = { $name }, write the next sentence.
# $cast is a list of the tale's people, places and things.
sentence-builder-cast-line = In the tale: { $cast }
# $starters is a list of ways to begin a sentence.
sentence-builder-starters-line = Stuck? Try: { $starters }
sentence-builder-may-end = This would be a fine place to stop. Type THE END, or write on.
# The words under a finished story.
sentence-builder-the-end = The End
# $names is a list of players.
sentence-builder-authors = By { $names } and the narrator
sentence-builder-length = A tale of { $count ->
    [one] { $count } sentence
   *[other] { $count } sentences
  }

## Refusals

sentence-builder-empty = Write a sentence with at least one word in it.
sentence-builder-too-long = That is too long. Keep it to { $most } characters.
sentence-builder-one-sentence = One sentence each! Keep the rest for your next turn.
sentence-builder-unprintable = That has characters in it that cannot be printed.
sentence-builder-not-your-turn = { $name } has the pen.
sentence-builder-nobody-to-pass-to = Nobody else is here to take the pen.
sentence-builder-not-begun = Write a sentence first. Then the tale can end.

## Ways to begin a sentence, which the player completes. Leave out the dots.
## $name is a character and the subject of the sentence; the player types what follows.

sentence-builder-starter-suddenly = Suddenly,
sentence-builder-starter-luckily = Luckily,
sentence-builder-starter-sadly = Unfortunately,
sentence-builder-starter-meanwhile = Meanwhile,
sentence-builder-starter-morning = The next morning,
sentence-builder-starter-midnight = At midnight,
sentence-builder-starter-door = Behind the door was
sentence-builder-starter-sky = Out of the sky fell
sentence-builder-starter-secret = Nobody knew that
sentence-builder-starter-along = Along came
sentence-builder-starter-found = { $name } found
sentence-builder-starter-shouted = { $name } shouted,
sentence-builder-starter-decided = { $name } decided to
sentence-builder-starter-wanted = { $name } wanted

## The board

sentence-builder-tale = The tale
# The people, places and things in the tale.
sentence-builder-cast = The cast
sentence-builder-cast-empty = People, places and things gather here.
# What a member of the cast is, for screen readers.
sentence-builder-role = { $role ->
    [person] person
    [creature] creature
    [place] place
    [food] food
   *[thing] thing
  }
# Marks a member of the cast that has died, left or been eaten.
sentence-builder-gone = gone
# The stage that the tale has reached.
sentence-builder-chapter = { $chapter ->
    [trouble] Trouble
    [turn] The turn
    [resolution] All is well
   *[setup] The beginning
  }
sentence-builder-your-sentence = Your sentence
sentence-builder-placeholder = What happens next?
sentence-builder-add = Add the sentence
sentence-builder-starters = Ways to begin
sentence-builder-more-starters = Other ideas
# Buttons: keep them short.
sentence-builder-pass = Pass
sentence-builder-end = End the tale
sentence-builder-end-ask = Let the narrator write the last sentence?
sentence-builder-end-yes = End it
sentence-builder-end-no = Write on
sentence-builder-save = Save the tale

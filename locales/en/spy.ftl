spy-rule-1 = Everyone is shown the same secret place, except the spy.
spy-rule-2 = Ask each other about it. Show that you know it, without giving it away.
spy-rule-3 = Then vote. The spy is caught by getting the most votes.
spy-input = Talk in the chat. Type vote to call the vote, and then a player’s name. The spy guesses by typing a place. The host types next to move on.

spy-setting-rounds = Rounds, with a running score
spy-setting-minutes = Minutes to talk
spy-setting-spy_guess = The spy may guess the place
spy-setting-language = Language of the places
spy-setting-places = Places

spy-round = Round { $round } of { $rounds }
spy-status = { $phase ->
    [cards] Time to look at the cards.
    [talk] Time to talk. { $name } asks first.
    [vote] Time to vote. Who is the spy?
   *[other] The moment of truth.
  }

## The card. Keep the two roles’ lines about equally long: they must look alike from across a table.

spy-top-secret = Top secret
spy-card-show = Tap to see your card
spy-card-hide = Tap to hide
spy-card-lead = { $role ->
    [spy] Your secret role
   *[insider] The secret place
  }
spy-you-are = You’re the spy
spy-card-task = { $role ->
    [spy] Blend in, and work out the place.
   *[insider] Drop hints, and work out the spy.
  }
spy-card-for = For your eyes only, { $name }
spy-cards = The cards are going round
spy-cards-note = Every card names the same place, except the spy’s. Keep a straight face.
spy-hide-and-pass = Hide and pass on
spy-ready = Got it
spy-start-talk = Start the talk
spy-start-talk-note = Not everyone has seen their card. They can still look at it while the clock runs.

## The talk

spy-asks-first = { $name } asks first
spy-clock-waits = The clock waits while a phone is passed on.
spy-how-to-ask = Ask anyone about the place. Whoever answers asks next.
spy-one-of-these = The place is one of these
spy-notes = Your notes
spy-notes-note = Tap to cross off. Only you see it.
spy-places = Places
spy-suspects = Suspects
spy-questions = Questions
spy-questions-note = Stuck? Try one of these.
spy-try-asking = Try asking
spy-question = { $number ->
    [1] What would you wear here?
    [2] What does it smell like?
    [3] How often do you come here?
    [4] Would you bring a child along?
    [5] What can you hear right now?
    [6] What time of day is best here?
    [7] Does it cost much to be here?
   *[8] What would you take home?
  }
spy-peek-title = See your card and notes
spy-peek = Card and notes: { $name }
spy-put-back = Hide and put back
spy-call-vote = Call for a vote
spy-callers = { $count ->
    [one] 1 player wants to vote now. It takes a majority.
   *[other] { $count } players want to vote now. It takes a majority.
  }
spy-start-vote = Start the vote
spy-start-vote-note = This ends the talk for everyone.

## The vote and the guess

spy-who = Who is the spy?
spy-ballot-note = Your vote, { $name }.
spy-pick-suspect = Pick a suspect
spy-vote-for = Vote for { $name }
spy-voted = Your vote is in
spy-vote-note = Votes stay secret until all are in. A tie lets the spy escape.
spy-change-vote = Change my vote
spy-close-vote = Close the vote
spy-close-vote-note = Whoever has not voted yet loses their vote.
spy-where = Where are we?
spy-where-note = One guess, for a bonus point.
spy-pick-place = Pick a place
spy-guess-this = Guess: { $place }
spy-guessing = { $name } is guessing the place. Not a word!
spy-skip-guess = Skip the guess
spy-skip-guess-note = The place is shown, and the spy gets no guess.

## The pass screen

spy-pass-card = Card { $number } of { $count }
spy-pass-cancel = Wrong name
spy-pass-peek = A quick look at the card
spy-pass-vote = Time to vote: { $number } of { $count }
spy-pass-guess = The spy is { $name }, who may now guess the place.

## The result

spy-moment = The moment of truth
spy-moment-note = Put the screen where everyone can see it.
spy-reveal = Reveal
spy-votes = Votes
spy-voters = Votes from { $names }
spy-spy-is = The spy is
spy-tag = spy
spy-fate = { $fate ->
    [caught] Caught!
    [escaped] Got away!
   *[known] No vote.
  }
spy-place-was = The place was
spy-guess-right = The spy guessed it!
spy-guess-wrong = The spy’s guess: { $place }
spy-next-round = Next round
spy-table-wins = The spy hunters win!
spy-all-win = A point for everyone!
spy-shared-win = { $count } players share the win!

## Refusals and the text face

spy-no-such-place = That place is not on the list.
spy-name-another = Name another player who is still in the game.
spy-word-vote = vote
spy-text-card = The place is: { $place }. You are not the spy.
spy-text-card-spy = You are the spy. Find out the place, and blend in.
spy-text-places = It is one of these: { $places }
spy-text-talk = Time to talk. { $name } asks first.
spy-text-vote = Who is the spy? { $players }
spy-text-voted = { $voter } voted for { $name }.
spy-text-caught = Caught! The spy is { $name }.
spy-text-escaped = The spy got away: it is { $name }.
spy-text-unvoted = The round ended without a vote. The spy was { $name }.
spy-text-guess = The spy may now guess the place.
spy-text-guessed = The spy guessed: { $place }
spy-text-place = The place was: { $place }

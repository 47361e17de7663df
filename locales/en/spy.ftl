spy-rule-1 = Everyone is shown the same secret place, except the spy.
spy-rule-2 = Ask each other about it. Show that you know it, without giving it away.
spy-rule-3 = Then vote. The spy is caught by getting the most votes.
spy-input = Talk in the chat. Type vote to call the vote, and then a player’s name. The spy guesses by typing a place. The host types next to move on.

spy-setting-rounds = Rounds, with a running score
spy-setting-minutes = Minutes to talk
spy-setting-spy_guess = The spy may guess the place
spy-setting-language = Language of the places
spy-setting-places = Places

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

night-title = Tonight
night-pitch = Line up more games, or let everyone vote. Points add up across them.
night-after-games = { $count ->
    [one] Tonight’s points after one game
   *[other] Tonight’s points after { $count } games
  }
night-points = Tonight’s points
night-queue = Coming up
night-play-first = Play { $game } first
night-add = Queue a game
night-open-vote = Let everyone vote
night-end = End the night
night-next = Next: { $game }
night-your-place = Tonight: place { $place }
night-arcade-gather = Gather round one screen. The host says who won.
night-arcade-play-here = Play on this screen
night-arcade-who-won = Who won?
night-arcade-points = Winners get 5 points, and everyone else 1.
night-arcade-award = Give the points
night-arcade-awarded = Counted. Play again, or go on.
night-arcade-back = Back to the room
night-vote-title = What shall we play next?
night-votes = { $count ->
    [one] 1 vote
   *[other] { $count } votes
  }
night-draw-lots = Draw lots
night-other-games = Other games
night-call-off = Call off the vote
night-vote-on-phone = Vote on your phone!
night-tap-to-vote = Tap the game you want.
night-voted = Counted. You can still change your mind.
night-winners = { $count ->
    [one] { $names } wins the night!
   *[other] { $names } win the night!
  }
night-games = Tonight’s games
night-drawings = Tonight’s drawings
night-save = Save the recap
night-save-failed = This device could not make the picture.
night-go-on = Keep playing
night-new = New night
night-new-note = Tonight’s points and drawings go. Everyone stays in the room.
house-title = For a class or a stream
house-filter = Family filter for names and chat
house-guesses-only = Chat for guesses only
house-hide-code = Hide the join code
house-timers = Longer timers
house-mute = Mute (guesses still count)
house-rename = Rename
house-new-name = New name
house-wipe-and-skip = Wipe this drawing and skip
gallery-wipe = Wipe this drawing
gallery-wipe-note = It goes from every screen, and from the night’s recap.
gallery-title = Gallery
gallery-caption = “{ $word }” by { $name }
gallery-save = Save “{ $word }” by { $name }

# The page's check of a finished game.

fair-checked = Fair play: checked
fair-failed = Fair play: the check failed
fair-holds = { $part ->
    [seed] The seed matches the commitment.
    [promise] That commitment is the one shown before the game.
    [terms] The rules, settings and players are those fixed at the start.
    [nonce] This device’s own chance was mixed in.
    [moves] The record holds the moves that this page saw.
   *[outcome] The recorded result is the one shown.
  }
fair-fails = { $part ->
    [seed] The seed does not match the commitment.
    [promise] Another commitment was shown before the game.
    [terms] The rules, settings or players are not those fixed at the start.
    [nonce] This device’s own chance was left out.
    [moves] The record differs from the moves that this page saw.
   *[outcome] The recorded result is not the one shown.
  }
fair-unseen = { $part ->
    [moves] Votes are private, so the record has only their totals.
    [nonce] This page added no chance of its own.
   *[promise] This page was not open before the game, so it saw no commitment then.
  }
fair-replay = To replay the game by its rules too, save the transcript and give it to “parlor verify”.
fair-seed = Seed
fair-save = Save the transcript

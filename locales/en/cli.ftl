# The command line. Each error is one line, with the cause and the mend.

cli-ready = Parlor is ready: { $url }
cli-how-to-join = Open the link or scan the code, and pick a game. Guests need to be on the same network.
cli-local-only = Only this computer can open that link. For guests, join a network and leave out --bind, or set --public-url.
cli-other-addresses = Other addresses: { $urls }
cli-running = Listening on { $address }. Games are saved in { $path }. Ctrl+C stops.

cli-players = { $count ->
    [one] 1 player
   *[other] { $count } players
  }
cli-players-range = { $min }-{ $max } players

cli-port-in-use = port { $port } is in use. Stop the program that has it, or run with --port { $other }.
cli-port-forbidden = this user may not listen on port { $port }. Pick one above 1023 with --port.
cli-cannot-listen = cannot listen on { $address }: { $detail }. Give --bind one of this computer's addresses, or leave it out.
cli-data-unwritable = cannot write to the data folder { $path }: { $detail }. Make it writable, or pick another with --data DIR.
cli-data-damaged = the database { $path } is damaged ({ $detail }) and was left as it is. Restore a backup, or move it away to start afresh.
cli-data-newer = the database { $path } has format { $format }, and this Parlor reads up to { $newest }. Upgrade Parlor, or pick another folder with --data DIR.
cli-failed = the server could not run: { $detail }.

cli-config-invalid = { $path } is not valid: { $detail }. See `parlor serve --help` for the keys.
cli-config-line = line { $line }: { $detail }
cli-expected-address = expected an IP address such as 0.0.0.0 or 127.0.0.1, without a port
cli-expected-network = expected an IP address or a network such as 10.0.0.0/8
cli-expected-duration = expected a time such as 90s, 10m, 6h or 30d
cli-expected-path = expected a path such as /games, of letters, digits, dashes, dots and underscores
cli-expected-url = expected an address such as https://games.example.org, with no query

cli-file-unreadable = cannot read { $path }: { $detail }. Check the path.
cli-file-too-large = { $path } is over the limit of { $megabytes } MB. Check that it is the right file.
cli-file-not-text = { $path } is not UTF-8 or UTF-16 text. Save it as UTF-8.
cli-not-a-transcript = { $path } is not a transcript: { $detail }. Save one from a game's result screen.
cli-verified = The transcript agrees: { $actions ->
    [one] one event
   *[other] { $actions } events
  } of { $game } replay to its outcome, from the seed of commitment { $commitment }.

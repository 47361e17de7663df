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
cli-saves-unwritable = cannot write to { $path }: { $detail }. Play goes on unsaved. Make it writable, or pick another folder with --data DIR.
cli-backup-done = Backed up to { $path }.
cli-backup-exists = { $path } exists already. Pick a new name for the backup.
cli-backup-failed = cannot write the backup { $path }: { $detail }
cli-backup-no-database = there is no database at { $path }. Name the server's folder with --data DIR.
cli-nats-failed = cannot use NATS at { $address }: { $detail }. Start it with nats-server -js, or correct --nats.
cli-expected-nats = --nats takes an address such as nats://127.0.0.1:4222, or several with commas between
cli-data-damaged = the database { $path } is damaged ({ $detail }) and was left as it is. Restore a backup, or move it away to start afresh.
cli-data-newer = the database { $path } has format { $format }, and this Parlor reads up to { $newest }. Upgrade Parlor, or pick another folder with --data DIR.
cli-failed = the server could not run: { $detail }.

cli-config-invalid = { $path } is not valid: { $detail }. See `parlor serve --help` for the keys, and parlor.example.toml for models and budgets.
cli-config-line = line { $line }: { $detail }
cli-expected-address = expected an IP address such as 0.0.0.0 or 127.0.0.1, without a port
cli-expected-network = expected an IP address or a network such as 10.0.0.0/8
cli-expected-duration = expected a time such as 90s, 10m, 6h or 30d
cli-expected-path = expected a path such as /games, of letters, digits, dashes, dots and underscores
cli-expected-setting = expected KEY=VALUE, such as level=hard
cli-expected-url = expected an address such as https://games.example.org, with no query

cli-model-invalid = the model “{ $id }” is not valid: { $cause }.
cli-model-id-taken = the model id “{ $id }” is taken. Give each model an id of its own.
cli-model-no-key = the model “{ $id }” is left out, since { $variable } is not set.
cli-model-id = its id may hold only letters, digits, dashes, dots and underscores
cli-model-name = its name must have 1 to { $max } characters
cli-model-url = its url must start with http:// or https://
cli-model-key-env = key_env is the name of an environment variable, such as OPENAI_API_KEY, and not the key
cli-model-key = its key has characters that a header cannot hold
cli-model-timeout = timeout_seconds must be above 0 and at most { $max }

cli-bench-word = { $word }: { $verdict }
cli-bench-failed = not drawn after { $seconds } s, since { $cause }
cli-bench-unjudged = unknown to the recogniser, { $seconds } s
cli-bench-judged = { $percent }%, { $result ->
    [passed] passed
    [top] top pick, but close to { $rival }
   *[missed] taken for { $rival }
  }, { $seconds } s
cli-bench-summary = { $model } drew { $drawn } of { $words } words. Top pick among the word and 60 others: { $top }. Passed the 75% gate: { $passed }. Time before drawing starts: median { $median } s, longest { $longest } s.
cli-bench-sheet = The drawings are in { $path }. The judge can be fooled, so look at them.

cli-output-failed = cannot write the output: { $detail }. Check where it is going.
cli-file-unwritable = cannot write { $path }: { $detail }. Pick another path.
cli-not-a-drawing = line { $line } of { $path } is not a drawing: { $detail }. Each line is a JSON object whose “drawing” is a list of strokes, [[x, …], [y, …]].
cli-file-unreadable = cannot read { $path }: { $detail }. Check the path.
cli-file-too-large = { $path } is over the limit of { $megabytes } MB. Check that it is the right file.
cli-file-not-text = { $path } is not UTF-8 or UTF-16 text. Save it as UTF-8.
cli-not-a-transcript = { $path } is not a transcript: { $detail }. Save one from a game's result screen.
cli-verified = The transcript agrees: { $actions ->
    [one] one event
   *[other] { $actions } events
  } of { $game } replay to its outcome, from the seed of commitment { $commitment }.
cli-verified-totals = The transcript agrees with the seed of commitment { $commitment }. Votes in { $game } are private, so it has only totals, which cannot be replayed.
cli-as-written = { $text }
cli-warning = warning: { $text }
cli-made = Wrote { $path } ({ $kilobytes } KB). Open it in any browser; it needs no network.
cli-make-unknown = “{ $game }” is no arcade game. Those that can be made into a file are: { $known }.
cli-make-skipped = { $place } is left out: { $reason }
cli-make-failed = The file could not be made: { $detail }

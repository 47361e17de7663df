game-unknown = Igre »{ $game }« ni. Na voljo so: { $known }.
game-in-page-only = { $game } je arkadna igra, ki teče v brskalniku in nima sob. Odpri /play/{ $game }.
game-unreadable = Igra tega ne more prebrati: { $detail }.
game-player-count = Ta igra potrebuje vsaj { $min ->
    [one] { $min } igralca
    [two] { $min } igralca
    [few] { $min } igralce
   *[other] { $min } igralcev
  } in jih sprejme največ { $max }; zdaj { $count ->
    [one] je { $count }
    [two] sta { $count }
    [few] so { $count }
   *[other] jih je { $count }
  }.
game-rules-unknown = Ta igra je potekala po različici pravil { $rules }, ta Parlor pa jih pozna do različice { $newest }. Posodobi Parlor.
game-over = Igre je konec.
game-not-seated = To igro samo gledaš, ne igraš je.
game-thinking = Računalnik še piše. Počakaj trenutek.
game-not-your-turn = Nisi na vrsti.
game-waiting-for-players = Igra čaka na več igralcev.
game-no-such-cell = Izberi polje od { $first } do { $last }.
game-cell-taken = Polje { $cell } je zasedeno. Izberi prazno.
game-to-move = Na potezi je { $name } ({ $mark }).
game-played = { $name } odigra { $place }.
game-won = { $name } zmaga!
game-drawn = Neodločeno.
game-score = { $name }: { $score }
event-out-of-order = Njegov čas se ne sklada s sosednjimi dogodki.
event-not-possible = To se na tej točki igre ne more zgoditi.

settings-not-an-object = Nastavitve morajo biti objekt JSON.
setting-unknown = Nastavitve »{ $key }« ni. { $count ->
    [0] Ta igra nima nastavitev.
   *[other] Na voljo: { $known }.
  }
setting-choice = Vrednost »{ $key }« mora biti ena od teh: { $options }.
setting-number = Vrednost »{ $key }« mora biti celo število od { $min } do { $max }.
setting-switch = Vrednost »{ $key }« mora biti true ali false.
setting-text = Vrednost »{ $key }« mora biti besedilo z največ { $max ->
    [one] { $max } znakom
    [two] { $max } znakoma
    [few] { $max } znaki
   *[other] { $max } znaki
  }.
setting-list = Vrednost »{ $key }« mora biti seznam z največ { $max ->
    [one] { $max } besedilom
    [two] { $max } besediloma
    [few] { $max } besedili
   *[other] { $max } besedili
  }.
setting-entries = »{ $key }« mora biti seznam z največ { $max } vnosi, vsak s polji iz svoje sheme.
setting-unsupported = Vrednosti »{ $key }« ni mogoče nastaviti.

words-too-few = Seznam ima { $count ->
    [one] { $count } besedo
    [two] { $count } različni besedi
    [few] { $count } različne besede
   *[other] { $count } različnih besed
  }, potrebuje pa jih vsaj { $min }. Besede loči z vejicami ali novimi vrsticami ali jih dodaj še nekaj.
words-too-long = Vnos { $place }, »{ $start }…«, ima več kot { $max ->
    [one] { $max } znak
    [two] { $max } znaka
    [few] { $max } znake
   *[other] { $max } znakov
  }. Skrajšaj ga ali besede loči z vejicami.
words-no-letters = Vnos { $place }, »{ $start }«, nima ne črk ne števk, zato ga nihče ne more uganiti. Odstrani ga.

## Party games

party-as-written = { $text }
party-round = Krog { $round } od { $rounds }
party-waiting-for = Čakamo: { $names }
party-not-now = Tega v tem delu igre ni mogoče storiti.
party-moved-on = Igra je že šla naprej.
party-blank = Najprej kaj napiši.
party-too-long = To je predolgo. Največje število znakov je { $max }.
party-bad-entry = Vnos { $place }: { $reason }
party-word-next = naprej
party-word-done = končano, gotovo
party-word-skip = preskoči
party-word-reveal = razkrij

verify-format = Zapisnik ima format { $format }, ta Parlor pa bere format { $newest }.
verify-seed = Seme se ne ujema z zavezo.
verify-terms = Pravila, nastavitve, komplet, igralci ali enkratne vrednosti se ne ujemajo z zavezujočo zgoščeno vrednostjo.
verify-action = Dejanja { $number } ni mogoče ponoviti: { $reason }
verify-chain = Dejanja se ne ujemajo z zgoščeno vrednostjo verige: eno je bilo spremenjeno, dodano ali izpuščeno.
verify-totals = Zgoščena vrednost verige pripada drugim seštevkom ali drugačnemu izidu.
verify-unfinished = Dejanja se končajo pred koncem igre.
verify-outcome = Dejanja vodijo do drugačnega izida, kot je zapisan.

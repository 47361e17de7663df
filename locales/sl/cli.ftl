cli-ready = Parlor je pripravljen: { $url }
cli-how-to-join = Odpri povezavo ali skeniraj kodo in izberi igro. Gostje morajo biti v istem omrežju.
cli-local-only = To povezavo lahko odpre samo ta računalnik. Za goste se poveži v omrežje in izpusti --bind ali pa nastavi --public-url.
cli-other-addresses = Drugi naslovi: { $urls }
cli-running = Poslušam na { $address }. Igre se shranjujejo v { $path }. Ustaviš s Ctrl+C.

cli-players = { $count ->
    [one] { $count } igralec
    [two] { $count } igralca
    [few] { $count } igralci
   *[other] { $count } igralcev
  }
cli-players-range = { $min }–{ $max ->
    [one] { $max } igralec
    [two] { $max } igralca
    [few] { $max } igralci
   *[other] { $max } igralcev
  }

cli-port-in-use = vrata { $port } so zasedena. Ustavi program, ki jih uporablja, ali dodaj --port { $other }.
cli-port-forbidden = ta uporabnik ne sme poslušati na vratih { $port }. Z zastavico --port izberi vrata nad 1023.
cli-cannot-listen = na { $address } ni mogoče poslušati: { $detail }. Zastavici --bind podaj enega od naslovov tega računalnika ali jo izpusti.
cli-data-unwritable = v podatkovno mapo { $path } ni mogoče pisati: { $detail }. Dovoli pisanje vanjo ali izberi drugo z zastavico --data DIR.
cli-saves-unwritable = v { $path } ni mogoče pisati: { $detail }. Igra teče naprej brez shranjevanja. Dovoli pisanje ali izberi drugo mapo z zastavico --data DIR.
cli-backup-done = Varnostna kopija je v { $path }.
cli-backup-exists = { $path } že obstaja. Za kopijo izberi novo ime.
cli-backup-failed = kopije { $path } ni mogoče zapisati: { $detail }
cli-backup-no-database = v { $path } ni zbirke podatkov. Mapo strežnika podaj z --data DIR.
cli-nats-failed = NATS na { $address } ni mogoče uporabiti: { $detail }. Zaženi ga z nats-server -js ali popravi --nats.
cli-expected-nats = --nats sprejme naslov, kot je nats://127.0.0.1:4222, ali več naslovov, ločenih z vejicami
cli-data-damaged = podatkovna zbirka { $path } je poškodovana ({ $detail }) in ostaja nespremenjena. Obnovi varnostno kopijo ali zbirko premakni drugam in začni na novo.
cli-data-newer = podatkovna zbirka { $path } ima format { $format }, ta Parlor pa bere formate do { $newest }. Posodobi Parlor ali izberi drugo mapo z zastavico --data DIR.
cli-failed = strežnik ne more teči: { $detail }.

cli-config-invalid = datoteka { $path } ni veljavna: { $detail }. Ključe našteje `parlor serve --help`, modeli in proračuni pa so opisani v parlor.example.toml.
cli-config-line = vrstica { $line }: { $detail }
cli-expected-address = pričakovan je naslov IP brez vrat, npr. 0.0.0.0 ali 127.0.0.1
cli-expected-network = pričakovan je naslov IP ali omrežje, npr. 10.0.0.0/8
cli-expected-duration = pričakovan je čas, npr. 90s, 10m, 6h ali 30d
cli-expected-path = pričakovana je pot iz črk, števk, vezajev, pik in podčrtajev, npr. /games
cli-expected-setting = pričakovan je zapis KLJUČ=VREDNOST, npr. level=hard
cli-expected-url = pričakovan je naslov brez poizvedbe, npr. https://games.example.org

cli-model-invalid = model »{ $id }« ni veljaven: { $cause }.
cli-model-id-taken = id modela »{ $id }« je že zaseden. Vsak model naj ima svoj id.
cli-model-no-key = model »{ $id }« je izpuščen, ker spremenljivka { $variable } ni nastavljena.
cli-model-id = njegov id sme vsebovati samo črke, števke, vezaje, pike in podčrtaje
cli-model-name = njegovo ime (name) mora imeti od 1 do { $max ->
    [one] { $max } znaka
    [two] { $max } znakov
    [few] { $max } znakov
   *[other] { $max } znakov
  }
cli-model-url = njegov url se mora začeti s http:// ali https://
cli-model-key-env = key_env je ime okoljske spremenljivke, npr. OPENAI_API_KEY, in ne ključ sam
cli-model-key = njegov ključ vsebuje znake, ki v glavi zahteve niso dovoljeni
cli-model-timeout = vrednost timeout_seconds mora biti nad 0 in največ { $max }

cli-bench-word = { $word }: { $verdict }
cli-bench-failed = po { $seconds } s ni risbe, vzrok: { $cause }
cli-bench-unjudged = razpoznavalnik besede ne pozna, { $seconds } s
cli-bench-judged = { $percent } %, { $result ->
    [passed] uspešno
    [top] prva izbira, a tik za njo je { $rival }
   *[missed] prepoznano kot { $rival }
  }, { $seconds } s
cli-bench-summary = Model { $model } je narisal { $drawn } od { $words ->
    [one] { $words } besede
    [two] { $words } besed
    [few] { $words } besed
   *[other] { $words } besed
  }. Prva izbira med pravo besedo in 60 drugimi: { $top }. Čez prag 75 %: { $passed }. Čas do začetka risanja: mediana { $median } s, največ { $longest } s.
cli-bench-sheet = Risbe so v { $path }. Sodnika se da pretentati, zato si jih oglej.

cli-output-failed = izpisa ni mogoče zapisati: { $detail }. Preveri, kam je usmerjen.
cli-file-unwritable = datoteke { $path } ni mogoče zapisati: { $detail }. Izberi drugo pot.
cli-not-a-drawing = vrstica { $line } v { $path } ni risba: { $detail }. Vsaka vrstica je objekt JSON, v katerem je »drawing« seznam potez, [[x, …], [y, …]].
cli-file-unreadable = datoteke { $path } ni mogoče prebrati: { $detail }. Preveri pot.
cli-file-too-large = datoteka { $path } presega omejitev { $megabytes } MB. Preveri, ali je prava.
cli-file-not-text = datoteka { $path } ni besedilo v UTF-8 ali UTF-16. Shrani jo kot UTF-8.
cli-not-a-transcript = datoteka { $path } ni zapisnik: { $detail }. Zapisnik shraniš na zaslonu z izidom igre.
cli-verified = Zapisnik se ujema: { $actions ->
    [one] { $actions } dogodek
    [two] { $actions } dogodka
    [few] { $actions } dogodki
   *[other] { $actions } dogodkov
  } igre { $game } ob ponovitvi { $actions ->
    [one] pripelje
    [two] pripeljeta
    [few] pripeljejo
   *[other] pripelje
  } do zapisanega izida, s semenom iz zaveze { $commitment }.
cli-verified-totals = Zapisnik se ujema s semenom zaveze { $commitment }. V igri { $game } je glasovanje tajno, zato vsebuje le seštevke, ki jih ni mogoče ponoviti.
cli-as-written = { $text }
cli-warning = opozorilo: { $text }
cli-made = Zapisano v { $path } ({ $kilobytes } KB). Odpri v kateremkoli brskalniku; omrežje ni potrebno.
cli-make-unknown = »{ $game }« ni arkadna igra. V datoteko lahko shraniš: { $known }.
cli-make-skipped = Izpuščeno ({ $place }): { $reason }
cli-make-failed = Datoteke ni bilo mogoče ustvariti: { $detail }

story-rule-1 = Zgodil se je umor. Sledi dokazom in razkrij krivca.
story-rule-2 = Izberi možnost ali vpiši, kaj storiš. Odločajo veščine in skrita kocka.
story-rule-3 = Ljudje si zapomnijo tvoja dejanja, čas pa ne čaka.
story-input = Vpiši črko od A do G ali s svojimi besedami, kaj storiš. VEČ našteje druga dejanja. PREGLED odpre strani LIK, NALOGE, IZROČILO, ODNOSI, SVET, ODKRITJA in NASTAVITVE, NAZAJ pa ga zapre.
story-symbols = A do G možnosti

story-setting-language = Jezik zgodbe (potrebuje jezikovni model)

story-word-board = pregled, ukazi
story-word-character = lik, oprema, veščine, vescine
story-word-missions = naloge, misije
story-word-lore = izročilo, izrocilo
story-word-relations = odnosi, ugled
story-word-world = svet, zemljevid
story-word-discoveries = odkritja, dokazi, primer
story-word-settings = nastavitve, statistika
story-word-more = več, vec
story-word-return = nazaj
story-word-save = shrani
story-word-rewind = previj
story-word-skip = preskoči, preskoci
story-word-begin = začni, zacni
story-word-easy = lahko
story-word-normal = srednje
story-word-hard = težko, tezko

story-english-only = Brez jezikovnega modela je sama zgodba le v angleščini.
story-question = { $question ->
    [genre] Kakšna naj bo zgodba?
    [tone] V kakšnem tonu?
    [themes] Za kaj naj ti v njej gre?
    [avoid] Naj kaj izpustimo?
    [name] Kako je ime tvojemu liku?
   *[calling] Kaj ti gre dobro od rok?
  }
story-question-note = { $question ->
    [genre] Za vsak drug žanr, ki ga vpišeš, je potreben jezikovni model.
    [tone] Ton obarva pripoved in določi, koliko bo nesreč.
    [themes] To je tvoj osebni vzgib v zgodbi. Vpišeš jih lahko več.
    [avoid] Vpišeš lahko več stvari. Umor in nevarnost sta v vsaki zgodbi.
    [name] Obdrži svoje ime ali vpiši drugo.
   *[calling] To določi tvoji najboljši veščini in opremo.
  }
story-question-count = Vprašanje { $number } od { $count }
story-question-input = Vpiši črko ali svoj odgovor. PRESKOČI izpusti to vprašanje, ZAČNI pa vsa.
story-genre = { $genre ->
    [fantasy] Fantazija
    [space] Znanstvena fantastika
    [noir] Kriminalka noir
   *[horror] Gotska grozljivka
  }
story-tone = { $tone ->
    [light] Lahkotno in hudomušno
    [grim] Mračno
   *[earnest] Resno
  }
story-theme = { $theme ->
    [revenge] Maščevanje
    [redemption] Odrešitev
    [love] Izgubljena ljubezen
   *[loyalty] Zvestoba
  }
story-avoid = { $topic ->
    [blood] Kri in rane
    [romance] Romantika
    [drink] Alkohol
   *[vermin] Podgane in pajki
  }
story-avoid-nothing = Nič
story-avoid-all = Vse našteto
story-calling = { $calling ->
    [fighter] Boj: Moč in Spretnost
    [rogue] Zvijače: Prikritost in Šarm
    [scholar] Knjige: Znanje in Spretnost
   *[sleuth] Preiskave: Pronicljivost in Šarm
  }
story-wish-unmet = Želja »{ $wish }« je zabeležena za jezikovni model. Če ga ni, teče vgrajena zgodba brez nje.
story-skip = Preskoči
story-begin = Kar začni
story-own-answer = Ali vpiši svoje

story-prose = { $text }
story-choice = { $key }) { $label }
story-choice-check = { $key }) { $label } [{ $skill }, { $odds }]
story-skill = { $skill ->
    [might] Moč
    [stealth] Prikritost
    [charm] Šarm
    [insight] Pronicljivost
    [learning] Znanje
   *[craft] Spretnost
  }
story-odds = { $odds ->
    [good] dobri obeti
    [poor] slabi obeti
   *[even] srednji obeti
  }
story-status = { $name } | { $place } | Dan { $day } od { $days } | Zdravje { $health }/{ $most } | Denar { $money }
story-mission-line = Naloga: { $title } ({ $place })
story-mission-line-due = Naloga: { $title } ({ $place }, do { $day }. dne)
story-turn-input = Vpiši črko ali kaj storiš. Tudi: VEČ, PREGLED.
story-thinking = Pripovedovalec piše …
story-own-action = Ali vpiši, kaj storiš
story-read-as = Razumem kot: { $label }
story-unread = Tega tu ne moreš storiti, čas pa se ni premaknil. Poskusi z glagolom in imenom v angleščini, na primer »talk to«, »go to« ali »search«.
story-day = Dan
story-health = Zdravje
story-money = Denar
story-by-day = do { $day }. dne
story-scene = Zgodba
story-map = Zemljevid

story-change = * { $change }
story-checked = { $skill }: { $grade ->
    [disaster] polom
    [failure] neuspeh
    [narrow] uspeh, a ne zastonj
    [triumph] zmagoslavje
   *[success] uspeh
  }
story-skill-grew = { $skill } je zdaj { $value }
story-knack-gained = Odklenjeno: { $knack }
story-knack = { $skill ->
    [might] izsili skrivnost iz osumljenca
    [stealth] zasleduj osumljenca
    [charm] zgladi zamero
    [insight] preveri govorico
    [learning] preuči zapise frakcije
   *[craft] izdelaj mojstrovino
  }
story-health-changed = Zdravje { $change }
story-money-changed = Denar { $change }
story-standing-changed = { $faction } { $change }
story-item-gained = Dobiš: { $item }
story-item-lost = Nimaš več: { $item }
story-remembers = { $name } tega ne pozabi
story-lore-found = Novo izročilo: { $title }
story-lore-exposed = Ovrženo: { $title }
story-mission-changed = { $state ->
    [done] Naloga opravljena
    [failed] Naloga ni uspela
    [reopened] Odpira se druga pot
   *[active] Nova naloga
  }: { $title }
story-died = { $name } ne živi več
story-saved = Točka vrnitve je shranjena
story-rewound = Spet na točki vrnitve

story-board = Pregled
story-page = { $page ->
    [character] Lik
    [missions] Naloge
    [lore] Izročilo
    [relations] Odnosi
    [world] Svet
    [discoveries] Odkritja
    [settings] Nastavitve
   *[more] Več dejanj
  }
story-board-input = Vpiši LIK, NALOGE, IZROČILO, ODNOSI, SVET, ODKRITJA ali NASTAVITVE. NAZAJ te vrne v zgodbo.
story-settings-input = Vpiši LAHKO, SREDNJE ali TEŽKO. SHRANI določi točko vrnitve, PREVIJ pa te vrne nanjo.
story-return = Nazaj
story-heading = == { $title } ==
story-entry = - { $name }
story-entry-tagged = - { $name } ({ $tag })
story-entry-detail = { "  " }{ $detail }
story-section = { $section ->
    [skills] Veščine
    [pack] Oprema
    [ties] Vezi
    [active] V teku
    [closed] Končano
    [lore] Kar že veš
    [factions] Frakcije
    [people] Ljudje
    [places] Kraji
    [events] Dogodki
    [clues] Dokazi
    [suspects] Osumljenci
    [deeds] Tvoje odločitve
    [missed] Kar ti je ušlo
   *[statistics] Statistika
  }
story-nothing-yet = Še nič.
story-out-of = { $count } od { $total }
story-knack-at = Od { $at } naprej: { $knack }
story-item-use = { $kind ->
    [tonic] Zdravje obnovi za { $amount }.
    [gear] Doda { $amount } pri preizkusih veščine { $skill }.
    [masterpiece] Doda { $amount } pri vsakem preizkusu.
   *[part] Sestavina. Iz po ene vsake vrste nastane zdravilo.
  }
story-mission-kind = { $kind ->
    [main] glavna naloga
    [hidden] skrita naloga
   *[side] stranska naloga
  }
story-mission-state = { $state ->
    [done] opravljena
   *[failed] neuspešna
  }
story-mission-next = Naprej: { $place }.
story-mission-next-due = Naprej: { $place }, do { $day }. dne.
story-false = ovrženo
story-band = { $band ->
    [hostile] sovražnost
    [wary] nezaupanje
    [friendly] naklonjenost
    [allied] zavezništvo
   *[neutral] nevtralnost
  }, { $value }
story-attitude = { $attitude ->
    [dead] ne živi več
    [grudge] ti zameri
    [trust] ti zaupa
   *[none] še omahuje
  }
story-held-by = Oblast: { $faction }
story-you-are-here = tu si
story-unvisited = še neobiskano
story-on-day = { $day }. dan
story-fit = { $fit ->
    [fits] ustreza dokazom
    [cleared] ne pride v poštev
   *[unknown] premalo podatkov
  }
story-statistic = { $statistic ->
    [turns] Poteze
    [checks] Uspeli preizkusi
    [missions] Opravljene naloge
    [lore] Odkrito izročilo
    [places] Obiskani kraji
   *[rewinds] Previjanja
  }
story-difficulty = Težavnost
story-level = { $level ->
    [easy] Lahko
    [hard] Težko
   *[normal] Srednje
  }
story-save-point = Točka vrnitve
story-save = Shrani tu
story-rewind = Previj
story-credit = Zasnova sledi delu Story Engine Andraža Đuriča (CC BY 4.0).

story-ending = Konec: { $title }
story-defeat = { $ending ->
    [fallen] Poraz: zmanjkalo ti je zdravja.
    [late] Poraz: zadnji dan je minil, krivec pa ni razkrit.
   *[wrong] Poraz: tvoja obtožba je zadela nedolžno osebo.
  }
story-after-defeat = { $option ->
    [again] Znova igraj v istem svetu
    [rewind] Previj na točko vrnitve
    [new] Začni novo zgodbo
   *[reveal] Končaj in preberi izročilo, ki ti je ušlo
  }
story-stopped = Zgodba ostaja nedokončana.

story-no-such-choice = Te možnosti ni. Izberi eno od A do { $last }.
story-say-length = Vpiši, kaj storiš, v 1 do { $most ->
    [one] { $most } znaku
   *[other] { $most } znakih
  }.
story-name-length = Ime ima od 1 do { $most ->
    [one] { $most } znaka
   *[other] { $most } znakov
  }.
story-not-begun = Zgodba se še ni začela. Odgovori na vprašanje ali vpiši ZAČNI.
story-already-begun = Zgodba se je že začela.
story-board-closed = Pregled ni odprt.
story-cannot-save = Izgubljene zgodbe ni mogoče shraniti. Previj ali izberi drugo možnost.

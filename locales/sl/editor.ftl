editor-note = { $kind ->
    [words] Prilepi ali vpiši jih, po eno v vrstico ali z vejicami vmes, ali izberi datoteko. Drugi seznama nikoli ne vidijo.
    [dilemmas] Prilepi ali vpiši jih, po eno v vrstico z | med možnostma, ali izberi datoteko z dvema stolpcema.
   *[questions] Prilepi ali vpiši jih, z zvezdico za pravilnim odgovorom. Ali pa izberi datoteko: CSV, Excel, Kahoot, Blooket, Quizizz, Moodle ali Open Trivia DB.
  }
editor-example = { $kind ->
    [words] svetilnik, beli medved, šotor
    [dilemmas] Leteti | Dihati pod vodo
   *[questions] Q: Kateri planet ima obroče? | Mars | Saturn* | Venera
  }
editor-pick-file = Izberi datoteko
editor-template = Predloga
editor-built-in = Vgrajeni paket
editor-by-hand = { $count ->
    [0] Eno po eno
   *[other] Nazaj k mojim ({ $count })
  }
editor-too-large = Datoteka je večja od { $megabytes } MB. Izberi manjšo ali jo razdeli.
editor-read = Prebranih: { $count }{ $skipped ->
    [0] { "" }
   *[other] , izpuščenih: { $skipped }
  }
editor-more = in še { $count }
editor-add-to = Dodaj k mojim ({ $count })
editor-edit = Uredi
editor-use = Uporabi ({ $count })
editor-use-built-in = Uporabi vgrajeni paket
editor-use-none = Ne uporabi nobene
editor-import = Uvozi
editor-export = Izvozi
editor-keep = Obdrži
editor-pack-name = Ime paketa
editor-save = Shrani
editor-replace = Zamenjaj
editor-was-kept = »{ $name }« je shranjen v tej napravi.
editor-kept = V tej napravi
editor-forget = Izbriši »{ $name }«
editor-forget-note = Izginil bo iz te naprave. Če želiš kopijo, ga prej izvozi.
editor-unsaved = Shramba tega brskalnika je polna ali blokirana, zato paketa ni mogoče obdržati tukaj. Izvozi ga.
editor-search = Išči
editor-page = Stran { $page } od { $pages }
editor-page-before = Prejšnja stran
editor-page-after = Naslednja stran
editor-entry = Vnos { $number }
editor-add = Dodaj
editor-remove = Odstrani vnos { $number }
editor-restore = Razveljavi odstranitev
editor-question = Vprašanje
editor-answer = Odgovor { $number }
editor-is-right = Odgovor { $number } je pravilen
editor-add-answer = Dodaj odgovor
editor-remove-answer = Odstrani odgovor { $number }
editor-open-note = Pri enem odgovoru ga igralci povejo ali napišejo. Pri več odgovorih izbirajo.
editor-explanation = Razlaga (neobvezno)
editor-seconds = Sekunde (0: kot pri drugih)
editor-pictures-note = Dodaj fotografije iz te naprave in vsaki pripiši vprašanje z odgovorom.
editor-add-pictures = Dodaj slike
editor-pick-picture = Izberi sliko
editor-what-is-this = Kaj je to?

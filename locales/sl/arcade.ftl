reaction-name = Refleksi
reaction-tagline = Počakaj na zeleno. Potem pohiti.
sumo-name = Sumo
sumo-tagline = Zrini druge s ploščadi.
tug-of-war-name = Vlečenje vrvi
tug-of-war-tagline = Tapkaj hitreje od druge strani. Vsak prst šteje.
tower-defense-name = Obramba s stolpi
tower-defense-tagline = Gradi ob poti in ustavi vsak val.
quiz-name = Kviz
quiz-tagline = Štirje odgovori in ura, posamično ali v ekipah.
farm-name = Kmetija
farm-tagline = Sej, zalivaj, spi in prodaj pridelek.
arcade-restart = Znova
arcade-to-start = Možnosti
arcade-make = Ustvari svojo
arcade-maker = { $game } po tvoje
arcade-maker-note = Dobiš eno datoteko, ki deluje v vsakem brskalniku, brez omrežja.
arcade-preview = Predogled
arcade-reset = Nazaj na privzeto
arcade-download = Prenesi
arcade-title = Naslov
arcade-allows-text = besedilo z največ { $most } znaki
arcade-allows-number = celo število od { $least } do { $most }
arcade-allows-switch = true ali false
arcade-allows-choice = eno od: { $options }
arcade-allows-points = od { $least } do { $most } točk, vsaka z x od 0 do { $width } in y od 0 do { $height }
arcade-allows-questions = seznam z vsaj enim vprašanjem: QUESTIONS v datoteki ali --pack
arcade-bad = »{ $key }« sprejme samo to: { $allowed }.
arcade-unknown = Nastavitve »{ $key }« ni. Nastavitve so: { $known }.
arcade-bad-question = Vprašanje { $number }: { $part ->
    [other] vsebuje »{ $other }«, sprejme pa samo question, answers, correct, explanation, seconds in picture.
    [question] »question« sprejme besedilo v narekovajih.
    [answers] »answers« sprejme od 2 do 8 besedil, vsako v narekovajih.
    [correct] »correct« sprejme mesto pravilnega odgovora, od 0 do { $last }.
    [explanation] »explanation« sprejme besedilo v narekovajih.
    [seconds] »seconds« sprejme celo število od 5 do 300.
   *[picture] »picture« sprejme naslov data: slike JPEG, PNG, GIF ali WebP.
  }
arcade-no-pack = Ta igra nima vprašanj, zato ne sprejme --pack.
arcade-file-note =
    Spremeni jih v urejevalniku besedila, shrani in znova odpri datoteko. Narekovaji in vejice morajo ostati.
    Znak »manjše kot« zapiši kot \u003c.
arcade-file-questions = »correct« je mesto pravilnega odgovora, šteto od 0. »explanation« lahko izpustiš.
arcade-file-large = S toliko vprašanji ima datoteka { $kilobytes } KB namesto običajnih največ { $most }. Vseeno deluje.
arcade-file-trouble = Nastavitve je treba popraviti
arcade-file-slip = V vrstici { $line } te datoteke ali tik pred njo je napaka. Poišči manjkajočo vejico, narekovaj ali oklepaj. Brskalnik pravi: { $detail }
arcade-file-missing = Manjka del, ki se začne s »const SETTINGS«.
arcade-file-mend = Odpri to datoteko v urejevalniku besedila, popravi del na vrhu, shrani in osveži.

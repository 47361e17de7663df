life-rule-1 = Posej nekaj celic ali vzemi vzorec. Nato poženi čas.
life-rule-2 = Celica z dvema ali tremi sosedami preživi, sicer umre.
life-rule-3 = Prazno polje s tremi sosedami oživi.
life-input = Vpiši polja, ki naj oživijo, npr. B2 B3 B4; »odstrani B2« polje izprazni. Vpiši ime vzorca, npr. »jadralec«, ali pa »naključno« ali »počisti«. »korak« ali prazna vrstica je ena generacija, »korak 10« pa deset.
life-symbols = ⬜ mrtva, ⬛ živa

life-setting-size = Plošča
life-setting-size-5x5 = 5×5
life-setting-size-10x10 = 10×10
life-setting-size-20x20 = 20×20
life-setting-wrap = Robovi so povezani

life-word-step = korak, naprej
life-word-on = oživi, ozivi, dodaj
life-word-off = odstrani, ugasni
life-word-random = naključno, nakljucno
life-word-clear = počisti, pocisti

life-pattern = { $name ->
    [block] Blok
    [blinker] Utripalka
    [toad] Krastača
    [beacon] Svetilnik
    [glider] Jadralec
    [pentomino] Pentomino
    [spaceship] Raketa
    [acorn] Želod
    [pulsar] Pulzar
   *[pentadecathlon] Pentadekatlon
  }

life-unreadable = Vpiši polja, npr. B2 B3, »korak«, »korak 10«, »naključno«, »počisti« ali vzorec: { $patterns }.
life-step-range = Naenkrat lahko preskočiš od 1 do { $most ->
    [one] { $most } generacije
    [two] { $most } generacij
    [few] { $most } generacij
   *[other] { $most } generacij
  }.
life-cell-count = Navedi od 1 do { $most ->
    [one] { $most } polja
    [two] { $most } polj
    [few] { $most } polj
   *[other] { $most } polj
  }.
life-too-big = { $pattern } potrebuje ploščo { $side }×{ $side }. Izberi drug vzorec ali v nastavitvah večjo ploščo.
life-nothing-alive = Nič ni živega. Najprej posej nekaj celic ali vzemi vzorec.
life-nothing-changes = Vse se je ustalilo in noben korak tega ne spremeni. Spremeni celico ali vzemi vzorec.

life-list = { $list }, { $item }
life-counts = Generacija { $generation }. Živih: { $alive }. Najdaljše življenje: { $longest }.
life-died = Vse je izumrlo v { $generation }. generaciji.
life-settled = { $since ->
    [0] Vse miruje: nič se ne spreminja.
   *[other] Vse se je ustalilo v { $since }. generaciji.
  }
life-repeats = Ponovi se { $period ->
    [one] na { $period } generacijo
    [two] na vsaki { $period } generaciji
    [few] na vsake { $period } generacije
   *[other] na vsakih { $period } generacij
  }.
life-prompt-sow = Vpiši polja, npr. B2 B3 B4, »naključno« ali vzorec: { $patterns }.
life-prompt-step = Vpiši »korak«, »korak 10« ali polja, ki jih želiš spremeniti.
life-finished = Najdaljše življenje: { $longest ->
    [one] { $longest } generacija
    [two] { $longest } generaciji
    [few] { $longest } generacije
   *[other] { $longest } generacij
  }

life-generation = Generacija
life-alive = Živih
life-longest = Najdlje
life-status = { $state ->
    [empty] Tapni ali vleci in posej celice
    [running] Kako dolgo bo zdržalo?
   *[ready] Poženi ali posej še kaj
  }
life-run = Poženi
life-stop = Ustavi
life-step = Korak
life-patterns = Vzorci
life-random = Naključno
life-clear = Počisti
life-cell = { $state ->
    [alive] živo
   *[dead] prazno
  }

relay-rule-1 = Nariši svojo skrivno besedo, preden se čas izteče.
relay-rule-2 = Kdor je za tabo, opiše tvojo risbo, nato pa nekdo nariše ta opis.
relay-rule-3 = Na koncu vsi vidite, kaj je nastalo iz besede.
relay-input = Nariši in vpiši končano. Ob risbi vpiši, kaj je na njej. Z besedo popravi oboje vzameš nazaj. Kdor vodi sobo, z besedo naprej pokaže vsak korak.

relay-setting-seconds = Sekund za potezo
relay-setting-chain_length = Največ potez v verigi (na telefonih)
relay-setting-hard_words = Težke besede
relay-setting-full_palette = Vse barve
relay-setting-language = Jezik besed
relay-setting-words = Besede

## A turn

relay-turn = Poteza { $turn } od { $turns }
relay-draw-this = Nariši tole:
relay-your-drawing = Tvoja risba
relay-what-is-it = Kaj je to?
relay-picture = Risba, ki jo opisuješ
relay-caption = Napiši, kaj vidiš
relay-skip = Izpusti potezo
relay-take-back = Čakaj, še ne!
relay-no-peeking = Svinčniki so na delu. Brez kukanja!
relay-still-busy = { $count ->
    [one] Še { $count } je pri delu
    [two] Še { $count } sta pri delu
    [few] Še { $count } so pri delu
   *[other] Še { $count } jih je pri delu
  }
relay-wake = Zbudi telefon, { $name }!
relay-not-here = { $name } manjka
relay-passing-on = Predaja štafete!
relay-show-begins = Predstava se začenja!

## The showing

relay-by = { $kind ->
    [drawing] { $name } nariše
    [caption] { $name } vidi
   *[word] Na začetku
  }
relay-steps = Koraki te verige
relay-blank = Prazen list!
relay-nobody-drew = In nihče ni ničesar narisal!
relay-fate = { $fate ->
    [survived] Preživela je!
   *[changed] Kakšen preobrat!
  }
relay-host-turns = Liste obrača { $name }
relay-next-chain = Naslednja veriga
relay-previous-chain = Prejšnja veriga
relay-chains = Vse verige
relay-save = Shrani
relay-save-chain = Shrani to verigo kot sliko
relay-save-failed = Te verige zdaj ni bilo mogoče shraniti. Poskusi na koncu, kjer so zbrane vse.
relay-pencils-down = Odložite svinčnike!
relay-headline = { $count ->
    [0] Tako nastanejo govorice!
    [one] { $count } beseda je prišla do cilja!
    [two] { $count } besedi sta prišli do cilja!
    [few] { $count } besede so prišle do cilja!
   *[other] { $count } besed je prišlo do cilja!
  }

## Refusals and the text face

relay-too-many = Če si igralci delijo napravo, jih igra največ { $max }. Naj ima vsak svoj telefon ali pa naj jih nekaj počiva.
relay-draw-it = V tej potezi se riše. Nariši in nato sporoči, da je končano.
relay-word-resume = popravi
relay-text-draw = Nariši tole in vpiši končano: { $text }
relay-text-caption = Poglej risbo in vpiši, kaj je na njej.
relay-text-done = Oddano. Če želiš še kaj spremeniti, vpiši popravi.
relay-text-chain = Veriga { $chain } od { $count }
relay-text-word = Na začetku: { $text }
relay-text-drew = { $name } to nariše.
relay-text-wrote = { $name } napiše: { $text }
relay-bot-hard-words = Vgrajeni bot riše le preproste stvari, ki jih pozna, zato bo pri teh besedah marsikaj izpustil.

sketch-rule-1 = Ko si na vrsti, izberi besedo in jo nariši. Brez črk!
sketch-rule-2 = Vsi drugi ugibajo. Hitrejši dobijo več točk.
sketch-rule-3 = Kdor riše, dobi točke za vsakogar, ki ugane.

sketch-setting-mode = Način
sketch-setting-mode-free-for-all = Vsak zase
sketch-setting-mode-teams = Ekipi
sketch-setting-mode-humans-vs-ai = Ljudje proti UI
sketch-setting-rounds = Runde (risbe na osebo)
sketch-setting-draw_seconds = Sekund za risbo
sketch-setting-choices = Besed na izbiro
sketch-setting-hints = Odkrivaj črke
sketch-setting-language = Jezik besed
sketch-setting-custom_words = Tvoje besede

sketch-round = Runda { $round } od { $rounds }
sketch-choose = Izberi, kaj narišeš
sketch-choosing = { $name } izbira besedo
sketch-you-draw = nariši to
sketch-drawing = Riše { $name }
sketch-you-got-it = Pravilno!
sketch-hint = { $letters ->
    [one] { $letters } črka
    [two] { $letters } črki
    [few] { $letters } črke
   *[other] { $letters } črk
  }: { $hint }
sketch-hint-blank = prazno
sketch-give-up = Tokrat odnehaj
sketch-picture = Slika
sketch-guess-here = Vpiši odgovor
sketch-chat-knowers = Skrivni klepet
sketch-status-drawing = riše
sketch-status-guessed = že ve
sketch-ending = { $ending ->
    [all_guessed] Vsem je uspelo!
    [drawer_gone] Risarja ni več.
    [drawer_passed] Risbe ne bo.
    [rest_passed] Gremo naprej!
    [skipped] Ta risba je preskočena.
    [nobody] Nikomur ni uspelo.
   *[time_up] Čas je potekel!
  }
sketch-word-was = Beseda je bila
sketch-team = { $team ->
    [1] Ekipa Sonce
   *[other] Ekipa Luna
  }
sketch-side = { $team ->
    [1] Ljudje
   *[other] UI
  }
sketch-bot-unknown-words = Vgrajeni bot zna narisati { $known } od { $count } { $count ->
    [one] tvoje besede
   *[other] tvojih besed
  }. Druge izpusti in jih večinoma ne ugane.

sketch-tools = Orodja za risanje
sketch-brush = Čopič (B)
sketch-fill = Polnilo (F)
sketch-eraser = Radirka (E)
sketch-undo = Razveljavi (Ctrl+Z)
sketch-clear = Počisti
sketch-size = Debelina čopiča
sketch-keys = Puščice premikajo pero. Preslednica ga spusti in dvigne.
sketch-color = { $color ->
    [0] Črna
    [1] Siva
    [2] Bela
    [3] Rjava
    [4] Breskova
    [5] Rožnata
    [6] Rdeča
    [7] Oranžna
    [8] Rumena
    [9] Zelena
    [10] Modra
   *[other] Vijolična
  }


sketch-notice-drawing = Riše { $name }
sketch-notice-guessed = { $name } ugane! +{ $points }
sketch-notice-word = Beseda je bila »{ $word }«
sketch-notice-skipped = { $name } manjka, zato riše naslednji
sketch-notice-uneven = Razmerje je { $people } proti { $programs }. Točke v ekipi se seštevajo, zato je večja v prednosti
sketch-notice-passed = { $name } odneha, zato riše naslednji

sketch-not-choosing = Nisi na vrsti za izbiro besede.
sketch-not-on-offer = Izberi eno od teh: { $choices }.
sketch-nothing-to-guess = Trenutno nihče ne riše.
sketch-already-known = Besedo že poznaš.
sketch-not-the-word = To ni prava beseda.
sketch-nothing-to-pass = Trenutno ni česa izpustiti.
sketch-needs-both-sides = Način Ljudje proti UI potrebuje človeka ter bota ali agenta. Dodaj ga ali izberi drug način.

sketch-text-choose = Izberi besedo: { $choices }
sketch-text-draw = Nariši: »{ $word }«.
sketch-text-guess = { $name } riše { $hint } ({ $letters ->
    [one] { $letters } črka
    [two] { $letters } črki
    [few] { $letters } črke
   *[other] { $letters } črk
  }).

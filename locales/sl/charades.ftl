charades-rule-1 = Ekipi se izmenjujeta. Kdor je na vrsti, besedo pokaže brez glasu.
charades-rule-2 = Ko tvoja ekipa ugane, podrsaj navzgor, za preskok pa navzdol.
charades-rule-3 = Vsaka beseda prinese točko. Zmaga ekipa, ki jih zbere več.
charades-input = Kdor kaže, vpiše »začni«, v klepetu daje namige in vpiše »uganjeno« ali »preskoči«. Ekipa vpisuje odgovore. Nato vpiši številko besede, da jo popraviš, ali »naprej«.

charades-setting-level = Težavnost
charades-setting-level-easy = Lahko
charades-setting-level-medium = Srednje
charades-setting-level-hard = Težko
charades-setting-category = Kategorija
charades-setting-category-all = Vse
charades-setting-category-animals = Živali
charades-setting-category-jobs = Poklici
charades-setting-category-sports = Športi
charades-setting-category-actions = Dejanja
charades-setting-category-things = Predmeti
charades-setting-category-stories = Zgodbe
charades-setting-rounds = Nastopov na ekipo
charades-setting-seconds = Sekund za nastop
charades-setting-language = Jezik besed
charades-setting-words = Besede

charades-round = Krog { $round } od { $rounds }
charades-team = Ekipa { $team }
charades-total = { $team }: { $score }
charades-turn-of = Na vrsti je { $team }
charades-you-act = { $name }, oder je tvoj!
charades-acts-next = Na vrsti je { $name }
charades-acting = Kaže { $name }
charades-part = { $part ->
    [actor] Pokaži besedo. Niti glasu!
    [guesser] Ti ugibaš. Kar na glas!
    [rival] To ni tvoja ekipa. Ne pomagaj!
   *[spectator] Ugiba samo { $team }.
  }
charades-move = Premakni: { $name } (nova ekipa: { $team })
charades-move-hint = Tapni ime, da ga premakneš v drugo ekipo.
charades-how-up = { $way ->
    [tilt] Zaslon proti stropu
    [keys] Puščica gor
   *[swipe] Podrsaj gor
  }
charades-how-down = { $way ->
    [tilt] Zaslon proti tlom
    [keys] Puščica dol
   *[swipe] Podrsaj dol
  }
charades-tilt = Nagib
charades-tilt-upright = Drži telefon pokonci
charades-tilt-denied = Brskalnik ni dovolil tipal gibanja, zato je nagib izklopljen. Drsanje in gumba še vedno delujejo.
charades-start = Začni
charades-get-ready = Pripravi se!
charades-got = Uganjeno
charades-skip = Preskoči
charades-list-skipped = Preskočeno
charades-this-turn = v tem krogu
charades-so-far = Dosedanje besede
charades-none-yet = Tu se pokažejo uganjene in preskočene besede.
charades-guess = Ali pa vpiši odgovor
charades-warning = Še { $seconds } sekund!
charades-time-up = Čas je potekel!
charades-result = { $points ->
    [0] { $team } ostaja brez točke
    [one] { $team } dobi { $points } točko
    [two] { $team } dobi { $points } točki
    [few] { $team } dobi { $points } točke
   *[other] { $team } dobi { $points } točk
  }
charades-correct-hint = Pomota? Tapni besedo, da jo premakneš na drugi seznam.
charades-acted = Na odru: { $name }
charades-checking = Preverjamo seznama …
charades-to-result = Poglej izid

charades-team-empty = V vsaki ekipi mora biti vsaj ena oseba.
charades-wrong = To ni prava beseda.
charades-word-go = začni, zacni
charades-word-got = uganjeno, pravilno
charades-text-ready = Na vrsti je { $name }, ki za začetek vpiše »začni«.
charades-text-act = Pokaži: { $word }
charades-text-acting = Kaže { $name }.
charades-text-review = Čas je potekel. Vpiši številko besede, da jo popraviš, ali »naprej«.
charades-text-got = { $number }. { $word }: uganjeno
charades-text-skipped = { $number }. { $word }: preskočeno
charades-text-team = Ekipa { $team } ({ $names }): { $score }

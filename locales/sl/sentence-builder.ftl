sentence-builder-rule-1 = Računalnik začne zgodbo z enim stavkom.
sentence-builder-rule-2 = Dodaj svoj stavek, on pa nadaljuje od tam.
sentence-builder-rule-3 = Nihče ne izgubi. Zgodbo končaj, ko želiš, in jo shrani.
sentence-builder-input = Vpiši en stavek. KONEC sklene zgodbo, ZGODBA jo pokaže v celoti, PODAJ pa preda pero naslednjemu.
sentence-builder-setting-language = Jezik zgodbe

sentence-builder-word-end = konec
sentence-builder-word-pass = podaj, preskoči, preskoci
sentence-builder-word-story = zgodba

sentence-builder-english-only = Jezikovni model ne piše, zato računalnik bere in piše samo angleško.
sentence-builder-line = { $name }: { $text }
sentence-builder-prose = { $text }
sentence-builder-narrator = Pripovedovalec
sentence-builder-thinking = Pripovedovalec piše …
sentence-builder-prompt = { $name }, napiši naslednji stavek.
sentence-builder-cast-line = V zgodbi: { $cast }
sentence-builder-starters-line = Se zatika? Poskusi: { $starters }
sentence-builder-may-end = Tu bi se zgodba lahko lepo končala. Vpiši KONEC ali piši dalje.
sentence-builder-the-end = Konec
sentence-builder-authors = Izpod peresa: { $names } ter pripovedovalec
sentence-builder-length = Zgodba v { $count ->
    [one] { $count } stavku
   *[other] { $count } stavkih
  }

sentence-builder-empty = Napiši stavek z vsaj eno besedo.
sentence-builder-too-long = Predolgo. Stavek ima lahko največ { $most ->
    [one] { $most } znak
    [two] { $most } znaka
    [few] { $most } znake
   *[other] { $most } znakov
  }.
sentence-builder-one-sentence = Vsak po en stavek! Ostalo prihrani za naslednjič.
sentence-builder-unprintable = V stavku so znaki, ki jih ni mogoče izpisati.
sentence-builder-not-your-turn = Pero ima { $name }.
sentence-builder-nobody-to-pass-to = Tu ni nikogar, ki bi prevzel pero.
sentence-builder-not-begun = Najprej napiši stavek. Potem se zgodba lahko konča.

sentence-builder-starter-suddenly = Nenadoma
sentence-builder-starter-luckily = Na srečo
sentence-builder-starter-sadly = Na žalost
sentence-builder-starter-meanwhile = Medtem
sentence-builder-starter-morning = Naslednje jutro
sentence-builder-starter-midnight = Opolnoči
sentence-builder-starter-door = Za vrati je
sentence-builder-starter-sky = Z neba je
sentence-builder-starter-secret = Nihče ni vedel, da
sentence-builder-starter-along = Tedaj je mimo
sentence-builder-starter-found = { $name } najde
sentence-builder-starter-shouted = { $name } zavpije:
sentence-builder-starter-decided = { $name } sklene, da
sentence-builder-starter-wanted = { $name } si želi

sentence-builder-tale = Zgodba
sentence-builder-cast = Nastopajo
sentence-builder-cast-empty = Tu se zbirajo osebe, kraji in stvari.
sentence-builder-role = { $role ->
    [person] oseba
    [creature] bitje
    [place] kraj
    [food] hrana
   *[thing] stvar
  }
sentence-builder-gone = ni več
sentence-builder-chapter = { $chapter ->
    [trouble] Zaplet
    [turn] Preobrat
    [resolution] Srečen konec
   *[setup] Začetek
  }
sentence-builder-your-sentence = Tvoj stavek
sentence-builder-placeholder = Kaj se zgodi potem?
sentence-builder-add = Dodaj stavek
sentence-builder-starters = Možni začetki
sentence-builder-more-starters = Druge ideje
sentence-builder-pass = Podaj
sentence-builder-end = Končaj zgodbo
sentence-builder-end-ask = Naj pripovedovalec napiše zadnji stavek?
sentence-builder-end-yes = Končaj
sentence-builder-end-no = Piši dalje
sentence-builder-save = Shrani zgodbo

word-bomb-rule-1 = Povej nekaj, kar sodi v kategorijo. Brez ponavljanja.
word-bomb-rule-2 = Pritisni PODAJ in bomba gre naprej.
word-bomb-rule-3 = Nihče ne ve, kdaj bo počila. Kdor jo takrat drži, izgubi.
word-bomb-input = Vpiši odgovor. Če ga poveš na glas, vpiši podaj. Za naslednjo bombo vpiši naprej.

word-bomb-setting-knockout = Imena in porazi: pri 3 izpadeš
word-bomb-setting-letter = Odgovori se začnejo z naključno črko
word-bomb-setting-language = Jezik kategorij
word-bomb-setting-categories = Kategorije

word-bomb-not-lit = Vrvica ne gori.
word-bomb-not-yours = Bombo ima nekdo drug.
word-bomb-still-going = Ta bomba še ni počila.
word-bomb-wrong-letter = Odgovor se mora začeti na { $letter }.
word-bomb-repeated = Odgovor »{ $answer }« smo že slišali.
word-bomb-word-pass = podaj, podam
word-bomb-text-category = Kategorija: { $category }
word-bomb-text-letter = Vsak odgovor se začne na { $letter }.
word-bomb-text-answers = Doslej povedano: { $answers }
word-bomb-text-ready = Pozor! Začne { $name }.
word-bomb-text-holder = Bombo ima { $name }. { $heat ->
    [0] Tiktaka.
    [1] Tiktaka hitreje.
   *[other] Tiktaka kot nora!
  }
word-bomb-text-burst = Bum! { $name } izgubi.
word-bomb-text-losses = { $name }: porazi { $losses } od 3

word-bomb-number = Bomba { $bomb }
word-bomb-category = Kategorija
word-bomb-begins-with = Na črko
word-bomb-starts = { $who ->
    [you] Pozor, ti začneš!
    [anyone] Pozor, zdaj gre zares!
   *[named] Začne { $name }
  }
word-bomb-holds = { $who ->
    [you] Bomba je pri tebi!
    [anyone] Povej in podaj naprej!
   *[named] Bombo ima { $name }
  }
word-bomb-next-up = Sledi: { $name }
word-bomb-you-are-next = Potem si ti!
word-bomb-pass = PODAJ
word-bomb-say-first = Povej, pritisni, podaj
word-bomb-heat = { $heat ->
    [0] Tik, tak …
    [1] Hitreje!
   *[other] Ojoj!
  }
word-bomb-passes = { $passes ->
    [one] { $passes } podaja
    [two] { $passes } podaji
    [few] { $passes } podaje
   *[other] { $passes } podaj
  }
word-bomb-type = Vpiši odgovor
word-bomb-stop-typing = Nehaj tipkati
word-bomb-your-answer = Tvoj odgovor
word-bomb-answers = Vpisani odgovori
word-bomb-poof = BUM!
word-bomb-loses = { $who ->
    [you] Tokrat izgubiš ti!
    [anyone] Kdor jo drži, izgubi!
   *[named] { $name } izgubi!
  }
word-bomb-caught = { $who ->
    [you] Počila je pri tebi!
   *[named] { $name } dobi križec!
  }
word-bomb-goes-out = { $who ->
    [you] Tretjič. Izpadeš!
   *[named] Tretjič. { $name } izpade!
  }
word-bomb-losses = Porazi: { $losses } od 3
word-bomb-seat-note = { $note ->
    [out] izpade
    [away] ni tu
   *[next] sledi
  }
word-bomb-next-bomb = Naslednja bomba

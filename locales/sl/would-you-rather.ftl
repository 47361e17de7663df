would-you-rather-rule-1 = Dve možnosti, tretje ni. Na skrivaj izberi svojo.
would-you-rather-rule-2 = Ko so glasovi zbrani, vodja razkrije izid.
would-you-rather-rule-3 = Nato zagovarjaj svojo izbiro, če si jo upaš priznati.
would-you-rather-input = Vpiši A ali B, z drugo črko pa napovej večino. Vprašanje dodaš kot »eno | drugo« ali pa vpišeš »preskoči«. Vodja vpiše »razkrij« in »naprej«.

would-you-rather-setting-rounds = Število vprašanj
would-you-rather-setting-guess_majority = Točke za napoved večine
would-you-rather-setting-players_add = Igralci dodajo vprašanja
would-you-rather-setting-language = Jezik vprašanj
would-you-rather-setting-questions = Vprašanja

would-you-rather-write = Napiši svoje vprašanje
would-you-rather-write-one = { $name }, napiši svoje vprašanje
would-you-rather-write-note = Naj bo izbira težka. Nihče ne izve, čigavo je katero.
would-you-rather-option = Možnost { $letter }
would-you-rather-example = { $side ->
    [a] Govoriti z živalmi
   *[b] Leteti kot ptica
  }
would-you-rather-add = Dodaj
would-you-rather-skip = Preskoči
would-you-rather-writing = Dileme nastajajo …
would-you-rather-go-on = Začni brez čakanja
would-you-rather-still-writing = { $count ->
    [one] { $count } še piše
    [two] { $count } še pišeta
    [few] { $count } še pišejo
   *[other] { $count } jih še piše
  }

would-you-rather-round = Vprašanje { $round } od { $rounds }
would-you-rather-ask = Kaj bi raje?
would-you-rather-ask-one = { $name }, kaj bi raje?
would-you-rather-or = ali
would-you-rather-guess = Kaj bo izbrala večina?
would-you-rather-guess-note = Zadetek prinese točko.
would-you-rather-back = Nazaj na moj glas
would-you-rather-sealed = Tvoj glas je v skrinjici
would-you-rather-change = Spremeni
would-you-rather-keep = Obdrži glas
would-you-rather-voted = Glasovi: { $done } od { $count }
would-you-rather-stragglers = Še čakamo: { $names }
would-you-rather-all-in = Vsi glasovi so zbrani.
would-you-rather-reveal = Razkrij
would-you-rather-reveal-early-note = Kdor še ni glasoval, izgubi glas. Pri malo glasovih izid izda, kdo je kaj izbral.
would-you-rather-reveal-early = Razkrij zdaj
would-you-rather-missing = { $count ->
    [one] Manjka { $count } glas
    [two] Manjkata { $count } glasova
    [few] Manjkajo { $count } glasovi
   *[other] Manjka { $count } glasov
  }

would-you-rather-drumroll = In družba pravi …
would-you-rather-percent = { $percent } %
would-you-rather-votes = { $count ->
    [one] { $count } glas
    [two] { $count } glasova
    [few] { $count } glasovi
   *[other] { $count } glasov
  }
would-you-rather-result = { $margin ->
    [all] Vsi glasovi za { $letter }!
    [landslide] { $letter } z veliko prednostjo!
    [hair] { $letter } za en sam glas!
   *[most] Zmaga { $letter }!
  }
would-you-rather-quip = { $quip ->
    [1] Mrtvi tek. Nihče nima prav in nihče ne dvomi.
    [2] Pol na pol. Kdor prvi pomežikne, izgubi.
    [3] Neodločeno! Dva tabora, en kavč.
    [4] Polovica se moti. Katera, ne povemo.
    [5] Popolno ravnotežje. Kovanec je obstal na robu.
   *[other] Neodločeno. Ta prepir bo trajal do zajtrka.
  }
would-you-rather-you-scored = Dobro poznaš družbo!
would-you-rather-scorers = Pravilna napoved:
would-you-rather-more = in še { $count }
would-you-rather-no-scorers = Tega ni pričakoval nihče.
would-you-rather-tie-no-points = Ni večine, ni točk.
would-you-rather-finish = Poglej povzetek

would-you-rather-end = Vsake oči imajo svojega malarja!
would-you-rather-end-agreed = Same sorodne duše!
would-you-rather-many-win = { $count ->
    [one] Zmago si deli { $count } oseba!
    [two] Zmago si delita { $count } osebi!
    [few] Zmago si delijo { $count } osebe!
   *[other] Zmago si deli { $count } oseb!
  }
would-you-rather-recap = Kako so padli glasovi
would-you-rather-closest = Najbolj tesno
would-you-rather-widest = Najbolj enotno

would-you-rather-written = Tvoja priložnost za pisanje je že mimo.
would-you-rather-guess-missing = Napovej še, kaj bo izbrala večina.
would-you-rather-no-votes = Oddan ni še noben glas.
would-you-rather-text-write = Dodaj vprašanje kot »eno | drugo« ali vpiši »preskoči«.
would-you-rather-text-question = Kaj bi raje? A: { $a } ali B: { $b }?
would-you-rather-text-guess = Vpiši dve črki: svojo izbiro in izbiro večine.
would-you-rather-text-share = { $percent } %: { $option }

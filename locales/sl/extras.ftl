optional = neobvezno
have-a-code = Imaš kodo?
room-code = Koda sobe
show-as-tv = Uporabi ta zaslon kot TV
pick-a-game = Izberi igro
text-mode = Besedilni način
theme-name = { $theme ->
    [light] Svetel
    [dark] Temen
   *[auto] Samodejno
  }
all-games = Vse igre
their-name = Ime
player-number = Igralec { $number }
make-room = Ustvari sobo
make-room-note = Dobiš povezavo in kodo QR za prijatelje. Ne potrebujejo ne aplikacije ne računa.
on-your-own = Nimaš družbe?
play-bots = Igraj z boti
play-one-device = Igrajte skupaj na tej napravi
play-in-room = Povabi koga v sobo
level = Računalnik
max-players = Največ igralcev
lock-room = Zakleni sobo
list-room = Pokaži na začetni strani
invite = Povabi ali dodaj TV
room-link = Povezava do sobe
copy = Kopiraj
copied = Povezava je kopirana.
copy-by-hand = Označi povezavo in jo kopiraj.
open-tv = Odpri pogled za TV
other-address = Uporabi drug naslov
local-only = To povezavo odpre samo ta računalnik. Za goste mora Parlor poslušati v domačem omrežju ali teči z zastavico --public-url.
nobody-joined = Nihče ne more vstopiti? Gostje morajo biti v istem omrežju Wi-Fi kot računalnik s Parlorjem, njegov požarni zid pa mora Parlor prepuščati. Hotelska omrežja in omrežja za goste naprave včasih ločijo (»client isolation«): pomaga dostopna točka na telefonu.
add = Dodaj
bot-level = Težavnost
add-built-in-bot = Dodaj vgrajenega bota
model-bots-note = Ali model, ki nariše vsako besedo. Njegov ponudnik vidi slike, imena in klepet.
sit-out = Izpusti naslednjo igro
hand-over = Preseli na drugo napravo
hand-over-note = { $name } naj to odpre na drugi napravi, ki prevzame mesto in točke. Povezava deluje enkrat in velja 10 minut.
remove-note = { $name } in vsi na isti napravi za vedno zapustijo to sobo.
remove-reason = Povej, zakaj
block-network = Blokiraj omrežje za 10 minut
block-warning = Vstopiti ne bo mogel nihče iz tega omrežja, morda cel dom ali šola. Kdor je že v sobi, ostane.
room-title = Soba { $code }
end-game-note = Igra se konča za vse, s trenutnimi točkami.
keep-seat = Domov (obdrži mesto)
leave = Zapusti sobo
leave-note = Odpoveš se mestu, drugi igrajo naprej.
pass-to = Napravo dobi { $name }
pass-note = Vsi drugi, poglejte stran.
pass-ready = Jaz sem { $name }
you-win = Zmaga je tvoja!
winners = { $count ->
    [1] Zmaga:
    [2] Zmagata
   *[other] Zmagajo
  } { $names }!
game-ended = Igra je prekinjena
your-place = Tvoje mesto: { $place }. od { $count }
nobody-scored = Nihče nima točk.
show-code = Pokaži jo na tem zaslonu
next-up = Sledi: { $names }
play-again = Igraj znova
one-seat-a-device = { $kind ->
    [party] V tej igri vsi ob eni napravi odgovarjajo skupaj in vsi dobijo njene točke večera.
   *[other] V tej igri ima vsaka naprava en sedež. Drugi potrebujejo svoj telefon.
  }
to-lobby = Čakalnica

app-name = Parlor
title = { $page } · Parlor
loading = Nalaganje
unreachable = Parlor ni dosegljiv. Preveri, ali si v istem omrežju kot vodja.
page-not-found = Na tem naslovu ni ničesar.
load-failed = Ta del se ni naložil. Poskusi znova
too-large = To presega 1 MB. Pošlji manj naenkrat.
try-again = Poskusi znova
go-home = Domov
close = Zapri
optional = neobvezno
fewer = { $label }: manj
more = { $label }: več

have-a-code = Imaš kodo?
room-code = Koda sobe
join = Vstopi
show-as-tv = Uporabi ta zaslon kot TV
pick-a-game = Izberi igro
text-mode = Besedilni način
language = Jezik
sound = Zvok
theme = Videz
theme-name = { $theme ->
    [light] Svetel
    [dark] Temen
   *[auto] Samodejno
  }

all-games = Vse igre
your-name = Tvoje ime
their-name = Ime
player-number = Igralec { $number }
make-room = Ustvari sobo
make-room-note = Dobiš povezavo in kodo QR za prijatelje. Ne potrebujejo ne aplikacije ne računa.
play = Igraj
play-computer = Igraj proti računalniku
on-your-own = Nimaš družbe?
play-bots = Igraj z boti
play-one-device = Igrajte skupaj na tej napravi
play-in-room = Povabi koga v sobo
level = Računalnik
level-name = { $level ->
    [easy] Lahko
    [hard] Težko
   *[normal] Srednje
  }
join-room = Vstopi v sobo { $code }
who-is-here = Tu { $count ->
    [1] je
    [2] sta
   *[other] so
  } { $who }.
more-players = še { $count }
just-watch = Samo glej
play-here = Raje igraj tukaj
join-as-new = Vstopi kot nekdo drug
agent-tab-seated = Ta zavihek ima mesto v sobi { $code }. Drugi se lahko pridružijo na { $link }.
reconnecting = Povezovanje …

players = Igralci ({ $count })
you = ti
host = Vodja
watching = gleda
player-tag = { $tag ->
    [bot] bot
    [idle] bot miruje
    [agent] agent
    [reconnecting] brez povezave
    [away] ni tu
   *[left] ne igra več
  }
seat-more = Dodaj { $count ->
    [one] { $count } mesto
    [two] { $count } mesti
    [few] { $count } mesta
   *[other] { $count } mest
  }
settings = Nastavitve
change-game = Zamenjaj igro
max-players = Največ igralcev
switch-state = { $state ->
    [true] Da
   *[false] Ne
  }
list-count = { $count ->
    [0] Brez
    [one] { $count } vnos
    [two] { $count } vnosa
    [few] { $count } vnosi
   *[other] { $count } vnosov
  }
list-built-in = Vgrajeno
lock-room = Zakleni sobo
list-room = Pokaži na začetni strani
start = Začni igro
need-players = Čakamo še { $count ->
    [one] { $count } igralca
    [two] { $count } igralca
    [few] { $count } igralce
   *[other] { $count } igralcev
  } …
waiting-for-host = Čakamo, da { $name } začne …

invite = Povabi ali dodaj TV
scan-or-go = Skeniraj ali obišči
qr-code = Koda QR povezave
room-link = Povezava do sobe
copy = Kopiraj
copied = Povezava je kopirana.
copy-by-hand = Označi povezavo in jo kopiraj.
open-tv = Odpri pogled za TV
other-address = Uporabi drug naslov
locked-note = Soba je zaklenjena, zato nihče več ne more vstopiti ali gledati.
local-only = To povezavo odpre samo ta računalnik. Za goste mora Parlor poslušati v domačem omrežju ali teči z zastavico --public-url.
nobody-joined = Nihče ne more vstopiti? Gostje morajo biti v istem omrežju Wi-Fi kot računalnik s Parlorjem, njegov požarni zid pa mora Parlor prepuščati. Hotelska omrežja in omrežja za goste naprave včasih ločijo (»client isolation«): pomaga dostopna točka na telefonu.

manage = Možnosti: { $name }
add-seat = Dodaj igralca na tej napravi
add = Dodaj
add-bot = Dodaj bota
bot-level = Težavnost
add-built-in-bot = Dodaj vgrajenega bota
model-bots-note = Ali model, ki nariše vsako besedo. Njegov ponudnik vidi slike, imena in klepet.
sit-out = Izpusti naslednjo igro
hand-over = Preseli na drugo napravo
hand-over-note = { $name } naj to odpre na drugi napravi, ki prevzame mesto in točke. Povezava deluje enkrat in velja 10 minut.
remove = Odstrani: { $name }
remove-note = { $name } in vsi na isti napravi za vedno zapustijo to sobo.
remove-reason = Povej, zakaj
block-network = Blokiraj omrežje za 10 minut
block-warning = Vstopiti ne bo mogel nihče iz tega omrežja, morda cel dom ali šola. Kdor je že v sobi, ostane.

menu = Meni
room-title = Soba { $code }
pause = Premor
go-on = Nadaljuj
paused = Premor
paused-note = Ura stoji, dokler je vodja ne požene.
too-few = Čakamo igralce
too-few-note = Ura stoji, dokler se kdo ne vrne ali pridruži.
end-game = Končaj igro
end-game-note = Igra se konča za vse, s trenutnimi točkami.
keep-seat = Domov (obdrži mesto)
leave = Zapusti sobo
leave-note = Odpoveš se mestu, drugi igrajo naprej.
back-note = Še vedno si v igri. Izhod je v meniju.
you-are-watching = Samo gledaš, nimaš mesta
now-playing = Imaš mesto. V igri si!
pass-to = Napravo dobi { $name }
pass-note = Vsi drugi, poglejte stran.
pass-ready = Jaz sem { $name }
your-turn = Na vrsti si
turn-of = Na vrsti je { $name }
seconds-left = Še { $seconds ->
    [one] { $seconds } sekunda
    [two] { $seconds } sekundi
    [few] { $seconds } sekunde
   *[other] { $seconds } sekund
  }
scores = Točke
place = { $place }.
chat = Klepet
chat-here = Napiši kaj
send = Pošlji
chat-reach = { $reach ->
    [close] Čisto blizu!
    [some] le tisti, ki vedo
   *[withheld] to vidiš samo ti
  }

you-win = Zmaga je tvoja!
winners = { $count ->
    [1] Zmaga:
    [2] Zmagata
   *[other] Zmagajo
  } { $names }!
draw = Neodločeno
game-ended = Igra je prekinjena
points = { $points ->
    [one] { $points } točka
    [two] { $points } točki
    [few] { $points } točke
   *[other] { $points } točk
  }
your-place = Tvoje mesto: { $place }. od { $count }
nobody-scored = Nihče nima točk.
code-hidden = Koda sobe je skrita.
show-code = Pokaži jo na tem zaslonu
muted = brez klepeta
next-up = Sledi: { $names }
play-again = Igraj znova
to-lobby = Čakalnica
fair-play = Poštena igra
fair-play-before = Vsa naključja v naslednji igri izvirajo iz skritega semena, ki je že določeno. To je njegova zgoščena vrednost SHA-256. Seme se razkrije po igri.
commitment = Zaveza

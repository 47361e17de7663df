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
fewer = { $label }: manj
more = { $label }: več

join = Vstopi
language = Jezik
sound = Zvok
theme = Videz

your-name = Tvoje ime
play = Igraj
play-computer = Igraj proti računalniku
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
start = Začni igro
need-players = Čakamo še { $count ->
    [one] { $count } igralca
    [two] { $count } igralca
    [few] { $count } igralce
   *[other] { $count } igralcev
  } …
waiting-for-host = Čakamo, da { $name } začne …

scan-or-go = Skeniraj ali obišči
qr-code = Koda QR povezave
locked-note = Soba je zaklenjena, zato nihče več ne more vstopiti ali gledati.

manage = Možnosti: { $name }
add-seat = Dodaj igralca na tej napravi
add-bot = Dodaj bota
remove = Odstrani: { $name }

menu = Meni
pause = Premor
go-on = Nadaljuj
paused = Premor
paused-note = Ura stoji, dokler je vodja ne požene.
too-few = Čakamo igralce
too-few-note = Ura stoji, dokler se kdo ne vrne ali pridruži.
end-game = Končaj igro
back-note = Še vedno si v igri. Izhod je v meniju.
you-are-watching = Samo gledaš, nimaš mesta
now-playing = Imaš mesto. V igri si!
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

draw = Neodločeno
points = { $points ->
    [one] { $points } točka
    [two] { $points } točki
    [few] { $points } točke
   *[other] { $points } točk
  }
code-hidden = Koda sobe je skrita.
muted = brez klepeta
fair-play = Poštena igra
fair-play-before = Vsa naključja v naslednji igri izvirajo iz skritega semena, ki je že določeno. To je njegova zgoščena vrednost SHA-256. Seme se razkrije po igri.
commitment = Zaveza

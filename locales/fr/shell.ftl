app-name = Parlor
title = { $page } · Parlor
loading = Chargement
unreachable = Parlor ne répond pas. Es-tu sur le réseau de l’hôte ?
page-not-found = Il n’y a rien à cette adresse.
load-failed = Échec du chargement. Réessayer
too-large = Ça dépasse 1 Mo. Envoie moins à la fois.
try-again = Réessayer
go-home = Accueil
close = Fermer
fewer = { $label } : moins
more = { $label } : plus

join = Rejoindre
language = Langue
sound = Son
theme = Thème

your-name = Ton nom
play = Jouer
play-computer = Jouer contre l’ordi
level-name = { $level ->
    [easy] Facile
    [hard] Difficile
   *[normal] Normal
  }
join-room = Rejoindre le salon { $code }
who-is-here = { $who } { $count ->
    [one] est
   *[other] sont
  } là.
more-players = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
  }
just-watch = Juste regarder
play-here = Jouer plutôt ici
join-as-new = Prendre une autre place
agent-tab-seated = Cet onglet a une place dans le salon { $code }. Pour le rejoindre : { $link }.
reconnecting = Reconnexion…

players = Joueurs ({ $count })
you = toi
host = Hôte
watching = regarde
player-tag = { $tag ->
    [bot] bot
    [idle] bot inactif
    [agent] agent
    [reconnecting] hors ligne
    [away] ailleurs
   *[left] a quitté
  }
seat-more = Ajouter { $count ->
    [one] { $count } place
   *[other] { $count } places
  }
settings = Réglages
change-game = Changer de jeu
switch-state = { $state ->
    [true] Oui
   *[false] Non
  }
list-count = { $count ->
    [0] Aucun
    [one] 1 entrée
   *[other] { $count } entrées
  }
list-built-in = D’origine
start = Lancer la partie
need-players = Il manque { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
  }…
waiting-for-host = { $name } va lancer la partie…

scan-or-go = Scanne, ou va sur
qr-code = QR code du lien
locked-note = Le salon est verrouillé : plus personne ne peut entrer ni regarder.

manage = Options pour { $name }
add-seat = Ajouter quelqu’un sur cet appareil
add-bot = Ajouter un bot
remove = Exclure { $name }

menu = Menu
pause = Pause
go-on = Reprendre
paused = En pause
paused-note = L’hôte a arrêté le chrono.
too-few = On attend des joueurs
too-few-note = Le chrono repart dès que quelqu’un revient ou arrive.
end-game = Arrêter la partie
back-note = Tu es toujours dans la partie. Pour sortir, ouvre le menu.
you-are-watching = Tu regardes, sans jouer
now-playing = Tu as une place. C’est parti !
your-turn = À toi
turn-of = À { $name } de jouer
seconds-left = Encore { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  }
scores = Scores
place = n° { $place }
chat = Tchat
chat-here = Dis quelque chose
send = Envoyer
chat-reach = { $reach ->
    [close] Tu brûles !
    [some] pour qui a le mot
   *[withheld] pour toi uniquement
  }

draw = Match nul
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
code-hidden = Le code du salon est masqué.
muted = muet
fair-play = Fair-play
fair-play-before = Tout le hasard de la prochaine partie vient d’une graine secrète, déjà fixée. Voici son empreinte SHA-256. La graine est dévoilée à la fin.
commitment = Engagement

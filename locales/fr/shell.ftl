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
optional = facultatif
fewer = { $label } : moins
more = { $label } : plus

have-a-code = Tu as un code ?
room-code = Code du salon
join = Rejoindre
show-as-tv = Faire de cet écran la télé
pick-a-game = Choisis un jeu
text-mode = Mode texte
language = Langue
sound = Son
theme = Thème
theme-name = { $theme ->
    [light] Clair
    [dark] Sombre
   *[auto] Auto
  }

all-games = Tous les jeux
your-name = Ton nom
their-name = Son nom
player-number = Joueur { $number }
make-room = Créer un salon
make-room-note = Tu auras un lien et un QR code à partager. Ni appli ni compte.
play = Jouer
play-computer = Jouer contre l’ordi
on-your-own = En solo ?
play-bots = Jouer avec des bots
play-one-device = À plusieurs sur cet appareil
play-in-room = Inviter dans un salon
level = Ordinateur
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
max-players = Joueurs max.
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
lock-room = Verrouiller le salon
list-room = Afficher sur l’accueil
start = Lancer la partie
need-players = Il manque { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
  }…
waiting-for-host = { $name } va lancer la partie…

invite = Inviter, ou ajouter une télé
scan-or-go = Scanne, ou va sur
qr-code = QR code du lien
room-link = Lien du salon
copy = Copier
copied = Lien copié.
copy-by-hand = Sélectionne le lien et copie-le.
open-tv = Ouvrir la vue télé
other-address = Changer d’adresse
locked-note = Le salon est verrouillé : plus personne ne peut entrer ni regarder.
local-only = Seul cet ordinateur peut ouvrir ce lien. Pour inviter, Parlor doit écouter sur ton réseau local, ou être lancé avec --public-url.
nobody-joined = Personne n’arrive ? Il faut être sur le même Wi-Fi que l’ordinateur qui lance Parlor, et que son pare-feu laisse passer Parlor. Un réseau invité ou d’hôtel peut isoler les appareils (« isolation des clients ») : essaie alors le partage de connexion d’un téléphone.

manage = Options pour { $name }
add-seat = Ajouter quelqu’un sur cet appareil
add = Ajouter
add-bot = Ajouter un bot
bot-level = Niveau
add-built-in-bot = Ajouter le bot intégré
model-bots-note = Ou un modèle, qui dessine tous les mots. Son fournisseur voit les dessins, les noms et le tchat.
sit-out = Passer la prochaine partie
hand-over = Changer d’appareil
hand-over-note = { $name } ouvre ce lien sur son autre appareil, qui reprend sa place et son score. Valable une fois, pendant 10 minutes.
remove = Exclure { $name }
remove-note = { $name } et quiconque partage son appareil quitteront ce salon pour de bon.
remove-reason = Dis-lui pourquoi
block-network = Bloquer son réseau 10 minutes
block-warning = Plus personne n’entrera depuis ce réseau, peut-être toute une maison ou une école. Qui est déjà là reste.

menu = Menu
room-title = Salon { $code }
pause = Pause
go-on = Reprendre
paused = En pause
paused-note = L’hôte a arrêté le chrono.
too-few = On attend des joueurs
too-few-note = Le chrono repart dès que quelqu’un revient ou arrive.
end-game = Arrêter la partie
end-game-note = La partie s’arrête pour tout le monde, sur les scores actuels.
keep-seat = Accueil (garder ma place)
leave = Quitter le salon
leave-note = Tu libères ta place, les autres continuent.
back-note = Tu es toujours dans la partie. Pour sortir, ouvre le menu.
you-are-watching = Tu regardes, sans jouer
now-playing = Tu as une place. C’est parti !
pass-to = Passe à { $name }
pass-note = Les autres, on ne regarde pas !
pass-ready = Je suis { $name }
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

you-win = Tu gagnes !
winners = { $names } { $count ->
    [one] gagne
   *[other] gagnent
  } !
draw = Match nul
game-ended = Partie arrêtée
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
your-place = Ta place : { $place } sur { $count }
nobody-scored = Personne n’a marqué.
code-hidden = Le code du salon est masqué.
show-code = L’afficher sur cet écran
muted = muet
next-up = À suivre : { $names }
play-again = Rejouer
to-lobby = Salon
fair-play = Fair-play
fair-play-before = Tout le hasard de la prochaine partie vient d’une graine secrète, déjà fixée. Voici son empreinte SHA-256. La graine est dévoilée à la fin.
commitment = Engagement

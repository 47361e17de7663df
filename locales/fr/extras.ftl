optional = facultatif
have-a-code = Tu as un code ?
room-code = Code du salon
show-as-tv = Faire de cet écran la télé
pick-a-game = Choisis un jeu
text-mode = Mode texte
theme-name = { $theme ->
    [light] Clair
    [dark] Sombre
   *[auto] Auto
  }
all-games = Tous les jeux
their-name = Son nom
player-number = Joueur { $number }
make-room = Créer un salon
make-room-note = Tu auras un lien et un QR code à partager. Ni appli ni compte.
on-your-own = En solo ?
play-bots = Jouer avec des bots
play-one-device = À plusieurs sur cet appareil
play-in-room = Inviter dans un salon
level = Ordinateur
max-players = Joueurs max.
lock-room = Verrouiller le salon
list-room = Afficher sur l’accueil
invite = Inviter, ou ajouter une télé
room-link = Lien du salon
copy = Copier
copied = Lien copié.
copy-by-hand = Sélectionne le lien et copie-le.
open-tv = Ouvrir la vue télé
other-address = Changer d’adresse
local-only = Seul cet ordinateur peut ouvrir ce lien. Pour inviter, Parlor doit écouter sur ton réseau local, ou être lancé avec --public-url.
nobody-joined = Personne n’arrive ? Il faut être sur le même Wi-Fi que l’ordinateur qui lance Parlor, et que son pare-feu laisse passer Parlor. Un réseau invité ou d’hôtel peut isoler les appareils (« isolation des clients ») : essaie alors le partage de connexion d’un téléphone.
add = Ajouter
bot-level = Niveau
add-built-in-bot = Ajouter le bot intégré
model-bots-note = Ou un modèle, qui dessine tous les mots. Son fournisseur voit les dessins, les noms et le tchat.
sit-out = Passer la prochaine partie
hand-over = Changer d’appareil
hand-over-note = { $name } ouvre ce lien sur son autre appareil, qui reprend sa place et son score. Valable une fois, pendant 10 minutes.
remove-note = { $name } et quiconque partage son appareil quitteront ce salon pour de bon.
remove-reason = Dis-lui pourquoi
block-network = Bloquer son réseau 10 minutes
block-warning = Plus personne n’entrera depuis ce réseau, peut-être toute une maison ou une école. Qui est déjà là reste.
room-title = Salon { $code }
end-game-note = La partie s’arrête pour tout le monde, sur les scores actuels.
keep-seat = Accueil (garder ma place)
leave = Quitter le salon
leave-note = Tu libères ta place, les autres continuent.
pass-to = Passe à { $name }
pass-note = Les autres, on ne regarde pas !
pass-ready = Je suis { $name }
you-win = Tu gagnes !
winners = { $names } { $count ->
    [one] gagne
   *[other] gagnent
  } !
game-ended = Partie arrêtée
your-place = Ta place : { $place } sur { $count }
nobody-scored = Personne n’a marqué.
show-code = L’afficher sur cet écran
next-up = À suivre : { $names }
play-again = Rejouer
one-seat-a-device = { $kind ->
    [party] Dans ce jeu, les personnes d’un même appareil répondent ensemble, et toutes reçoivent ses points de la soirée.
   *[other] Dans ce jeu, chaque appareil n’a qu’une place. Les autres ont besoin de leur propre téléphone.
  }
to-lobby = Salon

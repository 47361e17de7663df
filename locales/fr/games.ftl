sketch-name = Croquis
sketch-tagline = Quelqu’un dessine. Aux autres de deviner, et vite !

tic-tac-toe-name = Morpion
tic-tac-toe-tagline = Trois à la suite, à deux ou contre l’ordinateur.

connect-four-name = Puissance 4
connect-four-tagline = Lâche tes jetons et alignes-en quatre avant l’autre.

gomoku-name = Gomoku
gomoku-tagline = Cinq à la suite, avec de la place pour ruser.

memory-name = Memory
memory-tagline = Retourne deux cartes et retiens où sont les paires.

checkers-name = Mini-dames
checkers-tagline = Deux pions par camp, un petit damier. Chaque coup compte.

minesweeper-name = Démineur
minesweeper-tagline = Lis les chiffres et évite les mines.

sudoku-name = Mini-sudoku
sudoku-tagline = Quatre chiffres, seize cases, une solution.

life-name = Jeu de la vie
life-tagline = Sème quelques cellules et vois ce qu’elles deviennent.

rock-paper-scissors-name = Pierre-feuille-ciseaux
rock-paper-scissors-tagline = L’ordinateur choisit avant toi, sans pouvoir tricher.

coin-flip-name = Pile ou face
coin-flip-tagline = Une pièce pas truquée : tu peux vérifier.

guess-the-number-name = Nombre mystère
guess-the-number-tagline = C’est plus ou c’est moins ? Trouve en peu d’essais.

dice-duel-name = Duel de dés
dice-duel-tagline = Deux dés par camp. Le plus gros total l’emporte.

battleships-name = Bataille navale
battleships-tagline = Cache ta flotte et traque celle d’en face.

game-2048-name = 2048
game-2048-tagline = Fais glisser et fusionner les tuiles jusqu’à 2048.

dungeon-name = Donjon
dungeon-tagline = Rafle le trésor et trouve la porte dans le noir.

hangman-name = Pendu
hangman-tagline = Trouve le mot, lettre par lettre.

word-chain-name = Chaîne de mots
word-chain-tagline = Chaque mot commence là où finit le précédent.

twenty-questions-name = 20 questions
twenty-questions-tagline = Oui ou non ? Devine à quoi pense l’ordinateur.

sentence-builder-name = Phrase à phrase
sentence-builder-tagline = Écrivez une histoire ensemble, à tour de rôle.

story-name = Fabrique d’histoires
story-tagline = Un jeu de rôle dans un monde qui se souvient.

word-bomb-name = Bombe à mots
word-bomb-tagline = Dis un mot et passe-la avant qu’elle n’explose.

spy-name = Espion
spy-tagline = Tout le monde connaît le lieu. Sauf une personne.

relay-name = Relais
relay-tagline = Dessine, devine, redessine, et regarde ce qu’il en reste.

would-you-rather-name = Tu préfères
would-you-rather-tagline = Deux options, des votes secrets et de quoi débattre.

charades-name = Mimes
charades-tagline = Mime-le pour ton équipe, contre la montre.

trivia-name = Soirée quiz
trivia-tagline = Un quiz pour le grand écran, avec une mise finale.

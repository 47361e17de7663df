# Each game's name and one line about it, for the catalogue.

sketch-name = Sketch
sketch-tagline = One player draws. Everyone else races to guess.

tic-tac-toe-name = Tic-Tac-Toe
tic-tac-toe-tagline = Three in a row, against a friend or the computer.

connect-four-name = Connect Four
connect-four-tagline = Drop discs, and line up four before they do.

gomoku-name = Gomoku
gomoku-tagline = Five in a row, on a board with room to scheme.

memory-name = Memory Match
memory-tagline = Turn two cards, and remember where the pairs are.

checkers-name = Checkers Lite
checkers-tagline = Two men each on a tiny board. Every move counts.

minesweeper-name = Minesweeper
minesweeper-tagline = Read the numbers, and step around the bombs.

sudoku-name = Mini Sudoku
sudoku-tagline = Four digits, sixteen squares, one solution.

life-name = Life
life-tagline = Sow a few cells, and watch what becomes of them.

rock-paper-scissors-name = Rock-Paper-Scissors
rock-paper-scissors-tagline = The computer picks first, and cannot peek.

coin-flip-name = Coin Flip
coin-flip-tagline = Heads or tails, from a coin that you can check.

guess-the-number-name = Guess the Number
guess-the-number-tagline = Higher or lower? Close in on it in few tries.

dice-duel-name = Dice Duel
dice-duel-tagline = Two dice each. The higher total takes the round.

battleships-name = Battleships
battleships-tagline = Hide your fleet, and hunt down theirs.

game-2048-name = 2048
game-2048-tagline = Slide and merge the tiles, all the way to 2048.

dungeon-name = Dungeon Crawl
dungeon-tagline = Grab the treasure, and find the door in the dark.

hangman-name = Hangman
hangman-tagline = Find the word, one letter at a time.

word-chain-name = Word Chain
word-chain-tagline = Each word starts where the last one ended.

twenty-questions-name = 20 Questions
twenty-questions-tagline = Ask yes or no, and name what the computer has in mind.

sentence-builder-name = Sentence Builder
sentence-builder-tagline = Write a tale together, one sentence each.

story-name = Story Engine
story-tagline = A role-playing story in a world that remembers.

word-bomb-name = Word Bomb
word-bomb-tagline = Say a word and pass it on, before it goes off.

spy-name = Spy
spy-tagline = Everyone knows the place. Except one of you.

relay-name = Relay
relay-tagline = Draw it, guess it, draw it again, and see what is left.

would-you-rather-name = Would You Rather
would-you-rather-tagline = Two options, secret votes, and plenty to argue about.

charades-name = Charades
charades-tagline = Act it out for your team, against the clock.

trivia-name = Trivia
trivia-tagline = A quiz night for the big screen, with a final wager.

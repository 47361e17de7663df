sketch-name = Kritzelraten
sketch-tagline = Eine Person malt, alle anderen raten um die Wette.

tic-tac-toe-name = Tic-Tac-Toe
tic-tac-toe-tagline = Drei in einer Reihe, zu zweit oder gegen den Computer.

connect-four-name = Vier gewinnt
connect-four-tagline = Wirf Steine ein und bring zuerst vier in eine Reihe.

gomoku-name = Gomoku
gomoku-tagline = Fünf in einer Reihe, mit viel Platz für List und Tücke.

memory-name = Memo-Spiel
memory-tagline = Deck zwei Karten auf und merk dir, wo die Paare liegen.

checkers-name = Mini-Dame
checkers-tagline = Je zwei Steine, ein winziges Brett. Jeder Zug zählt.

minesweeper-name = Minesweeper
minesweeper-tagline = Lies die Zahlen und mach einen Bogen um die Minen.

sudoku-name = Mini-Sudoku
sudoku-tagline = Vier Ziffern, sechzehn Felder, eine Lösung.

life-name = Spiel des Lebens
life-tagline = Säe ein paar Zellen und schau, was aus ihnen wird.

rock-paper-scissors-name = Schere, Stein, Papier
rock-paper-scissors-tagline = Der Computer wählt zuerst und kann nicht spicken.

coin-flip-name = Münzwurf
coin-flip-tagline = Kopf oder Zahl, mit einer Münze zum Nachprüfen.

guess-the-number-name = Zahlenraten
guess-the-number-tagline = Höher oder tiefer? Kreise die Zahl schnell ein.

dice-duel-name = Würfelduell
dice-duel-tagline = Je zwei Würfel. Die höhere Summe holt die Runde.

battleships-name = Schiffe versenken
battleships-tagline = Versteck deine Flotte und spür die andere auf.

game-2048-name = 2048
game-2048-tagline = Kacheln schieben und verschmelzen, bis zur 2048.

dungeon-name = Das Verlies
dungeon-tagline = Schnapp dir den Schatz und finde im Dunkeln die Tür.

hangman-name = Galgenraten
hangman-tagline = Finde das Wort, Buchstabe für Buchstabe.

word-chain-name = Wortkette
word-chain-tagline = Jedes Wort fängt an, wo das letzte aufhört.

twenty-questions-name = 20 Fragen
twenty-questions-tagline = Ja oder nein? Finde heraus, woran der Computer denkt.

sentence-builder-name = Satz für Satz
sentence-builder-tagline = Schreibt reihum eine gemeinsame Geschichte.

story-name = Erzählwelten
story-tagline = Ein Rollenspiel in einer Welt, die nichts vergisst.

word-bomb-name = Wortbombe
word-bomb-tagline = Sag ein Wort und gib sie weiter, bevor sie hochgeht.

spy-name = Spion
spy-tagline = Alle kennen den Ort. Bis auf eine Person.

relay-name = Stille Post
relay-tagline = Zeichnen, raten, wieder zeichnen und staunen, was übrig bleibt.

would-you-rather-name = Würdest du lieber
would-you-rather-tagline = Zwei Möglichkeiten, geheime Stimmen und viel Gesprächsstoff.

charades-name = Scharade
charades-tagline = Spiel es deinem Team vor, gegen die Uhr.

trivia-name = Quizabend
trivia-tagline = Ein Quiz für den großen Bildschirm, mit Einsatz im Finale.

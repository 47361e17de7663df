sketch-name = Dibuja y adivina
sketch-tagline = Alguien dibuja. El resto corre a adivinar.

tic-tac-toe-name = Tres en raya
tic-tac-toe-tagline = Alinea tres, contra alguien o contra la máquina.

connect-four-name = Cuatro en raya
connect-four-tagline = Suelta fichas y alinea cuatro antes que tu rival.

gomoku-name = Gomoku
gomoku-tagline = Cinco en raya, con espacio para tender trampas.

memory-name = Parejas
memory-tagline = Destapa dos cartas y pon a prueba tu memoria.

checkers-name = Minidamas
checkers-tagline = Dos fichas por bando, un tablero diminuto. Todo cuenta.

minesweeper-name = Buscaminas
minesweeper-tagline = Lee los números y esquiva las minas.

sudoku-name = Minisudoku
sudoku-tagline = Cuatro números, dieciséis casillas, una solución.

life-name = Juego de la vida
life-tagline = Siembra unas células y mira qué pasa con ellas.

rock-paper-scissors-name = Piedra, papel o tijera
rock-paper-scissors-tagline = La máquina elige primero y no puede espiar.

coin-flip-name = Cara o cruz
coin-flip-tagline = Una moneda sin truco, y puedes comprobarlo.

guess-the-number-name = Adivina el número
guess-the-number-tagline = ¿Mayor o menor? Acierta en pocos intentos.

dice-duel-name = Duelo de dados
dice-duel-tagline = Dos dados por cabeza. La suma más alta gana la ronda.

battleships-name = Batalla naval
battleships-tagline = Esconde tu flota y hunde la de tu rival.

game-2048-name = 2048
game-2048-tagline = Desliza y une las fichas hasta llegar a 2048.

dungeon-name = La mazmorra
dungeon-tagline = Llévate el tesoro y encuentra la puerta a oscuras.

hangman-name = Ahorcado
hangman-tagline = Descubre la palabra, letra a letra.

word-chain-name = Palabras encadenadas
word-chain-tagline = Cada palabra empieza donde acaba la anterior.

twenty-questions-name = 20 preguntas
twenty-questions-tagline = A base de sí o no, adivina en qué piensa la máquina.

sentence-builder-name = Frase a frase
sentence-builder-tagline = Un cuento en grupo, a una frase por turno.

story-name = Vive tu historia
story-tagline = Una aventura de rol en un mundo con memoria.

word-bomb-name = Bomba de palabras
word-bomb-tagline = Di una palabra y pásala antes de que explote.

spy-name = Espía
spy-tagline = Todos conocen el lugar. Menos uno.

relay-name = Relevo
relay-tagline = Dibuja, adivina, vuelve a dibujar y mira lo que queda.

would-you-rather-name = ¿Qué prefieres?
would-you-rather-tagline = Dos opciones, votos secretos y mucho que discutir.

charades-name = Mímica
charades-tagline = Represéntalo para tu equipo, contra reloj.

trivia-name = Trivia
trivia-tagline = Un concurso para la pantalla grande, con apuesta final.

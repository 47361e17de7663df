sketch-name = Nariši in ugani
sketch-tagline = Eden riše, drugi tekmujejo, kdo prej ugane.

tic-tac-toe-name = Križci in krožci
tic-tac-toe-tagline = Tri v vrsto, proti prijatelju ali računalniku.

connect-four-name = Štiri v vrsto
connect-four-tagline = Spuščaj žetone in poveži štiri, preden te prehitijo.

gomoku-name = Pet v vrsto
gomoku-tagline = Gomoku, na plošči z dovolj prostora za zvijače.

memory-name = Spomin
memory-tagline = Obrni dve karti in si zapomni, kje so pari.

checkers-name = Mini dama
checkers-tagline = Po dve figuri na majceni plošči. Vsaka poteza šteje.

minesweeper-name = Minolovec
minesweeper-tagline = Beri številke in se izogni minam.

sudoku-name = Mini sudoku
sudoku-tagline = Štiri številke, šestnajst polj, ena rešitev.

life-name = Igra življenja
life-tagline = Posej nekaj celic in glej, kaj nastane iz njih.

rock-paper-scissors-name = Kamen, škarje, papir
rock-paper-scissors-tagline = Računalnik izbere prvi in ne more kukati.

coin-flip-name = Met kovanca
coin-flip-tagline = Glava ali grb, s kovancem, ki ga lahko preveriš.

guess-the-number-name = Ugani število
guess-the-number-tagline = Več ali manj? Najdi ga v čim manj poskusih.

dice-duel-name = Dvoboj s kockami
dice-duel-tagline = Vsak po dve kocki. Višja vsota dobi rundo.

battleships-name = Potapljanje ladjic
battleships-tagline = Skrij svojo floto in izsledi nasprotno.

game-2048-name = 2048
game-2048-tagline = Premikaj in združuj ploščice vse do 2048.

dungeon-name = Temnica
dungeon-tagline = Pograbi zaklad in v temi najdi vrata.

hangman-name = Vislice
hangman-tagline = Odkrij besedo, črko za črko.

word-chain-name = Besedna veriga
word-chain-tagline = Vsaka beseda se začne, kjer se prejšnja konča.

twenty-questions-name = 20 vprašanj
twenty-questions-tagline = Sprašuj za da ali ne in ugani, kaj ima računalnik v mislih.

sentence-builder-name = Stavek za stavkom
sentence-builder-tagline = Skupaj napišite zgodbo, vsak po en stavek.

story-name = Živa zgodba
story-tagline = Igra vlog v svetu, ki si vse zapomni.

word-bomb-name = Besedna bomba
word-bomb-tagline = Povej besedo in jo podaj naprej, preden poči.

spy-name = Vohun
spy-tagline = Vsi poznajo kraj. Razen enega.

relay-name = Štafeta
relay-tagline = Nariši, ugani, spet nariši in poglej, kaj ostane.

would-you-rather-name = Kaj bi raje
would-you-rather-tagline = Dve možnosti, tajno glasovanje in veliko za razpravo.

charades-name = Pantomima
charades-tagline = Pokaži svoji ekipi, preden zmanjka časa.

trivia-name = Večer kviza
trivia-tagline = Kviz za veliki zaslon, s stavo v finalu.

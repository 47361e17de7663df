word-chain-rule-1 = Di una palabra que empiece con la última letra de la anterior.
word-chain-rule-2 = Solo valen palabras reales, y sin repetir.
word-chain-rule-3 = ¿No se te ocurre? Pasar cuesta una vida. Gana quien quede al final.
word-chain-input = Escribe una palabra. Si no se te ocurre ninguna, escribe - para pasar y perder una vida, o ME RINDO. En el modo texto, un apóstrofo delante hace que un comando cuente como palabra: 'menú.

word-chain-setting-language = Idioma de las palabras
word-chain-setting-lives = Vidas
word-chain-setting-opener = Quién empieza
word-chain-setting-opener-computer = Máquina
word-chain-setting-opener-player = Jugador
word-chain-setting-opener-random = Al azar

word-chain-word-pass = paso, pasar, yo paso
word-chain-word-give-up = me rindo, rendirse, rendirme

word-chain-so-far = Cadena de { $count }: { $words }
word-chain-played = { $name } dice «{ $word }».
word-chain-passed = { $name } se queda en blanco y pierde una vida.
word-chain-out = { $name } queda fuera.
word-chain-unchecked = Las palabras marcadas con ? no se pudieron comprobar: no hay un diccionario instalado para este idioma.
word-chain-standing = { $name }: { $words ->
    [one] { $words } palabra
   *[other] { $words } palabras
  }, { $lives ->
    [one] { $lives } vida
   *[other] { $lives } vidas
  }
word-chain-rare = Pocas palabras empiezan con { $rare }, así que vale la { $letter }.
word-chain-ask-first = { $name }, empieza la cadena con cualquier palabra.
word-chain-ask = { $name } necesita una palabra que empiece con { $letter }.
word-chain-ask-any = { $name } puede seguir con cualquier palabra.
word-chain-how-to-pass = ¿No se te ocurre? Escribe - para pasar.

word-chain-one-word = Escribe una sola palabra de { $min } a { $max } letras, sin espacios, números ni guiones.
word-chain-wrong-start = «{ $word }» no empieza con { $letter }.
word-chain-repeated = «{ $word }» ya está en la cadena.
word-chain-unknown = «{ $word }» no está en el diccionario. Revisa cómo se escribe o prueba con otra.

word-chain-chain = La cadena
word-chain-length = { $count ->
    [one] { $count } palabra
   *[other] { $count } palabras
  }
word-chain-any = Empieza con cualquier palabra
word-chain-needs = Una palabra con { $letter }…
word-chain-your-word = Tu palabra
word-chain-play = Jugar
word-chain-pass = { $lives ->
    [1] Me rindo
   *[other] Paso
  }

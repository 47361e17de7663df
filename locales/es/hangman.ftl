hangman-rule-1 = Adivina la palabra oculta, letra a letra.
hangman-rule-2 = Cada fallo añade una pieza al osito de la horca.
hangman-rule-3 = Al sexto fallo, pierdes. En grupo, alguien pone la palabra.
hangman-input = Escribe una letra o la palabra entera. Para poner una palabra, escríbela y, si quieres, añade una pista tras dos puntos, como en «tigre: tiene rayas».

hangman-setting-language = Idioma de las palabras
hangman-setting-setter = En grupo, quién pone la palabra
hangman-setting-setter-friend = Una persona
hangman-setting-setter-computer = Máquina

hangman-category = { $category ->
    [animals] Animales
    [food] Comida y bebida
    [home] En casa
    [nature] Naturaleza
    [people] Personas
    [places] Lugares
    [activities] Deportes y aficiones
    [body] El cuerpo
    [clothes] Ropa
   *[things] Objetos
  }
hangman-hint-is = Pista: { $hint }
hangman-mask = { $mask }   ({ $count ->
    [one] { $count } letra
   *[other] { $count } letras
  })
hangman-misses = Fallos ({ $count } de { $max }): { $misses }
hangman-guessed = { $count ->
    [0] ¿{ $guess }? No, es un fallo.
    [1] ¿{ $guess }? ¡Sí, una vez!
   *[other] ¿{ $guess }? ¡Sí, { $count } veces!
  }
hangman-ask-word = { $name }, escribe una palabra secreta. Puedes añadir una pista tras dos puntos.
hangman-is-setting = { $name } está pensando una palabra…
hangman-ask-guess = { $name }, escribe una letra o la palabra entera.
hangman-to-guess = Le toca adivinar a { $name }.
hangman-team-guessing = El equipo está adivinando.
hangman-was-found = Han acertado tu palabra: { $word }.
hangman-your-word = Tu palabra es { $word }.
hangman-found = ¡Acertaste: { $word }!
hangman-missed = La palabra era { $word }.
hangman-stumped = ¡Gana { $name }! La palabra era { $word }.

hangman-foreign-letter = «{ $letter }» no está en el alfabeto de esta partida: { $alphabet }.
hangman-repeated = Ya se probó { $guess }. No cuenta como fallo.
hangman-one-letter = Prueba una letra o la palabra entera.
hangman-wrong-length = Prueba una letra o la palabra entera, de { $count ->
    [one] { $count } letra
   *[other] { $count } letras
  }. No cuenta como fallo.
hangman-secret-length = Pon una sola palabra, de { $min } a { $max } letras.
hangman-clue-length = La pista no puede pasar de { $max } caracteres.
hangman-clue-tells = La pista delata la palabra. Prueba con otra.
hangman-not-set = Todavía no hay palabra.
hangman-already-set = La palabra ya está elegida.

hangman-hint = Pista
hangman-set-by = Palabra de { $name }
hangman-left = Vidas
hangman-pick = Elige una letra
hangman-letters = Letras
hangman-key = { $letter }: { $state ->
    [hit] está en la palabra
   *[miss] no está en la palabra
  }
hangman-blank = hueco
hangman-solve = Resolver
hangman-whole-word = La palabra entera
hangman-guess = Probar
hangman-back = Volver a las letras
hangman-think = Piensa una palabra
hangman-secret = Tu palabra secreta
hangman-clue = Una pista, si quieres
hangman-hide = Esconderla

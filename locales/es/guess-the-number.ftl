guess-the-number-rule-1 = Hay un número secreto del 1 al 100.
guess-the-number-rule-2 = Prueba uno y sabrás si el secreto es mayor o menor.
guess-the-number-rule-3 = Acierta cuanto antes. Con siete intentos siempre se puede.
guess-the-number-input = Escribe un número entero del 1 al 100.
guess-the-number-symbols = █ posible, ░ descartado

guess-the-number-opening = Estoy pensando en un número del { $low } al { $high }.
guess-the-number-answer = ¿{ $number }? { $answer ->
    [higher] ¡Es mayor!
    [lower] ¡Es menor!
   *[correct] ¡Correcto!
  }
guess-the-number-so-far = Llevas { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
  }: { $numbers }
guess-the-number-prompt = { $left ->
    [1] Solo queda un número. ¡Dilo!
   *[other] Prueba un número del { $low } al { $high }.
  }
guess-the-number-found = Era el { $number }. ¡Acertaste en { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
  }!
guess-the-number-missed = Era el { $number }. Te rendiste tras { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
  }.

guess-the-number-not-a-number = Escribe un número entero del { $low } al { $high }, en cifras.
guess-the-number-out-of-range = El número va del { $low } al { $high }. No cuenta como intento.
guess-the-number-repeated = Ya probaste el { $number }: el número es { $answer ->
    [higher] mayor
   *[lower] menor
  }. No cuenta como intento.

guess-the-number-tries = Intentos
guess-the-number-left = Posibles
guess-the-number-question = ¿Cuál es mi número?
guess-the-number-how = Marca un número o arrastra por la regla
guess-the-number-hint = { $answer ->
    [higher] Mayor que { $number }
    [lower] Menor que { $number }
   *[correct] ¡Correcto!
  }
guess-the-number-range = { $left ->
    [1] Solo queda un número
   *[other] Va del { $low } al { $high }
  }
guess-the-number-won = ¡El { $number }, en { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
  }!
guess-the-number-secret = Era el { $number }
guess-the-number-keypad = Teclado numérico
guess-the-number-erase = Borrar
guess-the-number-guess = Probar

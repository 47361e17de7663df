guess-the-number-rule-1 = A secret number from 1 to 100 is picked.
guess-the-number-rule-2 = Guess, and learn whether it is higher or lower.
guess-the-number-rule-3 = Find it in as few tries as you can. Seven can always do it.
guess-the-number-input = Type a whole number from 1 to 100.
guess-the-number-symbols = █ possible, ░ ruled out

guess-the-number-opening = I am thinking of a number from { $low } to { $high }.
guess-the-number-answer = { $number }? { $answer ->
    [higher] Higher!
    [lower] Lower!
   *[correct] Correct!
  }
guess-the-number-so-far = { $count ->
    [one] { $count } try
   *[other] { $count } tries
  } so far: { $numbers }
guess-the-number-prompt = { $left ->
    [1] Only one number is left. Guess it!
   *[other] Guess a number from { $low } to { $high }.
  }
guess-the-number-found = The number was { $number }. Found in { $count ->
    [one] { $count } try
   *[other] { $count } tries
  }!
guess-the-number-missed = The number was { $number }. Given up after { $count ->
    [one] { $count } try
   *[other] { $count } tries
  }.

guess-the-number-not-a-number = Type a whole number from { $low } to { $high }, in digits.
guess-the-number-out-of-range = The number is from { $low } to { $high }. That cost no try.
guess-the-number-repeated = You have tried { $number } already: the number is { $answer ->
    [higher] higher
   *[lower] lower
  }. That cost no try.

## The board

guess-the-number-tries = Tries
guess-the-number-left = Numbers left
guess-the-number-question = What is my number?
guess-the-number-how = Key in a number, or drag on the ruler
guess-the-number-hint = { $answer ->
    [higher] Higher than { $number }
    [lower] Lower than { $number }
   *[correct] Correct!
  }
guess-the-number-range = { $left ->
    [1] Only one number is left
   *[other] It is from { $low } to { $high }
  }
guess-the-number-won = { $number }, in { $count ->
    [one] { $count } try
   *[other] { $count } tries
  }!
guess-the-number-secret = The number was { $number }
guess-the-number-keypad = Keypad
guess-the-number-erase = Erase
guess-the-number-guess = Guess

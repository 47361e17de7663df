rock-paper-scissors-rule-1 = Rock beats scissors, scissors beat paper, paper beats rock.
rock-paper-scissors-rule-2 = Think of one, say go, and see the computer’s.
rock-paper-scissors-rule-3 = Or keep score: pick in secret, and take the most rounds.
rock-paper-scissors-input = Think of one and type “go”. In a scored match, type “rock”, “paper” or “scissors”, or R, P or S.

rock-paper-scissors-setting-scored = Keep score against the computer
rock-paper-scissors-setting-best_of = Match: best of

# The spellings of every language count at once, so only English has single letters.
rock-paper-scissors-word-go = go
rock-paper-scissors-word-rock = rock, r
rock-paper-scissors-word-paper = paper, p
rock-paper-scissors-word-scissors = scissors, s

rock-paper-scissors-prompt-go = Think of rock, paper or scissors, then type “go”.
rock-paper-scissors-prompt-pick = Type “rock”, “paper” or “scissors”.
rock-paper-scissors-already-picked = You have picked already. Wait for the other player.

rock-paper-scissors-hand = { $hand ->
    [rock] Rock
    [paper] Paper
   *[scissors] Scissors
  }
rock-paper-scissors-played = { $name }: { $symbol } { rock-paper-scissors-hand }
rock-paper-scissors-how = { $hand ->
    [rock] Rock crushes scissors
    [paper] Paper covers rock
   *[scissors] Scissors cut paper
  }
rock-paper-scissors-round = { $how }. { $name } takes the round.
rock-paper-scissors-tie = A tie: go again!
rock-paper-scissors-score = Score (best of { $best_of }) – { $first }: { $first_wins }, { $second }: { $second_wins }
rock-paper-scissors-has-picked = { $name } has picked.
rock-paper-scissors-waiting = Waiting for { $name }…
rock-paper-scissors-your-pick = You picked { $hand ->
    [rock] rock
    [paper] paper
   *[scissors] scissors
  }.
rock-paper-scissors-unplayed = { $name } had picked { $hand ->
    [rock] rock
    [paper] paper
   *[scissors] scissors
  } next.

## The board

rock-paper-scissors-best-of = Best of { $count }
rock-paper-scissors-rounds = Rounds
rock-paper-scissors-computer = Computer
rock-paper-scissors-hidden = Both pick in secret
rock-paper-scissors-think = Think of one…
rock-paper-scissors-go = Go!
rock-paper-scissors-pick = Pick your hand
rock-paper-scissors-pick-named = { $name }, pick your hand
rock-paper-scissors-picking = Both are picking…
rock-paper-scissors-shaking = Here it comes…
rock-paper-scissors-ready = Next pick is in
rock-paper-scissors-shows = { $name } shows { $hand ->
    [rock] rock
    [paper] paper
   *[scissors] scissors
  }.
rock-paper-scissors-round-won = { $name } takes the round
rock-paper-scissors-round-yours = You take the round!
rock-paper-scissors-last-round = Previous round
# How the hand that the player thought of fares against the computer's.
rock-paper-scissors-fares = { $result ->
    [wins] You win
    [loses] You lose
   *[ties] A tie
  }
rock-paper-scissors-ending = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
  } played

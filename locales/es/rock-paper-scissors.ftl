rock-paper-scissors-rule-1 = La piedra gana a la tijera, la tijera al papel y el papel a la piedra.
rock-paper-scissors-rule-2 = Piensa una, di «ya» y mira qué saca la máquina.
rock-paper-scissors-rule-3 = O juega con marcador: elige en secreto y gana más rondas.
rock-paper-scissors-input = Piensa una y escribe «ya». Si juegas con marcador, escribe «piedra», «papel» o «tijera».

rock-paper-scissors-setting-scored = Con marcador contra la máquina
rock-paper-scissors-setting-best_of = Partida al mejor de

rock-paper-scissors-word-go = ya
rock-paper-scissors-word-rock = piedra
rock-paper-scissors-word-paper = papel
rock-paper-scissors-word-scissors = tijera, tijeras

rock-paper-scissors-prompt-go = Piensa en piedra, papel o tijera y escribe «ya».
rock-paper-scissors-prompt-pick = Escribe «piedra», «papel» o «tijera».
rock-paper-scissors-already-picked = Ya elegiste. Espera a tu rival.

rock-paper-scissors-hand = { $hand ->
    [rock] Piedra
    [paper] Papel
   *[scissors] Tijera
  }
rock-paper-scissors-played = { $name }: { $symbol } { rock-paper-scissors-hand }
rock-paper-scissors-how = { $hand ->
    [rock] La piedra rompe la tijera
    [paper] El papel envuelve la piedra
   *[scissors] La tijera corta el papel
  }
rock-paper-scissors-round = { $how }. { $name } gana la ronda.
rock-paper-scissors-tie = Empate: ¡otra vez!
rock-paper-scissors-score = Marcador (al mejor de { $best_of }) – { $first }: { $first_wins }, { $second }: { $second_wins }
rock-paper-scissors-has-picked = { $name } ya eligió.
rock-paper-scissors-waiting = Esperando a { $name }…
rock-paper-scissors-your-pick = Elegiste { $hand ->
    [rock] piedra
    [paper] papel
   *[scissors] tijera
  }.
rock-paper-scissors-unplayed = { $name } iba a sacar { $hand ->
    [rock] piedra
    [paper] papel
   *[scissors] tijera
  }.

rock-paper-scissors-best-of = Al mejor de { $count }
rock-paper-scissors-rounds = Rondas
rock-paper-scissors-computer = Máquina
rock-paper-scissors-hidden = Se elige en secreto
rock-paper-scissors-think = Piensa una…
rock-paper-scissors-go = ¡Ya!
rock-paper-scissors-pick = Elige qué sacas
rock-paper-scissors-pick-named = { $name }, elige qué sacas
rock-paper-scissors-picking = Están eligiendo…
rock-paper-scissors-shaking = Un, dos, tres…
rock-paper-scissors-ready = Ya eligió la próxima
rock-paper-scissors-shows = { $name } saca { $hand ->
    [rock] piedra
    [paper] papel
   *[scissors] tijera
  }.
rock-paper-scissors-round-won = { $name } gana la ronda
rock-paper-scissors-round-yours = ¡Ganas la ronda!
rock-paper-scissors-last-round = Ronda anterior
rock-paper-scissors-fares = { $result ->
    [wins] Ganas
    [loses] Pierdes
   *[ties] Empate
  }
rock-paper-scissors-ending = { $count ->
    [one] { $count } ronda jugada
   *[other] { $count } rondas jugadas
  }

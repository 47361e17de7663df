board = Tablero
board-finish = Terminar
board-played = { $name } juega en { $place }.

party-way = ¿Cómo vais a jugar?
party-one-phone = Un solo móvil
party-one-phone-note = Pasadlo de mano en mano
party-one-screen = Una sola pantalla
party-one-screen-note = Se responde en voz alta
party-own-phones = Cada cual su móvil
party-own-phones-note = Con tele, si queréis
party-players = Jugadores

party-done = Listo
party-done-count = { $done } de { $count } listos
party-next = Siguiente
party-waiting-for-one = Esperando a { $name }…

game-2048-rule-1 = Desliza el dedo o usa las flechas para mover todas las fichas.
game-2048-rule-2 = Dos fichas iguales se unen en una que vale el doble.
game-2048-rule-3 = Llega a 2048 antes de quedarte sin jugadas.
game-2048-input = Escribe arriba, abajo, izquierda o derecha, o bien w, s, a o d. Si quieres una sugerencia, escribe pista.
game-2048-symbols = · vacía

game-2048-word-hint = pista
game-2048-word-finish = acabar, listo

game-2048-blocked = Nada se puede mover { $direction }. Prueba hacia otro lado.
game-2048-not-asked = No has pedido ninguna pista.
game-2048-not-won = Podrás acabar cuando llegues a 2048.

game-2048-slid = Deslizas { $direction }{ $points ->
    [0] {""}
   *[other] {" "}y sumas { $points } puntos
  }. Aparece un { $tile } en { $cell }.
game-2048-standing = Puntos: { $score }. Jugadas: { $moves }.
game-2048-suggestion = Pista: desliza { $direction }.
game-2048-thinking = Pensando…
game-2048-prompt = Escribe arriba, abajo, izquierda o derecha (w, s, a, d), o pista.
game-2048-prompt-won = ¡Llegaste a 2048 y ganaste! Sigue jugando o escribe acabar.
game-2048-won = ¡Ganas con { $score } puntos!
game-2048-lost = No quedan jugadas. Puntos: { $score }.
game-2048-stopped = Te plantas con { $score } puntos.

game-2048-score = Puntos
game-2048-best = Récord
game-2048-moves = Jugadas
game-2048-hint = Pista
game-2048-empty = vacía
game-2048-begin-touch = Desliza para empezar
game-2048-begin-keys = Pulsa una flecha
game-2048-next = Próxima meta: { $tile }
game-2048-play-on = ¡Ganaste! ¿Sigues?
game-2048-direction = { $direction ->
    [up] hacia arriba
    [down] hacia abajo
    [left] a la izquierda
   *[right] a la derecha
  }
game-2048-slide = Deslizar { game-2048-direction }
game-2048-try = Pista: { game-2048-direction }
game-2048-stuck = No quedan jugadas

checkers-rule-1 = Avanza en diagonal. En la última fila, tu ficha se hace dama.
checkers-rule-2 = Salta sobre una ficha para comerla. Comer es obligatorio.
checkers-rule-3 = Deja a tu rival sin jugadas y ganas.
checkers-input = Escribe el origen y el destino, como D1 C2, o solo el destino si hay una única ficha que pueda llegar. La K señala una dama, y el signo ! una ficha que debe comer.
checkers-symbols = ⬜ vacía, ⚫ negra, ⚪ blanca
checkers-word-to = a, hasta, hacia

checkers-setting-opener = Quién empieza
checkers-setting-opener-computer = Máquina
checkers-setting-opener-player = Negras
checkers-setting-opener-random = Al azar

checkers-type-a-move = Escribe el origen y el destino, como D1 C2.
checkers-not-your-piece = No tienes ninguna ficha en { $cell }.
checkers-not-diagonal = Las fichas se mueven en diagonal, por las casillas oscuras.
checkers-backwards = Solo las damas pueden retroceder.
checkers-too-far = Muévete una casilla o salta sobre una ficha rival.
checkers-must-take = { $count ->
    [one] La ficha de { $from } debe comer, saltando a { $to }.
   *[other] Hay que comer: salta de { $from } a { $to }, o de { $otherFrom } a { $otherTo }.
  }

checkers-moved = { $name } mueve de { $from } a { $to }.
checkers-took = { $name } salta de { $from } a { $to } y come la ficha de { $over }.
checkers-crowned = La ficha de { $cell } ya es dama.
checkers-pieces = Fichas restantes: ⚫ { $black }, ⚪ { $white }.
checkers-draw-in = Tablas en { $count ->
    [one] una jugada
   *[other] { $count } jugadas
  } si solo se mueven damas y nadie come.
checkers-blocked = { $name } se queda sin jugadas.
checkers-no-progress = En { $count } jugadas solo se movieron damas y nadie comió.

checkers-piece = { $rank ->
    [king] dama
   *[man] ficha
  } { $seat ->
    [0] negra
   *[other] blanca
  }{ $state ->
    [chosen] , elegida
    [bound] , debe comer
   *[other] {""}
  }
checkers-empty = vacía
checkers-target = vacía, mover aquí
checkers-hint-pick = Elige una ficha y luego su destino.
checkers-hint-take = ¡Si puedes comer, debes comer!
checkers-stuck = La ficha de { $cell } no tiene adónde ir.
checkers-drawn = Tablas: las damas solo daban vueltas
checkers-won-by-block = Sin jugadas: ¡gana { $name }!

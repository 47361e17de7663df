fair-checked = Juego limpio: comprobado
fair-failed = Juego limpio: la comprobación falló
fair-holds = { $part ->
    [seed] La semilla coincide con el compromiso.
    [promise] Ese compromiso es el que se mostró antes de la partida.
    [terms] Las reglas, los ajustes y los jugadores son los fijados al empezar.
    [nonce] Se incluyó el azar que aportó este dispositivo.
    [moves] El registro contiene las jugadas que vio esta página.
   *[outcome] El resultado registrado es el que se mostró.
  }
fair-fails = { $part ->
    [seed] La semilla no coincide con el compromiso.
    [promise] Antes de la partida se mostró otro compromiso.
    [terms] Las reglas, los ajustes o los jugadores no son los fijados al empezar.
    [nonce] No se incluyó el azar que aportó este dispositivo.
    [moves] El registro no coincide con las jugadas que vio esta página.
   *[outcome] El resultado registrado no es el que se mostró.
  }
fair-unseen = { $part ->
    [moves] El voto es secreto, así que el registro solo contiene los totales.
    [nonce] Esta página no aportó azar propio.
   *[promise] Esta página no estaba abierta antes de la partida, así que no vio entonces el compromiso.
  }
fair-replay = Para reproducir además la partida según sus reglas, guarda el registro y pásalo a «parlor verify».
fair-seed = Semilla
fair-save = Guardar el registro

text-mode-log = La partida hasta ahora
text-mode-field = Escribe aquí, o AYUDA
text-mode-again = Pulsa Enter para volver

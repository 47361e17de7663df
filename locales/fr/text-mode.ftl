text-mode-log = La partie jusqu’ici
text-mode-field = Écris ici, ou tape AIDE
text-mode-again = Appuie sur Entrée pour revenir

sketch-rule-1 = En tu turno, elige una palabra y dibújala. ¡Sin letras!
sketch-rule-2 = El resto escribe qué es. Cuanto antes, más puntos.
sketch-rule-3 = Quien dibuja suma por cada acierto.

sketch-setting-mode = Modo
sketch-setting-mode-free-for-all = Individual
sketch-setting-mode-teams = Equipos
sketch-setting-mode-humans-vs-ai = Humanos vs. IA
sketch-setting-rounds = Rondas (turnos por persona)
sketch-setting-draw_seconds = Segundos por turno
sketch-setting-choices = Palabras para elegir
sketch-setting-hints = Revelar letras
sketch-setting-language = Idioma de las palabras
sketch-setting-custom_words = Tus palabras

sketch-round = Ronda { $round } de { $rounds }
sketch-choose = Elige qué dibujar
sketch-choosing = { $name } elige palabra
sketch-you-draw = dibuja esto
sketch-drawing = Dibuja { $name }
sketch-you-got-it = ¡Acertaste!
sketch-hint = { $letters ->
    [one] Una letra
   *[other] { $letters } letras
  }: { $hint }
sketch-hint-blank = hueco
sketch-give-up = Pasar este turno
sketch-picture = El dibujo
sketch-guess-here = Escribe qué es
sketch-chat-knowers = Chatea en secreto
sketch-status-drawing = dibuja
sketch-status-guessed = acertó
sketch-ending = { $ending ->
    [all_guessed] ¡Todo el mundo acertó!
    [drawer_gone] Quien dibujaba se fue.
    [drawer_passed] Quien dibujaba pasó.
    [rest_passed] ¡Seguimos!
    [skipped] Este dibujo se saltó.
    [nobody] Nadie acertó.
   *[time_up] ¡Tiempo!
  }
sketch-word-was = La palabra era
sketch-team = { $team ->
    [1] Equipo Sol
   *[other] Equipo Luna
  }
sketch-side = { $team ->
    [1] Equipo humano
   *[other] Equipo IA
  }
sketch-bot-unknown-words = El bot integrado sabe dibujar { $known } de tus { $count } palabras. Con el resto pasa, y casi nunca las adivina.

sketch-tools = Herramientas de dibujo
sketch-brush = Pincel (B)
sketch-fill = Relleno (F)
sketch-eraser = Goma (E)
sketch-undo = Deshacer (Ctrl+Z)
sketch-clear = Borrar todo
sketch-size = Grosor
sketch-keys = Las flechas mueven el lápiz. Espacio lo baja y lo levanta.
sketch-color = { $color ->
    [0] Negro
    [1] Gris
    [2] Blanco
    [3] Marrón
    [4] Salmón
    [5] Rosa
    [6] Rojo
    [7] Naranja
    [8] Amarillo
    [9] Verde
    [10] Azul
   *[other] Morado
  }


sketch-notice-drawing = { $name } está dibujando
sketch-notice-guessed = ¡{ $name } acertó! +{ $points }
sketch-notice-word = La palabra era «{ $word }»
sketch-notice-skipped = { $name } no está, así que dibuja quien sigue
sketch-notice-uneven = Juego de { $people } contra { $programs }. Cada equipo junta sus puntos: el más grande tiene ventaja
sketch-notice-passed = { $name } pasa, así que dibuja quien sigue

sketch-not-choosing = No te toca elegir palabra.
sketch-not-on-offer = Elige una de estas: { $choices }.
sketch-nothing-to-guess = Ahora no dibuja nadie.
sketch-already-known = Ya sabes la palabra.
sketch-not-the-word = Esa no es la palabra.
sketch-nothing-to-pass = Ahora no puedes pasar.
sketch-needs-both-sides = Humanos vs. IA necesita una persona y un bot o agente. Añade lo que falte o cambia de modo.

sketch-text-choose = Elige una palabra: { $choices }
sketch-text-draw = Dibuja «{ $word }».
sketch-text-guess = { $name } está dibujando { $hint } ({ $letters ->
    [one] una letra
   *[other] { $letters } letras
  }).

farm-rule-1 = Toca una parcela para arar, otra vez para sembrar y otra para regar. Arrastra para hacer varias.
farm-rule-2 = Duerme para pasar al día siguiente. Solo crece lo que riegas.
farm-rule-3 = Cosecha lo maduro, véndelo y compra mejores semillas.

farm-setting-season = Meta de temporada
farm-setting-goal_coins = Monedas de la meta
farm-setting-goal_days = Días de la temporada
farm-goal = Reúne { $coins } monedas en { $days } días.
farm-out-of-reach = La meta parece inalcanzable: un jugador automático cuidadoso tiene { $coins } monedas el día { $days }.

farm-crop = { $crop ->
    [turnip] Nabo
    [carrot] Zanahoria
   *[pumpkin] Calabaza
  }
farm-coins = { $coins } { $coins ->
    [one] moneda
   *[other] monedas
  }
farm-day = Día { $day }
farm-days = { $days } { $days ->
    [one] día
   *[other] días
  }
farm-seed = { $crop }: cuesta { $cost } monedas, madura en { $days } días, se vende por { $price }
farm-sell = Vender
farm-sell-basket = Vender la cesta: lleva { $count }, por { $coins } monedas
farm-sleep = Dormir
farm-end-season = Cerrar temporada
farm-field = Huerto
farm-plot = Parcela { $number }: { $ground ->
    [grass] hierba
   *[soil] arada
  }
farm-plot-growing = Parcela { $number }: { $crop }, { $soil ->
    [wet] tierra regada
   *[dry] tierra seca
    }, madura en { $days } { $days ->
    [one] día
   *[other] días
  }
farm-plot-ripe = Parcela { $number }: { $crop }, para cosechar

farm-advice = { $step ->
    [till] Toca una parcela para ararla.
    [drag] Ara más: arrastra por la hierba para hacer toda una fila.
    [plant] Toca la tierra arada para sembrar.
    [upgrade] Ya te alcanza para semillas más caras. Rinden más por parcela.
    [choose] Elige otra semilla.
    [water] Riega las plantas secas. Arrastra para regar varias.
    [harvest] ¡A cosechar! Un toque, y a la cesta.
    [sell] Vende lo que llevas en la cesta.
    [last] Es el último día y ya está todo vendido.
   *[sleep] Todo listo por hoy. Hora de dormir.
  }
farm-refusal = { $why ->
    [dear] No tienes monedas suficientes para esa semilla.
    [late] Esa semilla no madurará antes del fin de la temporada.
   *[empty] La cesta está vacía. Cosecha algo primero.
  }
farm-newcomer = { $who ->
    [hen] El negocio va bien: ¡llega una gallina!
    [scarecrow] ¡Tu granja se ha ganado un espantapájaros!
    [sheep] ¡Una oveja ha venido para quedarse!
   *[windmill] ¡Un molino! Tu granja es la mejor del valle.
  }
farm-sold = Vendido por { $gain }. Tienes { $coins } monedas.
farm-morning = Día { $day }. Plantas maduras: { $ripe }.

farm-outcome = { $outcome ->
    [won] ¡Qué cosecha!
   *[lost] Se acabó la temporada
  }
farm-result = { $coins } de { $goal } monedas el día { $day }
farm-best = Tu victoria más rápida: día { $day }
farm-tip = Con pocas monedas, los nabos son lo más rápido. Con el huerto lleno, pasa a zanahorias y calabazas, y riega a diario.

farm-saved = Tu granja te espera: día { $day }, { $coins } { $coins ->
    [one] moneda
   *[other] monedas
    }.
farm-unreadable = { $why ->
    [newer] Tu granja se guardó con una versión más nueva del juego. Ábrela allí.
   *[damaged] Tu granja guardada está dañada y no se puede abrir.
  }
farm-overtaken = Mientras tanto, se ha jugado con esta granja en otra pestaña.
farm-unsaved = Esta granja no se está guardando.
farm-play-unsaved = Jugar sin guardar
farm-new = Nueva granja
farm-replace-ask = ¿Borrar para siempre la granja guardada y empezar otra?
farm-replace = Borrarla
farm-keep = Conservarla

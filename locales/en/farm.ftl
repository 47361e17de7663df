farm-rule-1 = Tap a plot to till it, again to plant, and again to water. Drag to do many.
farm-rule-2 = Sleep to start the next day. Only watered plants grow.
farm-rule-3 = Pick what is ripe, sell it, and buy better seeds.

farm-setting-season = Season’s goal
farm-setting-goal_coins = Coins to reach
farm-setting-goal_days = Days in the season
farm-goal = Reach { $coins } coins by day { $days }.
farm-out-of-reach = This goal looks out of reach: a careful scripted player has { $coins } coins on day { $days }.

farm-crop = { $crop ->
    [turnip] Turnip
    [carrot] Carrot
   *[pumpkin] Pumpkin
  }
farm-coins = { $coins } { $coins ->
    [one] coin
   *[other] coins
  }
farm-day = Day { $day }
farm-days = { $days } { $days ->
    [one] day
   *[other] days
  }
farm-seed = { $crop }: costs { $cost } coins, ripens in { $days } days, sells for { $price }
farm-sell = Sell
farm-sell-basket = Sell the basket: { $count } in it, for { $coins } coins
farm-sleep = Sleep
farm-end-season = End the season
farm-field = Field
farm-plot = Plot { $number }: { $ground ->
    [grass] grass
   *[soil] tilled
  }
farm-plot-growing = Plot { $number }: { $crop }, { $soil ->
    [wet] watered
   *[dry] dry
    }, { $days } { $days ->
    [one] day
   *[other] days
    } to go
farm-plot-ripe = Plot { $number }: { $crop }, ripe

farm-advice = { $step ->
    [till] Tap a plot to till it.
    [drag] Till more: drag across the grass to do a whole row.
    [plant] Tap tilled soil to plant your seed.
    [upgrade] You can afford dearer seeds now. They earn more on each plot.
    [choose] Pick a different seed.
    [water] Water the dry plants. Drag to do many.
    [harvest] Ripe! Tap it into the basket.
    [sell] Sell what is in your basket.
    [last] It’s the last day, and all is sold.
   *[sleep] All done for today. Time to sleep.
  }
farm-refusal = { $why ->
    [dear] Not enough coins for that seed.
    [late] That seed won’t ripen before the season ends.
   *[empty] The basket is empty. Pick something ripe first.
  }
farm-newcomer = { $who ->
    [hen] Business is good: a hen moves in!
    [scarecrow] Your farm has earned a scarecrow!
    [sheep] A sheep has come to stay!
   *[windmill] A windmill! Yours is the finest farm in the valley.
  }
farm-sold = Sold for { $gain }. You have { $coins } coins.
farm-morning = Day { $day }. Ripe plants: { $ripe }.

farm-outcome = { $outcome ->
    [won] What a harvest!
   *[lost] The season is over
  }
farm-result = { $coins } of { $goal } coins on day { $day }
farm-best = Your fastest win: day { $day }
farm-tip = Turnips multiply a few coins fastest. Once the field is full, move on to carrots and pumpkins, and water every day.

farm-saved = Your farm is waiting: day { $day }, { $coins } { $coins ->
    [one] coin
   *[other] coins
    }.
farm-unreadable = { $why ->
    [newer] Your farm was saved by a newer version of this game. Open it there.
   *[damaged] Your saved farm is damaged and can’t be opened.
  }
farm-overtaken = This farm has been played in another tab meanwhile.
farm-unsaved = This farm is not being saved.
farm-play-unsaved = Play without saving
farm-new = New farm
farm-replace-ask = Delete the saved farm for good, and start a new one?
farm-replace = Delete it
farm-keep = Keep it

# The home page, and the list of games that a room shares with it.

home-tagline = Game night on any screen. Pick a game, and share the code.
home-promise = No accounts, no ads, no cloud.
live-counts = { $players ->
    [one] 1 person is
   *[other] { $players } people are
  } playing in { $rooms ->
    [one] 1 room
   *[other] { $rooms } rooms
  }.
preferences = Sound and theme

wish-heading = What can we play?
wish-any = Any
wish-people = People
wish-people-count = { $count ->
    [1] Just me
   *[other] { $count } of us
  }
wish-devices = Devices
wish-devices-way = { $devices ->
    [one] One shared
   *[each] One each
  }
wish-time = Time
wish-fits = { $count ->
    [one] 1 game fits.
   *[other] { $count } games fit.
  }
wish-runs-over = Nothing is that quick. These come closest.
wish-clear = Show all { $count }

shelf = { $kind ->
    [party] Party games
    [arcade] Arcade
   *[classic] Classics
  }
shelf-misfits = For a different group
player-range = { $more ->
    [0] { $max ->
        [one] 1 player
       *[other] { $max } players
      }
   *[other] { $min }–{ $max } players
  }
minutes = { $minutes } min
can-play-alone = Solo too
played-with = { $company ->
    [computer] Vs. computer
    [bots] With bots
   *[teams] In teams
  }
misfit = { $misfit ->
    [too-few] Needs { $min }
    [too-many] Seats only { $max }
   *[own-devices] A device each
  }

resume-heading = Carry on
resume = Resume
resume-farm = Day { $day } · { $coins } { $coins ->
    [one] coin
   *[other] coins
  }
resume-season = Turn on “Season’s goal” to go on.
room-stage = { $phase ->
    [lobby] In the lobby
    [finished] Between games
   *[playing] Under way
  }
open-rooms-heading = Open rooms
open-room = { $host }’s room · { $players ->
    [one] 1 player
   *[other] { $players } players
  }

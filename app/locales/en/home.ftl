### The home screen, and the ways from it to a table.

home-join = Join
home-invite = Invite link or code
home-host = Host a table
home-host-hint = Invite by a link
home-rooms = Open tables
home-rooms-hint = Join or watch
home-friends = Play with friends
home-settings = Settings
home-boards = Leaderboards
home-profile = Profile
home-title = Wildsum
home-play-now = Play now
home-options = Options
home-quick-play = Quick play
home-banner = { $name }. { $pitch }
home-options-of = { $game } options
home-quick-play-of = Quick play { $game }

## Setting up a table

draft-level-easy = Easy
draft-level-normal = Normal
draft-level-hard = Hard
draft-seats = Seats
draft-bots = Bots
draft-turn = Time for a turn
draft-rated = Rated
draft-rated-hint = Counts on the leaderboard. No bots, and leaving is a loss.
draft-public = Public
draft-public-hint = Anyone can find it among the open tables
draft-grace = How long to wait for a player who loses the connection
draft-keep = How long to keep the seat of a player who is away
draft-table = Table
draft-opponents = Opponents
draft-password = Password
draft-password-hint = Password, if you want one
draft-rules = Rules
draft-play-bots = Play against bots
draft-start = Start game
draft-host = Host a table
draft-open = Open the table
draft-no-timer = None
draft-seconds = { $seconds } s
draft-minutes = { $minutes } min
draft-against-bots =
    { $count ->
        [one] { $count } { CLAUSE($level) } bot · { $rules }
       *[other] { $count } { CLAUSE($level) } bots · { $rules }
    }

## Open tables

rooms-title = Open tables
rooms-looking = Looking for tables…
rooms-nearby-only = Only tables on your network are listed. Add a node in Settings to see more.
rooms-none = No open tables
rooms-none-hint = Public tables show here the moment they open.
rooms-host = Host a table
rooms-join = Join
rooms-join-next = Join the queue
rooms-watch = Watch
rooms-playing = Playing
rooms-rated = Rated
rooms-password = Password
rooms-nearby = On your network
rooms-newer = { $game } · needs a newer version of Wildsum
rooms-quick = Quick { $game }
rooms-seats = { $taken } of { $count } seats
rooms-enter =
    { $join ->
        [yes] Join { $host }’s table
       *[no] Watch { $host }’s table
    }

## Recent rooms

recent-title = Recent rooms
recent-with =
    { $others ->
        [0] { $name }
       *[other] { $name } +{ $others }
    }
recent-detail = { $game } · { $when }
recent-forget = Forget room { $code }

### A table, whatever its game.

## At the door

gate-title = Table
gate-finding = Finding the table…
gate-setting = Setting the table…
gate-locked = This table is locked
gate-password = Password
gate-enter = Enter
gate-watch = Watch
gate-go-back = Go back
gate-overdue = The host is not answering. They may only have switched to another app, so you will be seated if they come back within five minutes.

## The invite

invite-code = Room code
invite-qr = QR code
invite-qr-label = QR code of the invite
invite-copy = Copy link
invite-share = Share link
invite-scan = Scan to join
invite-this-device = This invite works only on this device. For friends elsewhere, add a public node in Settings and host again.
invite-this-network = This invite works only on this network. For friends elsewhere, add a public node in Settings and host again.

## The lobby

lobby-title = { $game } table
lobby-players = Players: { $taken } of { $all }
lobby-free-seats =
    { $count ->
        [one] { $count } free seat
       *[other] { $count } free seats
    }
lobby-bots-run-on = The bots run on { $host }’s device, which can see their cards.
lobby-turn-timer = { $seconds } s a turn
lobby-grace = { $seconds } s to reconnect
lobby-seats-kept = Seats are kept for { $time }
lobby-stakes = This game is rated. Leaving it, or being offline for over { $seconds } s, counts as a loss. A locked phone is offline.
lobby-hasty = This table gives you only { $seconds } s to reconnect, so a weak connection can cost you the game.
lobby-remove = Remove { $name }
lobby-getting-invite = Getting an invite…
lobby-chat = Chat
lobby-add-bot = Add a bot
lobby-bot-unrates = With a bot at the table, the game is not rated.
lobby-options = Options
lobby-change = Change
lobby-table-options = Table options
lobby-apply = Apply
lobby-rated = Rated
lobby-casual = Casual
lobby-no-timer = No turn timer
lobby-public = Public
lobby-private = Private
lobby-password = Password
lobby-host-witnesses = The host’s app also runs the witness that rates this game. It cannot read cards or forge moves, but it decides who counts as absent.
lobby-host = Host
lobby-ready = Ready
lobby-not-ready = Not ready
lobby-starting = Starting…
lobby-watching = You are watching
lobby-alone = A table needs a second player
lobby-awaiting = { $name } is not ready
lobby-start = Start game
lobby-start-without = Start without { $name }
lobby-start-without-many = Start without { $count } players
lobby-start-question = Start the game now?
lobby-start-anyway = Start
lobby-left-out =
    { $count ->
        [one] { $names } is not ready, and will watch this game.
       *[other] { $names } are not ready, and will watch this game.
    }
lobby-surplus =
    { $count ->
        [one] One person will wait in the queue for a seat.
       *[other] { $count } people will wait in the queue for a seat.
    }
lobby-queued = Waiting for a seat
lobby-node-down = The node cannot be reached, so nobody can join and this list may be out of date. The room carries on when it is back.
lobby-reconnecting = Waiting for the node…
lobby-get-ready = I am ready
lobby-get-unready = Wait, I am not ready

## How a player is connected

presence-left = Left, and a bot plays on
presence-away = Away
presence-sitting-out = Sitting out
presence-muted = Muted
presence-via-node = Via the node
presence-direct = Direct
presence-relayed = Relayed
presence-bot = { $level } bot
presence-ping = { $kind } · { $millis } ms

## Chat

chat-message = Message
chat-send = Send
chat-empty = Nobody has said anything yet.
chat-spectator = { $name } (watching)
chat-mute-players = Mute players
chat-mute = Mute { $name }

## Why a game is not simply going on

halt-game-over = The game is over
halt-deal-over = The deal is over
halt-reconnecting = Reconnecting…
halt-recovering = Someone is going or coming back…
halt-replaced = A bot has taken over your seat, and you are watching
halt-away = Your turns are being skipped
halt-stranded = The game may have ended while you were away
halt-stepped-away = You have stepped away
halt-seat-kept = Your seat is kept for { $time }
halt-bot-plays = A bot plays until you are back
halt-returning = Getting your seat back…
halt-all-away = Everyone else is away. Waiting for { $time }
halt-others-away =
    { $count ->
        [one] { $names } is away. The seat is kept for { $time }
        [2] { $names } are away. A bot steps in after { $time }
       *[other] { $count } players are away. A bot steps in after { $time }
    }
halt-paused =
    { $you ->
        [yes] You paused the game
       *[no] { $name } paused the game
    }
halt-resume = Resume
halt-play-on = Play on with bots
halt-come-back = I am back
halt-show-scores = Show scores
halt-awaiting = Waiting for { $names }: { $seconds } s left to return
halt-awaiting-many = Waiting for { $count } players: { $seconds } s left to return

## Going on alone

alone-question = Play on with bots?
alone-confirm = Play on
alone-casual = Bots take the other seats, and the game does not count as a win for you.
alone-rated = You give up the rated game, which counts as a loss if the others finish it. The game against the bots is not rated.

## Leaving

leave-question = Leave the game?
leave-confirm = Leave
leave-lobby = You give up your seat at this table.
leave-offline = This game will end.
leave-casual = A bot takes over your seat, and the others play on.
leave-or-step-away = A bot takes over your seat, and the others play on. To keep your cards for a while, step away instead.
leave-rated = This game is rated, so leaving counts as a loss.

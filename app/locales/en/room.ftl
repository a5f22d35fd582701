### A room over the evening: who is in it, and how they keep each other company.

## A player's own looks

looks-title = Name and avatar
looks-face = Face
looks-colours = Colour
looks-done = Done
looks-initial = Initial
looks-cat = Cat
looks-dog = Dog
looks-fox = Fox
looks-bear = Bear
looks-rabbit = Rabbit
looks-owl = Owl
looks-frog = Frog
looks-pig = Pig
looks-mouse = Mouse
looks-chick = Chick
looks-fish = Fish
looks-ghost = Ghost
looks-colour =
    { $colour ->
        [0] Violet
        [1] Pink
        [2] Teal
        [3] Rust
        [4] Indigo
        [5] Olive
        [6] Plum
       *[7] Slate
    }

## News of the room

room-missed = That game ended while you were away.
room-new-host =
    { $you ->
        [yes] You are now the host.
       *[no] { $name } is now the host.
    }

## From a game to the next

game-pause = Pause
game-resume = Resume the game
game-react = React
result-change = Change game
result-lobby = Lobby

## The standings

evening-title =
    { $games ->
        [one] Standings after { $games } game
       *[other] Standings after { $games } games
    }
evening-games = Games
evening-wins = Wins
evening-points = Points
evening-line = { $rank }. { $name }: played { $games }, won { $wins }, points { $points }

## Those without a seat

place-next-game = You are in the next game
place-queued = You are number { $place } in the queue for a seat
place-sitting-out = You are sitting this game out
wish-play = Take a seat
wish-sit-out = Sit one out
wish-watch = Only watch
onlookers-queue = Waiting for a seat: { $count }
onlookers-place = Number { $place }
onlookers-watching = Watching: { $count }
onlookers-removed = Removed
onlookers-readmit = Let back in
onlookers-readmit-name = Let { $name } back in

## What the host can do about someone

hosting-manage = Manage { $name }
hosting-hand-over = Make host
hosting-mute = Mute for everyone
hosting-unmute = Let them speak
hosting-remove-from-room = Remove from the room
hosting-remove-question = Remove { $name }?
hosting-remove = Remove
hosting-remove-price =
    { $undoable ->
        [yes] They cannot play, watch or chat here until you let them back in, from the list of players.
       *[no] They cannot come back to this room.
    }
hosting-playing = A player can be removed once the game is over.

## Reactions

reaction-clap = Well played
reaction-laugh = Ha ha
reaction-wow = Wow
reaction-ouch = Ouch
reaction-think = Hmm
reaction-love = Love it

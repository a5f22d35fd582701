### What all games share at a table and in a replay.
###
### In a game's sentences $voice is "you" for the player's own seat, "shared" when the player is one
### of several, "other" for anyone else, and "present" for the commentary of a replay, which names
### everyone. $names never includes the player, and $count says how many it holds.

game-you-and =
    { $count ->
        [one] You and { $names }
       *[other] You, { $names }
    }
game-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
game-your-turn = Your turn
game-not-your-turn = It is not your turn.
game-move-refused = That move is not allowed.
game-moves = { $name } moves
game-seat = { $name }: { $standing }

## Around the board

game-chat = Chat
game-unmute = Unmute
game-mute = Mute
game-waits = The game waits for you.
game-more = More
game-players = Players
game-leave = Leave the table
game-invite = Invite someone
game-watching = watching
game-rated = rated
game-unrated = not rated
game-step-away = Step away
game-back = { $name } is back.
game-chat-button =
    { $unread ->
        [0] Chat
       *[other] Chat, { $unread } unread
    }
game-dropped =
    { $cause ->
       *[left] { $name } left the table.
        [absent] { $name } did not come back in time.
        [suspected] { $name } did not come back in time.
        [cheated] { $name } broke the rules.
    }

## To a player who is back

welcome-back = Welcome back.
welcome-missed =
    { $count ->
        [one] You missed { $count } turn.
       *[other] You missed { $count } turns.
    }
welcome-same-cards = You have the same cards.
welcome-new-cards =
    { $count ->
        [one] You have a new card.
       *[other] You have { $count } new cards.
    }
welcome-some-cards =
    { $dealt ->
        [one] You kept { game-cards }, and { $dealt } is new.
       *[other] You kept { game-cards }, and { $dealt } are new.
    }

## The result

result-you-won =
    { $deal ->
        [yes] You won the deal!
       *[no] You won!
    }
result-won =
    { $deal ->
        [yes] { $name } won the deal
       *[no] { $name } won
    }
result-forfeit = Everyone else left the game.
result-void = This game is not rated.
result-gone = You were away for too long, and the game went on without you.
result-next-deal = Next deal
result-again = Play again
result-rematch = Rematch
result-waiting = Waiting for the others…
result-home = Home
result-replay = Replay
result-share = Share
result-copied = Result copied.
result-share-title = Wildsum · { $game }
result-share-line =
    { $won ->
        [yes] 🏆 { $name }: { $standing }
       *[no] { $name }: { $standing }
    }
result-you-share = You share the win!
result-nobody = Nobody won
result-shared = A shared win
result-left = Left the game
result-away = Away
result-wants-rematch = Wants a rematch
result-pending = Waiting for the node to rate the game…
result-limit = You have reached today’s limit of rated games against these players.
result-provisional = Provisional rating
result-rating = Rating
result-points = Ladder points
result-not-rated = Not rated. { $why }

## Replays

replay-dealt = The cards are dealt
replay-pause = Pause
replay-play = Play
replay-first = To the start
replay-back = Step back
replay-forward = Step forward
replay-last = To the end
replay-move = Move
replay-verified-title = This game is verified
replay-verified-text = This device has just checked the whole game. Every player signed it, each shuffle is proved to have kept the same cards, and every move was legal. Nobody can have changed a move since.
replay-offline-title = Played offline
replay-offline-text = This game was dealt on one device. Its moves are legal, but nobody signed it, so it proves nothing to anyone else.
replay-copy = Copy its link
replay-save = Save the record
replay-save-hint = Anyone can open this file as a replay.
replay-verified = Verified
replay-offline = Offline game
replay-title = Replay
replay-checking = Checking the game
replay-game = Game { $id }
# Stands for the name of a player who has left.
replay-stand-in = A bot for { $name }
replay-away = { $happened } · { $names } away
replay-end =
    { $count ->
        [one] { $names } wins · { $happened }
       *[other] { $names } tie · { $happened }
    }

## The rules

rules-button = Rules
rules-title = How to play

## The coach. $advice is a move as advice, such as "play red 5".

coach-title = Coach
coach-hint = Hint
coach-hint-question = Take a hint?
coach-hint-price = This game becomes practice, and counts for nothing.
coach-hint-confirm = Show the hint
coach-working = Going through the game…
coach-chance = { $name }’s chance of winning: { $percent }%
coach-graph = Graph of the chance of winning
coach-costliest = Moves that cost most
coach-no-mistakes = No move was clearly worse than the coach’s.
coach-moves = Moves
coach-better = Better: { $advice }
coach-loss = −{ $percent }%
coach-marked = { $happened }. Better: { $advice }
game-outrun = Too late to jump in. The card stays in your hand.

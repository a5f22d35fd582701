### Boards, ratings, statistics, history and achievements.

figure-points = { $count } pts
figure-stage = Stage { $stage }
# A difficulty within a phrase.
difficulty-within =
    { $difficulty ->
        [easy] easy
        [normal] normal
       *[hard] hard
    }

## Leaderboards

boards-no-node = Boards are kept by nodes. Host or join a game, or add a node in the settings, and its boards show here.
boards-refresh = Refresh
boards-title = Leaderboards
boards-asking = Asking the node
boards-higher = Higher ranks
boards-lower = Lower ranks
boards-by-rating = By rating
boards-by-points = By points
boards-no-ratings = Nobody has a rating here yet. Win a rated game to take first place.
boards-page = { $first } to { $last } of { $total }
boards-won-of =
    { $provisional ->
        [yes] { $wins } won of { $games } · provisional
       *[no] { $wins } won of { $games }
    }

## Ratings

rating-title = Rating
rating-none = No rated game yet
rating-provisional = Provisional
rating-provisional-hint = Until 10 games against 3 or more opponents
rating-of = { $game } rating
rating-standing = #{ $rank } · { points }
rating-chart = Rating from { $first } to { $last } over { games-count }
rating-point = { $rating } on { $day }

## Statistics

stats-games = Games
stats-wins = Wins
stats-win-rate = Win rate
stats-percent = { $share }%
stats-streak = Streak
stats-best-streak = Best streak
stats-best-score = Best score

## History

history-file = Replay a file
history-file-hint = Any record of a game will do: saved from a replay, by the command line, or from a node.
history-open = Open a replay
history-none = Your games will be listed here, with their replays.
history-now = Just now
history-minutes-ago = { $minutes } min ago
history-hours-ago = { $hours } h ago
history-won = Won at { $mode }
history-lost = Lost at { $mode }
history-left = Left { $mode }

## Achievements, each with what earns it

award-first-uno-win = Empty-handed
award-first-uno-win-task = Win a game of Uno
award-catch = Caught you
award-catch-task = Catch a player who forgot to call UNO
award-pass-the-stack = Hot potato
award-pass-the-stack-task = Pass on a stack of 8 or more cards
award-multiplayer-win = Good company
award-multiplayer-win-task = Win a game against another person
award-first-answer = Twenty-four
award-first-answer-task = Make 24 for the first time
award-ten-answers = Warmed up
award-ten-answers-task = Make 24 ten times
award-hundred-points = Century
award-hundred-points-task = Score 100 points in all at 24
award-quick-answer = At a glance
award-quick-answer-task = Answer within 10 seconds
award-three-times = Times table
award-three-times-task = Use three × in one equation
award-ten-point-turn = Showpiece
award-ten-point-turn-task = Score 10 points in one turn
award-fraction = In pieces
award-fraction-task = Give an answer that needs a fraction
award-classic-with-no-skip = Every hand
award-classic-with-no-skip-task = Finish a Classic game with no skip
award-clean-level = Spotless
award-clean-level-task = Finish a Level run with no penalty
award-stage-ten = Long haul
award-stage-ten-task = Reach stage 10 in Challenge
award-first-daily = Day one
award-first-daily-task = Solve a Daily
award-week-streak = Full week
award-week-streak-task = Solve the Daily 7 days in a row

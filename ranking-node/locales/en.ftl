### The node's public pages. $game and $mode are already in words.

## Names

game-name =
    { $id ->
        [uno] Uno
       *[other] { $id }
    }
mode-classic = Classic
mode-level = Level
mode-challenge = Challenge
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard

## Lists of names, built from the left, and dates. $month and $day have two digits.

list-more = { $most }, { $next }
list-end = { $most } and { $last }
date-day = { $year }-{ $month }-{ $day }
date-month = { $year }-{ $month }
date-week = Week of { $day }

## Around every page

tab-daily = Daily
tab-games = Games
play = Play
nav-boards = Boards
nav-pages = Pages
previous = ← Previous
next = Next →
contact = Contact:
times-in-utc = Times are in UTC.
this-node = This node
operator = Operator
not-found = Not found
not-found-text = There is no such page, player or game on this node.
cannot-show = This page cannot be shown
partial = These boards are partial.
partial-text =
    { $count ->
        [one] They leave out { $count } result that this node cannot check until it is updated.
       *[other] They leave out { $count } results that this node cannot check until it is updated.
    }

## Headings of columns

rank = Rank
player = Player
players = Players
rating = Rating
provisional = Provisional
points = Points
wins = Wins
games = Games
game = Game
score = Score
time = Time
stage = Stage
streak = Streak
date = Date
day = Day
when = When
winner = Winner
against = Against
result = Result
board = Board
best = Best

## Boards

board-title = { $game } leaderboard
board-about = Ratings measure skill, and points reward playing a lot. A question mark means provisional.
board-about-period = Everyone starts from nothing, and ranks by the points won in this time.
board-by-rating = By rating
board-by-points = By points
board-solo = Solo { $mode }
board-about-classic = Each player's highest score through one deck.
board-about-level = Each player's fastest ten puzzles, penalties included.
board-about-challenge = The furthest stage that each player has reached against the clock.
board-daily = Daily of { $day }
board-about-daily = One hand for everyone, ranked by score and then by streak. Speed plays no part.
board-dated = { $dates }.
board-week = Week
board-month = Month
board-all-time = All time
board-periods = Periods
board-related = Related boards
board-past-winners = Past winners
board-no-winners = None so far.
board-earlier-winners = Earlier winners
board-empty = Nobody is on this board yet.
board-be-first = Be the first.

## Games

games-latest = Latest games
games-about = Rated games on this node and in its league, winners first.
games-none = No rated games yet.
game-won = Won
game-left = Left
game-lost = Lost
game-not-counted = not counted
game-title = A game of { $game }
game-won-by =
    { $count ->
        [one] { $names } won at { $game }
       *[other] { $names } won at { $game }
    }
game-players = { $count } players
game-limit = Only so many games a day count between the same two players.
game-replay = Watch the replay
game-download = Download the record
game-check = Check it yourself
game-check-text = Every move is signed, and this command checks the whole record with no network:
game-witness = Witness

## A player

player-key = Key:
player-rated = Rated { $game }
player-figures = Rating measures skill, and starts at 1000. A question mark means that it rests on few games. Rank is their place by rating. Points reward playing: 25 for a win, less 10 for a loss. Wins and games count rated games only.
player-bests = Solo bests
player-bests-about = Their best run on each board, and its place among everyone's.
player-board = { $mode }, { CLAUSE($difficulty) }
player-best-points = { $score } points
player-best-time = { $score } min
player-best-stage = stage { $score }
player-dailies = Dailies
player-dailies-about = { $count } solved. The score is what their answer was worth, and the streak is how many days in a row they had solved by then.
player-games = Rated games
player-range = lowest { $low }, highest { $high }
player-chart = Rating over time: { player-range }

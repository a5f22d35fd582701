### 24 on the home screen, at a table, on the boards and in the rules. For $voice, see games.ftl.

make24-name = 24
make24-pitch = Add, subtract, multiply and divide to make 24.
make24-how-to = Make 24 with every card. Tap a card, an operator and a card, or just type.
make24-on-your-own = On your own
make24-in-turns = Classic, taking turns with others
make24-with-bots = With bots
make24-with-bots-label = 24 with bots

## The modes

make24-classic = Classic
make24-classic-title = 24 Classic
make24-classic-pitch = A whole deck, for points
make24-level = Level
make24-level-title = 24 Level
make24-level-pitch = Ten against the clock
make24-challenge = Challenge
make24-challenge-title = 24 Challenge
make24-challenge-pitch = Outlast the countdown
make24-daily = Daily
make24-daily-title = Daily 24

## Classic's options

classic-values = Card values
classic-values-to = 1 to { $highest }
classic-hand = Hand

## Classic's table

classic-will-skip = You will skip when your turn comes. Tap a card to think again.
classic-will-play = This will be played when your turn comes.
classic-hands-hidden = Each hand is shown once it is played.
classic-hands-played = Hands played
classic-over = Game over
classic-dealing = Dealing…
classic-final-round = Final round
classic-thinking = { $name } is thinking
classic-round = Round { $round } of { $rounds }
classic-to-play = { classic-round } · { $name } to play
classic-seat-away = { $name } (away)
classic-seat-left = { $name } (left)
classic-away-short = Away
classic-left-short = Left
classic-seat-timed = { $seat }, { $seconds } s left
classic-error-seats = Classic is for 1 to 4 seats, not { $count }.
classic-error-not-a-hand = Those cards are not a hand from this deck.

## What happened

classic-answered =
    { $voice ->
        [you] You made { $equation } for { $points }
       *[other] { $name } made { $equation } for { $points }
        [present] { $name } scores { $points } with { $equation }
    }
# The hand had a solution, of which $best is the best.
classic-missed =
    { $voice ->
        [you] You skipped { $hand }
       *[other] { $name } skipped { $hand }
        [present] { $name } skips { $hand }, where { $best } makes 24
    }
classic-skipped =
    { $voice ->
        [you] You skipped { $hand }
       *[other] { $name } skipped { $hand }
        [present] { $name } skips { $hand }, which has no solution
    }
classic-away = { $name } is away, and misses a turn
classic-skips = { $name } skips
classic-no-solution = No solution
classic-best-possible = The best possible
classic-best = Best: { $equation } for { $points }
# Two of the sentences above, on two lines.
classic-news =
    { $done }.
    { $possible }.
classic-row-answer = { $equation } for { $points }
classic-row-skipped = Skipped
classic-row = { $hand }. { $done }. { $possible }
classic-row-of = { $hand }. { $name }: { $done }. { $possible }

## Boards and statistics

classic-board = 24 rated
make24-board-today = Today
make24-board-day-before = Day before
make24-board-day-after = Day after
make24-board-no-runs = Nobody has finished a ranked run here yet.
make24-board-no-dailies = Nobody has solved this Daily here.
make24-board-streak = { $count }-day streak
make24-stage-with-points = Stage { $stage } with { points }
make24-stats-answers = Answers
make24-stats-skips = Skips
make24-stats-finished = Finished
make24-stats-solved = Solved
make24-stats-best-answer = Best answer
make24-stats-best-on = Best on { difficulty-within }

## The rules

make24-rule-aim = Make 24
make24-rule-aim-text = Use every card exactly once, with + − × ÷ and brackets. Fractions and negative steps are fine, so 8 ÷ (3 − 8 ÷ 3) counts. Joining digits, or a sign in front of a number, does not.
make24-rule-score = Score
make24-rule-score-text = Each + or − is worth 1, each × 2 and each ÷ 3. Two or more × add 1, and so do two or more ÷. Four cards add 1, and five add 2.
make24-rule-hints = Hints
make24-rule-hints-text = Unless a game is ranked or rated, Hint gives the last step, then the first, then the answer. From the first hint on it is practice, and counts for nothing.
make24-rule-clock = The clock
make24-rule-clock-text = It stops, and the cards turn over, while you read the rules or change Settings. The clock of a ranked run is the node’s, and never stops.
make24-rule-input = Tap or type
make24-rule-input-text = Tap a card, an operator and a card to merge them. Or just type, with * and /, and press Enter. Backspace undoes, and S or H with Enter skips or gives a hint.
make24-rule-classic = Each round deals everyone a hand. In turn, score an equation or skip. Wrong answers are free, and some hands have no solution. When the deck runs out, the highest score wins. You can answer ahead of your turn. If the table has a turn timer, running out of time is a skip.
make24-rule-level = Solve ten puzzles against the stopwatch. A wrong answer adds 10 seconds, and so does a skip, which deals another puzzle. Every hand can be solved. The lowest time is the record.
make24-rule-challenge = You start with five minutes. Each right answer adds a minute and a stage, and a skip costs 15 seconds. Wrong answers are free. Get as far as you can before the clock runs out. Past stage 3, with over 30 seconds left, Finish ends the run early and keeps your stage.
make24-rule-daily = One puzzle a day, the same for everyone, new at your own midnight. Try as often as you like, but your first right answer is the one that is scored. Come back tomorrow to build a streak. Past puzzles are in the calendar, and count for no streak.

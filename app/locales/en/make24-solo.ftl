### The 24 puzzle alone, and the pad that every mode plays on.

## The pad

pad-plus = Plus
pad-minus = Minus
pad-times = Times
pad-divide = Divide
pad-equation = Equation
pad-type = Or type it
pad-submit = Submit
pad-undo = Undo
pad-clear = Clear
pad-hint = Hint
pad-skip = Skip
pad-enter-skips = Press Enter to skip.
pad-enter-hints = Press Enter for a hint.
pad-all-used = Every card is used.
pad-card-first = Pick a card first.

## Hints. A step is written like "8 × 3 = 24".

hint-question = Take a hint?
hint-price = With a hint this game becomes practice. It sets no record, and adds nothing to your statistics.
hint-take = Show the hint
hint-unsolvable = These cards cannot make 24: skip them.
hint-last-step = Aim for { $last }.
hint-both-steps = Start with { $first }, and aim for { $last }.
hint-answer = One way is { $equation }.

## The example for new players

lesson-title = How to make 24
lesson-skip = Skip
lesson-skip-label = Skip the example
lesson-start =
    Make 24, using every card once.
    Start by tapping the 7.
lesson-first-operator = Now tap −.
lesson-first-card = Tap the 5, to work out 7 − 5.
lesson-second-operator = The two cards became a 2. Tap ×.
lesson-second-card = Tap the 4.
lesson-third-operator = That makes 8, and one card is left. Tap ×.
lesson-third-card = Tap the 3, for 8 × 3.
lesson-made-card = Tap the card that you made.
lesson-astray = Find a way of your own, or press Undo to follow the example.
lesson-typing = Typing works too. Try (7-5)*4*3, and press Enter.
lesson-more = Fractions and negative steps are fine. With a keyboard, just start typing; S and Enter skips a hand.
lesson-play = Play
lesson-scored = That is the whole game, and it scored { points }. Each + or − is worth 1, each × 2 and each ÷ 3, with a bonus for using every card, and for × or ÷ twice.

## Before a run

solo-classic = Play through the deck for the highest score. Some hands have no solution.
solo-level = Solve ten hands against the stopwatch. A wrong answer or a skip adds 10 seconds.
solo-challenge = You have five minutes. Each right answer adds one more, and the hands get harder.
solo-hand = Hand
solo-ranked = Ranked
solo-ranked-hint = Goes on the node's board. No hints.
solo-hints = Hints are on offer. A run that takes one sets no record.
solo-start = Start
solo-record = Your record
solo-example = Show me an example
solo-asking = Asking the node for a ranked run…
solo-unranked = Play unranked
solo-not-ranked = This run is not ranked: { CLAUSE($cause) }.
solo-cards-up-to = Cards from 1 to { $highest }
solo-four-cards = 4 cards
solo-five-cards = 5 cards

## During a run

run-points = Points
run-hand = Hand
run-skips = Skips
run-puzzle = Puzzle
run-time = Time
run-penalties = Penalties
run-time-left = Time left
run-stage = Stage
run-finish = Finish
run-give-up-question = Give up this run?
run-give-up = Give up
run-give-up-practice = It is practice, so it will not count. It cannot be taken up again.
run-give-up-classic = It counts as a game that you left, and cannot be taken up again.
run-give-up-streak = It counts as a game that you left, ends your streak, and cannot be taken up again.
run-paused = The clock is stopped.
run-not-paused = This run is ranked, so its clock keeps running.
run-to-go = Solved! { $left } to go.
run-nudge = { $sign }{ $seconds } s

## After a run

run-played-out = The deck is played out
run-all-solved = All ten solved
run-time-up = Time is up
run-finished-early = Finished early
run-cleared = You cleared every hand
run-difficulty = Difficulty
run-solved = Solved
run-no-record = A run with hints sets no record.
run-first-record = Your first record.
run-handing-in = Handing the run in…
run-leaderboard = Leaderboard
run-options = Options
run-again = Play again
run-hands = Your hands
run-standing = You are number { $rank } of { $total } on the board.
run-new-record = A new record! The old one was { $old }.
run-old-record = Your record is { $old }.
run-standing-timed = { run-standing } The node timed this run at { $time }.
run-not-placed = This run is not on the board: { CLAUSE($cause) }.

## The Daily

daily-title = Daily 24 · { $date }
daily-status-solved = Solved · { $streak }-day streak
daily-status-streak = Keep up your { $streak }-day streak
daily-status-new = Today's puzzle, the same for everyone
daily-how = Make 24 with every card. Tries are free, and your first right answer stands.
daily-submit = That makes 24. Submit it, or undo and look for more points.
daily-queued = Your answer is saved, and goes to the board when the node can be reached.
daily-solved = Solved
daily-best = Best possible
daily-streak = Day streak
daily-next = Next puzzle
daily-now = Now
daily-unbeatable = Nobody can score more.
daily-play-today = Play today's puzzle
daily-solutions-about = Each is written in the way that scores the most.
daily-not-placed = Your answer is not on the board: { CLAUSE($cause) }.
daily-solutions =
    { $count ->
        [one] { $count } solution for { $hand }
       *[other] { $count } solutions for { $hand }
    }
daily-share-text =
    Wildsum Daily 24 · { $date }
    { $squares } { $best ->
        [yes] Best possible!
       *[no] Solved
    }
daily-share-streak = 🔥 { $streak }-day streak
daily-status-given-up = A new puzzle comes tomorrow
daily-how-late = Make 24 with every card. A past puzzle counts for no streak or board.
daily-archive = Past puzzles
daily-given-up = You gave this one up.
daily-give-up-question = Give up?
daily-give-up-price =
    { $late ->
        [yes] You see the solutions, and cannot answer this puzzle afterwards.
       *[no] You see the solutions, and cannot answer this puzzle afterwards. It ends your streak.
    }
daily-show-solutions = Show the solutions

## Why an answer or an action is refused

answer-empty = The answer is empty.
answer-too-long = That is too long for an equation.
answer-too-deep = The brackets are nested too deeply.
answer-character = '{ $character }' has no place in an equation: use the cards, + − × ÷ and brackets.
answer-not-held = There is no { $number } among the cards.
answer-overused = The { $card } is used too many times.
answer-joined = Cards cannot be joined into the digits of { $number }.
answer-sign = A sign cannot stand in front of a number.
answer-missing-operator = An operator is missing between two cards.
answer-missing-card = A card is missing beside the { $sign }.
answer-unclosed = A bracket is never closed.
answer-unopened = A bracket is closed that was never opened.
answer-after-equals = What follows the equals sign must make 24.
answer-no-operator = That is not an equation. Join the cards with + − × ÷.
answer-division-by-zero = This divides by zero.
answer-unused =
    { $count ->
        [one] The { $cards } is unused.
       *[other] The { $cards } are unused.
    }
answer-makes = This makes { $value }.
run-over = The run is over.
run-backwards = Time runs backwards.
run-cannot-finish = Finishing early takes a Challenge past stage 3 with over 30 s left.

### Uno. For $voice, see games.ftl.

uno-title = Uno
uno-pitch = Match the colour or the number, and go out first.

## Cards and colours. $colour is red, yellow, green or blue.

uno-colour =
    { $colour ->
        [red] red
        [yellow] yellow
        [green] green
       *[blue] blue
    }
uno-colour-label =
    { $colour ->
        [red] Red
        [yellow] Yellow
        [green] Green
       *[blue] Blue
    }
uno-card = { uno-colour } { $rank }
uno-skip = Skip
uno-reverse = Reverse
uno-draw-two = +2
uno-draw-four = +4
uno-wild = Wild
uno-wild-four = Wild +4
uno-unknown-card = a card
# Here $colour is already in words.
uno-wild-as = { $card } as { $colour }

## Options

uno-term-stacking = stacking
uno-term-official = official rules
uno-term-no-stacking = no stacking
uno-term-no-challenge = no challenge
uno-term-both = stacking and challenge
uno-term-drawing = draw until playable
uno-term-seven-zero = 7-0
uno-term-jump-in = jump-in
uno-term-multi-play = multi-play
uno-term-match = match to { $goal }
uno-preset-stacking = Stacking
uno-preset-stacking-hint = Answer a +2 or +4 with your own, and pass the total on.
uno-preset-official = Official
uno-preset-official-hint = No stacking. A +4 can be challenged as a bluff.
uno-preset-party = Party
uno-preset-party-hint = Stacking, with 7-0, jump-in and multi-play.
uno-preset-own = Custom
uno-switch-stacking = Stack penalties
uno-switch-challenge = Challenge a +4
uno-switch-challenge-hint = A bluffer draws the cards instead
uno-seven-zero = 7-0
uno-seven-zero-hint = A 7 trades hands, and a 0 passes them all on
uno-jump-in = Jump-in
uno-jump-in-hint = Play the twin of the top card out of turn
uno-multi-play = Multi-play
uno-multi-play-hint = Play several cards of one number at once
uno-draw-until-playable = Draw until playable
uno-draw-until-playable-hint = No passing while there are cards to draw
uno-length = Length
uno-length-one-deal = One deal
uno-length-match = Match
uno-target = Points to win

## What the table is waiting for

uno-prompt-colour = Name a colour
uno-prompt-dealing = Shuffling and dealing…
uno-prompt-checking = Checking the +4…
uno-prompt-first-colour = Name the first colour
uno-prompt-drawing = Drawing…
uno-prompt-faces = { $name } faces +{ $count }
uno-prompt-turn-of = { $name }’s turn
uno-prompt-play-or-pass = Play it or pass
uno-prompt-play-or-draw = Play it or draw again
uno-prompt-draw = Your turn: draw a card
uno-prompt-must-pass = No match, so you pass
uno-prompt-stack = Stack, or draw { $count }
uno-prompt-challenge = Challenge, or draw { $count }
uno-prompt-must-draw = You draw { $count }
uno-prompt-trade = Tap a player to trade hands
uno-prompt-exchanging = Hands are changing…
uno-prompt-jump = You can jump in!
uno-prompt-several = Tap cards to add or leave out
uno-several-on-top = { $card } goes on top
uno-hint = Hint: { $advice }
uno-prompt-timed = { $prompt } · { $seconds } s
uno-prompt-call =
    { $you ->
        [yes] Quick, call UNO!
       *[no] { $name } has not called UNO
    }
uno-bluff-warning = You hold the colour in play, so this is a bluff

## What happened. $card and $colour are already in words.

uno-turned = The first card is { $card }
uno-named =
    { $voice ->
        [you] You named { $colour }
       *[other] { $name } named { $colour }
        [present] { $name } names { $colour }
    }
uno-played =
    { $voice ->
        [you] You played { $card }
       *[other] { $name } played { $card }
        [present] { $name } plays { $card }
    }
uno-jumped =
    { $voice ->
        [you] You jumped in with { $card }
       *[other] { $name } jumped in with { $card }
        [present] { $name } jumps in with { $card }
    }
uno-traded =
    { $voice ->
        [you] You traded hands with { $partner }
        [partner] { $name } traded hands with you
       *[other] { $name } traded hands with { $partner }
        [present] { $name } trades hands with { $partner }
    }
uno-hands-passed =
    { $present ->
        [yes] Every hand moves one seat on
       *[no] Every hand moved on
    }
uno-drew =
    { $voice ->
        [you] You drew { game-cards }
       *[other] { $name } drew { game-cards }
    }
uno-drew-and-passed =
    { $voice ->
        [you] You drew a card and passed
       *[other] { $name } drew a card and passed
    }
uno-passed =
    { $voice ->
        [you] You passed
       *[other] { $name } passed
        [present] { $name } passes
    }
uno-missed =
    { $voice ->
        [you] You missed a turn
       *[other] { $name } missed a turn
        [present] { $name } is away, and misses a turn
    }
uno-skipped =
    { $voice ->
        [you] You lost a turn
       *[other] { $name } lost a turn
        [present] { $name } is skipped
    }
uno-called =
    { $voice ->
       *[other] UNO!
        [present] { $name } calls UNO!
    }
uno-caught =
    { $voice ->
        [you] You caught a missed UNO
        [shared] { game-you-and } caught a missed UNO
       *[other] { $names } caught a missed UNO
        [present] { $caught } is caught by { $names }
    }
uno-bluffed =
    { $voice ->
        [you] You bluffed
       *[other] { $name } bluffed
        [present] { $challenger } challenges the +4, which was a bluff
    }
uno-was-honest =
    { $voice ->
       *[other] The +4 was honest
        [present] { $challenger } challenges the +4, which was honest
    }
uno-reshuffled =
    { $present ->
        [yes] The discards are shuffled into a new pile
       *[no] Discards shuffled
    }
uno-scored =
    { $voice ->
        [you] You scored { $points }
        [shared] { game-you-and } scored { $points }
       *[other] { $names } scored { $points }
        [present] The deal and { $points } points go to { $names }
    }
uno-won-the-deal =
    { $voice ->
        [you] You won the deal
        [shared] { game-you-and } won the deal
       *[other] { $names } won the deal
    }

## What is told only as a commentary

uno-plays-and-calls = { $name } plays { $card } and calls UNO
uno-plays-and-trades = { $name } plays { $card } and trades with { $partner }
uno-draws = { $name } draws
uno-draws-count = { $name } draws { $count }
uno-challenges = { $name } challenges the +4
uno-calls = { $name } calls UNO
uno-catches = { $name } catches a missed UNO
uno-stacked = The penalty is now { game-cards }
uno-reversed = Play turns round

## A move as advice. $card and $colour are already in words.

uno-advise-play = play { $card }
uno-advise-trade = play { $card } and trade with { $partner }
uno-advise-draw = draw
uno-advise-pass = pass
uno-advise-challenge = challenge the +4
uno-advise-colour = name { $colour }
uno-advise-call = call UNO
uno-advise-catch = catch the missed UNO

## The board

uno-button-call = UNO
uno-button-called = UNO, called with your next card
uno-button-challenge = Challenge
uno-button-pass = Pass
uno-button-catch = Catch!
uno-button-draw = Draw
uno-button-draw-count = Draw { $count }
uno-button-several = Several
uno-button-play-count = Play { $count }
uno-trade-with = Trade with { $name }, { game-cards }
uno-bubble-jump = Jump in!
uno-bubble-trade = Trade!
uno-shout = UNO!
uno-bubble-skipped = Skipped
uno-bubble-pass = Pass
uno-bubble-challenge = Challenge!
uno-bubble-caught = Caught! +{ $count }
uno-bubble-bluff = Bluff! +{ $count }
uno-seat-awaited = not answering
uno-seat-away = away · { $count }
uno-seat-left = left · { game-cards }
uno-seat-score = { $points } pts
uno-seat-points = { $holding } · { $score }
uno-deal-number = deal { $deal }
uno-points-of-goal = { $score } of { $goal } points
uno-cards-left = { game-cards } left

## What screen readers say of it

uno-pile = Draw pile, { game-cards }
uno-top-card = Top card: { $card }
uno-pending = Penalty of { game-cards } pending
uno-colour-in-play = Colour in play: { uno-colour }
uno-direction =
    { $clockwise ->
        [yes] Play runs clockwise
       *[no] Play runs anticlockwise
    }
uno-picked-card = { $card }, picked
uno-held-card =
    { $playable ->
        [yes] { $card }, playable
       *[no] { $card }
    }

## Why a move is refused

uno-error-no-match =
    { $wild ->
        [yes] { $card } does not match: play a { uno-colour } card or a wild.
       *[no] { $card } does not match: play a { uno-colour } card, any { $rank } or a wild.
    }
uno-error-seat-count = Uno is for 2 to 10 players, not { $count }.
uno-error-challenge-with-stacking = The +4 challenge cannot be on together with stacking.
uno-error-no-seat = You have no seat in this game.
uno-error-dealing = Wait for the cards.
uno-error-deal-over = The deal is over.
uno-error-window-open = Wait a moment: UNO may still be called or caught.
uno-error-name-colour-first = Name the colour of the opening Wild first.
uno-error-not-held = You do not hold that card.
uno-error-only-drawn-card = After drawing, you may play only the card that you drew.
uno-error-no-stacking = You must draw { $count }: these rules have no stacking.
uno-error-stack-on-two = Stack a +2 or a +4, or draw { $count }.
uno-error-stack-on-four = Only a +4 goes on a +4: stack one, or draw { $count }.
uno-error-colour-missing = Name a colour for the wild.
uno-error-colour-unwanted = A colour is named only for a wild.
uno-error-already-drew = You have drawn already: play that card or pass.
uno-error-nothing-to-draw = Nothing is left to draw: play a card or pass.
uno-error-draw-before-passing = Draw a card before you pass.
uno-error-penalty-pending = You cannot pass a penalty: draw { $count }.
uno-error-keep-drawing = Keep drawing until you play a card.
uno-error-challenge-off = These rules have no +4 challenge.
uno-error-nothing-to-challenge = There is no +4 to challenge.
uno-error-nothing-to-call = Call UNO as you go down to one card.
uno-error-nobody-to-catch = There is nobody to catch.
uno-error-repeated = You have done that already.
uno-error-trade-missing = Name the player to trade hands with.
uno-error-trade-unwanted = Hands are traded only under 7-0, with a 7 that is not your last card.
uno-error-trade-with-self = You cannot trade hands with yourself.
uno-error-no-such-seat = That seat is not at this table.
uno-error-one-at-a-time = These rules allow one card at a time.
uno-error-mixed-numbers = Cards that are played together must all show one number.
uno-error-no-twin = It is not your turn, and only another { $card } can jump in.
uno-error-jump-too-late = It is not your turn, and too late to jump in.
uno-error-nothing-to-jump-on = It is not your turn, and nobody jumps in on the first card, a wild or a penalty.
uno-error-jump-with-one = Jump in with one card.

## The rules

uno-rule-aim = Empty your hand first
uno-rule-aim-text = On your turn, play a card that matches the colour, number or symbol on the pile. Or draw one card, and then play it or pass. Tap a card to play it, or drag it out of your hand. Each colour has its own shape.
uno-rule-call = Call UNO
uno-rule-call-text = Press UNO before you play your last card but one. If you forget, the game waits up to three seconds and you can still press it, but after the first second another person can catch you. Bots wait two and a half.
uno-rule-catch = Catch!
uno-rule-catch-text = When someone is down to one card and has not called, Catch! lights up after a second. Press it before they call, and they draw two.
uno-rule-timer = The turn timer
uno-rule-timer-text = If the table has one, a ring drains round the player on turn. When it runs out, the game draws and passes for you. After two such turns in a row it moves at once, until you are back.
uno-rule-drawing = Draw until playable
uno-rule-drawing-text = With this option you cannot pass: play the card that you drew, or draw again.
uno-rule-stacking = Stacking
uno-rule-stacking-text = Answer a +2 with any +2 or a +4, and a +4 with a +4. The first player who does not draws the whole total.
uno-rule-challenge = The challenge
uno-rule-challenge-text = The victim of a +4 may challenge it. If its player held a card of the colour in play, they draw the whole penalty. If not, the challenger draws it and two more.
uno-rule-seven-zero = With a 7, tap a player and trade whole hands. A 0 passes every hand one seat on, the way that play runs. Nobody calls UNO after either, and as your last card it just wins.
uno-rule-jump-in = If you hold the very card that was just played, it lights up. Tap it before the next player moves, and play goes on from you. Not on the first card, a wild or a penalty.
uno-rule-multi-play = Press Several to play cards of one number together. One of them must match the pile, and the last that you pick goes on top. Not after a draw.
uno-rule-points = Points
uno-rule-points-text = The winner scores the cards left in other hands: numbers at face value, Skip, Reverse and +2 at 20, wilds at 50. A match goes to { $goal }.
uno-rule-keys = Keyboard
uno-rule-keys-text = Left and Right pick a card, and Enter plays it. D draws, P passes, U calls UNO, C catches or challenges, J jumps in, S picks several, H gives a hint against bots, and R, Y, G or B names a colour. T opens the chat.
uno-rule-skip = The next player loses their turn.
uno-rule-reverse = Play runs the other way. With two players it is a Skip.
uno-rule-draw-two = The next player draws two and loses their turn.
uno-rule-wild = Goes on anything, and you name the colour.
uno-rule-draw-four = A Wild that also makes the next player draw four and lose their turn.

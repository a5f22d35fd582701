## Choosing a race

race-name = Race
race-title = 24 Race
race-pitch = Race friends, a class or bots
race-sprint = Sprint
race-duel = Duel
race-format-about =
    { $duel ->
        [yes] One hand for everyone at once. The quickest right answer takes it.
       *[no] The same hands, each at their own pace. Most solved wins.
    }
race-minutes = Minutes
race-length = Hands
race-hands =
    { $count ->
        [one] { $count } hand
       *[other] { $count } hands
    }
race-own-hands = the host’s hands
race-with-bots = Bots
race-with-people = Friends or a class
race-watch = I only watch
race-watch-hint = For a projector, with the code and live standings
race-hush = Turn chat off
race-hide-last = Hide the names at the bottom
race-use-list = Use my own hands
race-drop-list = Remove my { race-hands }
race-list-about = A text or CSV file with one hand on each line, such as 3 3 8 8.
race-list-card = Line { $line }: “{ $word }” is not a card. Use 1 to 13, or A, J, Q and K.
race-list-size = Line { $line }: a hand has 3 to 5 cards.
race-list-cell = Line { $line }: cell { $cell } is empty. Fill it, or remove it.
race-list-unsolvable = Line { $line }: { $hand } cannot make 24.
race-list-empty = That file holds no hand.
race-list-too-long = A race takes at most { $most } hands.
race-awaiting = Waiting for a racer
race-awaiting-start = Waiting for the start
race-rule-sprint = Everyone gets the same hands in the same order, getting harder, and goes at their own pace. A wrong answer or a skip locks your pad for 3 seconds. Most hands solved wins, and then the earlier last answer. Latecomers get the time that is left.
race-rule-duel = Everyone gets one hand at once, and the quickest right answer takes it. A wrong answer locks your pad for 3 seconds. After a minute the hand goes to nobody. Most hands wins, and then the lower total time.
refused-hushed = The host has turned chat off.

## Racing

race-get-ready =
    { $duel ->
        [yes] Get ready. The quickest right answer takes each hand.
       *[no] Get ready. Solve as many hands as you can.
    }
race-place = Place
race-taken = Taken
race-next-hand = Solved in { $time }. Hand { $number }!
race-duel-hand = Hand { $number } of { $count }
race-duel-open = Who is quickest?
race-duel-taken =
    { $you ->
        [yes] You took it in { $time }
       *[no] { $name } took it in { $time }
    }
    { $equation }
race-duel-nobody =
    Nobody got it.
    { $plainest }
race-through = You are through all the hands. The others are still racing.
race-rejoining = Catching up with the race…
race-finishing = Finished! The last answers are coming in…
race-line = { $rank }. { $name }: { $solved }
race-on-hand = Hand { $number } · { $time }
race-hidden-name = A racer
race-room =
    { $unread ->
        [0] People and chat
       *[other] People and chat, { $unread } unread
    }
race-room-title = People and chat
race-join = Join the race
race-leave = The race goes on without you, and the hands that you have solved still count.
pad-locked = Locked for { $seconds } s. { $message }

## After a race

race-again = Race again
race-solved-alone = You solved { race-hands }
race-row-taken = { $time } · { $name }
race-troubles = The hands that troubled most
race-row-trouble = Hand { $number }: { $solved } of { $count } · { $time } each
race-report = Save results
race-report-about = A CSV file for a spreadsheet, with each racer’s answer and time for each hand.
race-stats-most = Most hands
race-challenge = Challenge a friend
race-no-challenge = Solve a hand first, so that your friend has a pace to beat.
race-challenge-text =
    I solved { race-hands } of 24 in a Wildsum Sprint. Can you beat my pace?
    { $app ->
        [yes] Paste this into Wildsum as an invite: { $link }
       *[no] { $link }
    }
race-challenged = { $name } solved { race-hands }
race-challenge-about = You get the same hands, and race against that pace.
race-challenge-damaged = That challenge link is cut off or changed. Copy all of it.
race-challenge-newer = That challenge comes from a newer version of Wildsum.

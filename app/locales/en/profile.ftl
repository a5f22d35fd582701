### The player’s own page.

profile-title = Profile
profile-overview = Overview
profile-achievements = Achievements
profile-achievements-short = Awards
profile-history = History
profile-statistics = Statistics
profile-guest = A guest, whose progress is not kept
profile-copy-key = Copy your player key
profile-key-copied = Player key copied.
profile-summary =
    { games-count } · { $earned ->
        [one] { $earned } achievement
       *[other] { $earned } achievements
    }
profile-transfer = Move to another device
profile-reached = { $reached } of { $goal }

## The calendar of Dailies

calendar-earlier = Earlier month
calendar-later = Later month
calendar-title = Dailies, { $month }
calendar-weekday =
    { $number ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }
calendar-archive = Tap a day to play its puzzle.
calendar-open = { $day }: not played
calendar-given-up = { $day }: given up
calendar-solved = { $day }: solved for { points }

## Export and import

transfer-about = There is no account: you are a key on this device. A link or a file takes it to another, with your progress. Do it again at any time, either way, and what you played on each is added together.
transfer-export = Export
transfer-export-title = Export your profile
transfer-export-about = Keep the file private. Whoever has it can play as you.
transfer-import = Import
transfer-import-title = Import a profile
transfer-import-about = Your own file is merged with what is here. With another player’s you become that player, and can switch back.
transfer-switch = Switch back
transfer-switch-to = Switch back to { $name }
transfer-replaced = { $name } · { games-count }
transfer-imported = You are now { $name }.

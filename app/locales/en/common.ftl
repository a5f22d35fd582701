### Words that many screens share.

## Lists of names, built from the left: "Ada, Bob" and then "Ada, Bob and Cy".

list-empty = nobody
list-more = { $most }, { $next }
list-end = { $most } and { $last }

## Dates and times

date-day = { $day } { month-name } { $year }
date-day-of-month = { $day } { month-name }
date-month = { month-name } { $year }
month-name =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
# $clock is minutes and seconds, as in "1:07".
time-with-tenths = { $clock }.{ $tenths }

## Words of many screens

back = Back
close = Close
cancel = Cancel
try-again = Try again
you = You
link-copied = Link copied.
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
games-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard

## What screen readers say of a widget

number-card = Card { $value }
labelled-value = { $label }: { $value }
stepper-more = More { CLAUSE($label) }
stepper-fewer = Fewer { CLAUSE($label) }
seconds-left = { $seconds } s left

## Messages over any screen

chat-quote = { $name }: { $words }
seated-elsewhere = You have a seat at a table. Leave it, then press Join on the home screen.
achievements-earned =
    { $count ->
        [one] Achievement: { $titles }.
       *[other] Achievements: { $titles }.
    }

## Saving and opening files

file-saved = Saved as { $place }.
file-path = Path of the file
file-save = Save
file-open = Open
file-drop = Drop the file on this window, or give its path.
file-exists = There is a file of that name already: choose another.
file-download = Download
file-choose = Choose a file
file-refused = The browser did not allow that.

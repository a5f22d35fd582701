### Words that many screens share.

## Lists of names, built from the left: "Ada, Bob" and then "Ada, Bob and Cy".

list-empty = nobody
list-more = { $most }, { $next }
list-end = { $most } and { $last }

## Dates and times

date-day = { $day } { month-name } { $year }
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

### The club that runs the player's node, its weekly and monthly boards, and reports to its operator.

club-contact = Contact: { $contact }

boards-all-time = All time
boards-week = Week
boards-month = Month
boards-week-of = { $first } to { $last }
boards-points-won = Points won, { $when }
boards-best-runs = Best runs, { $when }
boards-nobody-yet =
    { $weekly ->
        [yes] Nobody is on this week’s board yet. First place is there to take.
       *[no] Nobody is on this month’s board yet. First place is there to take.
    }
boards-past-winners = Past winners

report-title = Report
report-a-name = Report a name
report-choose = Choose the name to report.
report-this-name = Report this name
report-table-of = Report { $host }’s table
report-more-about = More about { $name }
report-the-name = The name
report-the-table = The table
report-name-about = Tell this node’s operator about the name “{ $name }”.
report-table-about = Tell this node’s operator about { $host }’s table.
report-who-sees = Only the operator sees who sent it.
report-reason = What is wrong? (optional)
report-send = Send report
report-sending = Sending…
report-sent = Thank you. The operator has your report.
report-done = Done

### The club that runs the player's node, and reports to its operator.

club-contact = Contact: { $contact }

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

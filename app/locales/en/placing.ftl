### Whether a result is on its board, and why a game has no replay.

placing-placed = This result is on the board.
placing-waiting = This result is saved on the device that played it, and goes to the board when the node can be reached.
placing-refused = This result is not on the board: the node did not take it.
placing-unheard = This device has not heard whether the result reached the board.
placing-unranked = This run is unranked, so it is not on the board.
placing-guest = A guest’s results stay off the boards.
run-queued =
    This run is saved, and goes to the board when the node can be reached. { $timed ->
        [yes] The node keeps its time, so it must get there within moments.
       *[no] It can wait for a day, and you need not stay.
    }
daily-handing-in = Asking the board…
daily-no-node = Your answer is saved. It goes to a board if you play on a node today.
daily-absent = Your answer is not on this node’s board.
daily-unknown = The board cannot be asked for your answer: { CLAUSE($cause) }.

## In the history

history-placed = On the board
history-waiting = Waiting
history-refused = Not on the board
history-unheard = Not confirmed
history-unranked = Unranked
history-no-replay = No replay
history-replays-stay = A replay stays on the device where its game was played. Only rated games can be watched from any device.
no-replay-solo = Games played alone have no replay.
no-replay-left = There is no replay, because you left before the end.
no-replay-elsewhere = This game was played on another device, and its replay is there.
no-replay-old = Its replay is no longer here. This device keeps the latest { $count }.
no-replay-elsewhere-or-old = Its replay is on the device where it was played, unless that has { $count } newer ones.

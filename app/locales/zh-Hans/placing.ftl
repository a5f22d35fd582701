### 成绩是否上榜，以及对局为何没有回放。

placing-placed = 这条成绩已上榜。
placing-waiting = 这条成绩保存在当时所用的设备上，连上节点后会提交到排行榜。
placing-refused = 这条成绩未上榜：节点没有接受。
placing-unheard = 本设备还不知道成绩是否已上榜。
placing-unranked = 这不是冲榜局，所以不上榜。
placing-guest = 游客的成绩不上榜。
run-queued =
    本局已保存，连上节点后会提交到排行榜。{ $timed ->
        [yes] 用时由节点计算，所以必须尽快送达。
       *[no] 一天内送达都可以，你不用留在这里等。
    }
daily-handing-in = 正在查询排行榜…
daily-no-node = 答案已保存。只要你今天在节点上玩，就会提交到排行榜。
daily-absent = 你的答案不在这个节点的排行榜上。
daily-unknown = 无法向排行榜查询你的答案：{ CLAUSE($cause) }。

history-placed = 已上榜
history-waiting = 等待中
history-refused = 未上榜
history-unheard = 未确认
history-unranked = 非冲榜局
history-no-replay = 无回放
history-replays-stay = 回放只保存在当时所用的设备上。只有排位赛能在任何设备上观看。
no-replay-solo = 单人游戏没有回放。
no-replay-left = 你在结束前就退出了，所以没有回放。
no-replay-elsewhere = 这场是在另一台设备上玩的，回放在那里。
no-replay-old = 回放已经不在了。本设备只保留最近 { $count } 场。
no-replay-elsewhere-or-old = 回放在当时所用的设备上，除非那里已有 { $count } 场更新的回放。

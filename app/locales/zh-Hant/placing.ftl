### 成績是否上榜，以及對局為何沒有重播。

placing-placed = 這筆成績已上榜。
placing-waiting = 這筆成績存在當時玩的裝置上，連上節點後就會送上排行榜。
placing-refused = 這筆成績沒有上榜：節點沒有接受。
placing-unheard = 這台裝置還不知道成績有沒有上榜。
placing-unranked = 這不是衝榜局，所以沒有上榜。
placing-guest = 訪客的成績不會上榜。
run-queued =
    這一局已儲存，連上節點後就會送上排行榜。{ $timed ->
        [yes] 時間由節點計算，所以必須盡快送達。
       *[no] 一天內送達都可以，你不必留在這裡等。
    }
daily-handing-in = 正在查詢排行榜…
daily-no-node = 答案已儲存。只要你今天在節點上玩，就會送上排行榜。
daily-absent = 你的答案不在這個節點的排行榜上。
daily-unknown = 無法向排行榜查詢你的答案：{ CLAUSE($cause) }。

history-placed = 已上榜
history-waiting = 等待中
history-refused = 未上榜
history-unheard = 未確認
history-unranked = 非衝榜局
history-no-replay = 沒有重播
history-replays-stay = 重播只留在當時玩的裝置上。只有排位賽能在任何裝置觀看。
no-replay-solo = 單人遊戲沒有重播。
no-replay-left = 你在結束前就離開了，所以沒有重播。
no-replay-elsewhere = 這場是在另一台裝置上玩的，重播在那裡。
no-replay-old = 重播已經不在了。這台裝置只保留最近 { $count } 場。
no-replay-elsewhere-or-old = 重播在當時玩的裝置上，除非那裡已有 { $count } 場更新的重播。

### 各種遊戲共用的牌桌。

gate-title = 牌桌
gate-finding = 正在尋找牌桌…
gate-setting = 正在準備牌桌…
gate-locked = 這張牌桌有上鎖
gate-password = 密碼
gate-enter = 進入
gate-watch = 觀戰
gate-go-back = 返回
gate-overdue = 房主沒有回應，可能只是切到別的 App 了。只要對方五分鐘內回來，你就能入座。

invite-code = 房號
invite-qr = QR 碼
invite-qr-label = 邀請的 QR 碼
invite-copy = 複製連結
invite-share = 分享連結
invite-scan = 掃描加入
invite-this-device = 這個邀請只能在這台裝置上使用。要邀請別處的朋友，請到「設定」新增公開節點，再重新開桌。
invite-this-network = 這個邀請只能在同一個網路內使用。要邀請別處的朋友，請到「設定」新增公開節點，再重新開桌。

lobby-title = { $game } 牌桌
lobby-players = 玩家：{ $taken }/{ $all }
lobby-free-seats = { $count } 個空位
lobby-bots-run-on = 電腦玩家在 { $host } 的裝置上執行，那台裝置看得到它們的牌。
lobby-turn-timer = 每回合 { $seconds } 秒
lobby-grace = 斷線等 { $seconds } 秒
lobby-seats-kept = 座位保留 { $time }
lobby-stakes = 這是排位賽。中途離開或離線超過 { $seconds } 秒都算輸。手機鎖定螢幕也算離線。
lobby-hasty = 這張牌桌只給 { $seconds } 秒重新連線，網路不穩可能會害你輸掉。
lobby-remove = 移出 { $name }
lobby-getting-invite = 正在取得邀請…
lobby-chat = 聊天
lobby-add-bot = 加入電腦
lobby-bot-unrates = 牌桌上有電腦時，不計排位。
lobby-options = 選項
lobby-change = 變更
lobby-table-options = 牌桌選項
lobby-apply = 套用
lobby-rated = 排位
lobby-casual = 休閒
lobby-no-timer = 回合不限時
lobby-public = 公開
lobby-private = 私人
lobby-password = 密碼
lobby-host-witnesses = 結算這場排位的見證方也在房主的 App 上執行。它看不到牌，也無法偽造出牌，但能判定誰算缺席。
lobby-host = 房主
lobby-ready = 已準備
lobby-not-ready = 未準備
lobby-starting = 即將開始…
lobby-watching = 你正在觀戰
lobby-alone = 還需要一位玩家
lobby-awaiting = { $name } 還沒準備好
lobby-start = 開始遊戲
lobby-start-without = 不等 { $name } 先開始
lobby-start-without-many = 不等這 { $count } 人，先開始
lobby-start-question = 現在就開始嗎？
lobby-start-anyway = 開始
lobby-left-out = { $names } 還沒準備好，這場會改為觀戰。
lobby-surplus = 會有 { $count } 人排隊等位。
lobby-queued = 等位中
lobby-node-down = 連不上節點，所以其他人無法加入，這份名單也可能不是最新的。節點恢復後，房間就會繼續。
lobby-reconnecting = 等待節點中…
lobby-get-ready = 我準備好了
lobby-get-unready = 等等，我還沒好

presence-left = 已離開，由電腦代打
presence-away = 暫離
presence-sitting-out = 休息中
presence-muted = 已禁言
presence-via-node = 經由節點
presence-direct = 直連
presence-relayed = 中繼
presence-bot = { $level }電腦
presence-ping = { $kind } · { $millis } ms

chat-message = 訊息
chat-send = 傳送
chat-empty = 還沒有人說話。
chat-spectator = { $name }（觀戰）
chat-mute-players = 隱藏玩家發言
chat-mute = 隱藏 { $name } 的發言

halt-game-over = 遊戲結束了
halt-deal-over = 這一局結束了
halt-reconnecting = 重新連線中…
halt-recovering = 有人正在離開或回來…
halt-replaced = 電腦已接手你的座位，你正在觀戰
halt-away = 你的回合正被自動跳過
halt-stranded = 你不在的時候，遊戲可能已經結束了
halt-stepped-away = 你目前暫離中
halt-seat-kept = 你的座位會保留 { $time }
halt-bot-plays = 你回來之前由電腦代打
halt-returning = 正在取回你的座位…
halt-all-away = 其他人都暫離了，再等 { $time }
halt-others-away =
    { $count ->
        [1] { $names } 暫離中，座位保留 { $time }
        [2] { $names } 暫離中，{ $time } 後由電腦代打
       *[other] { $count } 位玩家暫離中，{ $time } 後由電腦代打
    }
halt-paused =
    { $you ->
        [yes] 你暫停了遊戲
       *[no] { $name } 暫停了遊戲
    }
halt-resume = 繼續
halt-play-on = 和電腦繼續玩
halt-come-back = 我回來了
halt-show-scores = 查看分數
halt-awaiting = 等待 { $names } 回來：剩 { $seconds } 秒
halt-awaiting-many = 等待 { $count } 位玩家回來：剩 { $seconds } 秒

alone-question = 要和電腦繼續玩嗎？
alone-confirm = 繼續玩
alone-casual = 其他座位會由電腦接手，這場不會算你獲勝。
alone-rated = 你會放棄這場排位賽；如果其他人打完，就算你輸。和電腦的對局不計排位。

leave-question = 要離開遊戲嗎？
leave-confirm = 離開
leave-lobby = 你會讓出這張牌桌的座位。
leave-offline = 這場遊戲會就此結束。
leave-casual = 電腦會接手你的座位，其他人繼續玩。
leave-or-step-away = 電腦會接手你的座位，其他人繼續玩。想先保留手牌的話，請改用「暫離」。
leave-rated = 這是排位賽，中途離開算輸。

### 各种游戏通用的牌桌。

gate-title = 牌桌
gate-finding = 正在查找牌桌…
gate-setting = 正在准备牌桌…
gate-locked = 这张牌桌已上锁
gate-password = 密码
gate-enter = 进入
gate-watch = 观战
gate-go-back = 返回
gate-overdue = 房主没有响应，可能只是切到别的应用了。只要对方五分钟内回来，你就能入座。

invite-code = 房间号
invite-qr = 二维码
invite-qr-label = 邀请二维码
invite-copy = 复制链接
invite-share = 分享链接
invite-scan = 扫码加入
invite-this-device = 这个邀请只能在本设备上使用。要邀请别处的好友，请在“设置”中添加公共节点，再重新创建牌桌。
invite-this-network = 这个邀请只能在同一网络中使用。要邀请别处的好友，请在“设置”中添加公共节点，再重新创建牌桌。

lobby-title = { $game } 牌桌
lobby-players = 玩家：{ $taken }/{ $all }
lobby-free-seats = { $count } 个空位
lobby-bots-run-on = 电脑玩家在 { $host } 的设备上运行，那台设备能看到它们的牌。
lobby-turn-timer = 每回合 { $seconds } 秒
lobby-grace = 掉线等 { $seconds } 秒
lobby-seats-kept = 座位保留 { $time }
lobby-stakes = 这是排位赛。中途退出或离线超过 { $seconds } 秒都算输。手机锁屏也算离线。
lobby-hasty = 这张牌桌只给 { $seconds } 秒重连，网络不稳可能会让你输掉比赛。
lobby-remove = 移出 { $name }
lobby-getting-invite = 正在获取邀请…
lobby-chat = 聊天
lobby-add-bot = 添加电脑
lobby-bot-unrates = 牌桌上有电脑时，不计排位。
lobby-options = 选项
lobby-change = 修改
lobby-table-options = 牌桌选项
lobby-apply = 应用
lobby-rated = 排位
lobby-casual = 休闲
lobby-no-timer = 回合不限时
lobby-public = 公开
lobby-private = 私人
lobby-password = 密码
lobby-host-witnesses = 结算本场排位的见证方也运行在房主的应用上。它看不到牌，也无法伪造出牌，但能判定谁算缺席。
lobby-host = 房主
lobby-ready = 已准备
lobby-not-ready = 未准备
lobby-starting = 即将开始…
lobby-watching = 你正在观战
lobby-alone = 还需要一名玩家
lobby-awaiting = { $name } 还没准备
lobby-start = 开始游戏
lobby-start-without = 不等 { $name } 先开始
lobby-start-without-many = 不等这 { $count } 人，先开始
lobby-start-question = 现在就开始吗？
lobby-start-anyway = 开始
lobby-left-out = { $names } 还没准备，本场将改为观战。
lobby-surplus = 将有 { $count } 人排队等位。
lobby-queued = 等位中
lobby-node-down = 连不上节点，其他人无法加入，这份名单也可能不是最新的。节点恢复后，房间会继续。
lobby-reconnecting = 正在等待节点…
lobby-get-ready = 我准备好了
lobby-get-unready = 等等，我还没好

presence-left = 已退出，由电脑托管
presence-away = 暂离
presence-sitting-out = 休息中
presence-muted = 已禁言
presence-via-node = 经由节点
presence-direct = 直连
presence-relayed = 中转
presence-bot = { $level }电脑
presence-ping = { $kind } · { $millis } ms

chat-message = 消息
chat-send = 发送
chat-empty = 还没有人发言。
chat-spectator = { $name }（观战）
chat-mute-players = 屏蔽玩家
chat-mute = 屏蔽 { $name }

halt-game-over = 游戏已结束
halt-deal-over = 本局已结束
halt-reconnecting = 正在重连…
halt-recovering = 有人正在离开或回来…
halt-replaced = 电脑已接替你的座位，你正在观战
halt-away = 你的回合正被自动跳过
halt-stranded = 你不在的时候，游戏可能已经结束了
halt-stepped-away = 你已暂离
halt-seat-kept = 你的座位将保留 { $time }
halt-bot-plays = 你回来之前由电脑托管
halt-returning = 正在恢复你的座位…
halt-all-away = 其他人都暂离了，再等 { $time }
halt-others-away =
    { $count ->
        [1] { $names } 暂离中，座位保留 { $time }
        [2] { $names } 暂离中，{ $time } 后由电脑托管
       *[other] { $count } 名玩家暂离中，{ $time } 后由电脑托管
    }
halt-paused =
    { $you ->
        [yes] 你暂停了游戏
       *[no] { $name } 暂停了游戏
    }
halt-resume = 继续
halt-play-on = 和电脑接着玩
halt-come-back = 我回来了
halt-show-scores = 查看得分
halt-awaiting = 等待 { $names } 回来：剩 { $seconds } 秒
halt-awaiting-many = 等待 { $count } 名玩家回来：剩 { $seconds } 秒

alone-question = 要和电脑接着玩吗？
alone-confirm = 接着玩
alone-casual = 其他座位将由电脑接替，本场不会算你获胜。
alone-rated = 你将放弃这场排位赛；如果其他人打完，就算你输。和电脑的对局不计排位。

leave-question = 要退出游戏吗？
leave-confirm = 退出
leave-lobby = 你将让出这张牌桌的座位。
leave-offline = 本场游戏将就此结束。
leave-casual = 电脑将接替你的座位，其他人接着玩。
leave-or-step-away = 电脑将接替你的座位，其他人接着玩。想暂时保留手牌，请改用“暂离”。
leave-rated = 这是排位赛，中途退出算输。

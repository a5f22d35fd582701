### 24点竞速。

race-name = 竞速
race-title = 24点竞速
race-pitch = 和好友、全班或电脑比快
race-sprint = 冲刺
race-duel = 抢答
race-format-about =
    { $duel ->
        [yes] 大家同时解同一题，最快答对的人拿下。
       *[no] 题目相同，各做各的，解出最多者获胜。
    }
race-minutes = 分钟
race-length = 题数
race-hands = { $count } 题
race-own-hands = 房主出题
race-with-bots = 电脑
race-with-people = 好友或全班
race-watch = 我只观战
race-watch-hint = 适合投屏，显示房间号和实时排名
race-hush = 关闭聊天
race-hide-last = 隐藏排名靠后的昵称
race-use-list = 使用自己的题目
race-drop-list = 移除我的 { race-hands }
race-list-about = 文本或 CSV 文件，每行一题，例如 3 3 8 8。
race-list-card = 第 { $line } 行：“{ $word }”不是牌。请用 1 到 13，或 A、J、Q 和 K。
race-list-size = 第 { $line } 行：每题要有 3 到 5 张牌。
race-list-cell = 第 { $line } 行：第 { $cell } 格为空，请填写或删除。
race-list-unsolvable = 第 { $line } 行：{ $hand } 算不出 24。
race-list-empty = 这个文件里没有题目。
race-list-too-long = 一场竞速最多 { $most } 题。
race-awaiting = 等待选手加入
race-awaiting-start = 等待开始
race-rule-sprint = 大家的题目和顺序都一样，越来越难，各按自己的速度作答。答错或跳过，答题面板会锁定 3 秒。解出最多者获胜；题数相同时，更早答出最后一题者获胜。迟到的人只能用剩下的时间。
race-rule-duel = 大家同时拿到同一题，最快答对的人拿下。答错后答题面板会锁定 3 秒。一分钟没人答对，这题就作废。拿下最多者获胜；题数相同时，总用时更短者获胜。
refused-hushed = 房主已关闭聊天。

race-get-ready =
    { $duel ->
        [yes] 准备！每道题都由最快答对的人拿下。
       *[no] 准备！能解几题就解几题。
    }
race-place = 名次
race-taken = 拿下
race-next-hand = 用时 { $time }。第 { $number } 题！
race-duel-hand = 第 { $number }/{ $count } 题
race-duel-open = 谁最快？
race-duel-taken =
    { $you ->
        [yes] 你用时 { $time } 拿下这题
       *[no] { $name } 用时 { $time } 拿下这题
    }
    { $equation }
race-duel-nobody =
    没有人答对。
    { $plainest }
race-through = 你已做完所有题目，其他人还在比。
race-rejoining = 正在同步比赛进度…
race-finishing = 比赛结束！正在接收最后的答案…
race-line = { $rank }. { $name }：{ $solved }
race-on-hand = 第 { $number } 题 · { $time }
race-hidden-name = 某位选手
race-room =
    { $unread ->
        [0] 成员和聊天
       *[other] 成员和聊天，{ $unread } 条未读
    }
race-room-title = 成员和聊天
race-join = 加入比赛
race-leave = 比赛会继续进行，你已解出的题仍然算数。
pad-locked = 锁定 { $seconds } 秒。{ $message }

race-again = 再比一场
race-solved-alone = 你解出了 { race-hands }
race-row-taken = { $time } · { $name }
race-troubles = 难倒最多人的题
race-row-trouble = 第 { $number } 题：{ $solved }/{ $count } 人解出 · 平均 { $time }
race-report = 保存成绩
race-report-about = 可用电子表格打开的 CSV 文件，列出每名选手每道题的答案和用时。
race-stats-most = 最多题数
race-challenge = 向好友发起挑战
race-no-challenge = 先解出一题，好友才有成绩可以挑战。
race-challenge-text =
    我在 Wildsum 的24点冲刺中解出了 { race-hands }，你能比我快吗？
    { $app ->
        [yes] 把它当作邀请粘贴到 Wildsum：{ $link }
       *[no] { $link }
    }
race-challenged = { $name } 解出了 { race-hands }
race-challenge-about = 你会拿到相同的题目，和对方比速度。
race-challenge-damaged = 这个挑战链接不完整或被改动过，请复制整个链接。
race-challenge-newer = 这个挑战来自更新版本的 Wildsum。

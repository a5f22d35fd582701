### 各游戏在牌桌上和回放中共用的文字。

game-you-and =
    { $count ->
        [1] 你和 { $names }
       *[other] 你、{ $names }
    }
game-cards = { $count } 张牌
game-your-turn = 轮到你了
game-not-your-turn = 还没轮到你。
game-move-refused = 这一步不合规则。
game-moves = { $name } 行动
game-seat = { $name }：{ $standing }

game-chat = 聊天
game-unmute = 开启声音
game-mute = 静音
game-waits = 游戏会等你。
game-more = 更多
game-players = 玩家
game-leave = 离开牌桌
game-invite = 邀请好友
game-watching = 观战中
game-rated = 排位
game-unrated = 不计排位
game-step-away = 暂离
game-back = { $name } 回来了。
game-chat-button =
    { $unread ->
        [0] 聊天
       *[other] 聊天，{ $unread } 条未读
    }
game-dropped =
    { $cause ->
       *[left] { $name } 离开了牌桌。
        [absent] { $name } 没有及时回来。
        [suspected] { $name } 没有及时回来。
        [cheated] { $name } 违反了规则。
    }

welcome-back = 欢迎回来。
welcome-missed = 你错过了 { $count } 个回合。
welcome-same-cards = 你的手牌没变。
welcome-new-cards = 你有 { $count } 张新牌。
welcome-some-cards = 你保留了 { game-cards }，另有 { $dealt } 张是新的。

result-you-won =
    { $deal ->
        [yes] 你赢了这一局！
       *[no] 你赢了！
    }
result-won =
    { $deal ->
        [yes] { $name } 赢了这一局
       *[no] { $name } 赢了
    }
result-forfeit = 其他人都退出了游戏。
result-void = 本场不计排位。
result-gone = 你离开太久，游戏没等你就继续了。
result-next-deal = 下一局
result-again = 再来一场
result-rematch = 再战
result-waiting = 等待其他人…
result-home = 首页
result-replay = 回放
result-share = 分享
result-copied = 结果已复制。
result-share-title = Wildsum · { $game }
result-share-line =
    { $won ->
        [yes] 🏆 { $name }：{ $standing }
       *[no] { $name }：{ $standing }
    }
result-you-share = 你并列第一！
result-nobody = 无人获胜
result-shared = 并列第一
result-left = 已退出游戏
result-away = 暂离
result-wants-rematch = 想再战一场
result-pending = 等待节点结算排位…
result-limit = 你今天和这些玩家的排位赛场数已达上限。
result-provisional = 暂定等级分
result-rating = 等级分
result-points = 天梯积分
result-not-rated = 不计排位。{ $why }

replay-dealt = 发牌完毕
replay-pause = 暂停
replay-play = 播放
replay-first = 跳到开头
replay-back = 上一步
replay-forward = 下一步
replay-last = 跳到结尾
replay-move = 步数
replay-verified-title = 这场对局已通过验证
replay-verified-text = 本设备刚刚检查了整场对局：每名玩家都签了名，每次洗牌都证明没有换牌，每一步也都符合规则。事后没有人能篡改任何一步。
replay-offline-title = 离线进行的对局
replay-offline-text = 这场对局是在一台设备上发牌的。每一步都符合规则，但没有人签名，所以无法向别人证明什么。
replay-copy = 复制链接
replay-save = 保存记录
replay-save-hint = 任何人都能打开这个文件看回放。
replay-verified = 已验证
replay-offline = 离线对局
replay-title = 回放
replay-checking = 正在检查对局
replay-game = 对局 { $id }
replay-stand-in = 接替 { $name } 的电脑
replay-away = { $happened } · { $names } 暂离
replay-end =
    { $count ->
        [1] { $names } 获胜 · { $happened }
       *[other] { $names } 打平 · { $happened }
    }

rules-button = 规则
rules-title = 玩法说明

coach-title = 教练
coach-hint = 提示
coach-hint-question = 要看提示吗？
coach-hint-price = 本场将变为练习，不计任何成绩。
coach-hint-confirm = 查看提示
coach-working = 正在复盘…
coach-chance = { $name } 的胜率：{ $percent }%
coach-graph = 胜率走势图
coach-costliest = 损失最大的几步
coach-no-mistakes = 没有哪一步明显比教练差。
coach-moves = 过程
coach-better = 更好的打法：{ $advice }
coach-loss = −{ $percent }%
coach-marked = { $happened }。更好的打法：{ $advice }
game-outrun = 抢牌慢了一步，牌还在你手里。

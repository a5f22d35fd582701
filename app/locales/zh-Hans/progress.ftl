### 排行榜、等级分、统计、战绩和成就。

figure-points = { $count } 分
figure-stage = 第 { $stage } 关
difficulty-within =
    { $difficulty ->
        [easy] 简单
        [normal] 普通
       *[hard] 困难
    }

boards-no-node = 排行榜保存在节点上。创建或加入一场游戏，或在设置中添加节点后，它的排行榜就会显示在这里。
boards-refresh = 刷新
boards-title = 排行榜
boards-asking = 正在查询节点
boards-higher = 靠前的名次
boards-lower = 靠后的名次
boards-by-rating = 按等级分
boards-by-points = 按积分
boards-no-ratings = 这里还没有人有等级分。赢一场排位赛就能拿下第一名。
boards-page = 第 { $first }–{ $last } 名，共 { $total } 人
boards-won-of =
    { $provisional ->
        [yes] { $games } 场 { $wins } 胜 · 暂定
       *[no] { $games } 场 { $wins } 胜
    }

rating-title = 等级分
rating-none = 还没打过排位赛
rating-provisional = 暂定
rating-provisional-hint = 打满 10 场且对手达 3 人后转为正式
rating-of = { $game } 等级分
rating-standing = 第 { $rank } 名 · { points }
rating-chart = { games-count }下来，等级分从 { $first } 变为 { $last }
rating-point = { $day }：{ $rating }

stats-games = 场次
stats-wins = 胜场
stats-win-rate = 胜率
stats-percent = { $share }%
stats-streak = 连续
stats-best-streak = 最长连续
stats-best-score = 最高分

history-file = 回放文件
history-file-hint = 任何对局记录都可以：从回放保存的、命令行生成的，或从节点下载的。
history-open = 打开回放
history-none = 你的对局和回放会显示在这里。
history-now = 刚刚
history-minutes-ago = { $minutes } 分钟前
history-hours-ago = { $hours } 小时前
history-won = { $mode } 获胜
history-lost = { $mode } 落败
history-left = { $mode } 中途退出

award-first-uno-win = 两手空空
award-first-uno-win-task = 赢一场 Uno
award-catch = 抓到你了
award-catch-task = 抓到忘喊 UNO 的玩家
award-pass-the-stack = 烫手山芋
award-pass-the-stack-task = 把累计至少 8 张的罚牌传给下家
award-multiplayer-win = 以牌会友
award-multiplayer-win-task = 和真人对战并获胜
award-first-answer = 二十四
award-first-answer-task = 第一次算出 24
award-ten-answers = 热身完毕
award-ten-answers-task = 算出 24 十次
award-hundred-points = 百分达人
award-hundred-points-task = 在24点中累计得到 100 分
award-quick-answer = 一眼看穿
award-quick-answer-task = 在 10 秒内答对
award-three-times = 乘法口诀
award-three-times-task = 在一个算式里用三个 ×
award-ten-point-turn = 得意之作
award-ten-point-turn-task = 一回合拿下 10 分
award-fraction = 化整为零
award-fraction-task = 用需要分数的解法答题
award-classic-with-no-skip = 一题不落
award-classic-with-no-skip-task = 完成一场经典模式，一题都不跳过
award-clean-level = 零失误
award-clean-level-task = 完成一局计时模式，没有罚时
award-stage-ten = 过关斩将
award-stage-ten-task = 在挑战模式闯到第 10 关
award-first-daily = 第一天
award-first-daily-task = 解出一道每日一题
award-week-streak = 一周全勤
award-week-streak-task = 连续 7 天解出每日一题

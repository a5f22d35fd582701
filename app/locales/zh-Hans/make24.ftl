### 首页、牌桌、排行榜和规则中的24点。

make24-name = 24点
make24-pitch = 加减乘除，一起算24点。
make24-how-to = 用上每张牌算出 24。依次点牌、运算符号、牌，或直接输入。
make24-on-your-own = 单人玩
make24-in-turns = 经典模式，和别人轮流答题
make24-with-bots = 人机对战
make24-with-bots-label = 和电脑算24点

make24-classic = 经典
make24-classic-title = 24点经典
make24-classic-pitch = 一整副牌，拼高分
make24-level = 计时
make24-level-title = 24点计时
make24-level-pitch = 十道题比速度
make24-challenge = 挑战
make24-challenge-title = 24点挑战
make24-challenge-pitch = 和倒计时赛跑
make24-daily = 每日
make24-daily-title = 每日24点

classic-values = 牌面点数
classic-values-to = 1 到 { $highest }
classic-hand = 张数

classic-will-skip = 轮到你时将跳过。点一张牌可以重新想。
classic-will-play = 轮到你时将提交这个答案。
classic-hands-hidden = 每道题答完后才会公开。
classic-hands-played = 答过的题目
classic-over = 游戏结束
classic-dealing = 发牌中…
classic-final-round = 最后一轮
classic-thinking = { $name } 思考中
classic-round = 第 { $round }/{ $rounds } 轮
classic-to-play = { classic-round } · 轮到 { $name }
classic-seat-away = { $name }（暂离）
classic-seat-left = { $name }（退出）
classic-away-short = 暂离
classic-left-short = 退出
classic-seat-timed = { $seat }，剩 { $seconds } 秒
classic-error-seats = 经典模式限 1 到 4 人，不能是 { $count } 人。
classic-error-not-a-hand = 这些牌不是这副牌发出的题目。

classic-answered =
    { $voice ->
        [you] 你算出 { $equation }，得 { $points } 分
       *[other] { $name } 算出 { $equation }，得 { $points } 分
        [present] { $name } 用 { $equation } 拿下 { $points } 分
    }
classic-missed =
    { $voice ->
        [you] 你跳过了 { $hand }
       *[other] { $name } 跳过了 { $hand }
        [present] { $name } 跳过 { $hand }，其实 { $best } 就是 24
    }
classic-skipped =
    { $voice ->
        [you] 你跳过了 { $hand }
       *[other] { $name } 跳过了 { $hand }
        [present] { $name } 跳过 { $hand }，这题无解
    }
classic-away = { $name } 暂离，错过一回合
classic-skips = { $name } 跳过
classic-no-solution = 无解
classic-best-possible = 已是最优解
classic-best = 最优解：{ $equation }，{ $points } 分
classic-news =
    { $done }。
    { $possible }。
classic-row-answer = { $equation }，{ $points } 分
classic-row-skipped = 已跳过
classic-row = { $hand }。{ $done }。{ $possible }
classic-row-of = { $hand }。{ $name }：{ $done }。{ $possible }

classic-board = 24点排位
make24-board-today = 今天
make24-board-day-before = 前一天
make24-board-day-after = 后一天
make24-board-no-runs = 这里还没有人完成冲榜局。
make24-board-no-dailies = 这里还没有人解出这道每日一题。
make24-board-streak = 连续 { $count } 天
make24-stage-with-points = 第 { $stage } 关，{ points }
make24-stats-answers = 答对
make24-stats-skips = 跳过
make24-stats-finished = 完成
make24-stats-solved = 解出
make24-stats-best-answer = 单题最高分
make24-stats-best-on = { difficulty-within }最佳

make24-rule-aim = 算出 24
make24-rule-aim-text = 每张牌正好用一次，配合 + − × ÷ 和括号。中间可以出现分数或负数，所以 8 ÷ (3 − 8 ÷ 3) 也算对。但不能把数字拼成多位数，也不能在数字前加正负号。
make24-rule-score = 计分
make24-rule-score-text = 每个 + 或 − 得 1 分，× 得 2 分，÷ 得 3 分。用了至少两个 × 加 1 分，至少两个 ÷ 也加 1 分。四张牌加 1 分，五张牌加 2 分。
make24-rule-hints = 提示
make24-rule-hints-text = 只要不是冲榜局或排位赛，点“提示”会依次给出最后一步、第一步和答案。一看提示就变为练习，不计任何成绩。
make24-rule-clock = 计时方式
make24-rule-clock-text = 看规则或改设置时，计时会暂停，牌也会扣过去。冲榜局由节点计时，不会暂停。
make24-rule-input = 点选或输入
make24-rule-input-text = 依次点牌、运算符号、牌，就能把两张合成一张。也可以直接输入，乘除用 * 和 /，再按 Enter。Backspace 是撤销；按 S 或 H 再按 Enter，可以跳过或看提示。
make24-rule-classic = 每轮每人各发一题，轮流列算式得分，或者跳过。答错不扣分，有些题无解。整副牌发完时，得分最高者获胜。还没轮到你也可以提前作答。如果牌桌有回合限时，超时就算跳过。
make24-rule-level = 用最短的时间解完十题。答错加 10 秒；跳过也加 10 秒，并换一题。每道题都有解。最短用时就是你的纪录。
make24-rule-challenge = 开局有五分钟。每答对一题加一分钟、前进一关，跳过扣 15 秒，答错不扣时间。在时间用完前尽量多闯几关。过了第 3 关且剩余超过 30 秒时，可以点“结束”提前收工，并保留关数。
make24-rule-daily = 每天一题，人人都一样，在你当地的零点更新。想试几次都行，但只有第一个正确答案计分。明天再来，就能累积连续天数。往期题目在日历里，不计连续天数。

### 单人算24点，以及各模式共用的答题面板。

pad-plus = 加
pad-minus = 减
pad-times = 乘
pad-divide = 除
pad-equation = 算式
pad-type = 或直接输入
pad-submit = 提交
pad-undo = 撤销
pad-clear = 清空
pad-hint = 提示
pad-skip = 跳过
pad-enter-skips = 按 Enter 跳过。
pad-enter-hints = 按 Enter 看提示。
pad-all-used = 每张牌都用过了。
pad-card-first = 请先选一张牌。

hint-question = 要看提示吗？
hint-price = 看了提示，本局就变为练习，不算纪录，也不计入统计。
hint-take = 查看提示
hint-unsolvable = 这几张牌算不出 24，跳过吧。
hint-last-step = 想办法凑出 { $last }。
hint-both-steps = 先算 { $first }，再想办法凑出 { $last }。
hint-answer = 一种解法是 { $equation }。

lesson-title = 怎么算24点
lesson-skip = 跳过
lesson-skip-label = 跳过示例
lesson-start =
    每张牌各用一次，算出 24。
    先点 7。
lesson-first-operator = 再点 −。
lesson-first-card = 点 5，算出 7 − 5。
lesson-second-operator = 两张牌合成了 2。点 ×。
lesson-second-card = 点 4。
lesson-third-operator = 得到 8，还剩一张牌。点 ×。
lesson-third-card = 点 3，算出 8 × 3。
lesson-made-card = 点你刚合成的那张牌。
lesson-astray = 你可以自己找解法，或点“撤销”跟着示例做。
lesson-typing = 也可以直接输入。试试 (7-5)*4*3，再按 Enter。
lesson-more = 中间出现分数或负数都可以。有键盘的话直接输入就行；按 S 再按 Enter 可以跳过一题。
lesson-play = 开始
lesson-scored = 玩法就这么简单，这题得了 { points }。每个 + 或 − 得 1 分，× 得 2 分，÷ 得 3 分；用上所有的牌，或用两次 × 或 ÷，还有额外加分。

solo-classic = 打完一整副牌，争取最高分。有些题无解。
solo-level = 用最短的时间解完十题。答错或跳过加 10 秒。
solo-challenge = 你有五分钟。每答对一题加一分钟，题目会越来越难。
solo-hand = 张数
solo-ranked = 冲榜
solo-ranked-hint = 成绩计入节点的排行榜。不能看提示。
solo-hints = 可以看提示，但看过提示的那局不算纪录。
solo-start = 开始
solo-record = 你的纪录
solo-example = 看看示例
solo-asking = 正在向节点申请冲榜…
solo-unranked = 不冲榜直接玩
solo-not-ranked = 本局不计入排行榜：{ CLAUSE($cause) }。
solo-cards-up-to = 点数 1 到 { $highest }
solo-four-cards = 4 张
solo-five-cards = 5 张

run-points = 得分
run-hand = 题数
run-skips = 跳过
run-puzzle = 题数
run-time = 用时
run-penalties = 罚时
run-time-left = 剩余时间
run-stage = 关卡
run-finish = 结束
run-give-up-question = 要放弃本局吗？
run-give-up = 放弃
run-give-up-practice = 这是练习，不计成绩。放弃后不能再继续。
run-give-up-classic = 将记为中途退出，且不能再继续。
run-give-up-streak = 将记为中途退出，连续纪录会中断，且不能再继续。
run-paused = 计时已暂停。
run-not-paused = 这是冲榜局，计时不会暂停。
run-to-go = 答对了！还剩 { $left } 题。
run-nudge = { $sign }{ $seconds } 秒

run-played-out = 整副牌打完了
run-all-solved = 十题全部解出
run-time-up = 时间到
run-finished-early = 提前结束
run-cleared = 你解完了所有题目
run-difficulty = 难度
run-solved = 解出
run-no-record = 看过提示的一局不算纪录。
run-first-record = 这是你的第一个纪录。
run-handing-in = 正在提交成绩…
run-leaderboard = 排行榜
run-options = 选项
run-again = 再来一局
run-hands = 你的题目
run-standing = 你在榜上 { $total } 人中排第 { $rank } 名。
run-new-record = 新纪录！原来的纪录是 { $old }。
run-old-record = 你的纪录是 { $old }。
run-standing-timed = { run-standing }节点测得的用时是 { $time }。
run-not-placed = 本局未上榜：{ CLAUSE($cause) }。

daily-title = 每日24点 · { $date }
daily-status-solved = 已解出 · 连续 { $streak } 天
daily-status-streak = 已连续 { $streak } 天，继续保持
daily-status-new = 今天的题目，人人都一样
daily-how = 用上每张牌算出 24。次数不限，以第一个正确答案为准。
daily-submit = 算出 24 了。可以提交，或撤销后找分更高的解法。
daily-queued = 答案已保存，连上节点后会提交到排行榜。
daily-solved = 已解出
daily-best = 最高可得
daily-streak = 连续天数
daily-next = 下一题
daily-now = 现在
daily-unbeatable = 没有人能拿更高分了。
daily-play-today = 做今天的题
daily-solutions-about = 每种解法都按得分最高的写法列出。
daily-not-placed = 你的答案未上榜：{ CLAUSE($cause) }。
daily-solutions = { $hand } 有 { $count } 种解法
daily-share-text =
    Wildsum 每日24点 · { $date }
    { $squares } { $best ->
        [yes] 拿下最高分！
       *[no] 已解出
    }
daily-share-streak = 🔥 连续 { $streak } 天
daily-status-given-up = 明天会有新题
daily-how-late = 用上每张牌算出 24。往期题目不计连续天数，也不上榜。
daily-archive = 往期题目
daily-given-up = 你放弃了这道题。
daily-give-up-question = 要放弃吗？
daily-give-up-price =
    { $late ->
        [yes] 你会看到解法，之后不能再答这道题。
       *[no] 你会看到解法，之后不能再答这道题，连续天数也会中断。
    }
daily-show-solutions = 查看解法

answer-empty = 答案为空。
answer-too-long = 算式太长了。
answer-too-deep = 括号嵌套太深了。
answer-character = 算式里不能有“{ $character }”，请只用牌上的数字、+ − × ÷ 和括号。
answer-not-held = 这些牌里没有 { $number }。
answer-overused = { $card } 用的次数太多了。
answer-joined = 不能把牌拼成 { $number } 这样的多位数。
answer-sign = 数字前面不能加正负号。
answer-missing-operator = 两张牌之间缺少运算符号。
answer-missing-card = { $sign } 旁边缺一张牌。
answer-unclosed = 缺少右括号。
answer-unopened = 缺少左括号。
answer-after-equals = 等号后面必须等于 24。
answer-no-operator = 这不是算式，请用 + − × ÷ 把牌连起来。
answer-division-by-zero = 不能除以零。
answer-unused = { $cards } 还没用上。
answer-makes = 这样算出来是 { $value }。
run-over = 本局已结束。
run-backwards = 时间倒退了。
run-cannot-finish = 只有在挑战模式过了第 3 关，且剩余超过 30 秒时，才能提前结束。

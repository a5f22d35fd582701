### Uno 的牌、选项、提示和规则。

uno-title = Uno
uno-pitch = 跟颜色或数字，抢先出完手牌。

uno-colour =
    { $colour ->
        [red] 红色
        [yellow] 黄色
        [green] 绿色
       *[blue] 蓝色
    }
uno-colour-label =
    { $colour ->
        [red] 红
        [yellow] 黄
        [green] 绿
       *[blue] 蓝
    }
uno-card = { uno-colour }{ $rank }
uno-skip = 禁止
uno-reverse = 反转
uno-draw-two = +2
uno-draw-four = +4
uno-wild = 万能牌
uno-wild-four = 万能+4
uno-unknown-card = 一张牌
uno-wild-as = { $card }（选{ $colour }）

uno-term-stacking = 叠加
uno-term-official = 官方规则
uno-term-no-stacking = 不可叠加
uno-term-no-challenge = 不可质疑
uno-term-both = 叠加和质疑
uno-term-drawing = 摸到能出为止
uno-term-seven-zero = 7-0
uno-term-jump-in = 抢牌
uno-term-multi-play = 连出
uno-term-match = 先到 { $goal } 分
uno-preset-stacking = 叠加
uno-preset-stacking-hint = 被 +2 或 +4 时也跟着出，把累计的张数传给下家。
uno-preset-official = 官方
uno-preset-official-hint = 不可叠加。可以质疑 +4 是不是诈牌。
uno-preset-party = 派对
uno-preset-party-hint = 叠加，外加 7-0、抢牌和连出。
uno-preset-own = 自定义
uno-switch-stacking = 罚牌可叠加
uno-switch-challenge = 可质疑 +4
uno-switch-challenge-hint = 诈牌的话，改由出牌的人摸
uno-seven-zero = 7-0
uno-seven-zero-hint = 出 7 和人换手牌，出 0 全部往下传
uno-jump-in = 抢牌
uno-jump-in-hint = 有一模一样的牌，没轮到也能抢着出
uno-multi-play = 连出
uno-multi-play-hint = 数字相同的牌可以一次出多张
uno-draw-until-playable = 摸到能出为止
uno-draw-until-playable-hint = 只要还有牌可摸，就不能过牌
uno-length = 赛制
uno-length-one-deal = 单局
uno-length-match = 多局
uno-target = 获胜分数

uno-prompt-colour = 选一种颜色
uno-prompt-dealing = 正在洗牌发牌…
uno-prompt-checking = 正在查验 +4…
uno-prompt-first-colour = 选择起始颜色
uno-prompt-drawing = 摸牌中…
uno-prompt-faces = { $name } 面临 +{ $count }
uno-prompt-turn-of = 轮到 { $name }
uno-prompt-play-or-pass = 出这张，或过牌
uno-prompt-play-or-draw = 出这张，或再摸
uno-prompt-draw = 轮到你了：摸一张牌
uno-prompt-must-pass = 无牌可出，只能过牌
uno-prompt-stack = 叠加，或摸 { $count } 张
uno-prompt-challenge = 质疑，或摸 { $count } 张
uno-prompt-must-draw = 你要摸 { $count } 张
uno-prompt-trade = 点一名玩家交换手牌
uno-prompt-exchanging = 正在交换手牌…
uno-prompt-jump = 你可以抢牌！
uno-prompt-several = 点牌来选中或取消
uno-several-on-top = { $card }放在最上面
uno-hint = 提示：{ $advice }
uno-prompt-timed = { $prompt } · { $seconds } 秒
uno-prompt-call =
    { $you ->
        [yes] 快喊 UNO！
       *[no] { $name } 还没喊 UNO
    }
uno-bluff-warning = 你手里有当前颜色，这样出算诈牌

uno-turned = 第一张牌是{ $card }
uno-named =
    { $voice ->
        [you] 你选了{ $colour }
       *[other] { $name } 选了{ $colour }
        [present] { $name } 选{ $colour }
    }
uno-played =
    { $voice ->
        [you] 你出了{ $card }
       *[other] { $name } 出了{ $card }
        [present] { $name } 打出{ $card }
    }
uno-jumped =
    { $voice ->
        [you] 你抢出了{ $card }
       *[other] { $name } 抢出了{ $card }
        [present] { $name } 抢出{ $card }
    }
uno-traded =
    { $voice ->
        [you] 你和 { $partner } 换了手牌
        [partner] { $name } 和你换了手牌
       *[other] { $name } 和 { $partner } 换了手牌
        [present] { $name } 和 { $partner } 交换手牌
    }
uno-hands-passed =
    { $present ->
        [yes] 每个人把手牌传给下家
       *[no] 手牌都传给了下家
    }
uno-drew =
    { $voice ->
        [you] 你摸了 { game-cards }
       *[other] { $name } 摸了 { game-cards }
    }
uno-drew-and-passed =
    { $voice ->
        [you] 你摸了一张后过牌
       *[other] { $name } 摸了一张后过牌
    }
uno-passed =
    { $voice ->
        [you] 你过牌了
       *[other] { $name } 过牌了
        [present] { $name } 过牌
    }
uno-missed =
    { $voice ->
        [you] 你错过了一回合
       *[other] { $name } 错过了一回合
        [present] { $name } 暂离，错过一回合
    }
uno-skipped =
    { $voice ->
        [you] 你被跳过了
       *[other] { $name } 被跳过了
        [present] { $name } 被跳过
    }
uno-called =
    { $voice ->
       *[other] UNO！
        [present] { $name } 喊 UNO！
    }
uno-caught =
    { $voice ->
        [you] 你抓到有人没喊 UNO
        [shared] { game-you-and } 抓到有人没喊 UNO
       *[other] { $names } 抓到有人没喊 UNO
        [present] { $caught } 被 { $names } 抓到
    }
uno-bluffed =
    { $voice ->
        [you] 你诈牌被识破了
       *[other] { $name } 诈牌被识破了
        [present] { $challenger } 质疑 +4，果然是诈牌
    }
uno-was-honest =
    { $voice ->
       *[other] 这张 +4 不是诈牌
        [present] { $challenger } 质疑 +4，但对方没有诈牌
    }
uno-reshuffled =
    { $present ->
        [yes] 弃牌洗成新的牌堆
       *[no] 弃牌已重洗
    }
uno-scored =
    { $voice ->
        [you] 你得了 { $points } 分
        [shared] { game-you-and } 得了 { $points } 分
       *[other] { $names } 得了 { $points } 分
        [present] { $names } 拿下这一局，得 { $points } 分
    }
uno-won-the-deal =
    { $voice ->
        [you] 你赢了这一局
        [shared] { game-you-and } 赢了这一局
       *[other] { $names } 赢了这一局
    }

uno-plays-and-calls = { $name } 打出{ $card }，并喊 UNO
uno-plays-and-trades = { $name } 打出{ $card }，和 { $partner } 换牌
uno-draws = { $name } 摸牌
uno-draws-count = { $name } 摸 { $count } 张
uno-challenges = { $name } 质疑 +4
uno-calls = { $name } 喊 UNO
uno-catches = { $name } 抓到有人没喊 UNO
uno-stacked = 现在要罚摸 { game-cards }
uno-reversed = 出牌方向反转

uno-advise-play = 出{ $card }
uno-advise-trade = 出{ $card }，和 { $partner } 换牌
uno-advise-draw = 摸牌
uno-advise-pass = 过牌
uno-advise-challenge = 质疑 +4
uno-advise-colour = 选{ $colour }
uno-advise-call = 喊 UNO
uno-advise-catch = 抓没喊 UNO 的人

uno-button-call = UNO
uno-button-called = UNO，出下一张牌时会喊
uno-button-challenge = 质疑
uno-button-pass = 过牌
uno-button-catch = 抓！
uno-button-draw = 摸牌
uno-button-draw-count = 摸{ $count }张
uno-button-several = 连出
uno-button-play-count = 出{ $count }张
uno-trade-with = 和 { $name } 交换，{ game-cards }
uno-bubble-jump = 抢牌！
uno-bubble-trade = 换牌！
uno-shout = UNO!
uno-bubble-skipped = 被跳过
uno-bubble-pass = 过
uno-bubble-challenge = 质疑！
uno-bubble-caught = 被抓了！+{ $count }
uno-bubble-bluff = 诈牌！+{ $count }
uno-seat-awaited = 无响应
uno-seat-away = 暂离 · { $count }
uno-seat-left = 退出 · { game-cards }
uno-seat-score = { $points } 分
uno-seat-points = { $holding } · { $score }
uno-deal-number = 第 { $deal } 局
uno-points-of-goal = { $score }/{ $goal } 分
uno-cards-left = 剩 { game-cards }

uno-pile = 牌堆，{ game-cards }
uno-top-card = 最上面的牌：{ $card }
uno-pending = 待罚摸 { game-cards }
uno-colour-in-play = 当前颜色：{ uno-colour }
uno-direction =
    { $clockwise ->
        [yes] 顺时针出牌
       *[no] 逆时针出牌
    }
uno-picked-card = { $card }，已选中
uno-held-card =
    { $playable ->
        [yes] { $card }，可以出
       *[no] { $card }
    }

uno-error-no-match =
    { $wild ->
        [yes] { $card }不能出：请出{ uno-colour }的牌或万能牌。
       *[no] { $card }不能出：请出{ uno-colour }的牌、任意颜色的{ $rank }或万能牌。
    }
uno-error-seat-count = 玩 Uno 要 2 到 10 人，不能是 { $count } 人。
uno-error-challenge-with-stacking = 质疑 +4 和叠加不能同时开启。
uno-error-no-seat = 本场游戏没有你的座位。
uno-error-dealing = 请等牌发完。
uno-error-deal-over = 本局已结束。
uno-error-window-open = 稍等，现在还可以喊 UNO 或抓人。
uno-error-name-colour-first = 请先为开局的万能牌选颜色。
uno-error-not-held = 你没有这张牌。
uno-error-only-drawn-card = 摸牌后只能出刚摸到的那张。
uno-error-no-stacking = 你必须摸 { $count } 张：当前规则不能叠加。
uno-error-stack-on-two = 请叠上 +2 或 +4，否则就摸 { $count } 张。
uno-error-stack-on-four = +4 上只能叠 +4：叠一张，否则就摸 { $count } 张。
uno-error-colour-missing = 请为万能牌选一种颜色。
uno-error-colour-unwanted = 只有万能牌才能选颜色。
uno-error-already-drew = 你已经摸过了：出那张牌，或者过牌。
uno-error-nothing-to-draw = 没有牌可摸了：请出牌或过牌。
uno-error-draw-before-passing = 要先摸一张牌才能过牌。
uno-error-penalty-pending = 被罚时不能过牌：请摸 { $count } 张。
uno-error-keep-drawing = 要一直摸到出牌为止。
uno-error-challenge-off = 当前规则不能质疑 +4。
uno-error-nothing-to-challenge = 没有可质疑的 +4。
uno-error-nothing-to-call = 出到剩一张牌时才喊 UNO。
uno-error-nobody-to-catch = 没有人可抓。
uno-error-repeated = 你已经操作过了。
uno-error-trade-missing = 请选择和谁交换手牌。
uno-error-trade-unwanted = 只有在 7-0 规则下出 7，且不是最后一张牌时，才能交换手牌。
uno-error-trade-with-self = 不能和自己交换手牌。
uno-error-no-such-seat = 这张牌桌没有那个座位。
uno-error-one-at-a-time = 当前规则一次只能出一张牌。
uno-error-mixed-numbers = 一起出的牌，数字必须相同。
uno-error-no-twin = 还没轮到你，只有另一张{ $card }才能抢牌。
uno-error-jump-too-late = 还没轮到你，也来不及抢牌了。
uno-error-nothing-to-jump-on = 还没轮到你，而且第一张牌、万能牌和罚牌都不能抢。
uno-error-jump-with-one = 抢牌只能出一张。

uno-rule-aim = 抢先出完手牌
uno-rule-aim-text = 轮到你时，出一张和弃牌堆顶颜色、数字或符号相同的牌；也可以摸一张，再决定出那张还是过牌。点一下牌，或把它拖出手牌，就能出牌。每种颜色都有自己的形状。
uno-rule-call = 喊 UNO
uno-rule-call-text = 出倒数第二张牌之前，先点 UNO。忘了的话，游戏最多等三秒，你还来得及补点；但过了第一秒，其他玩家就能抓你。电脑会等两秒半。
uno-rule-catch = 抓！
uno-rule-catch-text = 有人只剩一张牌却没喊时，“抓！”会在一秒后亮起。抢在对方喊之前点它，对方就要摸两张。
uno-rule-timer = 回合限时
uno-rule-timer-text = 如果牌桌有限时，轮到的玩家周围会有一圈倒计时。时间一到，游戏会替你摸牌并过牌。连续两回合如此，之后就不再等你，直到你回来。
uno-rule-drawing = 摸到能出为止
uno-rule-drawing-text = 开启这个选项后不能过牌：要么出刚摸到的牌，要么再摸。
uno-rule-stacking = 叠加
uno-rule-stacking-text = +2 可以用任意 +2 或 +4 接，+4 只能用 +4 接。第一个不接的人要摸累计的全部张数。
uno-rule-challenge = 质疑
uno-rule-challenge-text = 被 +4 的人可以提出质疑。如果出牌的人当时有当前颜色的牌，罚牌就全由出牌的人摸；如果没有，质疑的人除了罚牌还要多摸两张。
uno-rule-seven-zero = 出 7 时，点一名玩家交换全部手牌。出 0 时，每个人按出牌方向把手牌传给下家。这两种情况之后都不用喊 UNO；如果是你的最后一张牌，就直接获胜。
uno-rule-jump-in = 如果你有和刚打出的牌一模一样的牌，它会亮起来。抢在下一名玩家行动前点它，就从你这里接着往下轮。第一张牌、万能牌和罚牌不能抢。
uno-rule-multi-play = 点“连出”可以一次出多张数字相同的牌。其中一张要能接上弃牌堆，最后选的那张放在最上面。摸牌后不能连出。
uno-rule-points = 计分
uno-rule-points-text = 赢家的得分是其他人剩余手牌的总和：数字牌按面值算，禁止、反转和 +2 各 20 分，万能牌 50 分。多局制先到 { $goal } 分者获胜。
uno-rule-keys = 键盘
uno-rule-keys-text = 左右方向键选牌，Enter 出牌。D 摸牌，P 过牌，U 喊 UNO，C 抓人或质疑，J 抢牌，S 连出，H 在人机对战时看提示，R、Y、G、B 选红、黄、绿、蓝。T 打开聊天。
uno-rule-skip = 下家停一回合。
uno-rule-reverse = 出牌方向反过来。只有两人时等同于禁止。
uno-rule-draw-two = 下家摸两张，并停一回合。
uno-rule-wild = 可以接任何牌，并由你选颜色。
uno-rule-draw-four = 和万能牌一样，另外下家要摸四张，并停一回合。

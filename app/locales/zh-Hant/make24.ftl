### 首頁、牌桌、排行榜和規則中的24點。

make24-name = 24點
make24-pitch = 用加減乘除湊出 24。
make24-how-to = 用上每張牌湊出 24。依序點牌、運算符號、牌，或直接輸入。
make24-on-your-own = 自己玩
make24-in-turns = 經典模式，和別人輪流作答
make24-with-bots = 和電腦玩
make24-with-bots-label = 和電腦玩24點

make24-classic = 經典
make24-classic-title = 24點經典
make24-classic-pitch = 一整副牌，拚高分
make24-level = 計時
make24-level-title = 24點計時
make24-level-pitch = 十題比速度
make24-challenge = 挑戰
make24-challenge-title = 24點挑戰
make24-challenge-pitch = 和倒數計時賽跑
make24-daily = 每日
make24-daily-title = 每日24點

classic-values = 牌的點數
classic-values-to = 1 到 { $highest }
classic-hand = 張數

classic-will-skip = 輪到你時會跳過。點一張牌可以重新想。
classic-will-play = 輪到你時會送出這個答案。
classic-hands-hidden = 每一題答完後才會公開。
classic-hands-played = 答過的題目
classic-over = 遊戲結束
classic-dealing = 發牌中…
classic-final-round = 最後一輪
classic-thinking = { $name } 思考中
classic-round = 第 { $round }/{ $rounds } 輪
classic-to-play = { classic-round } · 輪到 { $name }
classic-seat-away = { $name }（暫離）
classic-seat-left = { $name }（離開）
classic-away-short = 暫離
classic-left-short = 離開
classic-seat-timed = { $seat }，剩 { $seconds } 秒
classic-error-seats = 經典模式限 1 到 4 人，不能是 { $count } 人。
classic-error-not-a-hand = 這些牌不是這副牌發出的題目。

classic-answered =
    { $voice ->
        [you] 你算出 { $equation }，得 { $points } 分
       *[other] { $name } 算出 { $equation }，得 { $points } 分
        [present] { $name } 用 { $equation } 拿下 { $points } 分
    }
classic-missed =
    { $voice ->
        [you] 你跳過了 { $hand }
       *[other] { $name } 跳過了 { $hand }
        [present] { $name } 跳過 { $hand }，其實 { $best } 就是 24
    }
classic-skipped =
    { $voice ->
        [you] 你跳過了 { $hand }
       *[other] { $name } 跳過了 { $hand }
        [present] { $name } 跳過 { $hand }，這題無解
    }
classic-away = { $name } 暫離，錯過一回合
classic-skips = { $name } 跳過
classic-no-solution = 無解
classic-best-possible = 已是最佳解
classic-best = 最佳解：{ $equation }，{ $points } 分
classic-news =
    { $done }。
    { $possible }。
classic-row-answer = { $equation }，{ $points } 分
classic-row-skipped = 已跳過
classic-row = { $hand }。{ $done }。{ $possible }
classic-row-of = { $hand }。{ $name }：{ $done }。{ $possible }

classic-board = 24點排位
make24-board-today = 今天
make24-board-day-before = 前一天
make24-board-day-after = 後一天
make24-board-no-runs = 這裡還沒有人完成衝榜局。
make24-board-no-dailies = 這裡還沒有人解出這道每日一題。
make24-board-streak = 連續 { $count } 天
make24-stage-with-points = 第 { $stage } 關，{ points }
make24-stats-answers = 答對
make24-stats-skips = 跳過
make24-stats-finished = 完成
make24-stats-solved = 解出
make24-stats-best-answer = 單題最高分
make24-stats-best-on = { difficulty-within }最佳

make24-rule-aim = 湊出 24
make24-rule-aim-text = 每張牌剛好用一次，搭配 + − × ÷ 和括號。過程中可以出現分數或負數，所以 8 ÷ (3 − 8 ÷ 3) 也算對。但不能把數字拼成多位數，也不能在數字前加正負號。
make24-rule-score = 計分
make24-rule-score-text = 每個 + 或 − 得 1 分，× 得 2 分，÷ 得 3 分。用了至少兩個 × 加 1 分，至少兩個 ÷ 也加 1 分。四張牌加 1 分，五張牌加 2 分。
make24-rule-hints = 提示
make24-rule-hints-text = 只要不是衝榜局或排位賽，按「提示」會依序告訴你最後一步、第一步和答案。一看提示就變成練習，不計任何成績。
make24-rule-clock = 計時方式
make24-rule-clock-text = 看規則或改設定時，計時會暫停，牌也會蓋起來。衝榜局由節點計時，不會暫停。
make24-rule-input = 點選或輸入
make24-rule-input-text = 依序點牌、運算符號、牌，就能把兩張合成一張。也可以直接輸入，乘除用 * 和 /，再按 Enter。Backspace 是復原；按 S 或 H 再按 Enter，可以跳過或看提示。
make24-rule-classic = 每一輪每人各發一題，輪流列算式得分，或是跳過。答錯不扣分，有些題目無解。整副牌發完時，最高分的人獲勝。還沒輪到你也可以先作答。如果牌桌有回合限時，時間到就算跳過。
make24-rule-level = 用最短的時間解完十題。答錯加 10 秒；跳過也加 10 秒，並換一題。每一題都有解。最短的時間就是你的紀錄。
make24-rule-challenge = 一開始有五分鐘。每答對一題就加一分鐘、前進一關，跳過扣 15 秒，答錯不扣時間。在時間用完前盡量往前闖。過了第 3 關且剩餘超過 30 秒時，可以按「結束」提前收工，並保留關數。
make24-rule-daily = 每天一題，大家都一樣，在你當地的午夜換題。想試幾次都可以，但只有第一個正確答案會計分。明天再來，就能累積連續天數。過去的題目在月曆裡，不計連續天數。

### 單人的24點，以及各模式共用的作答盤。

pad-plus = 加
pad-minus = 減
pad-times = 乘
pad-divide = 除
pad-equation = 算式
pad-type = 或直接輸入
pad-submit = 送出
pad-undo = 復原
pad-clear = 清除
pad-hint = 提示
pad-skip = 跳過
pad-enter-skips = 按 Enter 跳過。
pad-enter-hints = 按 Enter 看提示。
pad-all-used = 每張牌都用過了。
pad-card-first = 請先選一張牌。

hint-question = 要看提示嗎？
hint-price = 看了提示，這一局就變成練習，不列入紀錄，也不計入統計。
hint-take = 顯示提示
hint-unsolvable = 這幾張牌湊不出 24，跳過吧。
hint-last-step = 想辦法湊出 { $last }。
hint-both-steps = 先算 { $first }，再想辦法湊出 { $last }。
hint-answer = 其中一種解法是 { $equation }。

lesson-title = 24點怎麼玩
lesson-skip = 跳過
lesson-skip-label = 跳過範例
lesson-start =
    每張牌各用一次，湊出 24。
    先點 7。
lesson-first-operator = 接著點 −。
lesson-first-card = 點 5，算出 7 − 5。
lesson-second-operator = 兩張牌合成了 2。點 ×。
lesson-second-card = 點 4。
lesson-third-operator = 得到 8，還剩一張牌。點 ×。
lesson-third-card = 點 3，算出 8 × 3。
lesson-made-card = 點你剛合成的那張牌。
lesson-astray = 你可以自己找解法，或按「復原」跟著範例做。
lesson-typing = 也可以用打字的。試試輸入 (7-5)*4*3，再按 Enter。
lesson-more = 過程中出現分數或負數都沒關係。有鍵盤的話直接打字就行；按 S 再按 Enter 可以跳過一題。
lesson-play = 開始
lesson-scored = 玩法就這麼簡單，這題得了 { points }。每個 + 或 − 得 1 分，× 得 2 分，÷ 得 3 分；用上所有的牌，或用兩次 × 或 ÷，還有額外加分。

solo-classic = 玩完一整副牌，挑戰最高分。有些題目無解。
solo-level = 用最短的時間解完十題。答錯或跳過加 10 秒。
solo-challenge = 你有五分鐘。每答對一題加一分鐘，題目會越來越難。
solo-hand = 張數
solo-ranked = 衝榜
solo-ranked-hint = 成績會登上節點的排行榜。不能看提示。
solo-hints = 可以看提示，但看了的那一局不列入紀錄。
solo-start = 開始
solo-record = 你的紀錄
solo-example = 看看範例
solo-asking = 正在向節點申請衝榜…
solo-unranked = 不衝榜直接玩
solo-not-ranked = 這一局不計入排行榜：{ CLAUSE($cause) }。
solo-cards-up-to = 點數 1 到 { $highest }
solo-four-cards = 4 張
solo-five-cards = 5 張

run-points = 得分
run-hand = 題數
run-skips = 跳過
run-puzzle = 題數
run-time = 時間
run-penalties = 罰時
run-time-left = 剩餘時間
run-stage = 關卡
run-finish = 結束
run-give-up-question = 要放棄這一局嗎？
run-give-up = 放棄
run-give-up-practice = 這是練習，不會計入成績。放棄後就不能接著玩了。
run-give-up-classic = 會記為中途離開，而且不能接著玩。
run-give-up-streak = 會記為中途離開，連續紀錄會中斷，而且不能接著玩。
run-paused = 計時已暫停。
run-not-paused = 這是衝榜局，計時不會暫停。
run-to-go = 答對了！還剩 { $left } 題。
run-nudge = { $sign }{ $seconds } 秒

run-played-out = 整副牌玩完了
run-all-solved = 十題全部解出
run-time-up = 時間到
run-finished-early = 提前結束
run-cleared = 你解完了所有題目
run-difficulty = 難度
run-solved = 解出
run-no-record = 看過提示的一局不列入紀錄。
run-first-record = 這是你的第一筆紀錄。
run-handing-in = 正在送出成績…
run-leaderboard = 排行榜
run-options = 選項
run-again = 再玩一局
run-hands = 你的題目
run-standing = 你在榜上 { $total } 人中排第 { $rank } 名。
run-new-record = 新紀錄！原本的紀錄是 { $old }。
run-old-record = 你的紀錄是 { $old }。
run-standing-timed = { run-standing }節點測得的時間是 { $time }。
run-not-placed = 這一局沒有上榜：{ CLAUSE($cause) }。

daily-title = 每日24點 · { $date }
daily-status-solved = 已解出 · 連續 { $streak } 天
daily-status-streak = 已連續 { $streak } 天，繼續保持
daily-status-new = 今天的題目，大家都一樣
daily-how = 用上每張牌湊出 24。次數不限，以第一個正確答案為準。
daily-submit = 湊出 24 了。可以送出，或復原後找更高分的解法。
daily-queued = 答案已儲存，連上節點後就會送上排行榜。
daily-solved = 已解出
daily-best = 最高可得
daily-streak = 連續天數
daily-next = 下一題
daily-now = 現在
daily-unbeatable = 沒有人能拿更高分了。
daily-play-today = 玩今天的題目
daily-solutions-about = 每種解法都以得分最高的寫法列出。
daily-not-placed = 你的答案沒有上榜：{ CLAUSE($cause) }。
daily-solutions = { $hand } 有 { $count } 種解法
daily-share-text =
    Wildsum 每日24點 · { $date }
    { $squares } { $best ->
        [yes] 拿下最高分！
       *[no] 已解出
    }
daily-share-streak = 🔥 連續 { $streak } 天
daily-status-given-up = 明天會有新題目
daily-how-late = 用上每張牌湊出 24。過去的題目不計連續天數，也不上榜。
daily-archive = 過去的題目
daily-given-up = 你放棄了這一題。
daily-give-up-question = 要放棄嗎？
daily-give-up-price =
    { $late ->
        [yes] 你會看到解法，之後就不能再答這一題。
       *[no] 你會看到解法，之後就不能再答這一題，連續天數也會中斷。
    }
daily-show-solutions = 顯示解法

answer-empty = 答案是空的。
answer-too-long = 算式太長了。
answer-too-deep = 括號太多層了。
answer-character = 算式裡不能有「{ $character }」，請只用牌上的數字、+ − × ÷ 和括號。
answer-not-held = 這些牌裡沒有 { $number }。
answer-overused = { $card } 用太多次了。
answer-joined = 不能把牌拼成 { $number } 這樣的多位數。
answer-sign = 數字前面不能加正負號。
answer-missing-operator = 兩張牌之間少了運算符號。
answer-missing-card = { $sign } 旁邊少了一張牌。
answer-unclosed = 少了右括號。
answer-unopened = 少了左括號。
answer-after-equals = 等號後面必須等於 24。
answer-no-operator = 這不是算式，請用 + − × ÷ 把牌連起來。
answer-division-by-zero = 不能除以零。
answer-unused = { $cards } 還沒用到。
answer-makes = 這樣算出來是 { $value }。
run-over = 這一局已經結束。
run-backwards = 時間倒退了。
run-cannot-finish = 只有在挑戰模式過了第 3 關，且剩餘超過 30 秒時，才能提前結束。

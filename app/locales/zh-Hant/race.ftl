### 24點競速。

race-name = 競速
race-title = 24點競速
race-pitch = 和朋友、全班或電腦比快
race-sprint = 衝刺
race-duel = 搶答
race-format-about =
    { $duel ->
        [yes] 大家同時解同一題，最快答對的人拿下。
       *[no] 題目相同，各解各的，解出最多的人獲勝。
    }
race-minutes = 分鐘
race-length = 題數
race-hands = { $count } 題
race-own-hands = 房主出題
race-with-bots = 電腦
race-with-people = 朋友或全班
race-watch = 我只觀戰
race-watch-hint = 適合投影，會顯示房號和即時排名
race-hush = 關閉聊天
race-hide-last = 隱藏排名墊後的暱稱
race-use-list = 使用自訂題目
race-drop-list = 移除我的 { race-hands }
race-list-about = 文字檔或 CSV 檔，每行一題，例如 3 3 8 8。
race-list-card = 第 { $line } 行：「{ $word }」不是牌。請用 1 到 13，或 A、J、Q 和 K。
race-list-size = 第 { $line } 行：每題要有 3 到 5 張牌。
race-list-cell = 第 { $line } 行：第 { $cell } 格是空的，請填上或刪除。
race-list-unsolvable = 第 { $line } 行：{ $hand } 湊不出 24。
race-list-empty = 這個檔案裡沒有題目。
race-list-too-long = 一場競速最多 { $most } 題。
race-awaiting = 等待選手加入
race-awaiting-start = 等待開始
race-rule-sprint = 大家的題目和順序都一樣，越來越難，各自照自己的速度作答。答錯或跳過，作答盤會鎖住 3 秒。解出最多題的人獲勝；題數相同時，較早答出最後一題的人獲勝。晚加入的人只能用剩下的時間。
race-rule-duel = 大家同時拿到同一題，最快答對的人拿下。答錯的話，作答盤會鎖住 3 秒。一分鐘沒人答對，這題就作廢。拿下最多題的人獲勝；題數相同時，總時間較短的人獲勝。
refused-hushed = 房主已關閉聊天。

race-get-ready =
    { $duel ->
        [yes] 預備！每一題都由最快答對的人拿下。
       *[no] 預備！能解幾題就解幾題。
    }
race-place = 名次
race-taken = 拿下
race-next-hand = 花了 { $time } 解出。第 { $number } 題！
race-duel-hand = 第 { $number }/{ $count } 題
race-duel-open = 誰最快？
race-duel-taken =
    { $you ->
        [yes] 你花了 { $time } 拿下這題
       *[no] { $name } 花了 { $time } 拿下這題
    }
    { $equation }
race-duel-nobody =
    沒有人答對。
    { $plainest }
race-through = 你已經答完所有題目，其他人還在比。
race-rejoining = 正在同步比賽進度…
race-finishing = 比賽結束！正在接收最後的答案…
race-line = { $rank }. { $name }：{ $solved }
race-on-hand = 第 { $number } 題 · { $time }
race-hidden-name = 某位選手
race-room =
    { $unread ->
        [0] 成員與聊天
       *[other] 成員與聊天，{ $unread } 則未讀
    }
race-room-title = 成員與聊天
race-join = 加入比賽
race-leave = 比賽會繼續進行，你已解出的題目仍然算數。
pad-locked = 鎖定 { $seconds } 秒。{ $message }

race-again = 再比一場
race-solved-alone = 你解出了 { race-hands }
race-row-taken = { $time } · { $name }
race-troubles = 難倒最多人的題目
race-row-trouble = 第 { $number } 題：{ $solved }/{ $count } 人解出 · 平均 { $time }
race-report = 儲存成績
race-report-about = 可用試算表開啟的 CSV 檔，列出每位選手每一題的答案和時間。
race-stats-most = 最多題數
race-challenge = 向朋友下戰帖
race-no-challenge = 先解出一題，朋友才有成績可以挑戰。
race-challenge-text =
    我在 Wildsum 的24點衝刺解出了 { race-hands }，你能比我快嗎？
    { $app ->
        [yes] 把這個當成邀請貼到 Wildsum：{ $link }
       *[no] { $link }
    }
race-challenged = { $name } 解出了 { race-hands }
race-challenge-about = 你會拿到相同的題目，和對方比速度。
race-challenge-damaged = 這個戰帖連結不完整或被改過，請複製整個連結。
race-challenge-newer = 這張戰帖來自較新版的 Wildsum。

### 各遊戲在牌桌上和重播中共用的文字。

game-you-and =
    { $count ->
        [1] 你和 { $names }
       *[other] 你、{ $names }
    }
game-cards = { $count } 張牌
game-your-turn = 輪到你了
game-not-your-turn = 還沒輪到你。
game-move-refused = 這一步不合規則。
game-moves = { $name } 行動
game-seat = { $name }：{ $standing }

game-chat = 聊天
game-unmute = 開啟音效
game-mute = 靜音
game-waits = 遊戲會等你。
game-more = 更多
game-players = 玩家
game-leave = 離開牌桌
game-invite = 邀請朋友
game-watching = 觀戰中
game-rated = 排位
game-unrated = 不計排位
game-step-away = 暫離
game-back = { $name } 回來了。
game-chat-button =
    { $unread ->
        [0] 聊天
       *[other] 聊天，{ $unread } 則未讀
    }
game-dropped =
    { $cause ->
       *[left] { $name } 離開了牌桌。
        [absent] { $name } 沒有及時回來。
        [suspected] { $name } 沒有及時回來。
        [cheated] { $name } 違反了規則。
    }

welcome-back = 歡迎回來。
welcome-missed = 你錯過了 { $count } 個回合。
welcome-same-cards = 你的手牌沒變。
welcome-new-cards = 你有 { $count } 張新牌。
welcome-some-cards = 你留下了 { game-cards }，另有 { $dealt } 張是新的。

result-you-won =
    { $deal ->
        [yes] 你贏了這一局！
       *[no] 你贏了！
    }
result-won =
    { $deal ->
        [yes] { $name } 贏了這一局
       *[no] { $name } 贏了
    }
result-forfeit = 其他人都離開遊戲了。
result-void = 這場不計排位。
result-gone = 你離開太久，遊戲沒等你就繼續了。
result-next-deal = 下一局
result-again = 再玩一場
result-rematch = 再戰
result-waiting = 等待其他人…
result-home = 首頁
result-replay = 重播
result-share = 分享
result-copied = 已複製結果。
result-share-title = Wildsum · { $game }
result-share-line =
    { $won ->
        [yes] 🏆 { $name }：{ $standing }
       *[no] { $name }：{ $standing }
    }
result-you-share = 你並列第一！
result-nobody = 沒有人獲勝
result-shared = 並列第一
result-left = 已離開遊戲
result-away = 暫離
result-wants-rematch = 想再戰一場
result-pending = 等待節點結算排位…
result-limit = 你今天和這些玩家的排位賽場數已達上限。
result-provisional = 暫定等級分
result-rating = 等級分
result-points = 天梯積分
result-not-rated = 不計排位。{ $why }

replay-dealt = 發牌完畢
replay-pause = 暫停
replay-play = 播放
replay-first = 跳到開頭
replay-back = 上一步
replay-forward = 下一步
replay-last = 跳到結尾
replay-move = 步數
replay-verified-title = 這場對局已通過驗證
replay-verified-text = 這台裝置剛剛檢查了整場對局：每位玩家都簽署過，每次洗牌都證明沒有換牌，每一步也都合乎規則。事後沒有人能竄改任何一步。
replay-offline-title = 離線進行的對局
replay-offline-text = 這場對局是在單一裝置上發牌的。每一步都合乎規則，但沒有人簽署，所以無法向別人證明什麼。
replay-copy = 複製連結
replay-save = 儲存紀錄
replay-save-hint = 任何人都能開啟這個檔案看重播。
replay-verified = 已驗證
replay-offline = 離線對局
replay-title = 重播
replay-checking = 正在檢查對局
replay-game = 對局 { $id }
replay-stand-in = 代打 { $name } 的電腦
replay-away = { $happened } · { $names } 暫離
replay-end =
    { $count ->
        [1] { $names } 獲勝 · { $happened }
       *[other] { $names } 平手 · { $happened }
    }

rules-button = 規則
rules-title = 玩法說明

coach-title = 教練
coach-hint = 提示
coach-hint-question = 要看提示嗎？
coach-hint-price = 這場會變成練習，不計任何成績。
coach-hint-confirm = 顯示提示
coach-working = 正在分析對局…
coach-chance = { $name } 的勝率：{ $percent }%
coach-graph = 勝率走勢圖
coach-costliest = 損失最大的幾步
coach-no-mistakes = 沒有哪一步明顯比教練差。
coach-moves = 過程
coach-better = 更好的打法：{ $advice }
coach-loss = −{ $percent }%
coach-marked = { $happened }。更好的打法：{ $advice }
game-outrun = 搶牌慢了一步，牌留在你手上。

### 排行榜、等級分、統計、戰績與成就。

figure-points = { $count } 分
figure-stage = 第 { $stage } 關
difficulty-within =
    { $difficulty ->
        [easy] 簡單
        [normal] 普通
       *[hard] 困難
    }

boards-no-node = 排行榜存放在節點上。開桌、加入遊戲，或在設定中新增節點後，它的排行榜就會出現在這裡。
boards-refresh = 重新整理
boards-title = 排行榜
boards-asking = 正在詢問節點
boards-higher = 較前的名次
boards-lower = 較後的名次
boards-by-rating = 依等級分
boards-by-points = 依積分
boards-no-ratings = 這裡還沒有人有等級分。贏一場排位賽就能拿下第一名。
boards-page = 第 { $first }–{ $last } 名，共 { $total } 人
boards-won-of =
    { $provisional ->
        [yes] { $games } 場 { $wins } 勝 · 暫定
       *[no] { $games } 場 { $wins } 勝
    }

rating-title = 等級分
rating-none = 還沒打過排位賽
rating-provisional = 暫定
rating-provisional-hint = 打滿 10 場且對手達 3 人後轉為正式
rating-of = { $game } 等級分
rating-standing = 第 { $rank } 名 · { points }
rating-chart = { games-count }下來，等級分從 { $first } 變為 { $last }
rating-point = { $day }：{ $rating }

stats-games = 場數
stats-wins = 勝場
stats-win-rate = 勝率
stats-percent = { $share }%
stats-streak = 連續
stats-best-streak = 最長連續
stats-best-score = 最高分

history-file = 重播檔案
history-file-hint = 任何對局紀錄都可以：從重播儲存的、命令列產生的，或從節點下載的。
history-open = 開啟重播
history-none = 你的對局和重播會列在這裡。
history-now = 剛剛
history-minutes-ago = { $minutes } 分鐘前
history-hours-ago = { $hours } 小時前
history-won = { $mode } 獲勝
history-lost = { $mode } 落敗
history-left = { $mode } 中途離開

award-first-uno-win = 兩手空空
award-first-uno-win-task = 贏一場 Uno
award-catch = 抓到你了
award-catch-task = 抓到忘記喊 UNO 的玩家
award-pass-the-stack = 燙手山芋
award-pass-the-stack-task = 把累積至少 8 張的罰牌傳給下家
award-multiplayer-win = 以牌會友
award-multiplayer-win-task = 和真人對戰並獲勝
award-first-answer = 二十四
award-first-answer-task = 第一次湊出 24
award-ten-answers = 暖身完畢
award-ten-answers-task = 湊出 24 十次
award-hundred-points = 百分達人
award-hundred-points-task = 在24點累計得到 100 分
award-quick-answer = 一眼看穿
award-quick-answer-task = 在 10 秒內答對
award-three-times = 九九乘法
award-three-times-task = 在一個算式裡用三個 ×
award-ten-point-turn = 得意之作
award-ten-point-turn-task = 一回合拿下 10 分
award-fraction = 化整為零
award-fraction-task = 用需要分數的解法答題
award-classic-with-no-skip = 一題不漏
award-classic-with-no-skip-task = 完成一場經典模式，一題都沒跳過
award-clean-level = 零失誤
award-clean-level-task = 完成一局計時模式，沒有罰時
award-stage-ten = 過關斬將
award-stage-ten-task = 在挑戰模式闖到第 10 關
award-first-daily = 第一天
award-first-daily-task = 解出一道每日一題
award-week-streak = 一週全勤
award-week-streak-task = 連續 7 天解出每日一題

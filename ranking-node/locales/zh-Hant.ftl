### 節點的公開頁面。

game-name =
    { $id ->
        [uno] Uno
       *[other] { $id }
    }
mode-classic = 經典
mode-level = 計時
mode-challenge = 挑戰
difficulty-easy = 簡單
difficulty-normal = 普通
difficulty-hard = 困難

list-more = { $most }、{ $next }
list-end = { $most } 和 { $last }
date-day = { $year }年{ $month }月{ $day }日
date-month = { $year }年{ $month }月
date-week = { $day }當週

tab-daily = 每日
tab-games = 對局
play = 開玩
nav-boards = 排行榜
nav-pages = 頁面
previous = ← 上一頁
next = 下一頁 →
contact = 聯絡方式：
times-in-utc = 時間以 UTC 顯示。
this-node = 這個節點
operator = 管理員
not-found = 找不到
not-found-text = 這個節點上沒有這個頁面、玩家或對局。
cannot-show = 無法顯示這個頁面
partial = 這些排行榜並不完整。
partial-text = 有 { $count } 筆成績沒有列入，要等節點更新後才能驗證。

rank = 名次
player = 玩家
players = 玩家
rating = 等級分
provisional = 暫定
points = 積分
wins = 勝場
games = 場數
game = 對局
score = 得分
time = 時間
stage = 關卡
streak = 連續
date = 日期
day = 日期
when = 時間
winner = 贏家
against = 對手
result = 結果
board = 榜單
best = 最佳

board-title = { $game } 排行榜
board-about = 等級分代表實力，積分獎勵多玩。問號表示暫定。
board-about-period = 大家都從零開始，依這段期間獲得的積分排名。
board-by-rating = 依等級分
board-by-points = 依積分
board-solo = 單人{ $mode }
board-about-classic = 每位玩家玩完一副牌的最高分。
board-about-level = 每位玩家解完十題的最短時間，含罰時。
board-about-challenge = 每位玩家在時限內闖到的最遠關卡。
board-daily = { $day }的每日一題
board-about-daily = 大家解同一題，先比得分，再比連續天數，不比速度。
board-dated = { $dates }。
board-week = 週榜
board-month = 月榜
board-all-time = 總榜
board-periods = 期間
board-related = 相關排行榜
board-past-winners = 歷屆冠軍
board-no-winners = 目前還沒有。
board-earlier-winners = 更早的冠軍
board-empty = 還沒有人上榜。
board-be-first = 來當第一個吧。

games-latest = 最新對局
games-about = 這個節點及其聯盟的排位賽，贏家列在前面。
games-none = 還沒有排位賽。
game-won = 勝
game-left = 離開
game-lost = 敗
game-not-counted = 不計入
game-title = 一場 { $game } 對局
game-won-by = { $names } 贏了一場 { $game }
game-players = { $count } 位玩家
game-limit = 同樣兩位玩家之間，每天計入的場數有上限。
game-replay = 觀看重播
game-download = 下載紀錄
game-check = 自己驗證
game-check-text = 每一步都有簽章，這個指令不需要網路就能驗證整份紀錄：
game-witness = 見證方

player-key = 金鑰：
player-rated = { $game } 排位
player-figures = 等級分代表實力，從 1000 起算；問號表示場數還不多。名次依等級分排列。積分獎勵多玩：贏一場加 25，輸一場扣 10。勝場和場數只計排位賽。
player-bests = 單人最佳成績
player-bests-about = 這位玩家在各排行榜的最佳成績，以及在所有人中的名次。
player-board = { $mode }（{ CLAUSE($difficulty) }）
player-best-points = { $score } 分
player-best-time = { $score } 分鐘
player-best-stage = 第 { $score } 關
player-dailies = 每日一題
player-dailies-about = 已解出 { $count } 題。「得分」是答案拿到的分數，「連續」是到當天為止連續解出的天數。
player-games = 排位賽
player-range = 最低 { $low }，最高 { $high }
player-chart = 等級分走勢：{ player-range }

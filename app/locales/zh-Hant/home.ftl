### 首頁，以及從首頁前往牌桌的各種方式。

home-join = 加入
home-invite = 邀請連結或房號
home-host = 開一桌
home-host-hint = 用連結邀請
home-rooms = 公開牌桌
home-rooms-hint = 加入或觀戰
home-friends = 和朋友一起玩
home-settings = 設定
home-boards = 排行榜
home-profile = 個人檔案
home-title = Wildsum
home-play-now = 馬上玩
home-options = 選項
home-quick-play = 快速配對
home-banner = { $name }。{ $pitch }
home-options-of = { $game } 選項
home-quick-play-of = 快速配對 { $game }

draft-level-easy = 簡單
draft-level-normal = 普通
draft-level-hard = 困難
draft-seats = 座位
draft-bots = 電腦
draft-turn = 回合限時
draft-rated = 排位
draft-rated-hint = 計入排行榜。不能加電腦，中途離開算輸。
draft-public = 公開
draft-public-hint = 任何人都能在公開牌桌中找到
draft-grace = 玩家斷線時要等多久
draft-keep = 玩家暫離時座位保留多久
draft-table = 牌桌
draft-opponents = 對手
draft-password = 密碼
draft-password-hint = 密碼（可不設）
draft-rules = 規則
draft-play-bots = 和電腦對戰
draft-start = 開始遊戲
draft-host = 開一桌
draft-open = 開桌
draft-no-timer = 不限
draft-seconds = { $seconds }秒
draft-minutes = { $minutes }分鐘
draft-against-bots = { $count } 個{ CLAUSE($level) }電腦 · { $rules }

rooms-title = 公開牌桌
rooms-looking = 正在尋找牌桌…
rooms-nearby-only = 目前只列出同一個網路上的牌桌。到「設定」新增節點就能看到更多。
rooms-none = 目前沒有公開牌桌
rooms-none-hint = 一有人開公開牌桌，就會出現在這裡。
rooms-host = 開一桌
rooms-join = 加入
rooms-join-next = 排隊等候
rooms-watch = 觀戰
rooms-playing = 遊戲中
rooms-rated = 排位
rooms-password = 密碼
rooms-nearby = 同一個網路
rooms-newer = { $game } · 需要較新版的 Wildsum
rooms-quick = { $game } 快速場
rooms-seats = { $taken }/{ $count } 人
rooms-enter =
    { $join ->
        [yes] 加入 { $host } 的牌桌
       *[no] 到 { $host } 的牌桌觀戰
    }

recent-title = 最近的房間
recent-with =
    { $others ->
        [0] { $name }
       *[other] { $name } +{ $others }
    }
recent-detail = { $game } · { $when }
recent-forget = 從清單移除房間 { $code }

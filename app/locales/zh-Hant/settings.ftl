### 設定畫面。

settings-title = 設定

settings-language = 語言
settings-language-system = 系統

settings-name = 暱稱
settings-your-name = 你的暱稱
settings-suggest-name = 幫我取名
settings-bad-name = 這個暱稱不能用：{ CLAUSE($cause) }。你仍然是 { $kept }。

settings-look = 外觀
settings-theme = 主題
settings-theme-system = 系統
settings-theme-light = 淺色
settings-theme-dark = 深色
settings-text-size = 文字大小
settings-percent = { $percent }%
settings-reduce-motion = 減少動態效果
settings-reduce-motion-hint = 牌會直接到位，畫面不會晃動或有東西落下
settings-read-aloud = 語音朗讀
settings-read-aloud-hint = 唸出每個回合、每一步和目前選取的控制項

settings-sound = 音效
settings-mute = 靜音
settings-volume = 音量
settings-volume-at = 音量 { $percent }%

settings-bots = 電腦
settings-pace = 電腦思考和自動行動的等待時間
settings-pace-relaxed = 悠閒
settings-pace-normal = 正常
settings-pace-quick = 快速
settings-pace-instant = 立即

settings-nodes = 節點
settings-nodes-about = 節點負責列出牌桌、連接玩家和保存排行榜。新增公開節點，就能和其他網路上的朋友一起玩。會使用第一個有回應的節點。
settings-node-address = 節點位址
settings-add-node = 新增
settings-remove-node = 移除 { $node }

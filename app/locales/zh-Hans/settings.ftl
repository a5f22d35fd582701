### 设置界面。

settings-title = 设置

settings-language = 语言
settings-language-system = 系统

settings-name = 昵称
settings-your-name = 你的昵称
settings-suggest-name = 随机昵称
settings-bad-name = 这个昵称不能用：{ CLAUSE($cause) }。你仍然是 { $kept }。

settings-look = 外观
settings-theme = 主题
settings-theme-system = 系统
settings-theme-light = 浅色
settings-theme-dark = 深色
settings-text-size = 字体大小
settings-percent = { $percent }%
settings-reduce-motion = 减弱动态效果
settings-reduce-motion-hint = 牌直接到位，没有抖动和飘落效果
settings-read-aloud = 语音播报
settings-read-aloud-hint = 读出每个回合、每一步和当前选中的控件

settings-sound = 声音
settings-mute = 静音
settings-volume = 音量
settings-volume-at = 音量 { $percent }%

settings-bots = 电脑
settings-pace = 电脑思考和自动操作的等待时间
settings-pace-relaxed = 悠闲
settings-pace-normal = 正常
settings-pace-quick = 快速
settings-pace-instant = 立即

settings-nodes = 节点
settings-nodes-about = 节点负责列出牌桌、连接玩家和保存排行榜。添加公共节点，就能和其他网络中的好友一起玩。会使用第一个有响应的节点。
settings-node-address = 节点地址
settings-add-node = 添加
settings-remove-node = 移除 { $node }

### 首页，以及从首页进入牌桌的各种方式。

home-join = 加入
home-invite = 邀请链接或房间号
home-host = 创建牌桌
home-host-hint = 发链接邀请
home-rooms = 公开牌桌
home-rooms-hint = 加入或观战
home-friends = 和好友一起玩
home-settings = 设置
home-boards = 排行榜
home-profile = 个人资料
home-title = Wildsum
home-play-now = 马上玩
home-options = 选项
home-quick-play = 快速匹配
home-banner = { $name }。{ $pitch }
home-options-of = { $game } 选项
home-quick-play-of = 快速匹配 { $game }

draft-level-easy = 简单
draft-level-normal = 普通
draft-level-hard = 困难
draft-seats = 座位
draft-bots = 电脑
draft-turn = 回合限时
draft-rated = 排位
draft-rated-hint = 计入排行榜。不能加电脑，中途退出算输。
draft-public = 公开
draft-public-hint = 任何人都能在公开牌桌中找到
draft-grace = 玩家掉线后等待多久
draft-keep = 玩家暂离时座位保留多久
draft-table = 牌桌
draft-opponents = 对手
draft-password = 密码
draft-password-hint = 密码（可不设）
draft-rules = 规则
draft-play-bots = 人机对战
draft-start = 开始游戏
draft-host = 创建牌桌
draft-open = 开桌
draft-no-timer = 不限
draft-seconds = { $seconds }秒
draft-minutes = { $minutes }分钟
draft-against-bots = { $count } 个{ CLAUSE($level) }电脑 · { $rules }

rooms-title = 公开牌桌
rooms-looking = 正在查找牌桌…
rooms-nearby-only = 目前只显示同一网络中的牌桌。在“设置”中添加节点可以看到更多。
rooms-none = 暂无公开牌桌
rooms-none-hint = 一有人创建公开牌桌，就会显示在这里。
rooms-host = 创建牌桌
rooms-join = 加入
rooms-join-next = 排队等候
rooms-watch = 观战
rooms-playing = 游戏中
rooms-rated = 排位
rooms-password = 密码
rooms-nearby = 同一网络
rooms-newer = { $game } · 需要更新 Wildsum
rooms-quick = { $game } 快速场
rooms-seats = { $taken }/{ $count } 人
rooms-enter =
    { $join ->
        [yes] 加入 { $host } 的牌桌
       *[no] 到 { $host } 的牌桌观战
    }

recent-title = 最近的房间
recent-with =
    { $others ->
        [0] { $name }
       *[other] { $name } +{ $others }
    }
recent-detail = { $game } · { $when }
recent-forget = 从列表移除房间 { $code }

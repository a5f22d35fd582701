### 节点的公开页面。

game-name =
    { $id ->
        [uno] Uno
       *[other] { $id }
    }
mode-classic = 经典
mode-level = 计时
mode-challenge = 挑战
difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难

list-more = { $most }、{ $next }
list-end = { $most } 和 { $last }
date-day = { $year }年{ $month }月{ $day }日
date-month = { $year }年{ $month }月
date-week = { $day }当周

tab-daily = 每日
tab-games = 对局
play = 开玩
nav-boards = 排行榜
nav-pages = 页面
previous = ← 上一页
next = 下一页 →
contact = 联系方式：
times-in-utc = 时间均为 UTC。
this-node = 本节点
operator = 管理员
not-found = 未找到
not-found-text = 本节点上没有这个页面、玩家或对局。
cannot-show = 无法显示此页面
partial = 这些排行榜不完整。
partial-text = 有 { $count } 条成绩未列入，要等节点更新后才能验证。

rank = 名次
player = 玩家
players = 玩家
rating = 等级分
provisional = 暂定
points = 积分
wins = 胜场
games = 场次
game = 对局
score = 得分
time = 用时
stage = 关卡
streak = 连续
date = 日期
day = 日期
when = 时间
winner = 胜者
against = 对手
result = 结果
board = 榜单
best = 最佳

board-title = { $game } 排行榜
board-about = 等级分代表实力，积分奖励多玩。问号表示暂定。
board-about-period = 大家都从零开始，按这段时间获得的积分排名。
board-by-rating = 按等级分
board-by-points = 按积分
board-solo = 单人{ $mode }
board-about-classic = 每名玩家打完一副牌的最高分。
board-about-level = 每名玩家解完十题的最短用时，含罚时。
board-about-challenge = 每名玩家在时限内闯到的最远关卡。
board-daily = { $day }的每日一题
board-about-daily = 大家解同一题，先比得分，再比连续天数，不比速度。
board-dated = { $dates }。
board-week = 周榜
board-month = 月榜
board-all-time = 总榜
board-periods = 时间段
board-related = 相关排行榜
board-past-winners = 往期冠军
board-no-winners = 暂时还没有。
board-earlier-winners = 更早的冠军
board-empty = 还没有人上榜。
board-be-first = 来当第一个吧。

games-latest = 最新对局
games-about = 本节点及其联盟的排位赛，胜者排在前面。
games-none = 还没有排位赛。
game-won = 胜
game-left = 退出
game-lost = 负
game-not-counted = 不计入
game-title = 一场 { $game } 对局
game-won-by = { $names } 赢了一场 { $game }
game-players = { $count } 名玩家
game-limit = 同样两名玩家之间，每天计入的场数有上限。
game-replay = 观看回放
game-download = 下载记录
game-check = 自己验证
game-check-text = 每一步都有签名，这条命令无需联网就能验证整份记录：
game-witness = 见证方

player-key = 密钥：
player-rated = { $game } 排位
player-figures = 等级分代表实力，从 1000 起算；问号表示场次还不多。名次按等级分排列。积分奖励多玩：赢一场加 25，输一场扣 10。胜场和场次只统计排位赛。
player-bests = 单人最佳成绩
player-bests-about = 这名玩家在各排行榜的最佳成绩，以及在所有人中的名次。
player-board = { $mode }（{ CLAUSE($difficulty) }）
player-best-points = { $score } 分
player-best-time = { $score } 分钟
player-best-stage = 第 { $score } 关
player-dailies = 每日一题
player-dailies-about = 已解出 { $count } 题。“得分”是答案拿到的分数，“连续”是截至当天连续解出的天数。
player-games = 排位赛
player-range = 最低 { $low }，最高 { $high }
player-chart = 等级分走势：{ player-range }

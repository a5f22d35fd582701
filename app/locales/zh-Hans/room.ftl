### 房间：谁在里面，以及大家如何互动。

looks-title = 昵称和头像
looks-face = 头像
looks-colours = 颜色
looks-done = 完成
looks-initial = 首字
looks-cat = 猫
looks-dog = 狗
looks-fox = 狐狸
looks-bear = 熊
looks-rabbit = 兔子
looks-owl = 猫头鹰
looks-frog = 青蛙
looks-pig = 猪
looks-mouse = 老鼠
looks-chick = 小鸡
looks-fish = 鱼
looks-ghost = 幽灵
looks-colour =
    { $colour ->
        [0] 紫色
        [1] 粉色
        [2] 青色
        [3] 锈红
        [4] 靛蓝
        [5] 橄榄绿
        [6] 梅紫
       *[7] 蓝灰
    }

room-missed = 你不在的时候，那场游戏已结束。
room-new-host =
    { $you ->
        [yes] 你已成为房主。
       *[no] { $name } 已成为房主。
    }

game-pause = 暂停
game-resume = 继续游戏
game-react = 表情
result-change = 换游戏
result-lobby = 大厅

evening-title = { $games } 场后的排名
evening-games = 场次
evening-wins = 胜场
evening-points = 得分
evening-line = { $rank }. { $name }：{ $games } 场，{ $wins } 胜，{ $points } 分

place-next-game = 下一场有你
place-queued = 你在等位队列中排第 { $place } 位
place-sitting-out = 你这场休息
wish-play = 入座
wish-sit-out = 休息一场
wish-watch = 只观战
onlookers-queue = 等位中：{ $count }
onlookers-place = 第 { $place } 位
onlookers-watching = 观战中：{ $count }
onlookers-removed = 已移出
onlookers-readmit = 允许回来
onlookers-readmit-name = 允许 { $name } 回来

hosting-manage = 管理 { $name }
hosting-hand-over = 设为房主
hosting-mute = 禁言
hosting-unmute = 解除禁言
hosting-remove-from-room = 移出房间
hosting-remove-question = 要移出 { $name } 吗？
hosting-remove = 移出
hosting-remove-price =
    { $undoable ->
        [yes] 在你从玩家列表允许对方回来之前，对方不能在这里游戏、观战或聊天。
       *[no] 对方将无法再回到这个房间。
    }
hosting-playing = 游戏结束后才能移出玩家。

reaction-clap = 打得好
reaction-laugh = 哈哈
reaction-wow = 哇
reaction-ouch = 哎呀
reaction-think = 嗯…
reaction-love = 爱了

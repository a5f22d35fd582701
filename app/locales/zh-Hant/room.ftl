### 房間：誰在裡面，以及大家如何互動。

looks-title = 暱稱與頭像
looks-face = 頭像
looks-colours = 顏色
looks-done = 完成
looks-initial = 首字
looks-cat = 貓
looks-dog = 狗
looks-fox = 狐狸
looks-bear = 熊
looks-rabbit = 兔子
looks-owl = 貓頭鷹
looks-frog = 青蛙
looks-pig = 豬
looks-mouse = 老鼠
looks-chick = 小雞
looks-fish = 魚
looks-ghost = 幽靈
looks-colour =
    { $colour ->
        [0] 紫色
        [1] 粉紅
        [2] 藍綠
        [3] 鏽紅
        [4] 靛藍
        [5] 橄欖綠
        [6] 梅紫
       *[7] 藍灰
    }

room-missed = 你不在的時候，那場遊戲結束了。
room-new-host =
    { $you ->
        [yes] 你現在是房主了。
       *[no] { $name } 現在是房主了。
    }

game-pause = 暫停
game-resume = 繼續遊戲
game-react = 表情
result-change = 換遊戲
result-lobby = 大廳

evening-title = { $games } 場後的排名
evening-games = 場數
evening-wins = 勝場
evening-points = 得分
evening-line = { $rank }. { $name }：{ $games } 場，{ $wins } 勝，{ $points } 分

place-next-game = 下一場有你
place-queued = 你在等位隊伍中排第 { $place } 位
place-sitting-out = 你這場休息
wish-play = 入座
wish-sit-out = 休息一場
wish-watch = 只觀戰
onlookers-queue = 等位中：{ $count }
onlookers-place = 第 { $place } 位
onlookers-watching = 觀戰中：{ $count }
onlookers-removed = 已移出
onlookers-readmit = 允許回來
onlookers-readmit-name = 允許 { $name } 回來

hosting-manage = 管理 { $name }
hosting-hand-over = 設為房主
hosting-mute = 禁言
hosting-unmute = 解除禁言
hosting-remove-from-room = 移出房間
hosting-remove-question = 要移出 { $name } 嗎？
hosting-remove = 移出
hosting-remove-price =
    { $undoable ->
        [yes] 在你從玩家名單允許對方回來之前，對方不能在這裡遊玩、觀戰或聊天。
       *[no] 對方將無法再回到這個房間。
    }
hosting-playing = 遊戲結束後才能移出玩家。

reaction-clap = 打得好
reaction-laugh = 哈哈
reaction-wow = 哇
reaction-ouch = 哎呀
reaction-think = 嗯…
reaction-love = 超愛

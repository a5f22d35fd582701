### 玩家之间的直连。

direct-ask = 直连
direct-ask-hint = 和同样开启的人连接更快，但房间里的人都能看到你的 IP 地址，而这个房间曾对陌生人开放。
direct-setting = 在私人房间使用直连
direct-setting-hint = 速度更快，节点故障也能接着玩。房间里的其他人能看到你的 IP 地址。
direct-node-down = 连不上节点，其他人无法加入。这里的人都已直连，可以接着玩。
direct-node-down-page = 连不上节点，但这里的人都已直连，可以接着玩。请不要关闭本页面：没有节点，谁都无法加入或回来。
direct-playing-on = 节点掉线了，游戏照常进行。

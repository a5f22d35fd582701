### 玩家之間的直接連線。

direct-ask = 直接連線
direct-ask-hint = 和同樣開啟的人連線會更快，但房間裡的人都看得到你的 IP 位址，而這個房間曾對陌生人開放。
direct-setting = 在私人房間直接連線
direct-setting-hint = 速度更快，節點故障也能繼續玩。房間裡的其他人看得到你的 IP 位址。
direct-node-down = 連不上節點，所以其他人無法加入。這裡的人都已直接連線，可以繼續玩。
direct-node-down-page = 連不上節點，但這裡的人都已直接連線，可以繼續玩。請別關閉這個頁面：沒有節點，誰都無法加入或回來。
direct-playing-on = 節點斷線了，遊戲照常進行。

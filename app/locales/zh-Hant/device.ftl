### 遊戲外圍的視窗或瀏覽器。

device-title = Wildsum
device-title-with-news = ● { $news } – Wildsum
device-share-link = 分享連結

attention-turn = 輪到你了
attention-starting = 遊戲要開始了
attention-sat-down = { $name } 入座了
attention-notify = 通知
attention-notify-hint = 切到其他分頁或 App 時，輪到你或有朋友入座就通知你
attention-notify-refused = 這個瀏覽器封鎖了 Wildsum 的通知，請到網站設定中允許。

install-title = 之前用 Safari 玩過嗎？
install-how = iPhone 會把這個 App 和 Safari 分開，所以你在這裡是新玩家。想把暱稱、連續天數和等級分帶過來，請在 Safari 開啟個人檔案，選「{ transfer-offer }」並複製，再到這裡的個人檔案選「{ transfer-paste }」。
install-open-profile = 開啟個人檔案
install-dismiss = 我是新玩家

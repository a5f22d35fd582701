### 游戏所在的窗口或浏览器。

device-title = Wildsum
device-title-with-news = ● { $news } – Wildsum
device-share-link = 分享链接

attention-turn = 轮到你了
attention-starting = 游戏即将开始
attention-sat-down = { $name } 入座了
attention-notify = 通知
attention-notify-hint = 切到其他标签页或应用时，轮到你或有朋友入座就通知你
attention-notify-refused = 浏览器屏蔽了 Wildsum 的通知，请在网站设置中允许。

install-title = 之前用 Safari 玩过吗？
install-how = iPhone 会把这个应用和 Safari 分开，所以你在这里是新玩家。想把昵称、连续天数和等级分带过来，请在 Safari 中打开个人资料，选择“{ transfer-offer }”并复制，再到这里的个人资料中选择“{ transfer-paste }”。
install-open-profile = 打开个人资料
install-dismiss = 我是新玩家

### 同一名玩家使用多台设备。

transfer-offer = 生成链接
transfer-paste = 粘贴链接
transfer-paste-about = 在另一台设备上打开个人资料，点“生成链接”。
transfer-link = 链接
transfer-open-link = 打开链接
transfer-merge = 合并
transfer-merge-earlier = 合并之前的进度
transfer-merged = 另一台设备的进度已合并到本设备。
format-altered = 内容已损坏：导出后被修改过。
error-too-much-progress = 无法导入：个人资料会变得太大而无法导出。

offer-title = 在其他设备上玩
offer-making = 正在生成链接…
offer-qr = 链接的二维码
offer-copy = 复制链接
offer-how = 用另一台设备扫码，或在那里打开链接。只能用一次，{ $minutes } 分钟内有效。
offer-private = 打开链接的人就能用你的身份玩，请不要发给别人。
offer-this-device = 这个链接只能在本设备上使用。
offer-this-network = 这个链接只能在同一网络中使用。
offer-taken = 链接已被打开。想把那台设备的进度也带过来，请在那里生成链接。
offer-expired = 链接已过期。
offer-again = 重新生成链接

arrival-title = 迁入个人资料
arrival-fetching = 正在获取个人资料…
arrival-question = 要在本设备上用 { $other } 的身份玩吗？请确认链接是你自己的再同意。{ $name }（{ games-count }）会保留，随时可以在个人资料中切换回去。
arrival-accept = 对，是我
arrival-done = 完成
arrival-guest = Wildsum 已在另一个标签页或窗口中打开，个人资料在那里。链接还没用掉：请复制它，再到那边的个人资料中点“粘贴链接”。
move-not-a-link = 这不是个人资料的链接。
move-cut-short = 链接不完整。请复制整个链接，或扫描二维码。
move-used = 这个链接已经用过了，每个链接只能用一次。请在另一台设备上重新生成。
move-expired = 这个链接已过期，或者输错了。请在另一台设备上重新生成。
move-unreadable = 收到的个人资料已损坏，或来自更新版本的 Wildsum。请在另一台设备上重新生成链接。
move-old-node = 节点 { $url } 更新后才能迁移个人资料。请改用文件导出再导入。
move-too-large = 你的个人资料太大，无法用链接迁移。请改用文件导出再导入。

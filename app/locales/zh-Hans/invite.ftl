### 邀请对哪些人有效。

invite-copy-for-app = 复制给桌面版使用
invite-copied = 邀请已复制。
invite-for-app = 请粘贴到 Wildsum 桌面版：{ $link }
invite-client-building = 正在构建网页版，首次需要几分钟。完成后，手机用的链接和二维码会显示在这里。
invite-client-failed = 网页版构建失败，所以没有手机用的链接：{ $detail }
invite-client-missing =
    { $own_node ->
        [yes] 这份 Wildsum 不含网页版，所以没有手机用的链接。请用“cargo play”启动，或运行一次“wildsum-cli build-client”。
       *[no] 这张牌桌的节点不含网页版，所以没有手机用的链接。
    }
invite-client-unknown = 节点没有响应，暂时没有手机用的链接。

internet-switch = 对互联网开放
internet-hint = 让别处的好友通过你的路由器连进来。他们能看到你的 IP 地址。
internet-this-device = 这个邀请只能在本设备上使用。
internet-this-network = 这个邀请只能在同一网络中使用。
internet-asking = 正在请求路由器…
internet-elsewhere = 在外面
internet-home = 在家里
internet-open = 路由器已开放连接，直到房间关闭或你退出程序。任何找到你地址的人，都能把本应用当作节点使用，并看到上面的公开牌桌和排行榜。如果好友连不进来，请在防火墙中允许 Wildsum。
internet-otherwise = 可以改由好友创建牌桌，或在“设置”中添加公共节点。
internet-loopback = 未开放：Wildsum 启动时设为只接受本机连接。
internet-no-router = 未开放：没有路由器响应，可能是它的设置里关闭了 UPnP。{ internet-otherwise }
internet-carrier-nat = 未开放：你的运营商让多个用户共用一个地址（运营商级 NAT）。{ internet-otherwise }
internet-double-nat = 未开放：路由器使用内网地址 { $address }，说明它接在另一台路由器后面（双重 NAT）。{ internet-otherwise }
internet-no-address = 未开放：路由器没有提供公网地址，说明它没有联网，或接在另一台路由器后面。{ internet-otherwise }
internet-refused = 未开放：路由器拒绝了请求。可能需要在它的设置中允许本设备使用 UPnP。{ internet-otherwise }
internet-silent = 未开放：路由器没有给出可用的响应。{ internet-otherwise }

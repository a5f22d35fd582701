### 各种错误的说明，均为完整句子。

error-unforeseen = 出错了：{ $detail }。

text-empty = 内容为空。
text-too-long = 长度超过 { $most } 个字符。
text-control = 内容含有控制字符。

terms-version = 这场对局使用第 { $version } 版规则，本程序不支持。
terms-not-in-version = 第 { $version } 版规则没有这些选项。
terms-turn-timer = 回合限时必须在 { $least } 到 { $most } 秒之间。
terms-grace = 掉线等待时间必须在 1 到 300 秒之间。
terms-no-person = 牌桌上至少要有一名真人玩家。
terms-same-key = 同一个密钥不能在一张牌桌占两个位置。
terms-rated-seats = 排位赛需要至少两名真人玩家，且不能有电脑。
terms-rated-timer = 排位赛必须设置回合限时。
terms-rated-options = 多局制和自定义规则都不能计入排位。
terms-unsigned = 牌桌名单上有人没有为这场对局签名。

record-not-a-record = 这不是 Wildsum 的对局记录。
record-offline = 这是离线对局的记录，没有人签过名。
record-version = 这份记录的格式为第 { $version } 版，本程序不支持。
record-too-large = 记录超过 { $mebibytes } MiB。
record-damaged = 记录不完整或已损坏。
record-genesis = 记录的初始数据被拒绝：{ CLAUSE($cause) }。
record-entry = 记录的第 { $height } 条被拒绝：{ CLAUSE($cause) }。
record-signature = { $seat } 号座位最后的签名与记录不符。
record-proof = 记录中有一项证明不成立。
record-unfinished = 记录在分出胜负前就中断了。

entry-other-head = 它接在另一条记录之后。
entry-not-owed = 它来自不该发消息的座位。
entry-forged = 它的签名不符。
entry-too-large = 它太大了。
entry-incomplete = 这一轮缺少某个座位的消息。
entry-wrong-kind = 它不是这一轮需要的内容。
entry-not-held = 它翻开了该座位没有的牌。
entry-wrong-nonce = 它的随机数与之前承诺的不同。
entry-wrong-key = 它公开的密钥不对。
entry-bad-stops = 其余玩家的停止点对这次退出的认定不一致。
entry-bad-evidence = 它的证据不成立。
proof-wrong-length = 有一项证明的长度不对。
proof-not-a-point = 有一项证明含有不是曲线点的字节。
proof-zero-key = 有密钥或盲化因子为零。
proof-false = 有一项证明不成立。
proof-holds-one = 手牌中有一张声称没有的牌。
proof-cards-lost = 这些牌凑不成完整的一副。

closed-left = 你已离开牌桌。
closed-full = 房间已满。
closed-started = 游戏已经开始，不过你可以观战。
closed-needs-password = 这个房间需要密码。
closed-wrong-password = 房间密码不对。
closed-wrong-version = 这个房间使用第 { $version } 版协议，请更新应用。
unknown-game = 请更新应用：当前版本不支持游戏“{ $game }”。
unknown-rule = 请更新应用：当前版本不支持规则“{ $rule }”。
closed-kicked = 你已被房主移出房间。
closed-no-answer = 房间里没有人响应。
closed-idle = 房间长时间无人操作，已关闭。
closed-deserted = 所有人都已离开房间。
closed-other-witness = 这张牌桌的排位由另一个节点计算，不是邀请中的节点，你的成绩在那里无法计入。
closed-missed = 你不在的时候游戏已结束，大家都离开了。

refused-not-now = 现在不能这样操作。
refused-not-host = 只有房主能这样操作。
refused-full = 座位已满。
refused-too-few-seats = 已有 { $count } 个座位有人了。
refused-alone = 还需要一名玩家。
refused-not-ready = { $name } 还没准备。
refused-watching = 你正在观战。
refused-paused = 牌桌还没就绪，暂时不能操作。
refused-too-early = 等一下，对方还来得及喊。
refused-too-late = 慢了一步。
refused-too-fast = 你发言太快了，请稍等。
refused-muted = 你已被房主禁言。
refused-node-down = 连不上节点，游戏暂时无法开始。
refused-damaged = 游戏存档已损坏。
refused-version = 游戏存档的格式为第 { $version } 版，本程序不支持。
refused-other-identity = 这个游戏存档属于另一个身份。

address-scheme = 节点地址要以 http:// 或 https:// 开头。
address-shape = 节点地址的格式类似 https://play.example.org 或 http://192.168.1.5:2424。
address-port = 节点地址的端口必须是 1 到 65535 的数字。
bad-invite-unknown = 邀请是一个链接，或由六位字母和数字组成的房间号，例如 K7M2QX。
bad-invite-no-room = 这个链接没有指定房间：邀请以房间号结尾，例如 /#K7M2QX。
bad-invite-node = 这个邀请已损坏：{ CLAUSE($cause) }。

net-timeout = 连不上节点 { $url }：响应超时。
net-unknown-name = 连不上节点 { $url }：找不到这个域名。
net-not-listening = 连不上节点 { $url }：该地址没有服务在运行。
net-down-or-offline = 连不上节点 { $url }：节点已停止运行，或本设备没有联网。
net-redirects = 连不上节点 { $url }：它重定向到了别处，请确认是 http:// 还是 https://。
net-server-error = 连不上节点 { $url }：服务器显示节点已停止运行。
net-unreachable = 连不上节点 { $url }：{ $detail }。
net-not-a-node = { $url } 有响应，但它不是 Wildsum 节点。
net-app-is-older = 节点使用第 { $theirs } 版协议，本应用是第 { $ours } 版：应用需要更新。
net-node-is-older = 节点使用第 { $theirs } 版协议，本应用是第 { $ours } 版：节点需要更新。
net-node-full = 节点 { $url } 已满，请稍后再试，或换一个节点。
net-no-socket = 节点 { $url } 有响应，但游戏连接失败，可能是代理拦截了 WebSocket。
net-loopback-only = { $url } 不在本设备上，而 --listen 设为回环地址时，所有流量都只留在本机。
net-lost = 与节点的连接已断开。
net-not-connected = 尚未连接节点。
net-no-such-room = 找不到房间 { $code }：房间已关闭，或房间号输错了。
net-not-nearby = 当前网络中没有人在房间 { $code }：请使用完整的邀请链接，或指定节点。
net-listen = 无法在 { $ip } 上监听：{ $detail }。
net-unreadable = { $url } 的响应不像排名节点（HTTP 状态码 { $status }）。

node-too-many-rooms = 节点的房间数已满，请稍后再试，或换一个节点。
node-crowded = 这个房间的观战人数已满。
node-not-your-room = 只有房间里的玩家能修改它的列表信息。
node-too-fast = 从这里发往节点的请求太多，请稍后再试。
node-unexpected = 节点不接受这个请求。
node-closed-room = 节点管理员已关闭房间 { $code }。
node-banned-you = 你已被节点管理员封禁，不能在这里游戏或观战。
node-banned-you-for = 你已被节点管理员封禁，不能在这里游戏或观战。原因：“{ $reason }”
node-ask-operator =
    { $verdict }
    联系方式：{ $contact }
node-no-periods = 这个节点更新后才有周榜和月榜。
node-no-reports = 这个节点不受理举报：它运行在玩家的应用里，或者需要更新。
node-bad-request = 节点无法读取这个请求（{ $detail }）。
node-bad-signature = 节点不接受这个签名。
node-not-found = 节点上没有这项内容（{ $detail }）。
node-too-large = 数据太大，节点无法接收。
node-banned = 有玩家已被节点封禁（{ $detail }）。
node-invalid-record = 节点拒收这份记录（{ $detail }）。
node-not-ratable = 节点不把这场对局计入排位（{ $detail }）。
node-bad-ticket = 节点不接受这一局的凭证（{ $detail }）。
node-invalid-run = 节点拒收这一局的成绩（{ $detail }）。
node-wrong-answer = 节点判定答案错误（{ $detail }）。
node-wrong-date = 那一天的排行榜未开放。
node-already-answered = 你已经答过这道每日一题了。
node-rate-limited = 从这里发往节点的请求太多，请过一分钟再试。
node-unavailable = 节点暂时无法处理（{ $detail }）。
node-other = 节点拒绝了这个请求（{ $detail }）。

store-full = 存储空间不足。
store-blocked = 浏览器不允许本页面保存任何数据。
store-taken-over = 个人资料已在另一个标签页打开。
store-no-folder = 这个账户没有数据文件夹，请使用 --profile。
store-system = { $detail }。
format-not-ours =
    { $kind ->
        [export] 这不是 Wildsum 的导出文件。
        [identity] 这不是 Wildsum 的身份文件。
       *[profile] 这不是 Wildsum 的个人资料文件。
    }
format-cut-off = 内容为空或不完整。
format-newer = 它来自更新版本的 Wildsum（格式 { $version }）。
format-unknown = 它来自更新版本的 Wildsum（其中提到“{ $name }”）。
format-wrong-secret = 内容已损坏：私钥与密钥不匹配。
format-damaged = 内容已损坏：{ $detail }。
notice-guest = 你的个人资料已在别处打开，所以你在这里是游客。游客的进度不会保留。
notice-set-aside =
    { $what ->
        [identity] 无法读取你的身份（{ CLAUSE($cause) }），已为你新建一个。旧的保留在 { $kept_at }。
       *[profile] 无法读取你的个人资料（{ CLAUSE($cause) }），已为你新建一份。旧的保留在 { $kept_at }。
    }
notice-newer-profile = 你的个人资料由更新版本的 Wildsum 保存，将保持原样，在你更新前不会保存任何进度：{ CLAUSE($cause) }。
notice-newer-file =
    { $what ->
        [table] 更新版本的 Wildsum 保存了一张牌桌（格式 { $version }），在你更新前将保持原样。
        [run] 更新版本的 Wildsum 保存了一局单人游戏（格式 { $version }）。它将保持原样，在你更新前也不会保存其他单人游戏。
       *[result] 更新版本的 Wildsum 保存了一条成绩（格式 { $version }）。它将保持原样，等你更新后再提交。
    }
notice-not-saving = 你的进度目前无法保存：{ CLAUSE($cause) }。

error-import = 无法导入：{ CLAUSE($cause) }。
error-replay = 无法回放：{ CLAUSE($cause) }。
error-other-game = 无法回放：这是另一场对局的记录。
error-bad-node = “{ $text }”不是有效的节点：{ CLAUSE($cause) }。
error-guest = 个人资料已在别处打开，请先关闭另一个窗口。
error-at-table = 请先离开牌桌。
error-store = 无法保存：{ CLAUSE($cause) }。
error-no-node = 你还没有设置节点，也没在任何节点上玩过。
error-nodes-down =
    { $count ->
        [1] 你的节点没有响应。
       *[other] 你的 { $count } 个节点都没有响应。
    }
error-timed-out = 节点响应超时。
error-no-witness = 节点 { $url } 不提供排位赛。
error-old-node = 节点 { $url } 更新后才能把这场对局计入排位。休闲牌桌可以照常玩。
error-built-in-node = 内置节点无法启动：{ $detail }。
error-queued = 已保存，稍后会再提交，因为{ CLAUSE($cause) }。
error-ended = 那场对局已结束，房间里没有人了。
error-ended-won = 那场对局已结束，房间里没有人了。获胜的是 { $names }。
error-interrupted = 请求被中断了。
error-already-solved = 你已经解出{ $date }的每日一题，以第一个正确答案为准。

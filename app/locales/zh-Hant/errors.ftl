### 各種錯誤的說明，皆為完整句子。

error-unforeseen = 發生錯誤：{ $detail }。

text-empty = 內容是空的。
text-too-long = 長度超過 { $most } 個字元。
text-control = 內容含有控制字元。

terms-version = 這場對局使用第 { $version } 版規則，本程式不支援。
terms-not-in-version = 第 { $version } 版規則沒有這些選項。
terms-turn-timer = 回合限時必須介於 { $least } 到 { $most } 秒。
terms-grace = 斷線等待時間必須介於 1 到 300 秒。
terms-no-person = 牌桌上至少要有一位真人玩家。
terms-same-key = 同一把金鑰不能在一張牌桌佔兩個位子。
terms-rated-seats = 排位賽需要至少兩位真人玩家，而且不能有電腦。
terms-rated-timer = 排位賽必須設定回合限時。
terms-rated-options = 多局制和自訂規則都不能計入排位。
terms-unsigned = 牌桌名單上有人沒有簽署這場對局。

record-not-a-record = 這不是 Wildsum 的對局紀錄。
record-offline = 這是離線對局的紀錄，沒有人簽署過。
record-version = 這份紀錄的格式是第 { $version } 版，本程式不支援。
record-too-large = 紀錄超過 { $mebibytes } MiB。
record-damaged = 紀錄不完整或已損毀。
record-genesis = 紀錄的起始資料遭到拒絕：{ CLAUSE($cause) }。
record-entry = 紀錄的第 { $height } 筆遭到拒絕：{ CLAUSE($cause) }。
record-signature = { $seat } 號座位最後的簽章與紀錄不符。
record-proof = 紀錄中有一項證明不成立。
record-unfinished = 紀錄在分出勝負前就中斷了。

entry-other-head = 它接在另一筆紀錄之後。
entry-not-owed = 它來自不該傳訊息的座位。
entry-forged = 它的簽章不符。
entry-too-large = 它太大了。
entry-incomplete = 這一輪少了某個座位的訊息。
entry-wrong-kind = 它不是這一輪需要的內容。
entry-not-held = 它翻開了該座位沒有的牌。
entry-wrong-nonce = 它的隨機數與先前承諾的不同。
entry-wrong-key = 它公開的金鑰不對。
entry-bad-stops = 其餘玩家的停止點對這次退出的認定不一致。
entry-bad-evidence = 它的證據不成立。
proof-wrong-length = 有一項證明的長度不對。
proof-not-a-point = 有一項證明含有不是曲線點的位元組。
proof-zero-key = 有金鑰或盲化因子為零。
proof-false = 有一項證明不成立。
proof-holds-one = 手牌中有一張聲稱沒有的牌。
proof-cards-lost = 這些牌湊不成完整的一副。

closed-left = 你已離開牌桌。
closed-full = 房間已滿。
closed-started = 遊戲已經開始了，不過你可以觀戰。
closed-needs-password = 這個房間需要密碼。
closed-wrong-password = 房間密碼不對。
closed-wrong-version = 這個房間使用第 { $version } 版通訊協定，請更新 App。
unknown-game = 請更新 App：目前的版本不支援「{ $game }」這款遊戲。
unknown-rule = 請更新 App：目前的版本不支援「{ $rule }」這條規則。
closed-kicked = 房主已將你移出房間。
closed-no-answer = 房間裡沒有人回應。
closed-idle = 房間閒置太久，已經關閉。
closed-deserted = 大家都離開房間了。
closed-other-witness = 這張牌桌的排位由另一個節點計算，不是邀請中的節點，你的成績在那裡無法計入。
closed-missed = 你不在的時候遊戲結束了，大家也都離開了。

refused-not-now = 現在不能這麼做。
refused-not-host = 只有房主能這麼做。
refused-full = 座位都滿了。
refused-too-few-seats = 已經有 { $count } 個座位有人了。
refused-alone = 還需要一位玩家。
refused-not-ready = { $name } 還沒準備好。
refused-watching = 你正在觀戰。
refused-paused = 牌桌還沒就緒，暫時不能行動。
refused-too-early = 等一下，對方還來得及喊。
refused-too-late = 慢了一步。
refused-too-fast = 你的訊息傳得太快了，請稍等。
refused-muted = 房主已將你禁言。
refused-node-down = 連不上節點，遊戲還不能開始。
refused-damaged = 遊戲存檔已損毀。
refused-version = 遊戲存檔的格式是第 { $version } 版，本程式不支援。
refused-other-identity = 這個遊戲存檔屬於另一個身分。

address-scheme = 節點位址要以 http:// 或 https:// 開頭。
address-shape = 節點位址的格式像是 https://play.example.org 或 http://192.168.1.5:2424。
address-port = 節點位址的連接埠必須是 1 到 65535 的數字。
bad-invite-unknown = 邀請是一個連結，或是六碼英數字的房號，例如 K7M2QX。
bad-invite-no-room = 這個連結沒有指定房間：邀請的結尾是房號，例如 /#K7M2QX。
bad-invite-node = 這個邀請已損毀：{ CLAUSE($cause) }。

net-timeout = 連不上節點 { $url }：回應逾時。
net-unknown-name = 連不上節點 { $url }：找不到這個網域名稱。
net-not-listening = 連不上節點 { $url }：該位址沒有服務在執行。
net-down-or-offline = 連不上節點 { $url }：節點停擺了，或這台裝置沒有網路。
net-redirects = 連不上節點 { $url }：它會轉址到別處，請確認是 http:// 還是 https://。
net-server-error = 連不上節點 { $url }：伺服器表示節點已停擺。
net-unreachable = 連不上節點 { $url }：{ $detail }。
net-not-a-node = { $url } 有回應，但它不是 Wildsum 節點。
net-app-is-older = 節點使用第 { $theirs } 版通訊協定，這個 App 是第 { $ours } 版：App 需要更新。
net-node-is-older = 節點使用第 { $theirs } 版通訊協定，這個 App 是第 { $ours } 版：節點需要更新。
net-node-full = 節點 { $url } 已滿，請稍後再試，或改用其他節點。
net-no-socket = 節點 { $url } 有回應，但遊戲連線失敗，可能是代理伺服器擋住了 WebSocket。
net-loopback-only = { $url } 不在這台裝置上，而 --listen 設為回送位址時，所有流量都只留在本機。
net-lost = 與節點的連線中斷了。
net-not-connected = 尚未連上節點。
net-no-such-room = 找不到房間 { $code }：房間已關閉，或房號打錯了。
net-not-nearby = 這個網路上沒有人在房間 { $code }：請使用完整的邀請連結，或指定節點。
net-listen = 無法在 { $ip } 上監聽：{ $detail }。
net-unreadable = { $url } 的回應不像排名節點（HTTP 狀態碼 { $status }）。

node-too-many-rooms = 節點的房間數已滿，請稍後再試，或改用其他節點。
node-crowded = 這個房間的觀戰人數已滿。
node-not-your-room = 只有房間裡的玩家能修改它的列表資訊。
node-too-fast = 從這裡送往節點的請求太多了，請稍後再試。
node-unexpected = 節點不接受這個請求。
node-closed-room = 節點管理員已關閉房間 { $code }。
node-banned-you = 你已被節點管理員停權，不能在這裡遊玩或觀戰。
node-banned-you-for = 你已被節點管理員停權，不能在這裡遊玩或觀戰。原因：「{ $reason }」
node-ask-operator =
    { $verdict }
    聯絡方式：{ $contact }
node-no-periods = 這個節點更新後才會有週榜和月榜。
node-no-reports = 這個節點不受理檢舉：它在玩家的 App 裡執行，或是需要更新。
node-bad-request = 節點無法讀取這個請求（{ $detail }）。
node-bad-signature = 節點不接受這個簽章。
node-not-found = 節點上沒有這項資料（{ $detail }）。
node-too-large = 資料太大，節點無法接收。
node-banned = 有玩家已被節點停權（{ $detail }）。
node-invalid-record = 節點拒收這份紀錄（{ $detail }）。
node-not-ratable = 節點不將這場對局計入排位（{ $detail }）。
node-bad-ticket = 節點不接受這一局的憑證（{ $detail }）。
node-invalid-run = 節點拒收這一局的成績（{ $detail }）。
node-wrong-answer = 節點判定答案錯誤（{ $detail }）。
node-wrong-date = 那一天的排行榜沒有開放。
node-already-answered = 你已經答過這道每日一題了。
node-rate-limited = 從這裡送往節點的請求太多了，請過一分鐘再試。
node-unavailable = 節點目前無法處理（{ $detail }）。
node-other = 節點拒絕了這個請求（{ $detail }）。

store-full = 儲存空間不足。
store-blocked = 這個瀏覽器不讓網頁儲存任何資料。
store-taken-over = 個人檔案已在另一個分頁開啟。
store-no-folder = 這個帳號沒有存放資料的資料夾，請使用 --profile。
store-system = { $detail }。
format-not-ours =
    { $kind ->
        [export] 這不是 Wildsum 的匯出檔。
        [identity] 這不是 Wildsum 的身分檔。
       *[profile] 這不是 Wildsum 的個人檔案。
    }
format-cut-off = 內容是空的或不完整。
format-newer = 它來自較新版的 Wildsum（格式 { $version }）。
format-unknown = 它來自較新版的 Wildsum（其中提到「{ $name }」）。
format-wrong-secret = 內容已損毀：私鑰與金鑰不符。
format-damaged = 內容已損毀：{ $detail }。
notice-guest = 你的個人檔案已在別處開啟，所以你在這裡是訪客。訪客的進度不會保留。
notice-set-aside =
    { $what ->
        [identity] 無法讀取你的身分（{ CLAUSE($cause) }），所以幫你建立了新的。舊的保留在 { $kept_at }。
       *[profile] 無法讀取你的個人檔案（{ CLAUSE($cause) }），所以幫你建立了新的。舊的保留在 { $kept_at }。
    }
notice-newer-profile = 你的個人檔案是較新版的 Wildsum 儲存的，會維持原樣，在你更新前不會儲存任何進度：{ CLAUSE($cause) }。
notice-newer-file =
    { $what ->
        [table] 較新版的 Wildsum 存了一張牌桌（格式 { $version }），在你更新前會維持原樣。
        [run] 較新版的 Wildsum 存了一局單人遊戲（格式 { $version }）。它會維持原樣，在你更新前也不會儲存其他單人遊戲。
       *[result] 較新版的 Wildsum 存了一筆成績（格式 { $version }）。它會維持原樣，等你更新後再送出。
    }
notice-not-saving = 你的進度目前無法儲存：{ CLAUSE($cause) }。

error-import = 無法匯入：{ CLAUSE($cause) }。
error-replay = 無法重播：{ CLAUSE($cause) }。
error-other-game = 無法重播：這是另一場對局的紀錄。
error-bad-node = 「{ $text }」不是有效的節點：{ CLAUSE($cause) }。
error-guest = 個人檔案已在別處開啟，請先關閉另一個視窗。
error-at-table = 請先離開牌桌。
error-store = 無法儲存：{ CLAUSE($cause) }。
error-no-node = 你還沒設定節點，也沒在任何節點玩過。
error-nodes-down =
    { $count ->
        [1] 你的節點沒有回應。
       *[other] 你的 { $count } 個節點都沒有回應。
    }
error-timed-out = 節點回應逾時。
error-no-witness = 節點 { $url } 不提供排位賽。
error-old-node = 節點 { $url } 更新後才能將這場對局計入排位。休閒牌桌可以照常玩。
error-built-in-node = 內建節點無法啟動：{ $detail }。
error-queued = 已經儲存，稍後會再送出，因為{ CLAUSE($cause) }。
error-ended = 那場對局已經結束，房間裡沒有人了。
error-ended-won = 那場對局已經結束，房間裡沒有人了。贏家是 { $names }。
error-interrupted = 請求被中斷了。
error-already-solved = 你已經解出{ $date }的每日一題，以第一個正確答案為準。

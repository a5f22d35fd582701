### 邀請對哪些人有效。

invite-copy-for-app = 複製給桌面版使用
invite-copied = 已複製邀請。
invite-for-app = 請貼到 Wildsum 桌面版：{ $link }
invite-client-building = 正在建置網頁版，第一次需要幾分鐘。完成後，手機用的連結和 QR 碼會出現在這裡。
invite-client-failed = 網頁版建置失敗，所以沒有手機用的連結：{ $detail }
invite-client-missing =
    { $own_node ->
        [yes] 這份 Wildsum 不含網頁版，所以沒有手機用的連結。請用「cargo play」啟動，或執行一次「wildsum-cli build-client」。
       *[no] 這張牌桌的節點不含網頁版，所以沒有手機用的連結。
    }
invite-client-unknown = 節點沒有回應，暫時沒有手機用的連結。

internet-switch = 對網際網路開放
internet-hint = 讓別處的朋友經由你的路由器連進來。他們看得到你的 IP 位址。
internet-this-device = 這個邀請只能在這台裝置上使用。
internet-this-network = 這個邀請只能在同一個網路內使用。
internet-asking = 正在詢問路由器…
internet-elsewhere = 在外面
internet-home = 在家裡
internet-open = 路由器已經開放連線，直到房間關閉或你結束程式為止。任何找到你位址的人，都能把這個 App 當成節點使用，並看到上面的公開牌桌和排行榜。如果朋友連不進來，請在防火牆允許 Wildsum。
internet-otherwise = 可以改由朋友開桌，或到「設定」新增公開節點。
internet-loopback = 未開放：Wildsum 啟動時設為只接受本機連線。
internet-no-router = 未開放：沒有路由器回應，可能是它的設定關閉了 UPnP。{ internet-otherwise }
internet-carrier-nat = 未開放：你的網路業者讓多位用戶共用一個位址（電信級 NAT）。{ internet-otherwise }
internet-double-nat = 未開放：路由器使用私有位址 { $address }，表示它接在另一台路由器後面（雙重 NAT）。{ internet-otherwise }
internet-no-address = 未開放：路由器沒有提供公開位址，表示它沒連上網路，或接在另一台路由器後面。{ internet-otherwise }
internet-refused = 未開放：路由器拒絕了。可能要在它的設定中允許這台裝置使用 UPnP。{ internet-otherwise }
internet-silent = 未開放：路由器沒有給出可用的回應。{ internet-otherwise }

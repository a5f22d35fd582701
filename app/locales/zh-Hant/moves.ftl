### 同一位玩家使用多台裝置。

transfer-offer = 建立連結
transfer-paste = 貼上連結
transfer-paste-about = 在另一台裝置開啟個人檔案，按「建立連結」。
transfer-link = 連結
transfer-open-link = 開啟連結
transfer-merge = 合併
transfer-merge-earlier = 合併先前的進度
transfer-merged = 另一台裝置的進度已合併到這裡。
format-altered = 內容已損毀：匯出後被修改過。
error-too-much-progress = 無法匯入：個人檔案會變得太大而無法匯出。

offer-title = 在其他裝置上玩
offer-making = 正在建立連結…
offer-qr = 連結的 QR 碼
offer-copy = 複製連結
offer-how = 用另一台裝置掃描 QR 碼，或在那裡開啟連結。只能用一次，{ $minutes } 分鐘內有效。
offer-private = 開啟連結的人就能用你的身分玩，所以別傳給其他人。
offer-this-device = 這個連結只能在這台裝置上使用。
offer-this-network = 這個連結只能在同一個網路內使用。
offer-taken = 連結已被開啟。想把那台裝置的進度也帶過來，請在那裡建立連結。
offer-expired = 連結已過期。
offer-again = 建立新連結

arrival-title = 轉入個人檔案
arrival-fetching = 正在取得個人檔案…
arrival-question = 要在這台裝置上用 { $other } 的身分玩嗎？確定連結是你自己的再同意。{ $name }（{ games-count }）會保留下來，隨時可以從個人檔案切換回去。
arrival-accept = 對，就是我
arrival-done = 完成
arrival-guest = Wildsum 已在另一個分頁或視窗開啟，個人檔案在那裡。連結還沒用掉：請複製它，再到那邊的個人檔案按「貼上連結」。
move-not-a-link = 這不是個人檔案的連結。
move-cut-short = 連結不完整。請複製整個連結，或掃描 QR 碼。
move-used = 這個連結已經用過了，每個連結只能用一次。請在另一台裝置重新建立。
move-expired = 這個連結已過期，或是打錯了。請在另一台裝置重新建立。
move-unreadable = 收到的個人檔案已損毀，或來自較新版的 Wildsum。請在另一台裝置重新建立連結。
move-old-node = 節點 { $url } 更新後才能轉移個人檔案。請改用檔案匯出再匯入。
move-too-large = 你的個人檔案太大，無法用連結轉移。請改用檔案匯出再匯入。

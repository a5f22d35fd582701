### 經營節點的社團、每週與每月排行榜，以及給管理員的檢舉。

club-contact = 聯絡方式：{ $contact }

boards-all-time = 總榜
boards-week = 週榜
boards-month = 月榜
boards-week-of = { $first }至{ $last }
boards-points-won = { $when }獲得的積分
boards-best-runs = { $when }的最佳成績
boards-nobody-yet =
    { $weekly ->
        [yes] 本週還沒有人上榜，第一名等你來拿。
       *[no] 本月還沒有人上榜，第一名等你來拿。
    }
boards-past-winners = 歷屆冠軍

report-title = 檢舉
report-a-name = 檢舉暱稱
report-choose = 請選擇要檢舉的暱稱。
report-this-name = 檢舉這個暱稱
report-table-of = 檢舉 { $host } 的牌桌
report-more-about = { $name } 的更多資訊
report-the-name = 暱稱
report-the-table = 牌桌
report-name-about = 向這個節點的管理員檢舉暱稱「{ $name }」。
report-table-about = 向這個節點的管理員檢舉 { $host } 的牌桌。
report-who-sees = 只有管理員看得到是誰檢舉的。
report-reason = 有什麼問題？（選填）
report-send = 送出檢舉
report-sending = 傳送中…
report-sent = 謝謝，管理員已收到你的檢舉。
report-done = 完成

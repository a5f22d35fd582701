### 运营节点的俱乐部、周榜和月榜，以及给管理员的举报。

club-contact = 联系方式：{ $contact }

boards-all-time = 总榜
boards-week = 周榜
boards-month = 月榜
boards-week-of = { $first }至{ $last }
boards-points-won = { $when }获得的积分
boards-best-runs = { $when }的最佳成绩
boards-nobody-yet =
    { $weekly ->
        [yes] 本周还没有人上榜，第一名等你来拿。
       *[no] 本月还没有人上榜，第一名等你来拿。
    }
boards-past-winners = 往期冠军

report-title = 举报
report-a-name = 举报昵称
report-choose = 请选择要举报的昵称。
report-this-name = 举报这个昵称
report-table-of = 举报 { $host } 的牌桌
report-more-about = { $name } 的更多信息
report-the-name = 昵称
report-the-table = 牌桌
report-name-about = 向本节点的管理员举报昵称“{ $name }”。
report-table-about = 向本节点的管理员举报 { $host } 的牌桌。
report-who-sees = 只有管理员能看到举报人是谁。
report-reason = 有什么问题？（选填）
report-send = 提交举报
report-sending = 提交中…
report-sent = 谢谢，管理员已收到你的举报。
report-done = 完成

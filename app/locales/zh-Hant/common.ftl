### 多個畫面共用的文字。

list-empty = 沒有人
list-more = { $most }、{ $next }
list-end = { $most } 和 { $last }

date-day = { $year }年{ month-name }{ $day }日
date-day-of-month = { month-name }{ $day }日
date-month = { $year }年{ month-name }
month-name = { $month }月
time-with-tenths = { $clock }.{ $tenths }

back = 返回
close = 關閉
cancel = 取消
try-again = 再試一次
you = 你
link-copied = 已複製連結。
points = { $count } 分
games-count = { $count } 場
difficulty-easy = 簡單
difficulty-normal = 普通
difficulty-hard = 困難

number-card = 數字牌 { $value }
labelled-value = { $label }：{ $value }
stepper-more = 增加{ CLAUSE($label) }
stepper-fewer = 減少{ CLAUSE($label) }
seconds-left = 剩 { $seconds } 秒

chat-quote = { $name }：{ $words }
seated-elsewhere = 你已經坐在一張牌桌上了。請先離開，再到首頁按「加入」。
achievements-earned = 獲得成就：{ $titles }。

file-saved = 已儲存為 { $place }。
file-path = 檔案路徑
file-save = 儲存
file-open = 開啟
file-drop = 把檔案拖曳到這個視窗，或輸入路徑。
file-exists = 已經有同名的檔案，請換個名稱。
file-download = 下載
file-choose = 選擇檔案
file-refused = 瀏覽器不允許這項操作。

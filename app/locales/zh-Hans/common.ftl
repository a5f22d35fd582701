### 多个界面共用的文字。

list-empty = 没有人
list-more = { $most }、{ $next }
list-end = { $most } 和 { $last }

date-day = { $year }年{ month-name }{ $day }日
date-day-of-month = { month-name }{ $day }日
date-month = { $year }年{ month-name }
month-name = { $month }月
time-with-tenths = { $clock }.{ $tenths }

back = 返回
close = 关闭
cancel = 取消
try-again = 重试
you = 你
link-copied = 链接已复制。
points = { $count } 分
games-count = { $count } 场
difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难

number-card = 数字牌 { $value }
labelled-value = { $label }：{ $value }
stepper-more = 增加{ CLAUSE($label) }
stepper-fewer = 减少{ CLAUSE($label) }
seconds-left = 剩 { $seconds } 秒

chat-quote = { $name }：{ $words }
seated-elsewhere = 你已经在一张牌桌上了。请先离开，再到首页点“加入”。
achievements-earned = 达成成就：{ $titles }。

file-saved = 已保存为 { $place }。
file-path = 文件路径
file-save = 保存
file-open = 打开
file-drop = 把文件拖到这个窗口，或输入路径。
file-exists = 已有同名文件，请换个名称。
file-download = 下载
file-choose = 选择文件
file-refused = 浏览器不允许这项操作。

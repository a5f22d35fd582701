### 玩家自己的页面。

profile-title = 个人资料
profile-overview = 概览
profile-achievements = 成就
profile-achievements-short = 成就
profile-history = 战绩
profile-statistics = 统计
profile-guest = 游客，进度不会保留
profile-copy-key = 复制你的玩家密钥
profile-key-copied = 玩家密钥已复制。
profile-summary = { games-count } · { $earned } 项成就
profile-transfer = 迁移到其他设备
profile-reached = { $reached }/{ $goal }

calendar-earlier = 上个月
calendar-later = 下个月
calendar-title = { $month }每日一题
calendar-weekday =
    { $number ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
calendar-archive = 点一个日期，就能做当天的题。
calendar-open = { $day }：还没做
calendar-given-up = { $day }：已放弃
calendar-solved = { $day }：已解出，得 { points }

transfer-about = 这里没有账号：本设备上的一个密钥就代表你。用链接或文件可以把它连同进度带到其他设备。随时可以再迁一次，方向不限，两边玩过的内容会合并到一起。
transfer-export = 导出
transfer-export-title = 导出个人资料
transfer-export-about = 请勿泄露这个文件，拿到的人就能用你的身份玩。
transfer-import = 导入
transfer-import-title = 导入个人资料
transfer-import-about = 你自己的文件会和这里的进度合并。如果是别人的文件，你会变成那名玩家，之后可以切换回来。
transfer-switch = 切换回去
transfer-switch-to = 切换回 { $name }
transfer-replaced = { $name } · { games-count }
transfer-imported = 你现在是 { $name }。

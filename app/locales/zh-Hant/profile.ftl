### 玩家自己的頁面。

profile-title = 個人檔案
profile-overview = 總覽
profile-achievements = 成就
profile-achievements-short = 成就
profile-history = 戰績
profile-statistics = 統計
profile-guest = 訪客，進度不會保留
profile-copy-key = 複製你的玩家金鑰
profile-key-copied = 已複製玩家金鑰。
profile-summary = { games-count } · { $earned } 項成就
profile-transfer = 轉移到其他裝置
profile-reached = { $reached }/{ $goal }

calendar-earlier = 上個月
calendar-later = 下個月
calendar-title = { $month }每日一題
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
calendar-archive = 點一個日期，就能玩當天的題目。
calendar-open = { $day }：還沒玩
calendar-given-up = { $day }：已放棄
calendar-solved = { $day }：已解出，得 { points }

transfer-about = 這裡沒有帳號：這台裝置上的一把金鑰就代表你。用連結或檔案可以把它連同進度帶到其他裝置。隨時都能再轉一次，方向不限，兩邊玩過的內容會合併在一起。
transfer-export = 匯出
transfer-export-title = 匯出個人檔案
transfer-export-about = 請勿外流這個檔案，拿到的人就能用你的身分玩。
transfer-import = 匯入
transfer-import-title = 匯入個人檔案
transfer-import-about = 你自己的檔案會和這裡的進度合併。如果是別人的檔案，你會變成那位玩家，之後可以切換回來。
transfer-switch = 切換回去
transfer-switch-to = 切換回 { $name }
transfer-replaced = { $name } · { games-count }
transfer-imported = 你現在是 { $name }。

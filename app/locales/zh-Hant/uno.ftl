### Uno 的牌、選項、提示與規則。

uno-title = Uno
uno-pitch = 跟顏色或數字，搶先把牌出完。

uno-colour =
    { $colour ->
        [red] 紅色
        [yellow] 黃色
        [green] 綠色
       *[blue] 藍色
    }
uno-colour-label =
    { $colour ->
        [red] 紅
        [yellow] 黃
        [green] 綠
       *[blue] 藍
    }
uno-card = { uno-colour }{ $rank }
uno-skip = 禁止
uno-reverse = 迴轉
uno-draw-two = +2
uno-draw-four = +4
uno-wild = 萬用牌
uno-wild-four = 萬用+4
uno-unknown-card = 一張牌
uno-wild-as = { $card }（選{ $colour }）

uno-term-stacking = 疊加
uno-term-official = 官方規則
uno-term-no-stacking = 不可疊加
uno-term-no-challenge = 不可質疑
uno-term-both = 疊加和質疑
uno-term-drawing = 抽到能出為止
uno-term-seven-zero = 7-0
uno-term-jump-in = 搶牌
uno-term-multi-play = 連出
uno-term-match = 先到 { $goal } 分
uno-preset-stacking = 疊加
uno-preset-stacking-hint = 被 +2 或 +4 時也跟著出，把累積的張數傳給下家。
uno-preset-official = 官方
uno-preset-official-hint = 不可疊加。可以質疑 +4 是不是唬人。
uno-preset-party = 派對
uno-preset-party-hint = 疊加，再加上 7-0、搶牌和連出。
uno-preset-own = 自訂
uno-switch-stacking = 罰牌可疊加
uno-switch-challenge = 可質疑 +4
uno-switch-challenge-hint = 唬人的話，改由出牌的人抽
uno-seven-zero = 7-0
uno-seven-zero-hint = 出 7 和人換手牌，出 0 全部往下傳
uno-jump-in = 搶牌
uno-jump-in-hint = 有一模一樣的牌，沒輪到也能搶著出
uno-multi-play = 連出
uno-multi-play-hint = 同數字的牌可以一次出好幾張
uno-draw-until-playable = 抽到能出為止
uno-draw-until-playable-hint = 只要還有牌可抽，就不能過牌
uno-length = 賽制
uno-length-one-deal = 單局
uno-length-match = 多局
uno-target = 獲勝分數

uno-prompt-colour = 選一個顏色
uno-prompt-dealing = 洗牌發牌中…
uno-prompt-checking = 正在查驗 +4…
uno-prompt-first-colour = 選擇起始顏色
uno-prompt-drawing = 抽牌中…
uno-prompt-faces = { $name } 面臨 +{ $count }
uno-prompt-turn-of = 輪到 { $name }
uno-prompt-play-or-pass = 出這張，或過牌
uno-prompt-play-or-draw = 出這張，或再抽
uno-prompt-draw = 輪到你了：抽一張牌
uno-prompt-must-pass = 沒牌可出，只能過牌
uno-prompt-stack = 疊加，或抽 { $count } 張
uno-prompt-challenge = 質疑，或抽 { $count } 張
uno-prompt-must-draw = 你要抽 { $count } 張
uno-prompt-trade = 點一位玩家交換手牌
uno-prompt-exchanging = 正在交換手牌…
uno-prompt-jump = 你可以搶牌！
uno-prompt-several = 點牌來加選或取消
uno-several-on-top = { $card }放最上面
uno-hint = 提示：{ $advice }
uno-prompt-timed = { $prompt } · { $seconds } 秒
uno-prompt-call =
    { $you ->
        [yes] 快喊 UNO！
       *[no] { $name } 還沒喊 UNO
    }
uno-bluff-warning = 你手上有目前的顏色，這樣出是唬人

uno-turned = 第一張牌是{ $card }
uno-named =
    { $voice ->
        [you] 你選了{ $colour }
       *[other] { $name } 選了{ $colour }
        [present] { $name } 選{ $colour }
    }
uno-played =
    { $voice ->
        [you] 你出了{ $card }
       *[other] { $name } 出了{ $card }
        [present] { $name } 打出{ $card }
    }
uno-jumped =
    { $voice ->
        [you] 你搶出了{ $card }
       *[other] { $name } 搶出了{ $card }
        [present] { $name } 搶出{ $card }
    }
uno-traded =
    { $voice ->
        [you] 你和 { $partner } 換了手牌
        [partner] { $name } 和你換了手牌
       *[other] { $name } 和 { $partner } 換了手牌
        [present] { $name } 和 { $partner } 交換手牌
    }
uno-hands-passed =
    { $present ->
        [yes] 每個人把手牌傳給下家
       *[no] 手牌都傳給了下家
    }
uno-drew =
    { $voice ->
        [you] 你抽了 { game-cards }
       *[other] { $name } 抽了 { game-cards }
    }
uno-drew-and-passed =
    { $voice ->
        [you] 你抽了一張後過牌
       *[other] { $name } 抽了一張後過牌
    }
uno-passed =
    { $voice ->
        [you] 你過牌了
       *[other] { $name } 過牌了
        [present] { $name } 過牌
    }
uno-missed =
    { $voice ->
        [you] 你錯過了一回合
       *[other] { $name } 錯過了一回合
        [present] { $name } 暫離，錯過一回合
    }
uno-skipped =
    { $voice ->
        [you] 你被跳過了
       *[other] { $name } 被跳過了
        [present] { $name } 被跳過
    }
uno-called =
    { $voice ->
       *[other] UNO！
        [present] { $name } 喊 UNO！
    }
uno-caught =
    { $voice ->
        [you] 你抓到有人沒喊 UNO
        [shared] { game-you-and } 抓到有人沒喊 UNO
       *[other] { $names } 抓到有人沒喊 UNO
        [present] { $caught } 被 { $names } 抓到
    }
uno-bluffed =
    { $voice ->
        [you] 你唬人被識破了
       *[other] { $name } 唬人被識破了
        [present] { $challenger } 質疑 +4，果然是唬人
    }
uno-was-honest =
    { $voice ->
       *[other] 這張 +4 沒有唬人
        [present] { $challenger } 質疑 +4，但對方沒有唬人
    }
uno-reshuffled =
    { $present ->
        [yes] 棄牌洗成新的牌堆
       *[no] 棄牌已重洗
    }
uno-scored =
    { $voice ->
        [you] 你得了 { $points } 分
        [shared] { game-you-and } 得了 { $points } 分
       *[other] { $names } 得了 { $points } 分
        [present] { $names } 拿下這一局，得 { $points } 分
    }
uno-won-the-deal =
    { $voice ->
        [you] 你贏了這一局
        [shared] { game-you-and } 贏了這一局
       *[other] { $names } 贏了這一局
    }

uno-plays-and-calls = { $name } 打出{ $card }，並喊 UNO
uno-plays-and-trades = { $name } 打出{ $card }，和 { $partner } 換牌
uno-draws = { $name } 抽牌
uno-draws-count = { $name } 抽 { $count } 張
uno-challenges = { $name } 質疑 +4
uno-calls = { $name } 喊 UNO
uno-catches = { $name } 抓到有人沒喊 UNO
uno-stacked = 現在要罰抽 { game-cards }
uno-reversed = 出牌方向迴轉

uno-advise-play = 出{ $card }
uno-advise-trade = 出{ $card }，和 { $partner } 換牌
uno-advise-draw = 抽牌
uno-advise-pass = 過牌
uno-advise-challenge = 質疑 +4
uno-advise-colour = 選{ $colour }
uno-advise-call = 喊 UNO
uno-advise-catch = 抓沒喊 UNO 的人

uno-button-call = UNO
uno-button-called = UNO，出下一張牌時會喊
uno-button-challenge = 質疑
uno-button-pass = 過牌
uno-button-catch = 抓包！
uno-button-draw = 抽牌
uno-button-draw-count = 抽{ $count }張
uno-button-several = 連出
uno-button-play-count = 出{ $count }張
uno-trade-with = 和 { $name } 交換，{ game-cards }
uno-bubble-jump = 搶牌！
uno-bubble-trade = 換牌！
uno-shout = UNO!
uno-bubble-skipped = 被跳過
uno-bubble-pass = 過
uno-bubble-challenge = 質疑！
uno-bubble-caught = 被抓包！+{ $count }
uno-bubble-bluff = 唬人！+{ $count }
uno-seat-awaited = 沒有回應
uno-seat-away = 暫離 · { $count }
uno-seat-left = 離開 · { game-cards }
uno-seat-score = { $points } 分
uno-seat-points = { $holding } · { $score }
uno-deal-number = 第 { $deal } 局
uno-points-of-goal = { $score }/{ $goal } 分
uno-cards-left = 剩 { game-cards }

uno-pile = 牌堆，{ game-cards }
uno-top-card = 最上面的牌：{ $card }
uno-pending = 待罰抽 { game-cards }
uno-colour-in-play = 目前顏色：{ uno-colour }
uno-direction =
    { $clockwise ->
        [yes] 順時針出牌
       *[no] 逆時針出牌
    }
uno-picked-card = { $card }，已選取
uno-held-card =
    { $playable ->
        [yes] { $card }，可以出
       *[no] { $card }
    }

uno-error-no-match =
    { $wild ->
        [yes] { $card }不能出：請出{ uno-colour }的牌或萬用牌。
       *[no] { $card }不能出：請出{ uno-colour }的牌、任何顏色的{ $rank }或萬用牌。
    }
uno-error-seat-count = 玩 Uno 要 2 到 10 人，不能是 { $count } 人。
uno-error-challenge-with-stacking = 質疑 +4 和疊加不能同時開啟。
uno-error-no-seat = 這場遊戲沒有你的座位。
uno-error-dealing = 請等牌發完。
uno-error-deal-over = 這一局已經結束。
uno-error-window-open = 等一下，現在還可以喊 UNO 或抓人。
uno-error-name-colour-first = 請先替開局的萬用牌選顏色。
uno-error-not-held = 你沒有這張牌。
uno-error-only-drawn-card = 抽牌後只能出剛抽到的那張。
uno-error-no-stacking = 你必須抽 { $count } 張：目前的規則不能疊加。
uno-error-stack-on-two = 請疊上 +2 或 +4，不然就抽 { $count } 張。
uno-error-stack-on-four = +4 上只能疊 +4：疊一張，不然就抽 { $count } 張。
uno-error-colour-missing = 請替萬用牌選一個顏色。
uno-error-colour-unwanted = 只有萬用牌才能選顏色。
uno-error-already-drew = 你已經抽過了：出那張牌，或是過牌。
uno-error-nothing-to-draw = 沒有牌可以抽了：請出牌或過牌。
uno-error-draw-before-passing = 要先抽一張牌才能過牌。
uno-error-penalty-pending = 被罰時不能過牌：請抽 { $count } 張。
uno-error-keep-drawing = 要一直抽到出牌為止。
uno-error-challenge-off = 目前的規則不能質疑 +4。
uno-error-nothing-to-challenge = 沒有 +4 可以質疑。
uno-error-nothing-to-call = 出到剩一張牌時才喊 UNO。
uno-error-nobody-to-catch = 沒有人可以抓。
uno-error-repeated = 你已經做過了。
uno-error-trade-missing = 請選擇要和誰交換手牌。
uno-error-trade-unwanted = 只有在 7-0 規則下出 7，而且不是最後一張牌時，才能交換手牌。
uno-error-trade-with-self = 不能和自己交換手牌。
uno-error-no-such-seat = 這張牌桌沒有那個座位。
uno-error-one-at-a-time = 目前的規則一次只能出一張牌。
uno-error-mixed-numbers = 一起出的牌，數字必須相同。
uno-error-no-twin = 還沒輪到你，只有另一張{ $card }才能搶牌。
uno-error-jump-too-late = 還沒輪到你，也來不及搶牌了。
uno-error-nothing-to-jump-on = 還沒輪到你，而且第一張牌、萬用牌和罰牌都不能搶。
uno-error-jump-with-one = 搶牌只能出一張。

uno-rule-aim = 搶先把牌出完
uno-rule-aim-text = 輪到你時，出一張和棄牌堆最上面顏色、數字或符號相同的牌；也可以抽一張，再決定要出那張還是過牌。點一下牌，或把它拖出手牌，就能出牌。每個顏色都有自己的形狀。
uno-rule-call = 喊 UNO
uno-rule-call-text = 出倒數第二張牌之前，先按 UNO。忘了的話，遊戲最多會等三秒，你還來得及補按；但過了第一秒，其他玩家就能抓你。電腦會等兩秒半。
uno-rule-catch = 抓包！
uno-rule-catch-text = 有人只剩一張牌卻沒喊時，「抓包！」會在一秒後亮起。搶在對方喊之前按下，對方就要抽兩張。
uno-rule-timer = 回合限時
uno-rule-timer-text = 如果牌桌有限時，輪到的玩家周圍會有一圈倒數。時間到了，遊戲會替你抽牌並過牌。連續兩回合如此，之後就不再等你，直到你回來。
uno-rule-drawing = 抽到能出為止
uno-rule-drawing-text = 開啟這個選項就不能過牌：出剛抽到的牌，不然就再抽。
uno-rule-stacking = 疊加
uno-rule-stacking-text = +2 可以用任何 +2 或 +4 接，+4 只能用 +4 接。第一個不接的人要抽累積的所有張數。
uno-rule-challenge = 質疑
uno-rule-challenge-text = 被 +4 的人可以提出質疑。如果出牌的人當時有目前顏色的牌，罰牌就全由出牌的人抽；如果沒有，質疑的人除了罰牌還要多抽兩張。
uno-rule-seven-zero = 出 7 時，點一位玩家交換全部手牌。出 0 時，每個人順著出牌方向把手牌傳給下家。這兩種情況之後都不用喊 UNO；如果是你的最後一張牌，就直接獲勝。
uno-rule-jump-in = 如果你有和剛打出的牌一模一樣的牌，它會亮起來。搶在下一位玩家行動前點它，就從你這裡接著輪下去。第一張牌、萬用牌和罰牌不能搶。
uno-rule-multi-play = 按「連出」可以一次出好幾張同數字的牌。其中一張要能接上棄牌堆，最後選的那張會放在最上面。抽牌後不能連出。
uno-rule-points = 計分
uno-rule-points-text = 贏家的得分是其他人剩下手牌的總和：數字牌照面值算，禁止、迴轉和 +2 各 20 分，萬用牌 50 分。多局制先到 { $goal } 分的人獲勝。
uno-rule-keys = 鍵盤
uno-rule-keys-text = 左右方向鍵選牌，Enter 出牌。D 抽牌，P 過牌，U 喊 UNO，C 抓包或質疑，J 搶牌，S 連出，H 在和電腦對戰時看提示，R、Y、G、B 選紅、黃、綠、藍。T 開啟聊天。
uno-rule-skip = 下家暫停一回合。
uno-rule-reverse = 出牌方向反過來。只有兩人時等同禁止。
uno-rule-draw-two = 下家抽兩張，並暫停一回合。
uno-rule-wild = 可以接任何牌，並由你選顏色。
uno-rule-draw-four = 和萬用牌一樣，另外下家要抽四張，並暫停一回合。

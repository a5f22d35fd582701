### 24點訓練，以及解法背後的思路。

training-name = 訓練
training-title = 24點訓練
training-pitch = 適合你程度的題目
training-status = 你的等級分是 { $rating }
training-status-due = 有 { $count } 道錯題要複習
training-rule = 題目無限，也不計時。題目難度會貼近你的等級分：每解出一題就上升，看提示或放棄則會下降。錯題會在隔天再出現，一週後再出現一次；在計時、挑戰或競速中跳過的題目也一樣。單練一種思路不影響等級分。
training-how = 用上每張牌湊出 24。次數不限，看提示就算錯題。
training-returns = 這題你之前沒解出來，再試一次。
training-solved = 答對了！{ $plainest }
training-rating = 等級分
training-change = 上一題
training-in-a-row = 連續答對
training-idea = 思路：{ $idea }
training-will-return = 這題明天會再出現。
training-next = 下一題
training-practice = 練習：{ $idea }
training-progress = 你的進度
training-due = 待複習
training-no-chart = 從第二題開始，這裡會畫出你的等級分走勢。
training-chart = { $count } 題下來，你的訓練等級分從 { $first } 變為 { $last }。
training-ideas = 思路
training-missed =
    { $count ->
        [0] 還沒遇過
       *[other] { $count } 題錯 { $missed } 題
    }
training-practise = 練習
training-practise-idea = 練習「{ $idea }」
training-sent = 你沒解出的 { $count } 題，明天起會出現在訓練中。
pad-give-up = 放棄

idea-three-eights = 3 × 8
idea-three-eights-advice = 用幾張牌湊出 3，剩下的湊出 8。
idea-four-sixes = 4 × 6
idea-four-sixes-advice = 用幾張牌湊出 4，剩下的湊出 6。
idea-two-twelves = 2 × 12
idea-two-twelves-advice = 用幾張牌湊出 2，剩下的湊出 12。
idea-sum = 相加
idea-sum-advice = 先用加法或較小的乘積接近 24，再補上差額。
idea-difference = 先乘再減
idea-difference-advice = 先乘到比 24 大一點，再減掉多的部分。
idea-quotient = 相除
idea-quotient-advice = 先湊出 24 的倍數，例如 48 或 72，再除回來。
idea-fraction = 分數
idea-fraction-advice = 先加上或減去一個分數，再乘以或除以這個結果。
idea-none = 無解
idea-plainest = 最簡解：{ $equation } · 思路：{ $idea }
idea-row-solved = { $time } · { $equation }
idea-row-missed =
    { $skipped ->
        [yes] { $time } · 已跳過
       *[no] { $time } · 未解出
    }
idea-news =
    { $solved ->
        [yes] 答對了！
       *[no] 你跳過了 { $hand }。
    }
    { $plainest }

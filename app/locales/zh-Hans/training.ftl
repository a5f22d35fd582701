### 24点训练，以及解法背后的思路。

training-name = 训练
training-title = 24点训练
training-pitch = 适合你水平的题目
training-status = 你的等级分是 { $rating }
training-status-due = 有 { $count } 道错题待复习
training-rule = 题目无限，也不计时。题目难度会贴近你的等级分：每解出一题就上升，看提示或放弃则会下降。错题会在第二天再出现，一周后再出现一次；在计时、挑战或竞速中跳过的题也一样。单练一种思路不影响等级分。
training-how = 用上每张牌算出 24。次数不限，看提示就算错题。
training-returns = 这题你之前没解出来，再试一次。
training-solved = 答对了！{ $plainest }
training-rating = 等级分
training-change = 上一题
training-in-a-row = 连对
training-idea = 思路：{ $idea }
training-will-return = 这题明天会再出现。
training-next = 下一题
training-practice = 练习：{ $idea }
training-progress = 你的进度
training-due = 待复习
training-no-chart = 从第二题开始，这里会显示你的等级分走势。
training-chart = { $count } 题下来，你的训练等级分从 { $first } 变为 { $last }。
training-ideas = 思路
training-missed =
    { $count ->
        [0] 还没遇到
       *[other] { $count } 题错 { $missed } 题
    }
training-practise = 练习
training-practise-idea = 练习“{ $idea }”
training-sent = 你没解出的 { $count } 题，明天起会出现在训练中。
pad-give-up = 放弃

idea-three-eights = 3 × 8
idea-three-eights-advice = 用几张牌凑出 3，剩下的凑出 8。
idea-four-sixes = 4 × 6
idea-four-sixes-advice = 用几张牌凑出 4，剩下的凑出 6。
idea-two-twelves = 2 × 12
idea-two-twelves-advice = 用几张牌凑出 2，剩下的凑出 12。
idea-sum = 相加
idea-sum-advice = 先用加法或较小的乘积接近 24，再补上差的部分。
idea-difference = 先乘后减
idea-difference-advice = 先乘到比 24 大一点，再减去多出的部分。
idea-quotient = 相除
idea-quotient-advice = 先凑出 24 的倍数，比如 48 或 72，再除回来。
idea-fraction = 分数
idea-fraction-advice = 先加上或减去一个分数，再乘以或除以这个结果。
idea-none = 无解
idea-plainest = 最简解：{ $equation } · 思路：{ $idea }
idea-row-solved = { $time } · { $equation }
idea-row-missed =
    { $skipped ->
        [yes] { $time } · 已跳过
       *[no] { $time } · 未解出
    }
idea-news =
    { $solved ->
        [yes] 答对了！
       *[no] 你跳过了 { $hand }。
    }
    { $plainest }

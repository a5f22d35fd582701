## Training

training-name = Training
training-title = 24 Training
training-pitch = Hands at your level
training-status = Your rating is { $rating }
training-status-due =
    { $count ->
        [one] { $count } missed hand is back
       *[other] { $count } missed hands are back
    }
training-rule = Endless and untimed. Hands come near your rating, which rises with each that you solve, and falls with a hint or if you give up. A missed hand returns the next day, and again a week later, as do those that you skip in Level, Challenge or a race. Practice of one idea is not rated.
training-how = Make 24 with every card. Tries are free, and a hint counts as a miss.
training-returns = You missed this one before. Try it again.
training-solved = Right! { $plainest }
training-rating = Rating
training-change = Last hand
training-in-a-row = In a row
training-idea = The idea: { $idea }
training-will-return = This hand comes back tomorrow.
training-next = Next hand
training-practice = Practice: { $idea }
training-progress = Your progress
training-due = Hands due
training-no-chart = Your rating is charted here from the second hand on.
training-chart = Your Training rating went from { $first } to { $last } over { $count } hands.
training-ideas = Ideas
training-missed =
    { $count ->
        [0] Not met yet
       *[other] Missed { $missed } of { $count }
    }
training-practise = Practise
training-practise-idea = Practise { $idea }
training-sent =
    { $count ->
        [one] The hand that you missed comes back in Training tomorrow.
       *[other] The { $count } hands that you missed come back in Training from tomorrow.
    }
pad-give-up = Give up

## The ideas behind solutions

idea-three-eights = 3 × 8
idea-three-eights-advice = Make a 3 from some cards, and an 8 from the rest.
idea-four-sixes = 4 × 6
idea-four-sixes-advice = Make a 4 from some cards, and a 6 from the rest.
idea-two-twelves = 2 × 12
idea-two-twelves-advice = Make a 2 from some cards, and a 12 from the rest.
idea-sum = a sum
idea-sum-advice = Get near 24, by adding or with a small product, and make up the rest.
idea-difference = a larger product
idea-difference-advice = Multiply to a little over 24, and take the difference away.
idea-quotient = a quotient
idea-quotient-advice = Build a multiple of 24, such as 48 or 72, and divide it down.
idea-fraction = a fraction
idea-fraction-advice = Add or subtract a fraction, and then multiply or divide by the result.
idea-none = No solution
idea-plainest = Plainest: { $equation } · Idea: { $idea }
idea-row-solved = { $time } · { $equation }
idea-row-missed =
    { $skipped ->
        [yes] { $time } · Skipped
       *[no] { $time } · Not solved
    }
idea-news =
    { $solved ->
        [yes] Right!
       *[no] You skipped { $hand }.
    }
    { $plainest }

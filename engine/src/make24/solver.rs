//! Everything that there is to say about a hand.

use std::cmp::Reverse;

use super::{Equation, Hand, Rating, rating, sameness, search};

/// A hand that can be solved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solved {
    /// One equation for each distinct solution, in its best-scoring form. The best comes first.
    pub solutions: Vec<Equation>,
    /// The equation that a person is likeliest to find.
    pub plainest: Equation,
    pub difficulty: Rating,
}

impl Solved {
    /// The best-scoring equation.
    pub fn best(&self) -> Equation {
        self.solutions[0]
    }
}

/// `None` if the hand has no solution. The order of its cards makes no difference.
pub fn solve(hand: &Hand) -> Option<Solved> {
    let equations = search::equations(hand);
    let merit: Vec<_> = equations
        .iter()
        .map(|e| (e.score(), rating::ease(e)))
        .collect();
    let plainest = equations[(0..merit.len()).max_by_key(|&place| merit[place].1)?];

    let classes = sameness::classes(&equations);
    let mut leaders = classes.clone();
    for (place, &class) in classes.iter().enumerate() {
        if merit[place] > merit[leaders[class]] {
            leaders[class] = place;
        }
    }
    let firsts = (0..classes.len()).filter(|&place| classes[place] == place);
    let mut leaders: Vec<_> = firsts.map(|class| leaders[class]).collect();
    leaders.sort_by_key(|&place| Reverse(merit[place]));
    Some(Solved {
        solutions: leaders.into_iter().map(|place| equations[place]).collect(),
        plainest,
        difficulty: Rating::from_ease(merit.iter().map(|merit| merit.1).sum()),
    })
}

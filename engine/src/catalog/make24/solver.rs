//! Everything that there is to say about a hand.

use std::cmp::Reverse;

use super::sameness::{self, Prints};
use super::{Equation, Hand, Rating, rating, search};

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

struct Found {
    equation: Equation,
    score: u32,
    cost: u32,
    prints: Prints,
}

impl Found {
    fn of(equation: Equation) -> Self {
        let mut cost = 0;
        let (_, prints) = equation.fold_steps(Prints::card, |left, step, right| {
            cost += rating::cost(step);
            left.join(step, right)
        });
        Self {
            equation,
            score: equation.score(),
            cost,
            prints,
        }
    }

    /// Lower is better: more points, and then plainer.
    fn rank(&self) -> (Reverse<u32>, u32) {
        (Reverse(self.score), self.cost)
    }
}

/// `None` if the hand has no solution. The order of its cards makes no difference.
pub fn solve(hand: &Hand) -> Option<Solved> {
    let found: Vec<_> = search::equations(hand).into_iter().map(Found::of).collect();
    let plainest = found
        .iter()
        .min_by_key(|found| (found.cost, found.score))?
        .equation;

    let classes = sameness::classes(found.iter().map(|found| found.prints));
    let mut leaders = classes.clone();
    for (place, &class) in classes.iter().enumerate() {
        if found[place].rank() < found[leaders[class]].rank() {
            leaders[class] = place;
        }
    }
    let firsts = (0..classes.len()).filter(|&place| classes[place] == place);
    let mut leaders: Vec<_> = firsts.map(|class| &found[leaders[class]]).collect();
    leaders.sort_by_key(|leader| leader.rank());
    Some(Solved {
        solutions: leaders.iter().map(|leader| leader.equation).collect(),
        plainest,
        difficulty: Rating::of(hand, found.iter().map(|found| found.cost)),
    })
}

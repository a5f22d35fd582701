//! Deals the hands of Level and Challenge: solvable, never twice, and harder as the run goes on.

use std::collections::VecDeque;
use std::sync::OnceLock;

use super::{Difficulty, Hand, Rating, solve};
use crate::rng::Rng;

/// Every solvable hand of four cards, easiest first.
pub fn graded() -> &'static [(Rating, Hand)] {
    static GRADED: OnceLock<Vec<(Rating, Hand)>> = OnceLock::new();
    GRADED.get_or_init(|| {
        let rated = |hand| Some((solve(&hand)?.difficulty, hand));
        let mut hands: Vec<_> = Hand::all(4, Difficulty::Hard).filter_map(rated).collect();
        hands.sort_unstable();
        hands
    })
}

#[derive(Debug, Clone)]
pub(super) struct Ladder {
    /// Easiest first. A hand is taken out as it is dealt.
    rungs: Vec<Option<Hand>>,
    /// Skipped hands, to deal again once no new one is left.
    spares: VecDeque<Hand>,
    /// How many right answers lead from the easiest tenth of the hands to the hardest.
    climb: usize,
    rng: Rng,
}

impl Ladder {
    pub(super) fn new(difficulty: Difficulty, climb: usize, rng: Rng) -> Self {
        let in_range = |hand: &Hand| hand.cards().iter().all(|&c| c <= difficulty.highest_card());
        let hands = graded().iter().map(|graded| graded.1).filter(in_range);
        Self {
            rungs: hands.map(Some).collect(),
            spares: VecDeque::new(),
            climb,
            rng,
        }
    }

    pub(super) fn keep_spare(&mut self, hand: Hand) {
        self.spares.push_back(hand);
    }

    /// The hand for a player who has `solved` so many.
    pub(super) fn deal(&mut self, solved: usize) -> Option<Hand> {
        let tenth = self.rungs.len() / 10;
        let lowest = (self.rungs.len() - tenth) * solved.min(self.climb) / self.climb;
        let aim = lowest + self.rng.below(tenth);
        let undealt = (0..self.rungs.len()).filter(|&rung| self.rungs[rung].is_some());
        let Some(nearest) = undealt.min_by_key(|&rung| (rung < lowest, rung.abs_diff(aim))) else {
            return self.spares.pop_front();
        };
        let mut hand = self.rungs[nearest].take()?;
        self.rng.shuffle(hand.cards_mut());
        Some(hand)
    }
}

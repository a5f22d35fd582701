//! The player's puzzle rating, the hands that it brings, and the missed ones that return.

use std::collections::BTreeMap;

use wildsum_engine::catalog::make24::{Date, Hand, Idea, Rating, graded, solve};
use wildsum_engine::hash::Hash;
use wildsum_engine::rng::Rng;

use super::unite;

/// A hand's rating is its difficulty in hundredths, so this starts among the easiest quarter.
pub const START: u16 = 1100;
/// How far below the player a hand is that they solve three times in four.
const EASIER_BY: u16 = 191;
/// A hand is drawn from so many of the nearest.
const CHOICES: usize = 12;
/// So many of the latest hands are not dealt again.
const FRESH: usize = 100;
const KEPT: usize = 500;
/// The days after which a missed hand returns, and then returns again.
const RETURNS: [u32; 2] = [1, 7];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exercise {
    /// In seconds since 1970, and later than the one before.
    pub at: u64,
    pub hand: Hand,
    pub solved: bool,
    /// The player's, afterwards.
    pub rating: u16,
}

/// A hand that was missed. Of two copies, the later stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Miss {
    pub at: u64,
    /// `None` once it has been solved at both returns.
    pub due: Option<Date>,
    pub solved: u8,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Training {
    /// The latest 500, oldest first.
    pub exercises: Vec<Exercise>,
    /// By the sorted hand.
    pub misses: BTreeMap<Hand, Miss>,
}

fn idea_of(hand: &Hand) -> Option<Idea> {
    Some(Idea::of(&solve(hand)?.plainest))
}

impl Training {
    pub fn rating(&self) -> u16 {
        self.exercises.last().map_or(START, |last| last.rating)
    }

    /// The missed hands whose day has come.
    pub fn due(&self, today: Date) -> impl Iterator<Item = Hand> {
        let misses = self.misses.iter();
        let due = misses.filter(move |(_, miss)| miss.due.is_some_and(|due| due <= today));
        due.map(|(hand, _)| *hand)
    }

    pub fn is_due(&self, hand: Hand, today: Date) -> bool {
        self.due(today).any(|due| due == hand.sorted())
    }

    /// The hand to solve now, which a reload does not change. With an `idea`, one that turns on it.
    pub fn next(&self, seed: Hash, today: Date, idea: Option<Idea>) -> Option<Hand> {
        let last = self.exercises.last();
        let mut rng = Rng::from_seed(Hash::of("training", &(seed, last.map(|it| it.at))).0);
        let fits = |hand: &Hand| idea.is_none() || idea_of(hand) == idea;
        // Every other hand at most, so that a bad race does not make for a dreary hour.
        let returned = last.is_some_and(|last| self.misses.contains_key(&last.hand));
        let due = self.due(today).find(fits).filter(|_| !returned);
        let mut cards = Vec::from(due.or_else(|| self.near(&mut rng, fits))?);
        rng.shuffle(&mut cards);
        Hand::new(&cards).ok()
    }

    fn near(&self, rng: &mut Rng, fits: impl Fn(&Hand) -> bool) -> Option<Hand> {
        let age = |hand| (self.exercises.iter().rev().take(FRESH)).position(|it| it.hand == hand);
        let aim = self.rating().saturating_sub(EASIER_BY);
        let mut hands = graded().to_vec();
        // An idea with few hands gives the one that was seen longest ago.
        hands.sort_by_cached_key(|(Rating(rating), hand)| {
            (age(*hand).map(|age| FRESH - age), rating.abs_diff(aim))
        });
        let fitting = hands.iter().map(|(_, hand)| *hand).filter(fits);
        let nearest = Vec::from_iter(fitting.take(CHOICES));
        let unseen = nearest.iter().filter(|hand| age(**hand).is_none()).count();
        nearest.get(rng.below(unseen)).copied()
    }

    /// Practice of a named idea is not `rated`, since the name is a hint.
    pub fn record(&mut self, hand: Hand, solved: bool, rated: bool, at: u64, today: Date) {
        let (hand, before) = (hand.sorted(), self.exercises.last());
        let at = before.map_or(at, |last| at.max(last.at.saturating_add(1)));
        let difficulty = solve(&hand).filter(|_| rated).map(|it| it.difficulty);
        let rating = difficulty.map_or(self.rating(), |it| self.rating_after(it, solved));
        let returns = self.is_due(hand, today);
        self.exercises.push(Exercise {
            at,
            hand,
            solved,
            rating,
        });
        if !solved {
            self.miss(hand, at, today);
        } else if let Some(miss) = self.misses.get(&hand).filter(|_| returns) {
            self.schedule(hand, miss.solved.saturating_add(1), at, today);
        }
        self.tidy();
    }

    /// Elo's rule, with larger steps while little is known of the player.
    fn rating_after(&self, Rating(hand): Rating, solved: bool) -> u16 {
        let own = f32::from(self.rating());
        let expected = 1.0 / (1.0 + 10f32.powf((f32::from(hand) - own) / 400.0));
        let step = (160.0 - 5.0 * self.exercises.len() as f32).max(32.0);
        let change = (step * (f32::from(solved) - expected)).round();
        let least = if solved { 1.0 } else { -1.0 };
        (own + if change == 0.0 { least } else { change }).clamp(100.0, 4000.0) as u16
    }

    pub fn miss(&mut self, hand: Hand, at: u64, today: Date) {
        if solve(&hand).is_some() {
            self.schedule(hand.sorted(), 0, at, today);
        }
    }

    fn schedule(&mut self, hand: Hand, solved: u8, at: u64, today: Date) {
        let days = RETURNS.get(usize::from(solved));
        let due = days.and_then(|days| Date::from_number(today.number() + days));
        let earlier = self.misses.get(&hand);
        let at = earlier.map_or(at, |miss| at.max(miss.at.saturating_add(1)));
        self.misses.insert(hand, Miss { at, due, solved });
    }

    /// For each idea, how many of its latest hands were missed, and of how many.
    pub fn ideas(&self) -> BTreeMap<Idea, (u32, u32)> {
        let mut ideas = BTreeMap::from_iter(Idea::ALL.iter().map(|idea| (*idea, (0, 0))));
        for exercise in &self.exercises {
            if let Some((missed, all)) = idea_of(&exercise.hand).and_then(|it| ideas.get_mut(&it)) {
                (*missed, *all) = (*missed + u32::from(!exercise.solved), *all + 1);
            }
        }
        ideas
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.exercises.extend(other.exercises);
        unite(&mut self.misses, other.misses, Ord::max);
    }

    pub(super) fn tidy(&mut self) {
        self.exercises.sort_unstable();
        self.exercises.dedup();
        (self.exercises).drain(..self.exercises.len().saturating_sub(KEPT));
    }
}

#[cfg(test)]
mod tests;

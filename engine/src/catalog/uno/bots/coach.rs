//! The coach: Hard's judgement of a player's position and moves, from that player's view alone.

use super::outlook::CERTAIN;
use super::search::{self, Trials};
use crate::catalog::uno::{Move, Uno};
use crate::rng::Rng;
use crate::rules::{Correction, View};

const GUESSES_FOR_A_CHANCE: u32 = 96;
/// Twice as long as Hard looks for its own move.
const BATCHES: u32 = 16;
const GUESSES_FOR_A_MARK: u32 = 384;

/// A move is marked only if it loses this much even after taking off so many standard errors.
const LEAST_LOSS: f32 = 0.02;
const STANDARD_ERRORS: f32 = 3.0;

pub fn chance(view: View<'_, Uno>, rng: &mut Rng) -> Option<f32> {
    let me = view.seat?;
    if let Some(winners) = view.state.deal_winners() {
        return Some(winners.contains(me).into());
    }
    view.state.top()?;
    let mut trials = Trials::new(view);
    let total: u32 = (0..GUESSES_FOR_A_CHANCE)
        .map(|_| trials.guess(rng)(None))
        .sum();
    Some(total as f32 / (GUESSES_FOR_A_CHANCE * CERTAIN) as f32)
}

pub fn correct(view: View<'_, Uno>, made: Move, rng: &mut Rng) -> Option<Correction<Move>> {
    let on_turn = view.seat == Some(view.state.turn()) && view.check(made).is_ok();
    if !on_turn || matches!(made, Move::Call | Move::Catch) {
        return None;
    }
    let better = search::best_move(view, BATCHES, rng)?;
    if search::are_alike(view, &better, &made) {
        return None;
    }
    // On new guesses, since the best of many moves was partly lucky on those that chose it.
    let mut trials = Trials::new(view);
    let (mut sum, mut squares) = (0.0, 0.0);
    for _ in 0..GUESSES_FOR_A_MARK {
        let after = trials.guess(rng);
        let gain = (after(Some(&better)) as f32 - after(Some(&made)) as f32) / CERTAIN as f32;
        (sum, squares) = (sum + gain, squares + gain * gain);
    }
    let count = GUESSES_FOR_A_MARK as f32;
    let gain = sum / count;
    let error = ((squares / count - gain * gain).max(0.0) / count).sqrt();
    (gain - STANDARD_ERRORS * error >= LEAST_LOSS).then_some(Correction { better, gain })
}

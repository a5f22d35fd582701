//! The Hard bot: tries each move on many guesses at the hidden cards, with a fixed budget.

use std::cmp::Reverse;

use super::belief::Belief;
use super::habit;
use super::outlook::CERTAIN;
use super::playout::Playout;
use crate::catalog::uno::{Event, Move, Uno};
use crate::rng::Rng;
use crate::rules::View;

/// Moves that have fallen behind are dropped after each batch of guesses.
const BATCHES: u32 = 8;
const GUESSES_PER_BATCH: u32 = 16;

/// About twice the spread of the difference between two moves on one guess.
const NOISE: u32 = CERTAIN * 3 / 10;

/// How far a playout goes before the hands are judged. Further adds more luck than foresight.
const ROUNDS_AHEAD: usize = 2;

/// How often in a hundred a +4 is expected to be challenged by a seat that has not yet
/// challenged one in this deal, and by one that has.
const TRUSTING: u8 = 20;
const WARY: u8 = 60;

#[derive(Debug, Clone, Copy)]
struct Candidate {
    mv: Move,
    /// The sum of its chances over the guesses so far.
    total: u32,
}

/// Tries moves on guesses at the cards that the viewer cannot see.
pub struct Trials<'a> {
    view: View<'a, Uno>,
    belief: Belief,
    challenge_risk: u8,
}

impl<'a> Trials<'a> {
    pub fn new(view: View<'a, Uno>) -> Self {
        Self {
            view,
            belief: Belief::new(view),
            challenge_risk: challenge_risk(view.state),
        }
    }

    /// A new guess, as the chance out of [`CERTAIN`] after a move, or with none as things stand.
    #[inline]
    pub fn guess(&mut self, rng: &mut Rng) -> impl Fn(Option<&Move>) -> u32 + use<'a> {
        let (view, guess) = (self.view, self.belief.guess(rng));
        let challenged = rng.chance(self.challenge_risk);
        move |mv| {
            let mut playout = Playout::new(view, &guess);
            if let Some(mv) = mv {
                playout.make(view, mv, challenged);
            }
            playout.finish(ROUNDS_AHEAD * view.state.order().len())
        }
    }
}

pub fn turn_move(view: View<'_, Uno>, rng: &mut Rng) -> Option<Move> {
    best_move(view, BATCHES, rng)
}

pub fn best_move(view: View<'_, Uno>, batches: u32, rng: &mut Rng) -> Option<Move> {
    let mut candidates = candidates(view);
    if candidates.len() > 1 {
        narrow(view, &mut candidates, batches, rng);
    }
    candidates.first().map(|candidate| candidate.mv)
}

/// Whether two moves differ only in the copies that they play, in what they bury or in the call.
pub fn are_alike(view: View<'_, Uno>, a: &Move, b: &Move) -> bool {
    let effect = |mv: &Move| {
        let top = mv.slots().last().map(|slot| view.card(*slot));
        (top, mv.slots().len(), mv.named_colour(), mv.trades_with())
    };
    a == b || (!a.slots().is_empty() && effect(a) == effect(b))
}

fn candidates(view: View<'_, Uno>) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for mv in view.legal_moves() {
        if mv == Move::Draw && would_dig(view) {
            continue;
        }
        if !candidates.iter().any(|it| are_alike(view, &it.mv, &mv)) {
            candidates.push(Candidate { mv, total: 0 });
        }
    }
    candidates
}

/// With no end to a turn's draws, it pays to dig for a 7 and hand the heap to the leader. Where
/// everyone does so nobody goes out, so Hard then draws only when Normal would.
fn would_dig(view: View<'_, Uno>) -> bool {
    let options = view.state.options();
    options.seven_zero
        && options.draw_until_playable
        && view.state.pending() == 0
        && habit::card_to_play(view).is_some()
}

/// Leaves the best candidate first.
fn narrow(view: View<'_, Uno>, candidates: &mut Vec<Candidate>, batches: u32, rng: &mut Rng) {
    let mut trials = Trials::new(view);
    for batch in 1..=batches {
        for _ in 0..GUESSES_PER_BATCH {
            let chance_after = trials.guess(rng);
            for candidate in candidates.iter_mut() {
                candidate.total += chance_after(Some(&candidate.mv));
            }
        }
        candidates.sort_by_key(|candidate| Reverse(candidate.total));
        let best = candidates[0].total;
        let margin = (batch * GUESSES_PER_BATCH).isqrt() * NOISE;
        candidates.retain(|candidate| best - candidate.total <= margin);
        if candidates.len() == 1 {
            break;
        }
    }
}

fn challenge_risk(state: &Uno) -> u8 {
    let by_victim =
        |event: &Event| matches!(event, Event::Challenged { by, .. } if *by == state.next_seat());
    match state.options().challenge {
        false => 0,
        true if state.history().events().iter().any(by_victim) => WARY,
        true => TRUSTING,
    }
}

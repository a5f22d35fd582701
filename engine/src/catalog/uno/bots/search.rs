//! The Hard bot: tries each move on many guesses at the hidden cards, with a fixed budget.

use std::cmp::Reverse;

use super::belief::Belief;
use super::outlook::CERTAIN;
use super::playout::Playout;
use crate::catalog::uno::{Card, Event, Move, Uno};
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
    card: Option<Card>,
    /// The sum of its chances over the guesses so far.
    total: u32,
}

pub fn turn_move(view: View<'_, Uno>, rng: &mut Rng) -> Option<Move> {
    let mut candidates = candidates(view);
    if candidates.len() > 1 {
        narrow(view, &mut candidates, rng);
    }
    candidates.first().map(|candidate| candidate.mv)
}

/// The legal moves, less the plays of second copies.
fn candidates(view: View<'_, Uno>) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for mv in view.legal_moves() {
        let (card, named) = match mv {
            Move::Play { slot, colour, .. } => (view.card(slot), colour),
            _ => (None, None),
        };
        let repeats = |other: &Candidate| {
            other.card == card && matches!(other.mv, Move::Play { colour, .. } if colour == named)
        };
        if !candidates.iter().any(repeats) {
            candidates.push(Candidate { mv, card, total: 0 });
        }
    }
    candidates
}

/// Leaves the best candidate first.
fn narrow(view: View<'_, Uno>, candidates: &mut Vec<Candidate>, rng: &mut Rng) {
    let state = view.state;
    let mut belief = Belief::new(view);
    let turns = ROUNDS_AHEAD * state.order().len();
    let challenge_risk = challenge_risk(state);
    for batch in 1..=BATCHES {
        for _ in 0..GUESSES_PER_BATCH {
            let guess = belief.guess(rng);
            let challenged = rng.chance(challenge_risk);
            for candidate in candidates.iter_mut() {
                let mut playout = Playout::new(state, &guess);
                candidate.make(state, &mut playout, challenged);
                candidate.total += playout.finish(turns);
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

impl Candidate {
    fn make(&self, state: &Uno, playout: &mut Playout<'_>, challenged: bool) {
        match (self.mv, self.card) {
            (Move::Play { colour, .. }, Some(card)) => {
                playout.play(card, colour);
                if let Some(before) = state
                    .colour()
                    .filter(|_| challenged && card == Card::WILD_FOUR)
                {
                    playout.challenge(before);
                }
            }
            (Move::Draw, _) => playout.draw(),
            (Move::Colour(colour), _) => playout.name(colour),
            (Move::Challenge, _) => {
                if let Some(four) = state.wild_four {
                    playout.challenge(four.colour);
                }
            }
            _ => playout.pass(),
        }
    }
}

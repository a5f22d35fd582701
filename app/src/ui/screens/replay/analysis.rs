//! The coach's reading of a replay, from what one seat knew at each step.

use std::time::Duration;

use wildsum_engine::catalog::{AnyGame, Played};
use wildsum_engine::ledger::replay::Replay;
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::{Conduct, Rules, Seat};
use wildsum_p2p::clock;

use crate::games::{self, Narrator, Tense};

/// How much of a frame it may take. A browser has no other thread.
const SLICE: Duration = Duration::from_millis(6);

/// A move that was clearly not the best.
pub struct Mistake {
    pub step: usize,
    better: Played,
    /// In hundredths of the chance of winning.
    pub cost: u8,
}

impl Mistake {
    /// The better move, in words.
    pub fn advice(&self, replay: &Replay) -> String {
        let names = replay.seats.iter().map(|seat| seat.name.as_str());
        let by = Narrator::new(names, Tense::Present);
        let game = games::of(replay.options.kind());
        (game.advise(&self.better.mv, &self.better.faces, &by)).unwrap_or_default()
    }
}

pub struct Analysis {
    pub seat: Seat,
    /// From 0 to 1, for each step so far.
    pub chances: Vec<f32>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

fn chance(replay: &Replay, seat: Seat, step: usize) -> Option<f32> {
    let known = replay.steps.get(step)?.game.view().as_seen_by(seat)?;
    // One seed for every step, so that the graph moves with the game and not with the guesses.
    AnyGame::chance(known.view(), &mut Rng::from_number(0))
}

impl Analysis {
    /// `None` for a game that has no coach, or that never shows this seat's cards.
    pub fn new(replay: &Replay, seat: Seat) -> Option<Self> {
        Some(Self {
            seat,
            chances: vec![chance(replay, seat, 0)?],
            mistakes: Vec::new(),
        })
    }

    pub fn is_done(&self, replay: &Replay) -> bool {
        self.chances.len() == replay.steps.len()
    }

    pub fn mistake_at(&self, step: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.step == step)
    }

    pub fn advance(&mut self, replay: &Replay) {
        let until = clock::now() + SLICE;
        while !self.is_done(replay) && clock::now() < until {
            let step = self.chances.len();
            let before = self.chances[step - 1];
            self.chances
                .push(chance(replay, self.seat, step).unwrap_or(before));
            if let Some(mistake) = self.judge(replay, step) {
                let place = self.mistakes.partition_point(|it| it.cost >= mistake.cost);
                self.mistakes.insert(place, mistake);
            }
        }
    }

    fn judge(&self, replay: &Replay, step: usize) -> Option<Mistake> {
        let now = &replay.steps[step];
        let own = |seat| seat == self.seat && !now.dropped.contains(seat);
        let played = now.played.as_ref().filter(|played| own(played.seat))?;
        let known = replay.steps[step - 1].game.view().as_seen_by(self.seat)?;
        let view = known.view();
        let correction = AnyGame::correct(view, &played.mv, &mut Rng::from_number(step as u64))?;
        let faces = view.faces(view.state.opens(self.seat, &correction.better).ok()?);
        Some(Mistake {
            step,
            better: Played::new(self.seat, correction.better, faces),
            cost: (100.0 * correction.gain).round() as u8,
        })
    }
}

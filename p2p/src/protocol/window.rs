//! An open window, for the seats that one device plays.

use std::time::Duration;

use wildsum_engine::catalog::{AnyGame, Move};
use wildsum_engine::rules::{Conduct, Rules, Seat, WINDOW};

use super::pilot::Plan;
use super::{Pace, TableError};
use crate::clock::Time;

/// A move that the rules hold back takes advantage of someone who is slow. At any pace, a bot leaves
/// them this long, which also lets the other people make it first.
const BOT_PATIENCE: Duration = Duration::from_millis(2500);

#[derive(Debug)]
pub(super) struct Window {
    opened: Time,
    /// The rules' state with every move seen so far.
    state: AnyGame,
    /// What bots mean to do.
    plans: Vec<Plan>,
    /// The player's seat, until it has moved.
    undecided: Option<Seat>,
    made: Vec<(Seat, Move)>,
}

impl Window {
    pub fn new(state: &AnyGame, mut plans: Vec<Plan>, player: Option<Seat>, now: Time) -> Self {
        for plan in &mut plans {
            if !AnyGame::window_delay(&plan.mv).is_zero() {
                plan.at = plan.at.max(now + BOT_PATIENCE);
            }
        }
        Self {
            opened: now,
            state: state.clone(),
            plans,
            undecided: player,
            made: Vec::new(),
        }
    }

    pub fn state(&self) -> &AnyGame {
        &self.state
    }

    /// The moves made on this device.
    pub fn made(&self) -> &[(Seat, Move)] {
        &self.made
    }

    /// Shows a move from another device. Seeing one again changes nothing, and one that was sent
    /// too early waits, so that it costs the player no time.
    pub fn see(&mut self, seat: Seat, mv: &Move, now: Time) {
        if now >= self.opened + AnyGame::window_delay(mv) {
            let _already_seen = self.state.play(seat, mv, &[]);
        }
    }

    pub fn player_moves(&mut self, seat: Seat, mv: Move, now: Time) -> Result<(), TableError> {
        self.state.opens(seat, &mv)?;
        if self.undecided != Some(seat) || self.state.window_settled(seat) {
            return Err(TableError::TooLate);
        }
        if now < self.opened + AnyGame::window_delay(&mv) {
            return Err(TableError::TooEarly);
        }
        self.state.play(seat, &mv, &[])?;
        self.undecided = None;
        self.made.push((seat, mv));
        Ok(())
    }

    /// Makes the bots' moves that are due, and tells whether this device has no more to wait for.
    pub fn advance(&mut self, pace: Pace, now: Time) -> bool {
        self.plans.sort_by_key(|plan| plan.at);
        for plan in self.plans.extract_if(.., |plan| plan.at <= now) {
            if !self.state.window_settled(plan.seat)
                && self.state.play(plan.seat, &plan.mv, &[]).is_ok()
            {
                self.made.push((plan.seat, plan.mv));
            }
        }
        let waiting = self
            .plans
            .iter()
            .map(|plan| plan.seat)
            .chain(self.undecided);
        let done = pace.hidden
            || now >= self.opened + WINDOW
            || waiting
                .into_iter()
                .all(|seat| self.state.window_settled(seat));
        if done {
            self.plans.clear();
            self.undecided = None;
        }
        done
    }

    pub fn postpone(&mut self, by: std::time::Duration) {
        self.opened += by;
        self.plans.iter_mut().for_each(|plan| plan.at += by);
    }

    pub fn next_wake(&self) -> Time {
        let plans = self.plans.iter().map(|plan| plan.at);
        plans.fold(self.opened + WINDOW, Time::min)
    }
}

#[cfg(test)]
mod tests {
    use wildsum_engine::catalog::{Options, uno};
    use wildsum_engine::rng::Rng;
    use wildsum_engine::rules::{BotLevel, Need, SeededGame, Version};

    use super::super::pilot::Pilot;
    use super::*;

    /// A game in which someone has just not called, and who that is.
    fn missed_call() -> (SeededGame<AnyGame>, Seat) {
        let state = AnyGame::new(&Options::Uno(Default::default()), 2, Version::LATEST);
        let mut rng = Rng::from_number(1);
        let mut game = SeededGame::new(state.unwrap(), Rng::from_number(1));
        while let Need::Move(seat) = game.state().need() {
            let mut mv =
                AnyGame::bot_move(game.view(Some(seat)), BotLevel::Easy, &mut rng).unwrap();
            if let Move::Uno(uno::Move::Play { uno, .. }) = &mut mv {
                *uno = false;
            }
            game.play(seat, &mv).unwrap();
            if game.state().need() == Need::Window {
                return (game, seat);
            }
        }
        panic!("nobody went down to one card");
    }

    #[test]
    fn at_any_pace_a_bot_catches_after_two_and_a_half_seconds_and_a_call_before_that_is_safe() {
        let ((game, slow), at) = (missed_call(), Duration::from_millis);
        let bot = Seat(1 - slow.0);
        for think in [0, 150, 1200, 60_000] {
            let pace = Pace::default().with_think(at(think));
            let open = || {
                let (view, level) = (game.view(Some(bot)), Some(BotLevel::Hard));
                let plan = Pilot::new(pace, None, [0; 32]).plan_reaction(view, level, at(0));
                let mut window = Window::new(game.state(), Vec::from_iter(plan), Some(slow), at(0));
                assert!(!window.advance(pace, at(2499)));
                window
            };
            let (mut caught, mut called) = (open(), open());
            assert!(caught.advance(pace, at(2500)));
            assert_eq!(caught.made(), [(bot, Move::Uno(uno::Move::Catch))]);

            let call = Move::Uno(uno::Move::Call);
            called.player_moves(slow, call.clone(), at(2499)).unwrap();
            assert!(called.advance(pace, at(2500)));
            assert_eq!(called.made(), [(slow, call)]);
        }
    }
}

//! An open window, for the seats that one device plays.

use wildsum_engine::catalog::{AnyGame, Move};
use wildsum_engine::rules::{Conduct, Rules, Seat, WINDOW};

use super::pilot::Plan;
use super::{Pace, TableError};
use crate::clock::Time;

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
    pub fn new(state: &AnyGame, plans: Vec<Plan>, player: Option<Seat>, now: Time) -> Self {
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

    pub fn next_wake(&self) -> Time {
        let plans = self.plans.iter().map(|plan| plan.at);
        plans.fold(self.opened + WINDOW, Time::min)
    }
}

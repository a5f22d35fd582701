//! The moves that a device makes by itself, and when: for bots, forced moves and expired turns.

use std::time::Duration;

use wildsum_engine::catalog::{AnyGame, Move};
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::{BotLevel, Conduct, Seat, View, WINDOW};

use super::Pace;
use crate::clock::Time;

/// After this many expired turns in a row, a seat moves at once.
const EXPIRIES_UNTIL_AWAY: u8 = 2;

/// A move to make at a time, unless the player moves first.
#[derive(Debug, Clone)]
pub(super) struct Plan {
    pub at: Time,
    pub seat: Seat,
    pub mv: Move,
    expiry: bool,
}

impl Plan {
    pub fn new(at: Time, seat: Seat, mv: Move) -> Self {
        Self {
            at,
            seat,
            mv,
            expiry: false,
        }
    }

    pub fn sooner(mut self, by: Duration) -> Self {
        self.at = self.at.saturating_sub(by);
        self
    }
}

#[derive(Debug)]
pub(super) struct Pilot {
    pub pace: Pace,
    pub turn: Option<Duration>,
    rng: Rng,
    expiries: u8,
    /// The player's current turn has expired, so the rest of it is played at once.
    expired: bool,
    last_mover: Option<Seat>,
}

impl Pilot {
    pub fn new(pace: Pace, turn_seconds: Option<u16>, seed: [u8; 32]) -> Self {
        Self {
            pace,
            turn: turn_seconds.map(|seconds| Duration::from_secs(seconds.into())),
            rng: Rng::from_seed(seed),
            expiries: 0,
            expired: false,
            last_mover: None,
        }
    }

    pub fn is_away(&self) -> bool {
        self.expiries >= EXPIRIES_UNTIL_AWAY
    }

    pub fn player_is_back(&mut self) {
        (self.expiries, self.expired) = (0, false);
    }

    /// Notes a move by any seat. Another seat's move ends an expired turn.
    pub fn saw_move(&mut self, seat: Seat) {
        self.expired &= self.last_mover == Some(seat);
        self.last_mover = Some(seat);
    }

    pub fn carried_out(&mut self, plan: &Plan) {
        self.last_mover = Some(plan.seat);
        if plan.expiry && !self.expired {
            self.expiries = self.expiries.saturating_add(1);
        }
        self.expired = plan.expiry;
    }

    /// For the viewer's turn, which began at `since`. `bot` is `None` for the player's own seat.
    pub fn plan_turn(
        &mut self,
        view: View<'_, AnyGame>,
        bot: Option<BotLevel>,
        since: Time,
    ) -> Option<Plan> {
        let seat = view.seat?;
        let think = self
            .pace
            .think
            .min(self.turn.unwrap_or(Duration::from_secs(60)));
        let beat = think * 2 / 3;
        let plan = |delay, mv, expiry| Plan {
            at: since + delay,
            seat,
            mv,
            expiry,
        };
        if bot.is_some() || self.pace.auto {
            let again = self.last_mover == Some(seat);
            let mv = self
                .choose(view, bot)
                .or_else(|| AnyGame::timeout_move(view))?;
            return Some(plan(if again { beat } else { think }, mv, false));
        }
        if self.is_away() || self.expired {
            return Some(plan(Duration::ZERO, AnyGame::timeout_move(view)?, true));
        }
        match AnyGame::forced_move(view) {
            Some(mv) => Some(plan(beat, mv, false)),
            None => Some(plan(self.turn?, AnyGame::timeout_move(view)?, true)),
        }
    }

    /// For the viewer's part in a window that opened at `since`.
    pub fn plan_reaction(
        &mut self,
        view: View<'_, AnyGame>,
        bot: Option<BotLevel>,
        since: Time,
    ) -> Option<Plan> {
        let mv = self.choose(view, bot)?;
        let think = self.pace.think.min(WINDOW / 2);
        let at = since + AnyGame::window_delay(&mv) + think / 2;
        Some(Plan::new(at, view.seat?, mv))
    }

    /// For the viewer's jump into another seat's turn, which began at `since`. No pace hurries it.
    pub fn plan_jump(
        &mut self,
        view: View<'_, AnyGame>,
        bot: Option<BotLevel>,
        since: Time,
    ) -> Option<Plan> {
        let level = bot.or(self.pace.auto.then_some(BotLevel::Hard))?;
        let (mv, delay) = AnyGame::bot_jump(view, level, &mut self.rng)?;
        Some(Plan::new(since + delay, view.seat?, mv))
    }

    fn choose(&mut self, view: View<'_, AnyGame>, bot: Option<BotLevel>) -> Option<Move> {
        match bot {
            Some(level) => AnyGame::bot_move(view, level, &mut self.rng),
            None => AnyGame::auto_move(view, &mut self.rng),
        }
    }
}

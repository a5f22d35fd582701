//! A race, for the screen.

use std::sync::Arc;
use std::time::Duration;

use wildsum_engine::catalog::make24::Hand;
use wildsum_engine::catalog::make24::race::{Options, Position, Racer};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;

use super::Racing;
use crate::clock::Time;
use crate::protocol::RoomView;
use crate::wire::room::RoomCode;

/// From the start to the first hand.
const COUNTDOWN_MILLIS: u32 = 3000;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct RaceView {
    pub id: Hash,
    /// `None` offline, like the next.
    pub code: Option<RoomCode>,
    pub room: Option<RoomView>,
    pub options: Options,
    pub hands: Arc<[Hand]>,
    pub stage: Stage,
    pub clock: RaceClock,
    /// It holds everyone's answers, which a screen keeps to itself while they could be copied.
    pub position: Position,
    pub player: PlayerKey,
    pub locked_until: Time,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    Countdown,
    /// After a reload, until someone has told the time.
    Rejoining,
    Running,
    /// The last claims are coming in.
    Finishing,
    Over,
}

/// Each device has its own, started when it heard of the race, so that ping decides nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RaceClock {
    read_at: Time,
    since_start: u32,
}

impl RaceClock {
    pub(in crate::protocol) fn new(since_start: u32, read_at: Time) -> Self {
        Self {
            read_at,
            since_start,
        }
    }

    pub(in crate::protocol) fn since_start(self, now: Time) -> u32 {
        let since = now.saturating_sub(self.read_at).as_millis();
        (self.since_start).saturating_add(since.try_into().unwrap_or(u32::MAX))
    }

    /// Since the first hand.
    pub fn millis(self, now: Time) -> u32 {
        self.since_start(now).saturating_sub(COUNTDOWN_MILLIS)
    }

    /// Until the first hand.
    pub fn countdown(self, now: Time) -> Option<Duration> {
        let left = COUNTDOWN_MILLIS.saturating_sub(self.since_start(now));
        (left > 0).then(|| Duration::from_millis(left.into()))
    }

    /// When it shows `millis`.
    pub fn time_of(self, millis: u32) -> Time {
        let at = Duration::from_millis(u64::from(millis) + u64::from(COUNTDOWN_MILLIS));
        (self.read_at + at).saturating_sub(Duration::from_millis(self.since_start.into()))
    }
}

impl RaceView {
    /// `None` for someone who watches.
    pub fn me(&self) -> Option<&Racer> {
        self.position.racer(self.player)
    }
}

impl Racing {
    pub fn view(&self, player: PlayerKey) -> RaceView {
        RaceView {
            id: self.race.id(),
            code: None,
            room: None,
            options: self.race.options().clone(),
            hands: self.race.hands().clone(),
            stage: self.stage,
            clock: self.clock,
            position: self.position.clone(),
            player,
            locked_until: self.locked_until,
        }
    }
}

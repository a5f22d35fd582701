//! One device's part in a race: its clock, its pad, and what it shows.

mod alone;
mod gossip;
mod view;

use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::make24::race::{Attempt, Format, LOCK, Position, Race, RaceError};
use wildsum_engine::catalog::make24::solve;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::Name;

pub(super) use alone::Alone;
pub(super) use gossip::{CATCH_UP, Gossip};
pub use view::{RaceClock, RaceView, Stage};

use super::{Player, TableError};
use crate::clock::Time;

pub(super) struct Racing {
    pub race: Race,
    pub clock: RaceClock,
    /// The player has chosen not to be in it.
    pub watches: bool,
    pub is_over: bool,
    /// After a reload the saved clock is behind. Until this time, a peer's word on it is awaited.
    pub unsure_until: Option<Time>,
    position: Position,
    stage: Stage,
    locked_until: Time,
    /// A hand, and the player's wrong answers to it.
    wrong: (u16, u8),
}

/// A race as the device saves it.
#[derive(Debug, Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct RaceNote {
    race: Vec<u8>,
    since_start: u32,
    watches: bool,
    pub is_over: bool,
}

impl Racing {
    pub fn new(race: Race, since_start: u32, now: Time) -> Self {
        let mut racing = Self {
            position: race.position(0),
            race,
            clock: RaceClock::new(since_start, now),
            watches: false,
            is_over: false,
            unsure_until: None,
            stage: Stage::Countdown,
            locked_until: Time::ZERO,
            wrong: (0, 0),
        };
        racing.look(now);
        racing
    }

    pub fn restore(note: &RaceNote, now: Time) -> Option<Self> {
        let mut racing = Self::new(Race::from_bytes(&note.race)?, note.since_start, now);
        (racing.watches, racing.is_over) = (note.watches, note.is_over);
        racing.look(now);
        Some(racing)
    }

    pub fn note(&self, now: Time) -> RaceNote {
        RaceNote {
            race: self.race.to_bytes(),
            since_start: self.clock.since_start(now),
            watches: self.watches,
            is_over: self.is_over,
        }
    }

    /// Whether it has run its course, though claims may still be on their way.
    pub fn has_ended(&self) -> bool {
        matches!(self.stage, Stage::Finishing | Stage::Over)
    }

    /// Call whenever a card has changed.
    pub fn look(&mut self, now: Time) {
        // A card that comes after the end can change the result, and cannot open the race again.
        let clock = match self.is_over {
            true => u32::MAX,
            false => self.clock.millis(now),
        };
        self.position = self.race.position(clock);
        self.stage = match self.position.ended {
            _ if self.is_over => Stage::Over,
            _ if self.unsure_until.is_some() => Stage::Rejoining,
            _ if self.clock.countdown(now).is_some() => Stage::Countdown,
            Some(_) => Stage::Finishing,
            None => Stage::Running,
        };
    }

    /// Does what is due, and tells whether the player's own card has changed.
    pub fn drive(&mut self, player: &Player, now: Time) -> bool {
        self.unsure_until.take_if(|until| now >= *until);
        if self.next_change().is_some_and(|at| at <= now) || self.stage == Stage::Rejoining {
            self.look(now);
        }
        let (identity, clock) = (&player.identity, self.clock.millis(now));
        let may_enter = !self.watches && matches!(self.stage, Stage::Countdown | Stage::Running);
        let (name, avatar) = (player.name.clone(), player.avatar.0);
        let mut changed = may_enter && self.race.enter(identity, name, avatar, clock);
        if changed {
            self.look(now);
        }
        if let Some((_, hand, attempt)) = self.plan(player).filter(|(at, ..)| *at <= now) {
            match self.attempt(player, hand, attempt, now) {
                Ok(()) => changed = true,
                // The plan would be due again at once.
                Err(_) => self.locked_until = now + LOCK,
            }
        }
        changed
    }

    /// When and how a seat that plays itself ends its turn.
    fn plan(&self, player: &Player) -> Option<(Time, u16, Attempt)> {
        let key = player.identity.key();
        let plays = player.pace.auto && self.stage == Stage::Running && self.race.has_entered(key);
        let task = self.position.racer(key).filter(|_| plays)?.task?;
        let attempt = match solve(&task.cards) {
            Some(solved) => Attempt::Answer(solved.plainest),
            None if self.race.options().format == Format::Sprint => Attempt::Skip,
            None => return None,
        };
        let due = self.clock.time_of(task.since) + player.pace.think.max(Duration::from_millis(1));
        Some((due.max(self.locked_until), task.hand, attempt))
    }

    pub fn attempt(
        &mut self,
        player: &Player,
        hand: u16,
        attempt: Attempt,
        now: Time,
    ) -> Result<(), TableError> {
        self.look(now);
        let (key, clock) = (player.identity.key(), self.clock.millis(now));
        match self.stage {
            Stage::Countdown | Stage::Rejoining => return Err(TableError::Paused),
            Stage::Finishing | Stage::Over => return Err(RaceError::Closed.into()),
            Stage::Running if !self.race.has_entered(key) => return Err(TableError::Watching),
            Stage::Running => self.race.task(key, hand, clock)?,
        };
        if now < self.locked_until {
            return Err(RaceError::Locked.into());
        }
        let wrong = if self.wrong.0 == hand {
            self.wrong.1
        } else {
            0
        };
        let mut end_turn = |answer| (self.race).play(&player.identity, hand, answer, wrong, clock);
        match attempt {
            Attempt::Answer(equation) => end_turn(Some(equation))?,
            Attempt::Skip => end_turn(None)?,
            _ => self.wrong = (hand, wrong.saturating_add(1)),
        }
        if !matches!(attempt, Attempt::Answer(_)) {
            self.locked_until = now + LOCK;
        }
        self.look(now);
        Ok(())
    }

    fn next_change(&self) -> Option<Time> {
        match self.stage {
            Stage::Countdown => Some(self.clock.time_of(0)),
            Stage::Rejoining => self.unsure_until,
            _ => self.position.next.map(|millis| self.clock.time_of(millis)),
        }
    }

    pub fn next_wake(&self, player: &Player) -> Option<Time> {
        let planned = self.plan(player).map(|(at, ..)| at);
        self.next_change().into_iter().chain(planned).min()
    }

    /// Who raced, and whether they won.
    pub fn results(&self) -> impl Iterator<Item = (PlayerKey, &Name, bool)> {
        let racers = self.position.racers.iter();
        racers.filter_map(|racer| Some((racer.player?, &racer.name, racer.has_won())))
    }
}

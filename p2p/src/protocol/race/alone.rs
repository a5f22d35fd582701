//! A race on one device, against bots or the pace of a challenge.

use wildsum_engine::catalog::make24::race::{Options, Race, Starter};
use wildsum_engine::hash::Hash;
use wildsum_engine::rules::BotLevel;

use super::{RaceNote, RaceView, Racing};
use crate::clock::Time;
use crate::protocol::saved::Saved;
use crate::protocol::{Closed, Command, Event, Output, Player, TableError, bot_name};

pub struct Alone {
    player: Player,
    racing: Racing,
    pub outputs: Vec<Output>,
}

impl Player {
    pub(in crate::protocol) fn starter(&self) -> Starter {
        Starter::Person(self.name.clone(), self.identity.key())
    }
}

impl Alone {
    pub fn against(
        player: Player,
        options: Options,
        bots: &[BotLevel],
        seed: [u8; 32],
        now: Time,
    ) -> Self {
        let mut starters = vec![player.starter()];
        for level in bots {
            let name = bot_name(starters.iter().map(Starter::name));
            starters.push(Starter::Bot(name, *level));
        }
        let race = Race::new(Hash::of("race", &seed), options, starters);
        Self::new(player, Racing::new(race, 0, now))
    }

    pub fn resume(player: Player, note: &RaceNote, now: Time) -> Result<Self, TableError> {
        let racing = Racing::restore(note, now).ok_or(TableError::Damaged)?;
        match racing.race.is_starter(player.identity.key()) {
            true => Ok(Self::new(player, racing)),
            false => Err(TableError::OtherIdentity),
        }
    }

    pub fn new(player: Player, racing: Racing) -> Self {
        let game = racing.race.id();
        Self {
            player,
            racing,
            outputs: vec![Output::Event(Event::Started { game })],
        }
    }

    pub fn handle_command(&mut self, command: Command, now: Time) -> Result<(), TableError> {
        match command {
            Command::Attempt(hand, attempt) => {
                self.racing.attempt(&self.player, hand, attempt, now)?;
                self.save(now);
            }
            Command::SetLooks(name, avatar) => {
                (self.player.name, self.player.avatar) = (name, avatar)
            }
            Command::SetPace(pace) => self.player.pace = pace,
            Command::Rematch if self.racing.is_over => self.start_again(now),
            Command::Leave => {
                (self.outputs).extend([Output::Forget, Output::Event(Event::Closed(Closed::Left))]);
                return Ok(());
            }
            _ => return Err(TableError::NotNow),
        }
        self.handle_timeout(now);
        Ok(())
    }

    /// A challenge is about its own hands, and bots get new ones.
    fn start_again(&mut self, now: Time) {
        let last = &self.racing.race;
        let game = match last.starters().any(|it| matches!(it, Starter::Ghost(..))) {
            true => last.id(),
            false => Hash::of("rematch", &last.id()),
        };
        let starters = last.starters().cloned().collect();
        self.racing = Racing::new(Race::new(game, last.options().clone(), starters), 0, now);
        self.outputs.push(Output::Event(Event::Started { game }));
    }

    pub fn handle_timeout(&mut self, now: Time) {
        if self.racing.drive(&self.player, now) {
            self.save(now);
        }
        if self.racing.has_ended() && !std::mem::replace(&mut self.racing.is_over, true) {
            self.racing.look(now);
            (self.outputs).extend([Output::Event(Event::RaceOver), Output::Forget]);
        }
    }

    fn save(&mut self, now: Time) {
        let saved = Saved::Race(self.racing.note(now));
        self.outputs.push(Output::Save(saved.into_bytes()));
    }

    pub fn poll_timeout(&self) -> Option<Time> {
        self.racing.next_wake(&self.player)
    }

    pub fn view(&self) -> RaceView {
        self.racing.view(self.player.identity.key())
    }
}

//! Version 1 of [`protocol`](crate::protocol), which documents what each item means.
//!
//! It hosts and joins only rooms of version 1, which every later program can join too.

mod api;
mod convert;
mod view;
mod witness;

use wildsum_engine::identity::PlayerKey;
pub use wildsum_engine::record::DropCause;
use wildsum_engine::rules::{BotLevel, Version};

pub use crate::protocol::Role;
pub use api::{Closed, Command, Event, Finished, Output, Pace, Player, Settings, TableError};
pub use view::{GameView, LobbyView, SeatView, Status, TableView};
pub use witness::{Witness, WitnessConfig, WitnessError, WitnessOutput};

use crate::clock::Time;
use crate::protocol as live;
use crate::wire::room::{Listing, RoomCode};

/// One player's place at a table.
pub struct Table(live::Table);

impl Table {
    pub fn offline(
        player: Player,
        settings: Settings,
        bots: &[BotLevel],
        seed: [u8; 32],
        now: Time,
    ) -> Result<Self, TableError> {
        Ok(Self(live::Table::offline(
            player.into(),
            settings.into(),
            bots,
            seed,
            now,
        )?))
    }

    pub fn host(
        player: Player,
        settings: Settings,
        code: RoomCode,
        password: Option<&str>,
        seed: [u8; 32],
        now: Time,
    ) -> Result<Self, TableError> {
        Ok(Self(live::Table::host(
            player.into(),
            settings.into(),
            code,
            password,
            seed,
            now,
        )?))
    }

    pub fn join(
        player: Player,
        listing: &Listing,
        role: Role,
        password: Option<&str>,
        seed: [u8; 32],
        now: Time,
    ) -> Self {
        Self(match listing.version() {
            1 => live::Table::join(player.into(), listing, role, password, seed, now),
            later => live::Table::closed(live::Closed::WrongVersion(later)),
        })
    }

    pub fn resume(
        player: Player,
        saved: &[u8],
        seed: [u8; 32],
        now: Time,
    ) -> Result<Self, TableError> {
        Ok(Self(live::Table::resume_up_to(
            Version::V1,
            player.into(),
            saved,
            seed,
            now,
        )?))
    }

    pub fn code(&self) -> Option<RoomCode> {
        self.0.code()
    }

    pub fn handle_command(&mut self, command: Command, now: Time) -> Result<(), TableError> {
        Ok(self.0.handle_command(command.into(), now)?)
    }

    pub fn handle_packet(&mut self, from: PlayerKey, packet: &[u8], now: Time) {
        self.0.handle_packet(from, packet, now);
    }

    pub fn set_node_reachable(&mut self, reachable: bool, now: Time) {
        self.0.set_node_reachable(reachable, now);
    }

    pub fn handle_timeout(&mut self, now: Time) {
        self.0.handle_timeout(now);
    }

    pub fn poll_output(&mut self) -> Option<Output> {
        std::iter::from_fn(|| self.0.poll_output()).find_map(Output::from_live)
    }

    pub fn poll_timeout(&self) -> Option<Time> {
        self.0.poll_timeout()
    }

    pub fn view(&self) -> TableView {
        self.0.view().into()
    }
}

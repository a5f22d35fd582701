//! From lobby to game and back, and what is saved and listed along the way.

use wildsum_engine::identity::{PlayerKey, Signature};
use wildsum_engine::ledger::SignedGenesis;

use super::{Begun, Room};
use crate::clock::Time;
use crate::protocol::lobby::{Lobby, LobbyEffect};
use crate::protocol::packet::{Packet, Roster};
use crate::protocol::saved::{Note, Saved, SavedRoom};
use crate::protocol::seat::{Effect, Sitting};
use crate::protocol::{Closed, Output, Player, Role, TableError};
use crate::wire::room::Listing;

impl Room {
    pub fn resume(
        player: Player,
        saved: SavedRoom,
        notes: Vec<Note>,
        entropy: [u8; 32],
        now: Time,
    ) -> Result<Self, TableError> {
        if saved.player != player.identity.key() {
            return Err(TableError::OtherIdentity);
        }
        let mut lobby = Lobby::new(player, Role::Play, Vec::new(), saved.seed, now);
        lobby.ready |= saved.roster.ready.contains(&saved.player);
        lobby.returned = Some(now);
        lobby.set_roster(saved.roster.clone(), now);
        lobby.effects.clear();
        let mut room = Self::new(
            saved.code,
            saved.roster.settings.version,
            saved.lock,
            lobby,
            entropy,
            now,
        );
        if let Some(signatures) = saved.signatures {
            let mut game = room
                .sit_down(saved.roster, signatures, now)
                .ok_or(TableError::Damaged)?;
            let notes = game.sitting.restore(notes, now)?;
            room.game = Some(game);
            let header = room.header().ok_or(TableError::Damaged)?;
            room.outputs.push(Output::Save([header, notes].concat()));
        }
        Ok(room)
    }

    fn header(&self) -> Option<Vec<u8>> {
        let running = self.game.as_ref().filter(|game| !game.done);
        let saved = Saved::Room(Box::new(SavedRoom {
            player: self.lobby.key(),
            code: self.code,
            lock: self.lock.clone(),
            seed: *self.lobby.seed,
            roster: self.lobby.roster.clone()?,
            signatures: running.map(|game| game.signatures.clone()),
        }));
        Some(saved.into_bytes())
    }

    /// Saves the lobby, or a game with no entries yet, if this player would want its seat back.
    pub(super) fn save(&mut self) {
        let wanted = match &self.game {
            Some(game) if !game.done => game.sitting.is_seated(),
            Some(_) => self.wants_rematch || self.lobby.ready,
            None => true,
        };
        if wanted && self.lobby.is_seated(self.lobby.key()) {
            self.outputs.extend(self.header().map(Output::Save));
        }
    }

    pub(super) fn drive_lobby(&mut self, now: Time) {
        if !self.in_lobby() || self.leaving_since.is_some() || self.closed {
            return;
        }
        self.lobby.drive(now);
        for effect in std::mem::take(&mut self.lobby.effects) {
            // A result stays on the screen even if the room behind it has gone.
            let at_result = self.game.is_some() && !self.wants_rematch;
            match effect {
                _ if !self.in_lobby() || self.closed => {}
                // A table that resumes speaks before it can be told its node.
                LobbyEffect::Changed if !self.lobby.accepts_witness() => {}
                LobbyEffect::Changed => self.save(),
                LobbyEffect::Send(to, packet) => self.send(to, Packet::Lobby(packet)),
                LobbyEffect::Refuse(to, why) => self.refuse(to, why),
                LobbyEffect::Close(Closed::Deserted | Closed::OtherWitness) if at_result => {}
                LobbyEffect::Close(why) => self.close(why),
                LobbyEffect::Begin(roster, signatures) => {
                    self.begin(self.lobby.key(), roster.clone(), signatures.clone(), now);
                    self.send(None, Packet::Begin(roster, signatures));
                }
            }
        }
    }

    fn sit_down(&mut self, roster: Roster, signatures: Vec<Signature>, now: Time) -> Option<Begun> {
        let genesis = SignedGenesis::new(roster.genesis().ok()?, signatures.clone());
        let bot_seed = self.fresh();
        let sitting =
            Sitting::new(&self.lobby.player, genesis, &self.lobby.seed, bot_seed, now).ok()?;
        Some(Begun {
            roster,
            signatures,
            sitting,
            done: false,
        })
    }

    pub(super) fn begin(
        &mut self,
        from: PlayerKey,
        roster: Roster,
        signatures: Vec<Signature>,
        now: Time,
    ) {
        let own = self.lobby.roster.as_ref();
        if own.is_some_and(|own| roster.version.games < own.version.games) || !roster.is_sound() {
            return;
        }
        let listed = roster.seat_of(self.lobby.key()).is_some();
        // Anyone can pass on an old game or sign one among friends. Only the game that the host
        // has begun, with the nonce that it promised in this lobby, leaves a guest behind.
        let is_new = self
            .game
            .as_ref()
            .is_none_or(|last| last.signatures != signatures);
        let by_host = own.is_none_or(|own| {
            let host = own.seats.iter().find(|seat| seat.key().is_some());
            host.is_some_and(|host| {
                host.key() == Some(from) || (is_new && roster.seats.contains(host))
            })
        });
        let Some(game) = self.sit_down(roster.clone(), signatures, now) else {
            return;
        };
        if game.sitting.is_seated() || (by_host && (listed || self.watches())) {
            self.lobby.set_roster(roster, now);
            self.lobby.effects.clear();
            (self.game, self.wants_rematch) = (Some(game), false);
            self.save();
        } else if by_host {
            self.close(Closed::Started);
        }
    }

    /// Someone still in the lobby missed the start, or has come to watch.
    pub(super) fn repeat_begin(&mut self, to: PlayerKey, games: Option<u32>) {
        let Some(game) = self.game.as_ref().filter(|game| game.sitting.is_seated()) else {
            return;
        };
        if games.is_none_or(|games| games <= game.roster.version.games) {
            self.send(
                Some(to),
                Packet::Begin(game.roster.clone(), game.signatures.clone()),
            );
        }
    }

    /// Runs the game, and tells whether it has just ended.
    pub(super) fn drive_game(&mut self, now: Time) -> bool {
        let Some(game) = self.game.as_mut().filter(|_| !self.closed) else {
            return false;
        };
        game.sitting.set_node_reachable(self.node_reachable);
        game.sitting.drive(now);
        let ended = game.sitting.is_over() && !std::mem::replace(&mut game.done, true);
        let referee = game.sitting.log().referee().clone();
        for effect in std::mem::take(&mut game.sitting.effects) {
            match effect {
                Effect::Append(_) if self.leaving_since.is_some() => {}
                Effect::Append(bytes) => self.outputs.push(Output::Append(bytes)),
                Effect::Send(to, packet) => self.send(to, packet),
                Effect::Event(event) => self.outputs.push(Output::Event(event)),
            }
        }
        if ended {
            self.outputs.push(Output::Forget);
            let gone = referee
                .dropped()
                .iter()
                .filter_map(|seat| referee.genesis().key(seat));
            let seed = self.fresh();
            self.lobby.reopen(gone, seed, now);
        }
        ended
    }

    /// The host lists a lobby, and the lowest live seat a game.
    pub(super) fn list(&mut self) {
        let Some(mut roster) = self.lobby.roster.clone() else {
            return;
        };
        let taken = roster.seats.len() as u8;
        if let Some(game) = self.game.as_ref().filter(|game| !game.done) {
            let referee = game.sitting.log().referee();
            let gone = referee
                .replaced()
                .iter()
                .filter_map(|seat| referee.genesis().key(seat));
            gone.for_each(|key| roster.unseat(key));
        }
        let salt = self.lock.as_ref().map(|lock| lock.salt);
        let listing = roster.listing(self.code, salt, !self.in_lobby());
        let mine = listing.filter(|listing| listing.host == self.lobby.key() && !self.closed);
        let mine = mine.map(|listing| Listing { taken, ..listing });
        if mine != self.listed {
            self.outputs.extend(mine.clone().map(Output::List));
            self.listed = mine;
        }
    }
}

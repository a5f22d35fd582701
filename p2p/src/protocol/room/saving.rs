//! What a device keeps of a room, and taking it up again.

use wildsum_engine::hash::{Hash, encode};
use wildsum_engine::identity::Signature;

use super::Room;
use crate::clock::Time;
use crate::protocol::lobby::Lobby;
use crate::protocol::packet::Roster;
use crate::protocol::saved::{Note, RoomNote, Saved, SavedRoom};
use crate::protocol::{Output, Player, Role, TableError, Wish};
use crate::wire::room::Listing;

fn take_room_note(notes: &mut Vec<Note>) -> Option<RoomNote> {
    match notes
        .extract_if(.., |note| matches!(note, Note::Room(_)))
        .last()
    {
        Some(Note::Room(note)) => Some(*note),
        _ => None,
    }
}

impl Room {
    /// The room with no roster yet, and the roster as it last was.
    fn restore(
        player: Player,
        saved: SavedRoom,
        notes: &mut Vec<Note>,
        entropy: [u8; 32],
        now: Time,
    ) -> Result<(Self, Roster), TableError> {
        if saved.player != player.identity.key() {
            return Err(TableError::OtherIdentity);
        }
        let (mut roster, version) = (saved.roster.clone(), saved.roster.settings.version);
        let mut lobby = Lobby::new(player, Role::Play, version, Vec::new(), saved.seed, now);
        lobby.restore(&mut roster, take_room_note(notes));
        lobby.woke(now);
        let room = Self::new(saved.code, version, saved.lock, lobby, entropy, now);
        Ok((room, roster))
    }

    pub fn resume(
        player: Player,
        saved: SavedRoom,
        mut notes: Vec<Note>,
        entropy: [u8; 32],
        now: Time,
    ) -> Result<Self, TableError> {
        let (signed, signatures) = (saved.roster.clone(), saved.signatures.clone());
        let (mut room, mut roster) = Self::restore(player, saved, &mut notes, entropy, now)?;
        roster.starting &= signatures.is_none();
        room.lobby.set_roster(roster, now);
        room.recall(notes.iter().filter_map(|note| match note {
            Note::Chat(line) => Some(line.clone()),
            _ => None,
        }));
        for note in &notes {
            if let Note::Race(race) = note {
                room.restore_race(race, now);
            }
        }
        let mut log = Vec::new();
        if let Some(signatures) = signatures {
            let game = room.sit_down(signed, signatures, now);
            let mut game = game.ok_or(TableError::Damaged)?;
            log = game.sitting.restore(notes, now)?;
            if room.lobby.is_lasting() {
                room.lobby
                    .note_begun(game.sitting.id(), &game.roster, true, now);
            }
            room.game = Some(game);
        }
        room.lobby.effects.clear();
        // Afresh, in case the last note was torn.
        if room.plays() {
            let header = room.header().ok_or(TableError::Damaged)?;
            room.outputs.push(Output::Save([header, log].concat()));
        }
        Ok(room)
    }

    pub fn reopen(
        player: Player,
        mut saved: SavedRoom,
        mut notes: Vec<Note>,
        listing: Option<&Listing>,
        entropy: [u8; 32],
        now: Time,
    ) -> Result<Self, TableError> {
        saved.seed = Hash::of("seat", &entropy).0;
        let (mut room, roster) = Self::restore(player, saved, &mut notes, entropy, now)?;
        if !room.lobby.is_lasting() {
            return Err(TableError::Damaged);
        }
        listing.inspect(|listing| room.handle_listing(listing));
        (room.lobby.ready, room.lobby.wish) = (room.lobby.player.pace.auto, Wish::Play);
        room.lobby
            .revisit(roster, listing.map(|listing| listing.host), now);
        Ok(room)
    }

    /// Holds no seat's secrets and no chat, since it outlives the player's stay.
    pub fn keepsake(&self) -> Option<Vec<u8>> {
        let mut note = self
            .lobby
            .note()
            .filter(|_| self.lobby.stays() && !self.lobby.is_removed())?;
        let mut roster = self.lobby.roster.clone()?;
        note.company.standings = self.lobby.standings(&roster);
        (note.outcome, roster.starting) = (None, false);
        let header = self.saved_room([0; 32], roster, None);
        Some([header, encode(&Note::Room(Box::new(note)))].concat())
    }

    fn saved_room(
        &self,
        seed: [u8; 32],
        roster: Roster,
        signatures: Option<Vec<Signature>>,
    ) -> Vec<u8> {
        let saved = Saved::Room(Box::new(SavedRoom {
            player: self.lobby.key(),
            code: self.code,
            lock: self.lock.clone(),
            seed,
            roster,
            signatures,
        }));
        saved.into_bytes()
    }

    fn room_note(&self) -> Vec<u8> {
        let note = self.lobby.note().map(Box::new).map(Note::Room);
        note.iter().flat_map(encode).collect()
    }

    /// Everything but the game's log.
    fn header(&self) -> Option<Vec<u8>> {
        let (roster, signatures) = match self.game.as_ref().filter(|_| self.plays()) {
            Some(game) => (game.roster.clone(), Some(game.signatures.clone())),
            None => (self.lobby.roster.clone()?, None),
        };
        let chat = self.chat.notes().flat_map(|note| encode(&note)).collect();
        let header = self.saved_room(*self.lobby.seed, roster, signatures);
        let race = self.race.iter().filter(|_| !self.left_result);
        let race = race.flat_map(|(racing, _)| encode(&Note::Race(racing.note(self.now))));
        Some([header, self.room_note(), chat, race.collect()].concat())
    }

    /// Saves the room, or a game with no entries yet, if this player would want to come back to it.
    pub(super) fn save_whole(&mut self) {
        let wanted = match &self.game {
            _ if self.lobby.is_removed() || self.leaving_since.is_some() => false,
            _ if self.lobby.stays() || self.plays() || self.is_racing() => true,
            None if self.race.is_some() && !self.left_result => false,
            Some(game) if !game.done => false,
            Some(_) if !self.left_result && !self.lobby.ready => false,
            _ => self.lobby.is_seated(self.lobby.key()),
        };
        if wanted {
            self.outputs.extend(self.header().map(Output::Save));
        }
    }

    /// Saves a change to the room.
    pub(super) fn save(&mut self) {
        self.save_aside(self.room_note());
    }

    /// A running game's log must stay, so `note` is then added to it.
    pub(super) fn save_aside(&mut self, note: Vec<u8>) {
        if !self.plays() {
            self.save_whole();
        } else if self.leaving_since.is_none() {
            self.outputs.push(Output::Append(note));
        }
    }
}

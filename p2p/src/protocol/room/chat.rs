//! Talk in a room.

use std::collections::VecDeque;

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::{ChatText, Name};

use super::Room;
use crate::clock::Time;
use crate::protocol::packet::Packet;
use crate::protocol::throttle::Throttle;
use crate::protocol::{Event, Output, TableError};

/// How many lines are remembered, so that a repeated packet is shown once.
const REMEMBERED: usize = 64;

pub(super) struct Chat {
    throttle: Throttle,
    seen: VecDeque<(PlayerKey, u64)>,
}

impl Default for Chat {
    fn default() -> Self {
        Self {
            throttle: Throttle::chat(),
            seen: VecDeque::new(),
        }
    }
}

impl Room {
    pub(super) fn say(&mut self, text: ChatText, now: Time) -> Result<(), TableError> {
        let random = self.fresh();
        let id = u64::from_le_bytes(std::array::from_fn(|i| random[i]));
        let name = self.lobby.player.name.clone();
        if !self.hear(self.lobby.key(), id, name.clone(), text.clone(), now) {
            return Err(TableError::TooFast);
        }
        self.send(None, Packet::Chat { id, name, text });
        Ok(())
    }

    /// Shows a line, and tells whether it did.
    pub(super) fn hear(
        &mut self,
        from: PlayerKey,
        id: u64,
        name: Name,
        text: ChatText,
        now: Time,
    ) -> bool {
        let roster = self.lobby.roster.as_ref();
        let seat =
            roster.and_then(|roster| roster.seats.iter().find(|seat| seat.key() == Some(from)));
        let trusted = seat.is_some() || from == self.lobby.key();
        if roster.is_some_and(|roster| roster.kicked.contains(&from))
            || self.chat.seen.contains(&(from, id))
            || !self.chat.throttle.allows(from, trusted, now)
        {
            return false;
        }
        let name = seat.map_or(name, |seat| seat.name().clone());
        if trusted {
            self.lobby.last_activity = now;
        }
        self.chat.seen.push_front((from, id));
        self.chat.seen.truncate(REMEMBERED);
        self.outputs
            .push(Output::Event(Event::Chat { from, name, text }));
        true
    }
}

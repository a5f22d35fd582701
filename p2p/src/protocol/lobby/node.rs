//! Which witness a player signs for. A host free to name any node could hand that one only its wins.

use wildsum_engine::identity::PlayerKey;

use super::{Lobby, LobbyEffect};
use crate::protocol::Wish;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Node {
    /// The table's owner does not say.
    Any,
    Unknown,
    Known(PlayerKey),
}

impl Lobby {
    pub fn set_node_key(&mut self, key: Option<PlayerKey>) {
        let accepted = self.accepts_witness();
        self.node = key.map_or(Node::Unknown, Node::Known);
        if !accepted && self.accepts_witness() {
            self.effects.push(LobbyEffect::Changed);
        }
    }

    pub fn accepts_witness(&self) -> bool {
        let roster = self.roster.as_ref();
        let witness = roster.and_then(|roster| roster.settings.witness);
        witness.is_none_or(|key| [Node::Any, Node::Known(key)].contains(&self.node))
    }

    pub(super) fn refuses_witness(&self) -> bool {
        self.wish == Wish::Play && self.node != Node::Unknown && !self.accepts_witness()
    }
}

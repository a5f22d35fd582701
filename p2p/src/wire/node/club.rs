//! What a node's operator says to players.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Deserializer, Serialize};
use wildsum_engine::text::Line;

use crate::wire::room::RoomCode;

/// Why a player is banned or reported, in somebody's own words.
pub type Reason = Line<200>;

/// Who runs a node. All of it is plain text: escape it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Club {
    #[serde(deserialize_with = "if_fit", skip_serializing_if = "Option::is_none")]
    pub name: Option<Line<60>>,
    #[serde(deserialize_with = "if_fit", skip_serializing_if = "Option::is_none")]
    pub welcome: Option<Line<280>>,
    /// How to reach the operator.
    #[serde(deserialize_with = "if_fit", skip_serializing_if = "Option::is_none")]
    pub contact: Option<Line<120>>,
}

/// Words that cannot be shown are no reason not to play on a node.
fn if_fit<'de, D: Deserializer<'de>, const MAX: usize>(
    from: D,
) -> Result<Option<Line<MAX>>, D::Error> {
    let value = <serde_json::Value as Deserialize>::deserialize(from)?;
    Ok(value.as_str().and_then(|text| Line::new(text).ok()))
}

/// Why a node's operator keeps a player out of a room.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub struct Dismissal {
    /// The room that is closed to everyone, or `None` if the player is banned from them all.
    pub closed: Option<RoomCode>,
    pub reason: Option<Reason>,
    /// The club's [contact](Club::contact).
    pub contact: Option<Line<120>>,
}

impl Dismissal {
    #[doc(hidden)]
    pub fn new(closed: Option<RoomCode>, reason: Option<Reason>, club: &Club) -> Self {
        let contact = club.contact.clone();
        Self {
            closed,
            reason,
            contact,
        }
    }

    /// Whether it keeps the player out of `room`.
    pub fn covers(&self, room: RoomCode) -> bool {
        self.closed.is_none_or(|closed| closed == room)
    }
}

impl std::fmt::Display for Dismissal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.closed {
            Some(room) => write!(f, "the node's operator has closed room {room}")?,
            None => f.write_str("the node's operator has banned you")?,
        }
        if let Some(reason) = &self.reason {
            write!(f, ", saying \"{reason}\"")?;
        }
        let contact = self.contact.as_ref();
        contact.map_or(Ok(()), |contact| write!(f, " (contact: {contact})"))
    }
}

#[cfg(test)]
mod tests {
    use crate::wire::node::Abilities;

    #[test]
    fn words_that_cannot_be_shown_are_left_out() {
        let json = r#"{"rules": 2, "name": "Tuesday Club", "welcome": "\u001b[2J", "contact": 7}"#;
        let Abilities { rules, club, .. } = serde_json::from_str(json).unwrap();
        assert_eq!((rules, club.welcome, club.contact), (2, None, None));
        assert_eq!(club.name.unwrap().as_str(), "Tuesday Club");
    }
}

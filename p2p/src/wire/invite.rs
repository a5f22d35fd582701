//! How people name a room.

use std::fmt;
use std::str::FromStr;

use super::address::{BadNodeUrl, NodeUrl, Reach};
use super::room::RoomCode;

/// A link to a room, or only its code.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invite {
    pub node: Option<NodeUrl>,
    pub code: RoomCode,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadInvite {
    #[error("an invite is a link, or a room code of six letters and digits such as K7M2QX")]
    Unknown,
    #[error("that link names no room: an invite ends in a code, as in /#K7M2QX")]
    NoRoom,
    #[error("that invite is damaged: {0}")]
    Node(#[from] BadNodeUrl),
}

impl Invite {
    /// Who can follow the link. A bare code goes as far as the node that its reader already knows.
    pub fn reach(&self) -> Reach {
        self.node
            .as_ref()
            .map_or(Reach::ThisNetwork, NodeUrl::reach)
    }
}

impl FromStr for Invite {
    type Err = BadInvite;

    /// Takes a code, a link, or a whole message with a link in it.
    fn from_str(text: &str) -> Result<Self, BadInvite> {
        let unwrapped = |word: &str| -> String {
            let wrapping = |c: char| !c.is_ascii_alphanumeric() && c != '[';
            word.trim_matches(wrapping).to_owned()
        };
        if let Ok(code) = unwrapped(text).parse() {
            return Ok(Self { node: None, code });
        }
        let word_with = |mark: &str| text.split_whitespace().find(|word| word.contains(mark));
        let link = word_with("://").or_else(|| word_with("#"));
        let link = unwrapped(link.ok_or(BadInvite::Unknown)?);
        // Some messengers escape the sign.
        let link = link.replace("%23", "#");
        let (node, code) = link.rsplit_once('#').ok_or(BadInvite::NoRoom)?;
        Ok(Self {
            code: code.parse().map_err(|_| BadInvite::NoRoom)?,
            node: Some(node.parse()?),
        })
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.node {
            Some(node) => write!(f, "{node}/#{}", self.code),
            None => self.code.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn invites_are_found_in_whatever_was_pasted() {
        for pasted in [
            "http://10.0.0.2:2424/#K7M2QX",
            "10.0.0.2:2424#k7m2qx",
            "Come and play (http://10.0.0.2:2424/?utm=chat#K7M-2QX)!\n",
            "<http://10.0.0.2:2424/%23K7M2QX>",
        ] {
            let invite: Invite = pasted.parse().unwrap();
            assert_eq!(invite.to_string(), "http://10.0.0.2:2424/#K7M2QX");
        }
        for pasted in ["K7M2QX", " k7m 2qx\n", "#K7M2QX"] {
            assert_eq!(pasted.parse::<Invite>().unwrap().to_string(), "K7M2QX");
        }
        assert_eq!("hello".parse::<Invite>(), Err(BadInvite::Unknown));
        assert_eq!("http://a.org/".parse::<Invite>(), Err(BadInvite::NoRoom));
        assert_eq!("http://a.org/#K7".parse::<Invite>(), Err(BadInvite::NoRoom));
    }

    proptest! {
        #[test]
        fn whatever_parses_reads_back_the_same(text in "(https?://)?[a-c0-9.:/\\[\\]é-]{0,16}(#K7M2QX)?") {
            if let Ok(invite) = text.parse::<Invite>() {
                prop_assert_eq!(invite.to_string().parse(), Ok(invite));
            }
        }
    }
}

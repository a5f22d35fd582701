//! Moving an account by a link. The node holds the export sealed, and only the link has the key.

use std::fmt;
use std::sync::Arc;

use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit};
use wildsum_engine::hash::Hash;
use wildsum_p2p::entropy;
use wildsum_p2p::net::NodeUrl;
use wildsum_p2p::net::ranking::{RankingClient, RankingError};
use wildsum_p2p::net::stack::node_info;
use wildsum_p2p::wire::ranking::{ErrorCode, MAX_MOVE_BYTES, MoveState, MoveStatus};

use super::nodes::Venue;
use super::{Account, Error, Exported, Holder, Nodes, Request, Tables, Wake};

/// A browser sends nothing after the `#` to the node.
const MARK: &str = "#move=";
const SECRET_BYTES: usize = 16;
/// The first byte of a sealed export.
const VERSION: u8 = 1;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("that is not a link for moving a profile")]
    NotALink,
    #[error("the link is cut short")]
    CutShort,
    #[error("the link has been used")]
    Used,
    #[error("the link has expired, or is mistyped")]
    Expired,
    #[error("the link does not open what the node holds")]
    Unreadable,
    #[error("the node at {0} needs an update before it can move a profile")]
    OldNode(NodeUrl),
    #[error("the profile is too large for a link")]
    TooLarge,
}

/// Written `http://node/#move=SECRET`.
#[derive(Clone, PartialEq, Eq)]
pub struct MoveLink {
    pub node: NodeUrl,
    secret: [u8; SECRET_BYTES],
}

impl MoveLink {
    /// Whether `text` is meant as one, whole or not.
    pub fn is_in(text: &str) -> bool {
        text.parse::<Self>() != Err(MoveError::NotALink)
    }

    /// The node's name for the sealed export, from which the key cannot be worked out.
    fn id(&self) -> Hash {
        Hash::of("move/id", &self.secret)
    }

    /// A key seals one export, so its nonce can be zero.
    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new((&Hash::of("move/key", &self.secret).0).into())
    }

    fn seal(&self, export: &str) -> Vec<u8> {
        let sealed = self.cipher().encrypt(&[0; 24].into(), export.as_bytes());
        [vec![VERSION], sealed.expect("an export is not too long")].concat()
    }

    fn open(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        let sealed = sealed.strip_prefix(&[VERSION])?;
        self.cipher().decrypt(&[0; 24].into(), sealed).ok()
    }
}

impl std::str::FromStr for MoveLink {
    type Err = MoveError;

    /// Finds the link among the words that a message puts around it.
    fn from_str(text: &str) -> Result<Self, MoveError> {
        let Some((before, after)) = text.split_once(MARK) else {
            return Err(match text.trim_end().ends_with("/#move") {
                true => MoveError::CutShort,
                false => MoveError::NotALink,
            });
        };
        let word = before.rsplit(char::is_whitespace).next().unwrap_or(before);
        let node = word.trim_start_matches(|letter: char| !letter.is_ascii_alphanumeric());
        let mut secret = [0; SECRET_BYTES];
        let digits = after.get(..2 * SECRET_BYTES).unwrap_or_default();
        hex::decode_to_slice(digits, &mut secret).map_err(|_| MoveError::CutShort)?;
        let node = node.parse().map_err(|_| MoveError::CutShort)?;
        Ok(Self { node, secret })
    }
}

impl fmt::Display for MoveLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (page, secret) = (self.node.join(""), hex::encode(self.secret));
        write!(f, "{page}{MARK}{secret}")
    }
}

/// An export that waits at a node.
#[derive(Clone)]
pub struct Offer {
    pub link: MoveLink,
    /// How long it was to wait when it was left.
    pub seconds: u32,
    /// The node as this device reaches it, which may be by another address than the link's.
    node: RankingClient,
}

/// Both ends of a move.
#[derive(Clone)]
pub struct Moves {
    pub(super) account: Arc<Account>,
    pub(super) nodes: Arc<Nodes>,
    pub(super) tables: Arc<Tables>,
    pub(super) wake: Wake,
}

/// The routes are missing from a node of the first release.
fn or_old_node(node: &RankingClient) -> impl Fn(RankingError) -> Error {
    |error| match error.code() {
        Some(ErrorCode::NotFound) => MoveError::OldNode(node.url().clone()).into(),
        _ => error.into(),
    }
}

impl Moves {
    /// Leaves the account at the player's node, or else at the built-in one.
    pub fn offer(&self) -> Request<Offer> {
        if self.account.is_guest() {
            return Request::ready(Err(Error::Guest));
        }
        let (nodes, export) = (self.nodes.clone(), self.account.export());
        Request::spawn(&self.wake, async move {
            let url = match nodes.home().await {
                Err(Error::NoNode) => nodes.address_of(&nodes.hosting_venue().await?).await?,
                home => home?,
            };
            let link = MoveLink {
                node: node_info(&url).await?.invite_url(&url),
                secret: *entropy::seed().first_chunk().expect("a seed is longer"),
            };
            let (node, sealed) = (RankingClient::new(url), link.seal(&export));
            if sealed.len() > MAX_MOVE_BYTES {
                return Err(MoveError::TooLarge.into());
            }
            // Asked first, since a node that refuses a long body unread may only hang up.
            (node.move_status(link.id()).await).map_err(or_old_node(&node))?;
            let seconds = node.leave_move(link.id(), sealed).await?.seconds_left;
            Ok(Offer {
                link,
                seconds,
                node,
            })
        })
    }

    pub fn status(&self, offer: &Offer) -> Request<MoveStatus> {
        let (node, id) = (offer.node.clone(), offer.link.id());
        Request::spawn(&self.wake, async move { Ok(node.move_status(id).await?) })
    }

    /// After a move, gives a device that knows no node the link's, where the player's boards are.
    pub fn follow_to_node(&self, link: &str) {
        if let (Ok(link), false) = (link.parse::<MoveLink>(), self.nodes.any()) {
            self.nodes.note_venue(&Venue::Node(link.node));
        }
    }

    /// Fetches what a link holds, which uses the link up and changes nothing here. A device that
    /// could not import it leaves the link unused.
    pub fn take(&self, link: &str) -> Request<Exported> {
        let (moves, link) = (self.clone(), link.parse::<MoveLink>());
        Request::spawn(&self.wake, async move {
            let link = link?;
            super::may_import(&moves.account, &moves.tables)?;
            let node = RankingClient::new(moves.nodes.permitted(link.node.clone())?);
            let Some(sealed) = node.take_move(link.id()).await? else {
                let status = node.move_status(link.id()).await;
                return Err(Error::Move(
                    match status.map_err(or_old_node(&node))?.state {
                        MoveState::Taken => MoveError::Used,
                        _ => MoveError::Expired,
                    },
                ));
            };
            let export = link.open(&sealed).ok_or(MoveError::Unreadable)?;
            let holder = Holder::from_export(&export).map_err(Error::BadImport)?;
            Ok(Exported::of(holder))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "https://play.example.org/wildsum/#move=000102030405060708090a0b0c0d0e0f";

    fn link() -> MoveLink {
        LINK.parse().unwrap()
    }

    #[test]
    fn a_link_is_found_in_whatever_was_pasted() {
        for (before, after) in [("", ""), (" ", "\n"), ("Me: <", ">."), ("给你 “", "”")] {
            let found: MoveLink = format!("{before}{LINK}{after}").parse().unwrap();
            assert_eq!(found.to_string(), LINK);
        }
    }

    #[test]
    fn a_link_that_is_cut_short_is_told_from_other_text() {
        for end in LINK.find('=').unwrap()..LINK.len() {
            let cut = &LINK[..end];
            assert!(cut.parse::<MoveLink>() == Err(MoveError::CutShort), "{cut}");
            assert!(MoveLink::is_in(cut));
        }
        assert!("#move=…………………………………".parse::<MoveLink>() == Err(MoveError::CutShort));
        for other in ["", "https://play.example.org/#MOVE42", "http://a/#move42"] {
            assert!(!MoveLink::is_in(other), "{other}");
        }
    }

    #[test]
    fn the_frozen_seal_opens_only_whole_and_with_its_link() {
        let frozen = include_bytes!("../../tests/samples/move-v1");
        assert_eq!(link().open(frozen).unwrap(), b"an export");
        let other: MoveLink = LINK.replace("0f", "0e").parse().unwrap();
        assert_eq!(other.open(frozen), None);
        for at in 0..frozen.len() {
            let mut damaged = frozen.to_vec();
            damaged[at] ^= 1;
            assert_eq!(link().open(&damaged), None);
            assert_eq!(link().open(&frozen[..at]), None);
        }
    }
}

//! What peers and nodes say to each other about rooms. A table's own packets pass through unread.

mod club;
mod parcel;

use std::io;
use std::net::SocketAddr;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::GameKind;
use wildsum_engine::identity::{PlayerKey, Signed};
use wildsum_engine::rules::Version;

pub use self::club::{Club, Dismissal, Reason};
#[doc(hidden)]
pub use self::parcel::{Addressee, Parcel};
use super::address::NodeUrl;
use super::room::{Listing, RoomCode};

/// The largest packet sent to one peer.
pub const MAX_PACKET_BYTES: usize = 256 * 1024;
/// The largest packet gossiped.
pub const MAX_BROADCAST_BYTES: usize = 60 * 1024;
/// Players and spectators in one room.
pub const MAX_MEMBERS: usize = 32;
/// The same in a race, where the node carries the packets.
pub const MAX_CROWD: usize = 56;
/// The addresses at which one peer offers direct links.
pub const MAX_ADDRESSES: usize = 8;
/// The length of the list of public rooms.
pub const MAX_LISTED_ROOMS: usize = 100;

/// The route that upgrades to libp2p's WebSocket.
pub const SOCKET_ROUTE: &str = "/p2p";
/// The route that gives [`NodeInfo`].
pub const INFO_ROUTE: &str = "/api/v1/node";

/// What a node says of itself over HTTP.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct NodeInfo {
    pub key: PlayerKey,
    pub protocol: u16,
    /// The version of the program.
    pub version: String,
    /// The address to share.
    pub url: NodeUrl,
    /// The same as multiaddresses, for other libp2p tools.
    pub addresses: Vec<String>,
    /// The UDP port for QUIC, on the host of the node's URL.
    pub quic_port: Option<u16>,
    /// Whether it witnesses rated games and keeps boards.
    pub witness: bool,
    /// Whether it runs inside a player's app, and so in the hands of someone at the table.
    #[serde(default)]
    pub in_app: bool,
    /// The other witnesses whose results it counts.
    pub trusted: Vec<PlayerKey>,
    /// Whether it has room for another connection from the address that asked.
    pub accepting: bool,
}

impl NodeInfo {
    /// The address to put in an invite: the one that we `dialled`, unless the node's own goes further.
    pub fn invite_url(&self, dialled: &NodeUrl) -> NodeUrl {
        let further = self.url.reach() > dialled.reach();
        if further { &self.url } else { dialled }.clone()
    }
}

/// What a node says of itself beside [`NodeInfo`], in the same JSON.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Abilities {
    /// The number of the newest [`Version`] whose games it can check.
    pub rules: u16,
    /// The names of the games that it can check.
    pub games: Vec<String>,
    /// The UDP port on which it answers STUN, on the host of the node's URL.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stun_port: Option<u16>,
    /// Whether it has an operator to take reports.
    pub reports: bool,
    /// Whether it carries the packets of a large race, which then needs no relay circuits.
    pub crowds: bool,
    #[serde(flatten)]
    pub club: Club,
}

impl Abilities {
    /// Those of this program.
    pub fn own() -> Self {
        Self {
            rules: Version::LATEST.number(),
            games: GameKind::ALL.iter().map(ToString::to_string).collect(),
            crowds: true,
            ..Self::default()
        }
    }

    /// Whether the node could witness such a game, if it witnesses any.
    pub fn checks(&self, version: Version, game: GameKind) -> bool {
        self.rules >= version.number() && self.games.iter().any(|name| name == game.name())
    }
}

/// Those of a node that names none.
impl Default for Abilities {
    fn default() -> Self {
        Self {
            rules: Version::V1.number(),
            games: wildsum_engine::games::GameKind::ALL
                .map(|game| game.to_string())
                .into(),
            stun_port: None,
            reports: false,
            crowds: false,
            club: Club::default(),
        }
    }
}

/// A [`Request`], or a later kind, which a program of the first release cannot read.
#[doc(hidden)]
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ask {
    First(Request),
    /// To a node whose [`Abilities`] show that it reads it, with the number of the newest version
    /// whose rooms the peer wants to see.
    Presence(Presence, u16),
    /// From a node, ahead of the [`Response`] that says no, which has no room for a reason.
    Dismissed(Dismissal),
    /// From a node: a member of the room is banned, so direct links to them should end.
    Shun(RoomCode, PlayerKey),
    /// Between two browsers. Anyone else ignores it, or cannot read it.
    Call(Call),
    /// To a node that takes crowds: a packet for these members of the sender's room.
    Spread(Vec<Addressee>, Signed<Parcel>),
    /// From such a node: what has come for this member lately.
    Parcels(Vec<Signed<Parcel>>),
}

/// A step towards a direct link by WebRTC. Offers and answers are SDP.
#[doc(hidden)]
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Call {
    Willing,
    Offer(String),
    Answer(String),
}

/// The tags of the later kinds start here, well past those of [`Request`].
const PRESENCE: u8 = 128;
const DISMISSED: u8 = 129;
const SHUN: u8 = 130;
const SPREAD: u8 = 131;
const PARCELS: u8 = 132;
const CALL: u8 = 160;

impl BorshSerialize for Ask {
    fn serialize<W: io::Write>(&self, writer: &mut W) -> io::Result<()> {
        match self {
            Self::First(request) => request.serialize(writer),
            Self::Presence(presence, reads) => (PRESENCE, presence, reads).serialize(writer),
            Self::Dismissed(why) => (DISMISSED, why).serialize(writer),
            Self::Shun(room, player) => (SHUN, room, player).serialize(writer),
            Self::Spread(to, parcel) => (SPREAD, to, parcel).serialize(writer),
            Self::Parcels(parcels) => (PARCELS, parcels).serialize(writer),
            Self::Call(call) => (CALL, call).serialize(writer),
        }
    }
}

impl BorshDeserialize for Ask {
    fn deserialize_reader<R: io::Read>(reader: &mut R) -> io::Result<Self> {
        match u8::deserialize_reader(reader)? {
            PRESENCE => {
                let (presence, reads) = BorshDeserialize::deserialize_reader(reader)?;
                Ok(Self::Presence(presence, reads))
            }
            DISMISSED => Dismissal::deserialize_reader(reader).map(Self::Dismissed),
            SHUN => {
                let (room, player) = BorshDeserialize::deserialize_reader(reader)?;
                Ok(Self::Shun(room, player))
            }
            SPREAD => {
                let (to, parcel) = BorshDeserialize::deserialize_reader(reader)?;
                Ok(Self::Spread(to, parcel))
            }
            PARCELS => Vec::deserialize_reader(reader).map(Self::Parcels),
            CALL => Call::deserialize_reader(reader).map(Self::Call),
            tag => borsh::de::EnumExt::deserialize_variant(reader, tag).map(Self::First),
        }
    }
}

impl From<Request> for Ask {
    fn from(request: Request) -> Self {
        Self::First(request)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Request {
    /// Between any two: a table's packet.
    Packet { room: RoomCode, packet: Vec<u8> },
    /// Between any two: the answer shows that what was sent earlier has had time to arrive.
    Flush,
    /// To a node.
    Presence(Presence),
    /// To a node: answered with [`Response::Listing`].
    Lookup(RoomCode),
    /// From a node, to everyone in the room.
    Roster(Roster),
    /// From a node, to those who watch the list. A higher revision replaces a lower.
    Rooms {
        revision: u64,
        listings: Vec<Listing>,
    },
    /// To a peer on the local network: its room, if that is public or has this code.
    Nearby(Option<RoomCode>),
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Response {
    Done,
    Refused(Refusal),
    Listing(Option<Listing>),
    Nearby(Option<NearbyRoom>),
}

/// All that a node needs to know of a peer. Each replaces the last, so sending the latest after a
/// reconnection is enough, even to a node that has restarted.
#[derive(Debug, Clone, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Presence {
    pub stay: Option<Stay>,
    /// The room that the peer last left on purpose, whose invite it no longer keeps alive.
    pub left: Option<RoomCode>,
    /// It wants the list of public rooms.
    pub watching: bool,
}

/// A peer's place in a room.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Stay {
    pub room: RoomCode,
    pub contact: Contact,
    pub claim: Option<Claim>,
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Claim {
    /// Replaces the room's listing.
    Announce(Listing),
    /// The listing as last seen, for a node that has lost it.
    Remember(Listing),
}

impl Claim {
    pub fn listing(&self) -> &Listing {
        let (Self::Announce(listing) | Self::Remember(listing)) = self;
        listing
    }
}

/// How to reach a peer other than through the relay.
#[derive(Debug, Clone, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Contact {
    /// New with each run of the program: links to an earlier run are dead.
    pub run: u64,
    /// Where it listens for QUIC.
    pub addresses: Vec<SocketAddr>,
}

/// Who is in a room. A higher revision replaces a lower.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Roster {
    pub room: RoomCode,
    pub revision: u64,
    /// In order of arrival. The later of two dials the earlier.
    pub members: Vec<(PlayerKey, Contact)>,
    pub listing: Option<Listing>,
}

/// A room found on the local network, and the node that it meets on.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct NearbyRoom {
    pub node: NodeUrl,
    pub listing: Listing,
}

/// Why a node said no, in words for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, BorshSerialize, BorshDeserialize)]
pub enum Refusal {
    #[error("the node has no space for another room; try again later, or use another node")]
    TooManyRooms,
    #[error("the room has no space for another spectator")]
    Crowded,
    #[error("only a room's players may change its listing")]
    NotYourRoom,
    #[error("the node is getting too many requests from here; try again in a moment")]
    TooFast,
    #[error("the node does not take that request")]
    Unexpected,
}

/// A packet for a whole room.
#[derive(BorshSerialize, BorshDeserialize)]
pub(crate) struct Gossiped {
    /// Its author lacks a link to some member. Otherwise a second copy would only cost everyone,
    /// and the relay, as much again.
    pub pass_on: bool,
    pub packet: Vec<u8>,
}

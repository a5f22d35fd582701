//! What the peers of one room say to each other and to its witness.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{PlayerKey, Signable, Signature};
use wildsum_engine::ledger::{
    Anchor, Entry, Evidence, Message, Occupant, SignedBy, SignedGenesis, Stop,
};
use wildsum_engine::rules::Seats;
use wildsum_engine::text::{ChatText, Name};

use super::{Role, Settings};

/// `S` is the form of the settings, which is all that differs between the versions' layouts. A new
/// kind goes at the end of its enum, and is sent only in games of a version that has it.
#[derive(Debug, Clone, BorshSerialize, BorshDeserialize)]
pub(crate) enum Packet<S = Settings> {
    Lobby(LobbyPacket<S>),
    /// The lobby as everyone signed it.
    Begin(Roster<S>, Vec<Signature>),
    Game(GamePacket),
    Chat {
        id: u64,
        name: Name,
        text: ChatText,
    },
    /// Asks the node to witness a game.
    Witness(SignedGenesis),
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum LobbyPacket<S = Settings> {
    Roster(Roster<S>),
    Presence(Presence),
    Goodbye,
}

/// The lobby according to its host, who is the first person in it.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Roster<S = Settings> {
    pub version: RosterVersion,
    pub settings: S,
    pub seats: Vec<Occupant>,
    pub ready: Vec<PlayerKey>,
    pub kicked: Vec<PlayerKey>,
    /// The host is collecting signatures.
    pub starting: bool,
}

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize,
)]
pub(crate) struct RosterVersion {
    /// How many games the room has played.
    pub games: u32,
    /// How many times the host has changed since.
    pub term: u32,
    pub revision: u32,
}

/// What a guest of the lobby keeps saying.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Presence {
    /// Which of the room's games it is about, if the sender knows yet.
    pub games: Option<u32>,
    pub role: Role,
    pub name: Name,
    pub nonce_hash: Hash,
    pub ready: bool,
    /// On the genesis of a roster that is starting.
    pub signature: Option<Signature>,
}

#[derive(Debug, Clone, BorshSerialize, BorshDeserialize)]
pub(crate) enum GamePacket {
    Item(Item),
    Suspect(SignedBy<Suspect>),
    Heartbeat(Heartbeat),
    /// Asks for what follows `at`, or what follows `settled` if the other log lacks `at`.
    Fetch {
        at: Anchor,
        settled: Anchor,
    },
    /// Answers a fetch.
    Log {
        from: Anchor,
        entries: Vec<Entry>,
        items: Vec<Item>,
    },
    /// From a seat that is out and wants to come back, with the end of its log.
    Return(Anchor),
}

/// Something signed that is not in the log yet, and that anyone may pass on.
#[derive(Debug, Clone, BorshSerialize, BorshDeserialize)]
pub(crate) enum Item {
    Message(Box<Message>),
    Evidence(Evidence),
    Verdict(Verdict),
    Stop(SignedBy<Stop>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Heartbeat {
    pub at: Anchor,
    /// How long the sender has been at that head.
    pub waited_millis: u32,
    /// Whose messages for the current round the sender holds.
    pub messages: Seats,
    pub dropped: Seats,
    /// The seats that the sender has stopped for, and whose stops for those it holds.
    pub leaving: Seats,
    pub stops: Seats,
    /// From the witness: whom it cannot vouch for, and the grace that it allows.
    pub unheard: Seats,
    pub grace_seconds: u16,
}

/// A seat's opinion that others are late. It binds nobody.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Suspect {
    pub standstill: Standstill,
    /// With those already dropped or being dropped.
    pub seats: Seats,
}

impl Signable for Suspect {
    const DOMAIN: &'static str = "suspect";
}

/// Where a table is stuck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Standstill {
    pub game: Hash,
    pub epoch: u32,
    /// `None` while stopped, when the seats' heads may differ.
    pub at: Option<Anchor>,
    pub dropping: Seats,
}

/// Every seat outside `seats` suspected all of them at one standstill.
#[derive(Debug, Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Verdict {
    pub seats: Seats,
    pub suspects: Vec<SignedBy<Suspect>>,
}

impl<S> Packet<S> {
    pub fn convert<T, E>(self, settings: impl FnOnce(S) -> Result<T, E>) -> Result<Packet<T>, E> {
        Ok(match self {
            Self::Lobby(LobbyPacket::Roster(roster)) => {
                Packet::Lobby(LobbyPacket::Roster(roster.convert(settings)?))
            }
            Self::Lobby(LobbyPacket::Presence(presence)) => {
                Packet::Lobby(LobbyPacket::Presence(presence))
            }
            Self::Lobby(LobbyPacket::Goodbye) => Packet::Lobby(LobbyPacket::Goodbye),
            Self::Begin(roster, signatures) => Packet::Begin(roster.convert(settings)?, signatures),
            Self::Game(packet) => Packet::Game(packet),
            Self::Chat { id, name, text } => Packet::Chat { id, name, text },
            Self::Witness(genesis) => Packet::Witness(genesis),
        })
    }
}

impl<S> Roster<S> {
    pub fn convert<T, E>(self, settings: impl FnOnce(S) -> Result<T, E>) -> Result<Roster<T>, E> {
        Ok(Roster {
            version: self.version,
            settings: settings(self.settings)?,
            seats: self.seats,
            ready: self.ready,
            kicked: self.kicked,
            starting: self.starting,
        })
    }
}

impl GamePacket {
    /// The game that it claims to be about.
    pub fn game(&self) -> Option<Hash> {
        match self {
            Self::Item(Item::Message(message)) => Some(message.at.game),
            Self::Heartbeat(Heartbeat { at, .. })
            | Self::Return(at)
            | Self::Fetch { at, .. }
            | Self::Log { from: at, .. } => Some(at.game),
            Self::Item(Item::Stop(stop)) => Some(stop.value.at.game),
            Self::Suspect(suspect) => Some(suspect.value.standstill.game),
            Self::Item(Item::Evidence(evidence)) => Some(evidence.game()),
            Self::Item(Item::Verdict(verdict)) => {
                Some(verdict.suspects.first()?.value.standstill.game)
            }
        }
    }
}

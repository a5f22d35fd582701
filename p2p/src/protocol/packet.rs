//! What the peers of one room say to each other and to its witness.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::make24::race::{Claim, Mark};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{PlayerKey, Signable, Signature, Signed};
use wildsum_engine::ledger::{
    Anchor, Entry, Evidence, Jump, Message, Occupant, SignedBy, SignedGenesis, Stop,
};
use wildsum_engine::rules::{Seat, Seats};
use wildsum_engine::text::{ChatText, Name};

use super::standings::{Outcome, Standings};
use super::{Avatar, Manners, Reaction, Role, Settings, Wish};
use crate::wire::room::RoomCode;

/// `S` is the form of the settings, which is all that differs between the versions' layouts. A new
/// kind goes at the end of its enum, and is sent only in games of a version that has it.
#[derive(Debug, Clone, BorshSerialize, BorshDeserialize)]
pub(crate) enum Packet<S = Settings> {
    Lobby(LobbyPacket<S>),
    /// The lobby as everyone signed it.
    Begin(Roster<S>, Vec<Signature>),
    Game(GamePacket),
    /// In version 1.
    Chat {
        id: u64,
        name: Name,
        text: ChatText,
    },
    /// Asks the node to witness a game.
    Witness(SignedGenesis),
    Talk(Talk),
    Race(RacePacket),
}

#[derive(Debug, Clone, BorshSerialize, BorshDeserialize)]
pub(crate) enum RacePacket {
    Beat(Beat),
    /// A racer's latest turns.
    Claim(Box<Claim>),
    /// Asks for whatever goes beyond these cards.
    Have(Hash, Vec<Mark>),
    News(Vec<Claim>),
}

/// What everyone keeps saying of a race.
#[derive(Debug, Clone, Copy, BorshSerialize, BorshDeserialize)]
pub(crate) struct Beat {
    pub race: Hash,
    /// In milliseconds, if the sender is sure.
    pub since_start: Option<u32>,
    pub digest: u64,
    pub ended: bool,
}

#[derive(Debug, Clone, BorshSerialize, BorshDeserialize)]
pub(crate) enum Talk {
    Line(Signed<Line>),
    Reaction(Reaction),
    /// Asks for the recent lines.
    Recall,
    Recent(Vec<Signed<Line>>),
}

/// It is signed, so that whoever passes it on cannot put words in another's mouth.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Line {
    pub room: RoomCode,
    pub id: u64,
    pub name: Name,
    pub text: ChatText,
}

impl Signable for Line {
    const DOMAIN: &'static str = "chat";
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum LobbyPacket<S = Settings> {
    /// In version 1, like the next.
    Roster(Roster<S>),
    Presence(Presence),
    Goodbye,
    /// The room according to its host.
    Sheet(Roster<S>, Box<Company>),
    Hello(Box<Hello>),
    /// To a host that has missed some of the room's games.
    Standings(Standings),
}

/// The table according to its host.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Roster<S = Settings> {
    pub version: RosterVersion,
    pub settings: S,
    pub seats: Vec<Occupant>,
    pub ready: Vec<PlayerKey>,
    pub kicked: Vec<PlayerKey>,
    /// The host is collecting signatures.
    pub starting: bool,
    /// Empty in version 1, whose layout has no place for it.
    #[borsh(skip)]
    pub company: Box<Company>,
}

/// The room around a table.
#[derive(Debug, Clone, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Company {
    pub host: Option<PlayerKey>,
    /// Who gets the room back from a host that only stands in.
    pub owner: Option<PlayerKey>,
    /// Everyone, in the order of the queue.
    pub members: Vec<Member>,
    pub muted: Vec<PlayerKey>,
    /// The names of the kicked.
    pub removed: Vec<(PlayerKey, Name)>,
    /// The game that the roster's seats are playing. A race's hands follow from it.
    pub running: Option<Hash>,
    pub standings: Standings,
    pub manners: Manners,
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Member {
    pub key: PlayerKey,
    pub name: Name,
    pub avatar: Avatar,
    pub wish: Wish,
    pub ready: bool,
    pub away: bool,
}

/// What everyone in a room keeps saying, the host too.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Hello {
    pub presence: Presence,
    pub avatar: Avatar,
    pub wish: Wish,
    /// Whose roster the sender holds, and which.
    pub host: Option<PlayerKey>,
    pub version: RosterVersion,
    /// The sender was the host, and gives the room to `host`.
    pub hands_over: bool,
    /// It asks to start without those who are not ready.
    pub starts: bool,
    /// The running game that it plays or watches.
    pub follows: Option<Hash>,
    /// How the roster's running game has ended, for a host that did not see it.
    pub outcome: Option<Outcome>,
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
    Pause(Pause),
    /// To the seat on turn alone, since it shows a card that may stay in its hand.
    Jump(Box<SignedBy<Jump>>),
}

/// The latest word on a casual game's clocks, which every seat repeats.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Pause {
    pub game: Hash,
    /// How many times the game has been paused or resumed, so odd while it is paused.
    pub count: u64,
    pub by: Seat,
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
            Self::Lobby(packet) => Packet::Lobby(match packet {
                LobbyPacket::Roster(roster) => LobbyPacket::Roster(roster.convert(settings)?),
                LobbyPacket::Presence(presence) => LobbyPacket::Presence(presence),
                LobbyPacket::Goodbye => LobbyPacket::Goodbye,
                LobbyPacket::Sheet(roster, company) => {
                    LobbyPacket::Sheet(roster.convert(settings)?, company)
                }
                LobbyPacket::Hello(hello) => LobbyPacket::Hello(hello),
                LobbyPacket::Standings(standings) => LobbyPacket::Standings(standings),
            }),
            Self::Begin(roster, signatures) => Packet::Begin(roster.convert(settings)?, signatures),
            Self::Game(packet) => Packet::Game(packet),
            Self::Chat { id, name, text } => Packet::Chat { id, name, text },
            Self::Witness(genesis) => Packet::Witness(genesis),
            Self::Talk(talk) => Packet::Talk(talk),
            Self::Race(packet) => Packet::Race(packet),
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
            company: self.company,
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
            Self::Jump(jump) => Some(jump.value.at.game),
            Self::Pause(pause) => Some(pause.game),
            Self::Suspect(suspect) => Some(suspect.value.standstill.game),
            Self::Item(Item::Evidence(evidence)) => Some(evidence.game()),
            Self::Item(Item::Verdict(verdict)) => {
                Some(verdict.suspects.first()?.value.standstill.game)
            }
        }
    }
}

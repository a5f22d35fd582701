//! What a table takes from its player and hands to its driver.

use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::make24::race::{self, Attempt, RaceError};
use wildsum_engine::catalog::{self, Move, Played, Unknown};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_engine::ledger::GenesisError;
use wildsum_engine::rules::{BotLevel, Seat, Seats};
use wildsum_engine::text::{ChatText, Name};

use super::Settings;
use crate::wire::room::Listing;

/// The person at this device.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Player {
    pub identity: Identity,
    pub name: Name,
    pub avatar: Avatar,
    pub pace: Pace,
    /// The player is there for the evening: waits for a seat in place of being turned away, and
    /// has the room saved between games too.
    pub stays: bool,
}

wildsum_engine::setters!(Player {
    with_avatar => avatar: Avatar,
    with_pace => pace: Pace,
    with_stays => stays: bool,
});

impl Player {
    /// A player who makes their own moves, with bots at the usual pace.
    pub fn new(identity: Identity, name: Name) -> Self {
        Self {
            identity,
            name,
            avatar: Avatar::default(),
            pace: Pace::default(),
            stays: false,
        }
    }
}

/// The number of a player's picture, which only the app can draw. 0 is no choice.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Avatar(pub u16);

/// What someone in a room wants of its next game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Wish {
    Play,
    /// Watch one game, and then join the queue.
    SitOut,
    Watch,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Reaction {
    Clap,
    Laugh,
    Wow,
    Ouch,
    Think,
    Love,
}

impl Reaction {
    pub const ALL: &[Self] = &[
        Self::Clap,
        Self::Laugh,
        Self::Wow,
        Self::Ouch,
        Self::Think,
        Self::Love,
    ];
}

/// What a host asks of a room, such as a class.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub struct Manners {
    /// Only the host may chat or react.
    pub hushed: bool,
    /// Screens do not name those in the lower half of a race.
    pub hides_last: bool,
}

/// How this device makes the moves that no person makes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pace {
    /// How long bots think, which also sets the beat before a forced move.
    pub think: Duration,
    /// A bot plays the player's own seat, and is always ready.
    pub auto: bool,
    /// Nobody is looking, so windows pass at once.
    pub hidden: bool,
}

wildsum_engine::setters!(Pace {
    with_think => think: Duration,
    with_auto => auto: bool,
    with_hidden => hidden: bool,
});

impl Default for Pace {
    fn default() -> Self {
        Self {
            think: Duration::from_millis(1200),
            auto: false,
            hidden: false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Role {
    Play,
    Watch,
}

/// Something that the player asks for.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    Ready(bool),
    Wish(Wish),
    /// Starts with those who are ready. After the room's first game any of them may ask, once the
    /// others have had some time.
    Start,
    /// Host only, like the next seven.
    AddBot(BotLevel),
    /// Expels a person or removes a bot.
    Remove(Seat),
    /// Whoever no longer fits goes to the queue.
    Configure(Settings),
    HandOver(PlayerKey),
    Mute(PlayerKey, bool),
    /// Anyone but a player of the running game.
    Expel(PlayerKey),
    Readmit(PlayerKey),
    SetManners(Manners),
    Play(Move),
    /// In a race, with the number of the hand that it is meant for.
    Attempt(u16, Attempt),
    /// Ends the pause between the deals of a match.
    Continue,
    /// Lets the others play on for now, in a casual game among people.
    StepAway,
    /// Ends that, and the instant moves that follow two expired turns.
    Back,
    /// Stops or restarts the clocks and the bots of a casual game, for everyone.
    Pause(bool),
    Chat(ChatText),
    React(Reaction),
    /// After a game: back to the lobby, not ready.
    ToLobby,
    /// After a game: back to the lobby, ready. The next game starts when everyone has asked.
    Rematch,
    /// While nobody else is there: go on unrated against bots.
    PlayOnAlone,
    /// Ends a rated game with the record that its witness has sealed.
    Conclude(Vec<u8>),
    SetPace(Pace),
    /// A running game keeps the name that it was signed with.
    SetLooks(Name, Avatar),
    Leave,
}

/// Something for the driver to do, in the order given.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Output {
    /// Replace the saved table with these bytes before sending anything more.
    Save(Vec<u8>),
    /// Add these bytes to the end of the saved table before sending anything more.
    Append(Vec<u8>),
    /// Delete the saved table.
    Forget,
    /// Gossip to the room.
    Broadcast(Vec<u8>),
    /// Send to one peer, or to the witness.
    Send {
        to: PlayerKey,
        packet: Vec<u8>,
    },
    /// Announce the room to the directory.
    List(Listing),
    Event(Event),
    /// Ask the directory for the room's listing, and pass it to `handle_listing`.
    LookUp,
}

/// Something that happened, for a terminal, a sound or the player's history.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    Started {
        game: Hash,
    },
    Moved(Played),
    /// The player's jump came too late, and the card stays in the hand.
    Outrun,
    /// The others play on without this seat, and keep its cards.
    Away {
        seat: Seat,
    },
    /// The player has the seat again, with `kept` of its cards and `dealt` new ones.
    Back {
        seat: Seat,
        kept: usize,
        dealt: usize,
    },
    /// A bot has taken the seat.
    Dropped {
        seat: Seat,
        cause: DropCause,
    },
    Chat {
        from: PlayerKey,
        name: Name,
        text: ChatText,
    },
    /// A line from before this device arrived, reloaded or woke.
    Recalled {
        from: PlayerKey,
        name: Name,
        text: ChatText,
    },
    Reacted {
        from: PlayerKey,
        reaction: Reaction,
    },
    Over(Box<Finished>),
    /// The view has the result.
    RaceOver,
    /// The game has ended unseen, and the room goes on.
    Missed,
    /// The table has nothing more to send, and the driver may stop.
    Closed(Closed),
}

pub use wildsum_engine::ledger::DropCause;

/// A game that has ended.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finished {
    pub game: Hash,
    pub head: Hash,
    pub winners: Seats,
    /// The node to hand the record in to, if the game can be rated.
    pub witness: Option<PlayerKey>,
    /// What `wildsum_engine::ledger::replay` opens: a signed record, or an offline game's seed and moves.
    pub record: Vec<u8>,
}

/// Why a table closed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Closed {
    #[error("you left the table")]
    Left,
    #[error("the room is full")]
    Full,
    #[error("the game has already started, but you can watch it")]
    Started,
    #[error("the room needs a password")]
    NeedsPassword,
    #[error("that is not the room's password")]
    WrongPassword,
    #[error("the room runs protocol version {0}: this app needs an update")]
    WrongVersion(u16),
    #[error("the host removed you from the room")]
    Kicked,
    #[error("nobody in the room answers")]
    NoAnswer,
    #[error("the room closed after standing idle")]
    Idle,
    #[error("everyone has left the room")]
    Deserted,
    #[error("the game ended while you were away, and everyone has left")]
    Missed,
    #[error("{0}: this app needs an update")]
    Unknown(Unknown),
    #[error("the room's rated games would be witnessed by a node other than yours")]
    OtherWitness,
}

/// Why a table or a command is refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    #[error(transparent)]
    Rules(#[from] catalog::Error),
    #[error(transparent)]
    Terms(#[from] GenesisError),
    #[error("that cannot be done now")]
    NotNow,
    #[error("only the host can do that")]
    NotHost,
    #[error("every seat is taken")]
    Full,
    #[error("{0} seats are already taken")]
    TooFewSeats(usize),
    #[error("a table needs a second player")]
    Alone,
    #[error("{0} is not ready")]
    NotReady(Name),
    #[error("you are watching this game")]
    Watching,
    #[error("the table is not ready for a move yet")]
    Paused,
    #[error("wait a second: they may still call")]
    TooEarly,
    #[error("that came too late")]
    TooLate,
    #[error("you are writing too fast: wait a moment")]
    TooFast,
    #[error("the saved game is damaged")]
    Damaged,
    #[error("the saved game has format version {0}, which this program does not know")]
    Version(u16),
    #[error("the saved game belongs to another identity")]
    OtherIdentity,
    #[error("the host has muted you")]
    Muted,
    #[error("the node cannot be reached, and neither can everyone at the table")]
    NodeDown,
    #[error(transparent)]
    Race(#[from] RaceError),
    #[error(transparent)]
    RaceTerms(#[from] race::OptionsError),
    #[error("the host has turned chat off")]
    Hushed,
}

impl TableError {
    /// Whether a newer program might take what was refused.
    pub fn is_newer(&self) -> bool {
        match self {
            Self::Version(_) => true,
            Self::Terms(why) => why.is_newer(),
            _ => false,
        }
    }
}

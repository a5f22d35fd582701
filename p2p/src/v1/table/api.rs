//! What a version-1 table takes from its player and hands to its driver.

use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::game::{BotLevel, Seat, Seats};
use wildsum_engine::games::{self, GameKind, Move, Options, Played};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_engine::record::{DropCause, GenesisError};
use wildsum_engine::text::{ChatText, Name};

use crate::wire::room::Listing;

/// The person at this device.
#[derive(Debug, Clone)]
pub struct Player {
    pub identity: Identity,
    pub name: Name,
    pub pace: Pace,
}

/// How this device makes the moves that no person makes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pace {
    /// How long bots think, which also sets the beat before a forced move.
    pub think: Duration,
    /// A bot plays the player's own seat, and is always ready.
    pub auto: bool,
    /// Nobody is looking, so windows pass at once.
    pub hidden: bool,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            think: Duration::from_millis(1200),
            auto: false,
            hidden: false,
        }
    }
}

/// What the host chooses and everyone sees.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Settings {
    pub options: Options,
    pub seats: u8,
    /// The node that witnesses the game, which makes it rated.
    pub witness: Option<PlayerKey>,
    pub turn_seconds: Option<u16>,
    pub grace_seconds: u16,
    pub public: bool,
    /// Start as soon as every seat is taken and ready, with no word from the host.
    pub start_when_full: bool,
}

impl Settings {
    pub const USUAL_GRACE_SECONDS: u16 = 30;

    pub fn usual_turn_seconds(game: GameKind) -> u16 {
        match game {
            GameKind::Uno => 30,
            GameKind::Make24 => 60,
        }
    }
}

/// Something that the player asks for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    Ready(bool),
    /// Host only, like the next three. Empty seats are taken away.
    Start,
    AddBot(BotLevel),
    /// Kicks a person or removes a bot.
    Remove(Seat),
    Configure(Settings),
    Play(Move),
    /// Ends the pause between the deals of a match.
    Continue,
    /// Cancels the instant moves that follow two expired turns.
    Back,
    Chat(ChatText),
    /// After a game: back to the lobby, ready. The next game starts when everyone has asked.
    Rematch,
    /// While cut off: go on unrated against bots.
    PlayOnAlone,
    SetPace(Pace),
    Leave,
}

/// Something for the driver to do, in the order given.
#[derive(Debug, Clone, PartialEq, Eq)]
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
}

/// Something that happened, for a terminal, a sound or the player's history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Started {
        game: Hash,
    },
    /// A move by any seat, with [`describe`](wildsum_engine::game::Game::describe)'s words for it.
    Moved {
        seat: Seat,
        mv: Move,
        text: String,
    },
    Dropped {
        seat: Seat,
        cause: DropCause,
    },
    Chat {
        from: PlayerKey,
        name: Name,
        text: ChatText,
    },
    Over(Box<Finished>),
    /// The table has nothing more to send, and the driver may stop.
    Closed(Closed),
}

impl From<Played> for Event {
    fn from(played: Played) -> Self {
        let text = played.to_string();
        let Played { seat, mv, .. } = played;
        Self::Moved { seat, mv, text }
    }
}

/// A game that has ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finished {
    pub game: Hash,
    pub head: Hash,
    pub winners: Seats,
    /// The node to hand the record in to, if the game can be rated.
    pub witness: Option<PlayerKey>,
    /// What `wildsum_engine::replay` opens: a signed record, or an offline game's seed and moves.
    pub record: Vec<u8>,
}

/// Why a table closed, in words for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, BorshSerialize, BorshDeserialize)]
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
    #[error("the room runs protocol version {0}: one of you needs to update")]
    WrongVersion(u16),
    #[error("the host removed you from the room")]
    Kicked,
    #[error("nobody in the room answers")]
    NoAnswer,
    #[error("the room closed after standing idle")]
    Idle,
    #[error("everyone has left the room")]
    Deserted,
}

/// Why a table or a command is refused, in words for the player.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    #[error(transparent)]
    Rules(#[from] games::Error),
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
}

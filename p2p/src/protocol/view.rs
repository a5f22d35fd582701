//! Everything that a screen shows of a table, online or offline.

use wildsum_engine::catalog::AnyGame;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::Occupant;
use wildsum_engine::rules::{BotLevel, Seat, Seats, Snapshot};
use wildsum_engine::text::Name;

use super::{Closed, Settings, TableError};
use crate::clock::Time;
use crate::wire::room::RoomCode;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableView {
    /// Waiting for the room to answer.
    Joining,
    Lobby(LobbyView),
    Game(Box<GameView>),
    Closed(Closed),
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LobbyView {
    pub code: RoomCode,
    pub settings: Settings,
    pub locked: bool,
    /// The seats that are taken.
    pub seats: Vec<SeatView>,
    /// The host, who also holds the bots' cards.
    pub host: Seat,
    /// `None` for a spectator.
    pub me: Option<Seat>,
    /// Why the host cannot start yet.
    pub cannot_start: Option<TableError>,
    /// Everyone is signing the game's genesis.
    pub starting: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatView {
    pub name: Name,
    /// `None` for a bot.
    pub player: Option<PlayerKey>,
    /// `None` for a person.
    pub bot: Option<BotLevel>,
    /// In the lobby, or after a game for a rematch.
    pub ready: bool,
    /// The person was dropped, and a bot plays the seat.
    pub dropped: bool,
    /// The others play on without the person, whose cards are kept.
    pub away: bool,
    /// The seat is away or the table is waiting for it, and it is dropped at this time.
    pub awaited_until: Option<Time>,
}

impl SeatView {
    pub(super) fn of(occupant: &Occupant, ready: bool) -> Self {
        Self {
            name: occupant.name().clone(),
            player: occupant.key(),
            bot: occupant.bot(),
            ready,
            dropped: false,
            away: false,
            awaited_until: None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameView {
    /// `None` offline.
    pub code: Option<RoomCode>,
    pub settings: Settings,
    pub seats: Vec<SeatView>,
    /// Where this player sat down, whoever plays that seat now. `None` for a spectator.
    pub me: Option<Seat>,
    /// The game has a witness that would still seal it.
    pub rated: bool,
    /// Whether [`Command::StepAway`](super::Command::StepAway) would be taken.
    pub can_step_away: bool,
    /// The player has stepped away, until [`Command::Back`](super::Command::Back).
    pub stepped_away: bool,
    /// The rules' state with the faces that this player may see, and their seat unless a bot has it.
    pub game: Snapshot<AnyGame>,
    pub status: Status,
    /// When the current turn or window began.
    pub since: Time,
    /// When the current turn's timer, or the window, runs out.
    pub deadline: Option<Time>,
    /// Two turns in a row expired, so the seat moves at once until [`Command::Back`](super::Command::Back).
    pub away: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Keys, shuffles or cards are on their way.
    Dealing,
    Playing,
    /// A deal of a match has ended. The next follows `Continue`, or a short pause online.
    BetweenDeals,
    /// A seat is going or coming back, and the deck is being re-keyed.
    Recovering,
    /// This device reaches nobody.
    Reconnecting,
    /// Everyone else is away, and nobody plays on alone against people.
    Waiting,
    /// This device was absent, and has heard nobody since: the game may have ended without it.
    Stranded,
    /// `forfeit` if everyone else left, in which case the rules' own state names no winner.
    Over {
        winners: Seats,
        forfeit: bool,
    },
}

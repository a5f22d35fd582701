//! Everything that a screen shows of a version-1 table.

use wildsum_engine::game::{BotLevel, Seat, Seats, Snapshot};
use wildsum_engine::games::AnyGame;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::Name;

use super::{Closed, Settings};
use crate::clock::Time;
use crate::wire::room::RoomCode;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TableView {
    /// Waiting for the room to answer.
    Joining,
    Lobby(LobbyView),
    Game(Box<GameView>),
    Closed(Closed),
}

#[derive(Debug, Clone, PartialEq, Eq)]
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
    pub cannot_start: Option<String>,
    /// Everyone is signing the game's genesis.
    pub starting: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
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
    /// The table is waiting for this seat, and drops it at this time.
    pub awaited_until: Option<Time>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameView {
    /// `None` offline.
    pub code: Option<RoomCode>,
    pub settings: Settings,
    pub seats: Vec<SeatView>,
    /// The rules' state with the faces that this player may see, and the player's own seat.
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
pub enum Status {
    /// Keys, shuffles or cards are on their way.
    Dealing,
    Playing,
    /// A deal of a match has ended. The next follows `Continue`, or a short pause online.
    BetweenDeals,
    /// The survivors are dropping a seat and re-keying the deck.
    Recovering,
    /// This device reaches nobody.
    Reconnecting,
    /// `forfeit` if everyone else left, in which case the rules' own state names no winner.
    Over {
        winners: Seats,
        forfeit: bool,
    },
}

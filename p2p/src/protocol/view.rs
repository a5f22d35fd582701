//! Everything that a screen shows of a table, online or offline.

use wildsum_engine::catalog::AnyGame;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::Occupant;
use wildsum_engine::rules::{BotLevel, Seat, Seats, Snapshot};
use wildsum_engine::text::Name;

use super::{Avatar, Closed, Manners, RaceView, Settings, Standing, TableError};
use crate::clock::Time;
use crate::wire::room::RoomCode;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableView {
    /// Waiting for the room to answer.
    Joining,
    Lobby(Box<LobbyView>),
    Game(Box<GameView>),
    Race(Box<RaceView>),
    Closed(Closed),
}

impl TableView {
    pub fn room(&self) -> Option<&RoomView> {
        match self {
            Self::Lobby(lobby) => Some(&lobby.room),
            Self::Game(table) => table.room.as_ref(),
            Self::Race(race) => race.room.as_ref(),
            Self::Joining | Self::Closed(_) => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LobbyView {
    pub code: RoomCode,
    pub settings: Settings,
    pub locked: bool,
    /// The seats that are taken.
    pub seats: Vec<SeatView>,
    pub room: RoomView,
    /// `None` for a spectator.
    pub me: Option<Seat>,
    /// Why the game cannot start yet, or not on this player's word.
    pub cannot_start: Option<TableError>,
    /// Who would watch if it started now.
    pub left_out: Vec<Name>,
    /// Everyone is signing the game's genesis.
    pub starting: bool,
}

/// Who is in a room, and how their evening has gone.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoomView {
    pub host: PlayerKey,
    pub me: PlayerKey,
    /// Those who wait for a seat get one in this order.
    pub people: Vec<PersonView>,
    /// Whom the host has expelled, latest first.
    pub removed: Vec<(PlayerKey, Name)>,
    /// Best first.
    pub standings: Vec<Standing>,
    /// How many games have ended here.
    pub games: u32,
    pub manners: Manners,
    pub node_down: bool,
    /// As of now, whatever the running game began with.
    pub public: bool,
    /// False in a room of version 1, which knows only who is seated.
    pub lasting: bool,
}

impl RoomView {
    pub fn person(&self, player: PlayerKey) -> Option<&PersonView> {
        self.people.iter().find(|person| person.player == player)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PersonView {
    pub player: PlayerKey,
    pub name: Name,
    pub avatar: Avatar,
    pub place: Place,
    /// For the next game.
    pub ready: bool,
    /// Not heard for some seconds.
    pub away: bool,
    pub muted: bool,
}

/// Where someone is for the running game, or else for the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    Seated,
    Queued,
    SittingOut,
    Watching,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatView {
    pub name: Name,
    pub avatar: Avatar,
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
            avatar: Avatar::default(),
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
    /// `None` offline.
    pub room: Option<RoomView>,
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
    /// Whether [`Command::Pause`](super::Command::Pause) would be taken.
    pub can_pause: bool,
    /// Who has paused the game.
    pub paused: Option<Seat>,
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

//! What a node answers, as JSON.

use serde::{Deserialize, Serialize};
use wildsum_engine::catalog::make24::{Difficulty, Mode};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::{Line, Name};

use super::UnixMillis;
#[cfg(feature = "openapi")]
use super::schema;

/// A game's name in commands and routes: `uno` or `24`.
pub type GameName = Line<16>;

/// A player as others see them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Who {
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Id))]
    pub player: PlayerKey,
    /// Plain text: escape it.
    #[cfg_attr(feature = "openapi", schema(value_type = String, max_length = 24))]
    pub name: Name,
    /// Another player on this node has a like name, so show the tag beside it: the key's first six digits.
    pub namesake: bool,
}

impl Who {
    /// The start of the key, such as `#3fa94c`, which tells namesakes apart.
    pub fn tag(&self) -> String {
        wildsum_engine::text::tag(self.player)
    }
}

impl std::fmt::Display for Who {
    /// The name, with its tag where the name alone is ambiguous.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.namesake {
            true => f.pad(&format!("{} {}", self.name, self.tag())),
            false => self.name.fmt(f),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Page<Row> {
    pub entries: Vec<Row>,
    /// How many rows come before the first entry.
    pub offset: u32,
    /// How many rows there are on all pages.
    pub total: u32,
    /// The row of the `?player=` asked for, wherever on the board it is.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub own: Option<Row>,
}

/// Whether a node's boards count all that its league has sealed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Coverage {
    /// The node holds results that it cannot check until it is updated.
    pub partial: bool,
    /// How many.
    pub unchecked: u64,
    /// Some of the causes, in English, for its operator.
    pub unknown: Vec<String>,
}

/// Where a player stands in one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Standing {
    /// From 1.
    pub rank: u32,
    pub rating: i32,
    pub points: u32,
    pub games: u32,
    pub wins: u32,
    /// True until ten games have been played, against three or more opponents.
    pub provisional: bool,
}

/// A row of the Uno or the 24 board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RatedRow {
    #[serde(flatten)]
    pub who: Who,
    #[serde(flatten)]
    pub standing: Standing,
}

/// A row of a solo or a Daily board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ScoreRow {
    /// From 1.
    pub rank: u32,
    #[serde(flatten)]
    pub who: Who,
    /// Points; for Level milliseconds, lowest first; for Challenge the stage.
    pub score: u32,
    /// What breaks ties in Challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    /// What breaks ties in the Daily: days in a row on this league's boards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub streak: Option<u32>,
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Time))]
    pub time: UnixMillis,
}

/// The reply to a run or a Daily answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Placed {
    /// What was just handed in is worth, in the unit of a row's `score`.
    pub score: u32,
    /// The player's row, which shows their best result.
    pub row: ScoreRow,
    /// The number of rows on the board.
    pub total: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Player {
    #[serde(flatten)]
    pub who: Who,
    /// One for each game that they have played rated.
    pub ratings: Vec<Rating>,
    /// Their place on each solo board.
    pub bests: Vec<Best>,
    /// The latest games, newest first.
    pub recent_games: Vec<Receipt>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Rating {
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Game))]
    pub kind: GameName,
    #[serde(flatten)]
    pub standing: Standing,
    /// The rating after each game, oldest first. A long history is thinned evenly.
    pub history: Vec<RatingPoint>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RatingPoint {
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Time))]
    pub time: UnixMillis,
    pub rating: i32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Best {
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Mode))]
    pub mode: Mode,
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Difficulty))]
    pub difficulty: Difficulty,
    pub rank: u32,
    /// In the unit of a row's `score`.
    pub score: u32,
}

/// What a sealed game did to its players.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Receipt {
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Id))]
    pub game: Hash,
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Game))]
    pub kind: GameName,
    /// The node that sealed it, and when.
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Id))]
    pub witness: PlayerKey,
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Time))]
    pub time: UnixMillis,
    /// In seat order.
    pub players: Vec<Change>,
}

impl Receipt {
    pub fn of(&self, player: PlayerKey) -> Option<&Change> {
        self.players.iter().find(|seat| seat.who.player == player)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Change {
    #[serde(flatten)]
    pub who: Who,
    pub won: bool,
    pub left: bool,
    /// False when the daily limit on games between one pair left nobody to be rated against.
    pub counted: bool,
    pub rating_before: i32,
    pub rating_after: i32,
    pub points_before: u32,
    pub points_after: u32,
    pub provisional: bool,
}

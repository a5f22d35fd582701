//! The HTTP API of a ranking node.
//!
//! Every reply is JSON, apart from a record or a sealed profile, and every refusal is an
//! [`ApiError`]. A result is handed in as a record, or as a request made by [`signed_body`]. That
//! may be repeated safely: the same bytes get the same answer and count once, so retry until one is
//! taken or [`ErrorCode::is_final`]. A result is on the boards before its reply is sent.
//!
//! | Route under `/api/v1` | Body | Reply |
//! |---|---|---|
//! | `GET /leaderboard/{game}` | | [`Page`] of [`RatedRow`]; `?by=points` for the second ladder |
//! | `GET /leaderboard/{classic,level,challenge}` | | [`Page`] of [`ScoreRow`]; `?difficulty=` |
//! | `GET /leaderboard/{board}?period=` | | [`Board`], of this [`Period`] |
//! | `GET /leaderboard/{board}/winners?period=` | | [`Winners`] |
//! | `GET /daily/{date}` | | [`Page`] of [`ScoreRow`] |
//! | `GET /players/{player}` | | [`Player`] |
//! | `GET /players/{player}/games` | | [`Page`] of [`Receipt`], newest first |
//! | `GET /games/{game}` | | the record |
//! | `GET /games/{game}/receipt` | | [`Receipt`], or `not_found` until the game is sealed |
//! | `GET /coverage` | | [`Coverage`] |
//! | `POST /games` | a record | [`Receipt`] |
//! | `POST /names` | [`Rename`] | [`Who`] |
//! | `POST /tickets` | [`TicketRequest`] | [`Issued`] |
//! | `POST /runs` | [`FinishedRun`] | [`Placed`] |
//! | `POST /daily` | [`DailyAnswer`] | [`Placed`] |
//! | `POST /reports` | [`Report`] | an empty object |
//! | `POST /moves/{move}` | a sealed profile | [`MoveStatus`] |
//! | `GET /moves/{move}` | | [`MoveStatus`] |
//! | `POST /moves/{move}/take` | | the sealed profile, once only |
//!
//! Pages take `?offset=` and `?limit=`, and boards also `?player=`, which fills [`Page::own`].

mod error;
mod moves;
mod period;
mod reply;
mod request;
#[cfg(feature = "openapi")]
#[doc(hidden)]
pub mod schema;

pub use error::{ApiError, ErrorCode};
pub use moves::{MAX_MOVE_BYTES, MoveState, MoveStatus};
pub use period::{BadPeriod, Board, Period, Span, Winners, Won};
pub use reply::*;
pub use request::*;

/// Milliseconds since 1970 in UTC, by a node's clock.
pub type UnixMillis = u64;

/// The rows of a page when `?limit=` is not given.
pub const DEFAULT_PAGE_ROWS: u32 = 50;
/// The largest `?limit=`.
pub const MAX_PAGE_ROWS: u32 = 200;

//! Typed calls to a node's ranking API, on both platforms.

use serde::de::DeserializeOwned;
use wildsum_engine::catalog::GameKind;
use wildsum_engine::catalog::make24::{Date, Difficulty, Mode};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{Identity, PlayerKey, Signed};
use wildsum_engine::text::Name;

use super::NodeUrl;
use super::http::{self, HttpError, Response};
use crate::entropy;
use crate::wire::node::Abilities;
use crate::wire::ranking::{
    ApiError, Board, DEFAULT_PAGE_ROWS, ErrorCode, Issued, MoveStatus, Page, Period, Placed,
    Player, RatedRow, Receipt, Rename, Report, ScoreRow, Ticket, TicketRequest, Who, Winners,
    signed_body,
};

const BYTES: &str = "application/octet-stream";

/// Why a call failed, in words for the player.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RankingError {
    #[error("cannot reach the node at {url}: {cause}")]
    Unreachable { url: NodeUrl, cause: HttpError },
    /// A proxy's error page, or a server that keeps no boards.
    #[error("{url} did not answer as a ranking node does (HTTP status {status})")]
    Unreadable { url: NodeUrl, status: u16 },
    #[error("the node at {0} needs an update before it has weekly and monthly boards")]
    NoPeriods(NodeUrl),
    #[error("the node at {0} takes no reports")]
    NoReports(NodeUrl),
    #[error(transparent)]
    Refused(#[from] ApiError),
}

impl RankingError {
    /// Whether the node has said no, so that trying again is pointless.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Refused(refusal) if refusal.code.is_final())
    }

    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Refused(refusal) => Some(refusal.code),
            _ => None,
        }
    }
}

type Result<T> = std::result::Result<T, RankingError>;

/// Which rows to ask for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Paging {
    pub offset: u32,
    pub limit: u32,
    /// Whose row to put in [`Page::own`].
    pub player: Option<PlayerKey>,
}

impl Default for Paging {
    fn default() -> Self {
        Self {
            offset: 0,
            limit: DEFAULT_PAGE_ROWS,
            player: None,
        }
    }
}

impl std::fmt::Display for Paging {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "offset={}&limit={}", self.offset, self.limit)?;
        self.player
            .map_or(Ok(()), |player| write!(f, "&player={player}"))
    }
}

/// The two orders of a game's board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum RankBy {
    #[default]
    Rating,
    Points,
}

/// What has a board for each week and month.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contest {
    Rated(GameKind),
    Solo(Mode, Difficulty),
}

impl Contest {
    /// Ready for more of the query.
    fn route(self, below: &str, period: Period) -> String {
        match self {
            Self::Rated(game) => format!("leaderboard/{}{below}?period={period}", game.name()),
            Self::Solo(mode, difficulty) => {
                format!("leaderboard/{mode}{below}?period={period}&difficulty={difficulty}")
            }
        }
    }
}

/// Each request gives up within ten seconds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RankingClient {
    url: NodeUrl,
}

impl RankingClient {
    pub fn new(url: NodeUrl) -> Self {
        Self { url }
    }

    pub fn url(&self) -> &NodeUrl {
        &self.url
    }

    pub async fn rated_board(
        &self,
        game: impl Into<GameKind>,
        by: RankBy,
        paging: Paging,
    ) -> Result<Page<RatedRow>> {
        let game = game.into();
        let by = if by == RankBy::Points {
            "points"
        } else {
            "rating"
        };
        self.get(format!("leaderboard/{}?by={by}&{paging}", game.name()))
            .await
    }

    pub async fn solo_board(
        &self,
        mode: Mode,
        difficulty: Difficulty,
        paging: Paging,
    ) -> Result<Page<ScoreRow>> {
        self.get(format!(
            "leaderboard/{mode}?difficulty={difficulty}&{paging}"
        ))
        .await
    }

    /// This week's or month's board of a game, which goes by the points won in that time.
    pub async fn rated_board_of(
        &self,
        period: Period,
        game: GameKind,
        paging: Paging,
    ) -> Result<Page<RatedRow>> {
        self.board_of(period, Contest::Rated(game), paging).await
    }

    /// The best runs of this week or month.
    pub async fn solo_board_of(
        &self,
        period: Period,
        mode: Mode,
        difficulty: Difficulty,
        paging: Paging,
    ) -> Result<Page<ScoreRow>> {
        self.board_of(period, Contest::Solo(mode, difficulty), paging)
            .await
    }

    async fn board_of<Row: DeserializeOwned>(
        &self,
        period: Period,
        contest: Contest,
        paging: Paging,
    ) -> Result<Page<Row>> {
        let route = format!("{}&{paging}", contest.route("", period));
        let Board { page, span } = self.get(route).await?;
        let answers = span.map_or(Period::All, |span| span.period()) == period;
        answers.then_some(page).ok_or_else(|| self.no_periods())
    }

    /// The winners of the last few weeks or months.
    pub async fn winners(&self, period: Period, contest: Contest) -> Result<Winners> {
        optional(self.get(contest.route("/winners", period)).await)?
            .ok_or_else(|| self.no_periods())
    }

    fn no_periods(&self) -> RankingError {
        RankingError::NoPeriods(self.url.clone())
    }

    pub async fn daily_board(&self, date: Date, paging: Paging) -> Result<Page<ScoreRow>> {
        self.get(format!("daily/{date}?{paging}")).await
    }

    /// `None` for a player with no result on this node.
    pub async fn player(&self, player: PlayerKey) -> Result<Option<Player>> {
        optional(self.get(format!("players/{player}")).await)
    }

    /// `None` until the game is sealed.
    pub async fn receipt(&self, game: Hash) -> Result<Option<Receipt>> {
        optional(self.get(format!("games/{game}/receipt")).await)
    }

    pub async fn record(&self, game: Hash) -> Result<Vec<u8>> {
        self.body(http::get(self.route(&format!("games/{game}"))).await)
    }

    /// Uploads the record only if the node's witness has not sealed the game already.
    pub async fn hand_in(&self, game: Hash, record: &[u8]) -> Result<Receipt> {
        match self.receipt(game).await? {
            Some(receipt) => Ok(receipt),
            None => self.post("games", record.to_vec()).await,
        }
    }

    /// Starts the node's clock on a run, and cancels this player's last ticket.
    pub async fn ticket(
        &self,
        player: &Identity,
        mode: Mode,
        difficulty: Difficulty,
    ) -> Result<Signed<Ticket>> {
        let request = TicketRequest {
            mode,
            difficulty,
            nonce: entropy::seed(),
        };
        let issued: Issued = self.post("tickets", signed_body(player, request)).await?;
        Ok(issued.ticket)
    }

    /// `body` is the [`signed_body`] of a [`FinishedRun`](crate::wire::ranking::FinishedRun).
    pub async fn finish_run(&self, body: Vec<u8>) -> Result<Placed> {
        self.post("runs", body).await
    }

    /// `body` is the [`signed_body`] of a [`DailyAnswer`](crate::wire::ranking::DailyAnswer).
    pub async fn answer_daily(&self, body: Vec<u8>) -> Result<Placed> {
        self.post("daily", body).await
    }

    pub async fn rename(&self, player: &Identity, name: Name) -> Result<Who> {
        let nonce = entropy::seed();
        self.post("names", signed_body(player, Rename { name, nonce }))
            .await
    }

    /// What the node can do, and who runs it.
    pub async fn abilities(&self) -> Result<Abilities> {
        self.get("node".into()).await
    }

    /// A player's reports of one thing count once.
    pub async fn report(&self, player: &Identity, report: Report) -> Result<()> {
        if !self.abilities().await?.reports {
            return Err(RankingError::NoReports(self.url.clone()));
        }
        let filed = self.post("reports", signed_body(player, report)).await;
        filed.map(|serde::de::IgnoredAny| ())
    }

    /// Leaves a sealed profile under an `id` that nobody can guess.
    pub async fn leave_move(&self, id: Hash, sealed: Vec<u8>) -> Result<MoveStatus> {
        self.post(&format!("moves/{id}"), sealed).await
    }

    /// Refused as `not_found` only by a node that is too old to hold moves.
    pub async fn move_status(&self, id: Hash) -> Result<MoveStatus> {
        self.get(format!("moves/{id}")).await
    }

    /// `None` unless the move is waiting. The node then forgets what it gave.
    pub async fn take_move(&self, id: Hash) -> Result<Option<Vec<u8>>> {
        let route = self.route(&format!("moves/{id}/take"));
        optional(self.body(http::post(route, BYTES, Vec::new()).await))
    }

    fn route(&self, route: &str) -> String {
        self.url.join(&format!("api/v1/{route}"))
    }

    async fn get<T: DeserializeOwned>(&self, route: String) -> Result<T> {
        self.json(http::get(self.route(&route)).await)
    }

    async fn post<T: DeserializeOwned>(&self, route: &str, body: Vec<u8>) -> Result<T> {
        self.json(http::post(self.route(route), BYTES, body).await)
    }

    fn json<T: DeserializeOwned>(
        &self,
        response: std::result::Result<Response, HttpError>,
    ) -> Result<T> {
        serde_json::from_slice(&self.body(response)?).map_err(|_| self.unreadable(200))
    }

    fn body(&self, response: std::result::Result<Response, HttpError>) -> Result<Vec<u8>> {
        match response {
            Ok(Response { status: 200, body }) => Ok(body),
            Ok(Response { status, body }) => match serde_json::from_slice(&body) {
                Ok(ApiError { code, message }) => Err(ApiError::new(code, plain(&message)).into()),
                Err(_) => Err(self.unreadable(status)),
            },
            Err(cause) => Err(RankingError::Unreachable {
                url: self.url.clone(),
                cause,
            }),
        }
    }

    fn unreadable(&self, status: u16) -> RankingError {
        RankingError::Unreadable {
            url: self.url.clone(),
            status,
        }
    }
}

/// A node's words go to a terminal or a toast, so they must be one short line of text.
fn plain(message: &str) -> String {
    let line = wildsum_engine::text::Line::<300>::new(message);
    line.map_or(
        "the node refused, and gave no readable reason".into(),
        |line| line.to_string(),
    )
}

fn optional<T>(found: Result<T>) -> Result<Option<T>> {
    match found {
        Err(error) if error.code() == Some(ErrorCode::NotFound) => Ok(None),
        other => other.map(Some),
    }
}

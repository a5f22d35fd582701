//! The JSON API. `wildsum_p2p::wire::ranking` has its types, and `openapi` describes it.

pub mod address;
mod moves;
mod openapi;
mod submit;

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use wildsum_engine::catalog::make24::Date;
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::wire::ranking::{
    ApiError, Board, Coverage, ErrorCode, Page, Period, Player, RatedRow, Receipt, ScoreRow, Span,
    Winners, Won,
};

use self::address::{Query, Segment};
use crate::desk::{Desk, unix_time};
use crate::index::{Contest, Ladder, Paging, ScoreBoard};
use crate::seal::Kind;
use crate::store::Store;

/// The weeks or months in one list of past winners.
pub const PAST_WINNERS: usize = 12;

pub fn routes(desk: Arc<Desk>) -> Router {
    let openapi = (
        [(header::CONTENT_TYPE, "application/json")],
        openapi::document()
            .to_pretty_json()
            .expect("it is plain data"),
    );
    Router::new()
        .route("/api/v1/leaderboard/{board}", get(leaderboard))
        .route("/api/v1/leaderboard/{board}/winners", get(winners))
        .route("/api/v1/daily/{date}", get(daily))
        .route("/api/v1/players/{player}", get(player))
        .route("/api/v1/players/{player}/games", get(games_of))
        .route("/api/v1/games/{game}", get(record))
        .route("/api/v1/games/{game}/receipt", get(receipt))
        .route("/api/v1/coverage", get(coverage))
        .route("/api/v1/openapi.json", get(openapi))
        .with_state(desk.store.clone())
        .merge(moves::routes(desk.clone()))
        .merge(submit::routes(desk))
        .method_not_allowed_fallback(wrong_method)
}

/// An [`ApiError`] on its way out as JSON.
pub struct Refusal(pub ApiError);

impl From<ApiError> for Refusal {
    fn from(error: ApiError) -> Self {
        Self(error)
    }
}

pub fn status_of(error: &ApiError) -> StatusCode {
    StatusCode::from_u16(error.code.status()).unwrap_or(StatusCode::BAD_REQUEST)
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (status_of(&self.0), Json(&self.0)).into_response();
        if !self.0.code.is_final() {
            response
                .headers_mut()
                .insert(header::RETRY_AFTER, HeaderValue::from_static("5"));
        }
        response
    }
}

type Reply<T> = Result<Json<T>, Refusal>;

pub fn not_found(what: impl std::fmt::Display) -> ApiError {
    ApiError::new(ErrorCode::NotFound, format!("this node has no {what}"))
}

async fn wrong_method(method: Method, uri: Uri) -> impl IntoResponse {
    let error = ApiError::new(
        ErrorCode::BadRequest,
        format!("{} does not take {method}", uri.path()),
    );
    (StatusCode::METHOD_NOT_ALLOWED, Json(error))
}

#[derive(serde::Serialize)]
#[serde(untagged)]
pub enum Rows {
    Rated(Board<RatedRow>),
    Scores(Board<ScoreRow>),
}

/// What a ladder's weekly and monthly boards are about. A Daily has none.
pub fn contest(ladder: Ladder) -> Option<Contest> {
    match ladder {
        Ladder::Rating(kind) | Ladder::Points(kind) => Some(Contest::Rated(kind)),
        Ladder::Score(ScoreBoard::Solo(mode, difficulty)) => Some(Contest::Solo(mode, difficulty)),
        Ladder::Score(ScoreBoard::Daily(_)) => None,
    }
}

pub async fn rows(
    store: &Store,
    ladder: Ladder,
    span: Option<Span>,
    paging: Paging,
) -> Result<Rows, ApiError> {
    let rated = move |page| Rows::Rated(Board::new(page, span));
    let scores = move |page| Rows::Scores(Board::new(page, span));
    store
        .read(move |index| match (contest(ladder).zip(span), ladder) {
            (Some((Contest::Rated(kind), span)), _) => {
                index.rated_page_in(kind, span, paging).map(rated)
            }
            (Some((Contest::Solo(mode, difficulty), span)), _) => index
                .score_page_in(mode, difficulty, span, paging)
                .map(scores),
            (None, Ladder::Score(board)) => index.score_page(board, paging).map(scores),
            (None, _) => index.rated_page(ladder, paging).map(rated),
        })
        .await
}

pub async fn find_winners(
    store: &Store,
    contest: Contest,
    before: Span,
) -> Result<Winners, ApiError> {
    let past = store.read(move |index| index.winners(contest, before, PAST_WINNERS));
    let past = past.await?.into_iter();
    Ok(past
        .map(|won| Won::new(won.span, won.who, won.figure))
        .collect())
}

pub async fn find_player(store: &Store, player: PlayerKey) -> Result<Player, ApiError> {
    let found = store.read(move |index| index.player(player)).await?;
    found.ok_or_else(|| not_found(format_args!("player {player}")))
}

pub async fn find_games(
    store: &Store,
    player: PlayerKey,
    paging: Paging,
) -> Result<Page<Receipt>, ApiError> {
    let found = store
        .read(move |index| index.games_of(player, paging))
        .await?;
    found.ok_or_else(|| not_found(format_args!("player {player}")))
}

pub async fn find_receipt(store: &Store, game: Hash) -> Result<Receipt, ApiError> {
    let found = store.read(move |index| index.receipt(&game)).await?;
    found.ok_or_else(|| not_found(format_args!("game {game}")))
}

async fn leaderboard(State(store): State<Store>, name: Segment, query: Query) -> Reply<Rows> {
    Ok(Json(
        rows(&store, name.ladder(&query)?, query.span()?, query.paging()?).await?,
    ))
}

async fn winners(State(store): State<Store>, name: Segment, query: Query) -> Reply<Winners> {
    let period = query.get("period")?.unwrap_or(Period::Week);
    let present = Span::of(period, Date::at(unix_time()));
    let (contest, present) = (contest(name.ladder(&query)?).zip(present))
        .ok_or_else(|| address::bad("period", "only a week or a month has winners"))?;
    Ok(Json(
        find_winners(&store, contest, query.before(present)?).await?,
    ))
}

async fn daily(State(store): State<Store>, date: Segment, query: Query) -> Reply<Rows> {
    let ladder = Ladder::Score(ScoreBoard::Daily(date.parse("date")?));
    Ok(Json(rows(&store, ladder, None, query.paging()?).await?))
}

async fn coverage(State(store): State<Store>) -> Json<Coverage> {
    Json(store.coverage())
}

async fn player(State(store): State<Store>, key: Segment) -> Reply<Player> {
    Ok(Json(find_player(&store, key.parse("player")?).await?))
}

async fn games_of(State(store): State<Store>, key: Segment, query: Query) -> Reply<Page<Receipt>> {
    Ok(Json(
        find_games(&store, key.parse("player")?, query.paging()?).await?,
    ))
}

async fn receipt(State(store): State<Store>, game: Segment) -> Reply<Receipt> {
    Ok(Json(find_receipt(&store, game.parse("game")?).await?))
}

async fn record(State(store): State<Store>, game: Segment) -> Result<Response, Refusal> {
    let game: Hash = game.parse("game")?;
    let entry = store.read(move |index| index.counted_entry(&game)).await?;
    let record = entry.filter(|entry| {
        let verdict = entry.seal.verdict();
        verdict.is_ok_and(|verdict| verdict.outcome.kind() == Kind::Record)
    });
    let record = record.ok_or_else(|| not_found(format_args!("game {game}")))?;
    let download = format!("attachment; filename=\"{game:?}.wildsum\"");
    Ok(([(header::CONTENT_DISPOSITION, download)], record.evidence).into_response())
}

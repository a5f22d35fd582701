//! Reading a request's path and query. The extractors never fail, so that a handler can report a
//! bad value in its own format.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::fmt::Display;
use std::str::FromStr;

use axum::extract::{self, FromRequestParts};
use axum::http::request::Parts;
use wildsum_engine::catalog::GameKind;
use wildsum_engine::catalog::make24::{Date, Mode};
use wildsum_engine::text::list;
use wildsum_p2p::wire::ranking::{ApiError, DEFAULT_PAGE_ROWS, ErrorCode, MAX_PAGE_ROWS, Span};

use crate::desk::unix_time;
use crate::index::{Ladder, Paging, ScoreBoard};

fn parse<T: FromStr<Err: Display>>(what: &str, text: &str) -> Result<T, ApiError> {
    text.parse().map_err(|cause| bad(what, cause))
}

pub fn bad(what: &str, cause: impl Display) -> ApiError {
    ApiError::new(ErrorCode::BadRequest, format!("bad {what}: {cause}"))
}

/// The one variable part of a route.
pub struct Segment(String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Infallible> {
        let path = extract::Path::from_request_parts(parts, state).await;
        Ok(Self(path.map(|path| path.0).unwrap_or_default()))
    }
}

impl Segment {
    pub fn parse<T: FromStr<Err: Display>>(&self, what: &str) -> Result<T, ApiError> {
        parse(what, &self.0)
    }

    pub fn ladder(&self, query: &Query) -> Result<Ladder, ApiError> {
        if let Ok(kind) = self.0.parse() {
            return match query.get::<String>("by")?.as_deref() {
                None | Some("rating") => Ok(Ladder::Rating(kind)),
                Some("points") => Ok(Ladder::Points(kind)),
                Some(_) => Err(bad("by", "a board goes by rating or by points")),
            };
        }
        let unknown = |_| {
            let games = GameKind::ALL.iter().map(ToString::to_string);
            let boards = list(games.chain(Mode::ALL.iter().map(ToString::to_string)));
            super::not_found(format_args!("such board: there are {boards}"))
        };
        let mode = self.0.parse().map_err(unknown)?;
        Ok(Ladder::Score(ScoreBoard::Solo(
            mode,
            query.get("difficulty")?.unwrap_or_default(),
        )))
    }
}

pub struct Query(BTreeMap<String, String>);

impl<S: Send + Sync> FromRequestParts<S> for Query {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let query = extract::Query::try_from_uri(&parts.uri);
        Ok(Self(query.map(|query| query.0).unwrap_or_default()))
    }
}

impl Query {
    pub fn get<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, ApiError> {
        self.0.get(name).map(|text| parse(name, text)).transpose()
    }

    /// The present week or month, or `None` for all time.
    pub fn span(&self) -> Result<Option<Span>, ApiError> {
        let period = self.get("period")?.unwrap_or_default();
        Ok(Span::of(period, Date::at(unix_time())))
    }

    /// Where a list of past winners starts: before `present`, or before the one with `?before=`.
    pub fn before(&self, present: Span) -> Result<Span, ApiError> {
        let named = self
            .get("before")?
            .and_then(|date| Span::of(present.period(), date));
        Ok(named.map_or(present, |named| named.min(present)))
    }

    pub fn paging(&self) -> Result<Paging, ApiError> {
        let limit: u64 = self.get("limit")?.unwrap_or(DEFAULT_PAGE_ROWS.into());
        Ok(Paging {
            offset: self.get("offset")?.unwrap_or(0),
            limit: limit.min(MAX_PAGE_ROWS.into()) as u32,
            player: self.get("player")?,
        })
    }
}

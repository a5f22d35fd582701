//! Plain pages for boards, players and games: no script, and every value escaped by the template.
//!
//! Every page is two segments deep and links from `../`, so a proxy may serve them under a path.

mod board;
mod game;
mod layout;
mod missing;
mod operator;
mod player;
mod words;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use axum::middleware::{from_fn, map_response_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use maud::{Markup, html};
use wildsum_engine::catalog::GameKind;
use wildsum_engine::catalog::make24::{Date, Mode};
use wildsum_engine::text::capitalised;
use wildsum_p2p::wire::ranking::{ApiError, Page, UnixMillis, Who};
use wildsum_words::Locale;

use self::layout::Sheet;
pub use self::missing::missing;
pub use self::operator::operator_address;
use self::words::t;
use crate::desk::{Desk, unix_time};
use crate::store::Store;

/// The operator's page is in English, like the manual and the log.
pub fn routes(desk: Arc<Desk>) -> Router {
    let dress = map_response_with_state(desk.office.clone(), layout::dress);
    Router::new()
        .route(
            "/leaderboard",
            get(async || Redirect::temporary(&first_board())),
        )
        .route("/leaderboard/{board}", get(board::leaderboard))
        .route(
            "/daily",
            get(async || Redirect::temporary(&format!("daily/{}", Date::at(unix_time())))),
        )
        .route("/daily/{date}", get(board::daily))
        .route("/players/{player}", get(player::page))
        .route("/games", get(async || Redirect::temporary("games/latest")))
        .route("/games/latest", get(game::latest))
        .route("/games/{game}", get(game::page))
        .with_state(desk.store.clone())
        .route_layer(dress.clone())
        .route_layer(from_fn(words::speak))
        .merge(operator::routes(desk).route_layer(dress))
}

/// An [`ApiError`] on its way out as a page.
struct Sorry(ApiError);

impl From<ApiError> for Sorry {
    fn from(error: ApiError) -> Self {
        Self(error)
    }
}

impl Sorry {
    fn sheet(self) -> (StatusCode, Sheet) {
        let status = crate::api::status_of(&self.0);
        let title = if status == StatusCode::NOT_FOUND {
            t!("not-found")
        } else {
            t!("cannot-show")
        };
        let is_translated = words::current().locale != Locale::ENGLISH;
        let body = html! {
            h1 { (title) }
            @if is_translated && status == StatusCode::NOT_FOUND {
                p.muted { (t!("not-found-text")) }
            } @else {
                p.muted lang="en" { (capitalised(&self.0)) "." }
            }
        };
        (status, Sheet::new(title, "", body))
    }
}

impl IntoResponse for Sorry {
    fn into_response(self) -> Response {
        self.sheet().into_response()
    }
}

type Shown = Result<Sheet, Sorry>;

fn first_board() -> String {
    format!("leaderboard/{}", GameKind::ALL[0])
}

/// A page of results, which says so if the node holds some that it cannot count.
fn results(store: &Store, title: &str, section: &str, content: Markup) -> Shown {
    let coverage = store.coverage();
    let content = html! {
        @if coverage.partial {
            p.card role="status" {
                b { (t!("partial")) " " }
                (t!("partial-text", count = coverage.unchecked))
            }
        }
        (content)
    };
    Ok(Sheet::new(title, section, content))
}

fn tab(href: &str, label: &str, current: bool) -> Markup {
    html! { a href=(href) aria-current=[current.then_some("page")] { (label) } }
}

/// `base` ends in `?` or `&`.
fn pager<Row>(base: &str, page: &Page<Row>, limit: u32) -> Markup {
    let (shown, step) = (
        page.offset.saturating_add(page.entries.len() as u32),
        limit.max(1),
    );
    let link =
        |offset: u32, label| tab(&format!("{base}offset={offset}&limit={step}"), label, false);
    let previous = page.offset.min(page.total).saturating_sub(step);
    html! {
        @if page.offset > 0 || shown < page.total {
            nav aria-label=(t!("nav-pages")) {
                @if page.offset > 0 { (link(previous, t!("previous"))) }
                @if shown < page.total { (link(shown, t!("next"))) }
            }
        }
    }
}

/// `bdi` keeps a right-to-left name from rearranging its row.
fn person(who: &Who) -> Markup {
    html! {
        a href={ "players/" (who.player) } { bdi { (who.name) } }
        @if who.namesake { " " small { (who.tag()) } }
    }
}

fn rating(rating: i32, provisional: bool) -> Markup {
    html! { (rating) @if provisional { span.muted title=(t!("provisional")) { "?" } } }
}

fn change(by: i64) -> Markup {
    html! {
        @match by {
            0 => span.muted { "±0" },
            1.. => span.good { "+" (by) },
            _ => span.bad { "−" (by.abs()) },
        }
    }
}

fn solo_score(mode: Mode, score: u32) -> String {
    match mode {
        Mode::Level => format!(
            "{}:{:02}.{}",
            score / 60_000,
            score / 1000 % 60,
            score / 100 % 10
        ),
        Mode::Classic | Mode::Challenge => score.to_string(),
    }
}

fn day(time: UnixMillis) -> String {
    words::day(Date::at(Duration::from_millis(time)))
}

fn moment(time: UnixMillis) -> String {
    format!(
        "{} {:02}:{:02}",
        day(time),
        time / 3_600_000 % 24,
        time / 60_000 % 60
    )
}

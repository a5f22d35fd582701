//! What surrounds every page: the club's name, the tabs and the contact.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use wildsum_engine::catalog::GameKind;
use wildsum_engine::catalog::make24::Mode;
use wildsum_engine::text::Line;
use wildsum_p2p::wire::node::Club;

use super::words::{self, t};
use super::{first_board, tab};
use crate::club::Office;

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'; \
    base-uri 'self'; form-action 'self'";

/// A page's own part, which a handler returns and [`dress`] completes.
#[derive(Clone)]
pub struct Sheet {
    title: String,
    /// The path of the tab to mark.
    section: String,
    content: Markup,
}

impl IntoResponse for Sheet {
    fn into_response(self) -> Response {
        Extension(self).into_response()
    }
}

pub async fn dress(State(office): State<Arc<Office>>, response: Response) -> Response {
    let (mut parts, body) = response.into_parts();
    match parts.extensions.remove::<Sheet>() {
        Some(sheet) => {
            (parts.status, parts.headers, sheet.page(&office.club, "../")).into_response()
        }
        None => Response::from_parts(parts, body),
    }
}

impl Sheet {
    pub fn new(title: &str, section: &str, content: Markup) -> Self {
        Self {
            title: title.to_owned(),
            section: section.to_owned(),
            content,
        }
    }

    /// `root` leads from the page's address to the node's.
    pub fn page(self, club: &Club, root: &str) -> Response {
        let games = (GameKind::ALL.iter()).map(|it| (it.to_string(), words::game(it.name())));
        let boards = games.chain(Mode::ALL.map(|it| (it.to_string(), words::mode(it).to_owned())));
        let others = [
            ("daily", t!("tab-daily")),
            ("games/latest", t!("tab-games")),
        ];
        let tabs = boards
            .map(|(board, label)| (format!("leaderboard/{board}"), label))
            .chain(others.map(|(path, label)| (path.into(), label.into())));
        let name = club.name.as_ref().map_or("Wildsum", Line::as_str);
        let page = html! {
            (DOCTYPE)
            html lang=(words::current().locale.tag) {
                head {
                    meta charset="utf-8";
                    base href=(root);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) " · " (name) }
                    meta property="og:title" content=(self.title);
                    meta property="og:site_name" content=(name);
                    style { (PreEscaped(include_str!("style.css"))) }
                }
                body {
                    header { a.brand href=(first_board()) { bdi { (name) } } a.button href="./" { (t!("play")) } }
                    @if let Some(welcome) = &club.welcome { p.muted dir="auto" { (welcome) } }
                    nav aria-label=(t!("nav-boards")) {
                        @for (path, label) in tabs { (tab(&path, &label, path == self.section)) }
                    }
                    main { (self.content) }
                    footer {
                        @if let Some(contact) = &club.contact { p { (t!("contact")) " " bdi { (contact) } } }
                        (t!("times-in-utc")) " "
                        a href="api/v1/node" { (t!("this-node")) } " · "
                        a href="api/v1/openapi.json" { "API" } " · "
                        a href="operator/home" { (t!("operator")) }
                    }
                }
            }
        };
        let headers = [
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::VARY, "accept-language"),
        ];
        (headers, Html(page.into_string())).into_response()
    }
}

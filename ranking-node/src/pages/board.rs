//! The leaderboards.

use axum::extract::State;
use maud::{Markup, html};
use wildsum_engine::catalog::make24::{Date, Difficulty, Mode};
use wildsum_p2p::wire::ranking::{Page, RatedRow, ScoreRow, Who};

use super::{Shown, capitalised, day, pager, person, rating, results, solo_score, tab};
use crate::api::address::{Query, Segment};
use crate::api::{Rows, rows};
use crate::desk::unix_time;
use crate::index::{Ladder, ScoreBoard};
use crate::store::Store;

pub async fn leaderboard(State(store): State<Store>, name: Segment, query: Query) -> Shown {
    show(&store, name.ladder(&query)?, &query).await
}

pub async fn daily(State(store): State<Store>, date: Segment, query: Query) -> Shown {
    show(
        &store,
        Ladder::Score(ScoreBoard::Daily(date.parse("date")?)),
        &query,
    )
    .await
}

/// A board's address, ready for more of the query.
pub fn address(ladder: Ladder) -> String {
    match ladder {
        Ladder::Rating(kind) => format!("leaderboard/{}?", kind.name()),
        Ladder::Points(kind) => format!("leaderboard/{}?by=points&", kind.name()),
        Ladder::Score(ScoreBoard::Solo(mode, difficulty)) => {
            format!("leaderboard/{mode}?difficulty={difficulty}&")
        }
        Ladder::Score(ScoreBoard::Daily(date)) => format!("daily/{date}?"),
    }
}

/// The words around a board, and the boards beside it.
struct Frame {
    title: String,
    section: String,
    about: &'static str,
    siblings: Vec<(Ladder, String)>,
}

fn frame(ladder: Ladder) -> Frame {
    match ladder {
        Ladder::Rating(kind) | Ladder::Points(kind) => Frame {
            title: format!("{} leaderboard", capitalised(kind.name())),
            section: format!("leaderboard/{}", kind.name()),
            about: "Ratings measure skill, and points reward playing a lot. A question mark means provisional.",
            siblings: vec![
                (Ladder::Rating(kind), "By rating".into()),
                (Ladder::Points(kind), "By points".into()),
            ],
        },
        Ladder::Score(ScoreBoard::Solo(mode, _)) => Frame {
            title: format!("Solo {}", capitalised(mode)),
            section: format!("leaderboard/{mode}"),
            about: match mode {
                Mode::Classic => "Each player's highest score through one deck.",
                Mode::Level => "Each player's fastest ten puzzles, penalties included.",
                Mode::Challenge => {
                    "The furthest stage that each player has reached against the clock."
                }
            },
            siblings: Difficulty::ALL
                .map(|level| {
                    (
                        Ladder::Score(ScoreBoard::Solo(mode, level)),
                        capitalised(level),
                    )
                })
                .into(),
        },
        Ladder::Score(ScoreBoard::Daily(date)) => {
            let next = date.next().filter(|next| *next <= Date::at(unix_time()));
            let days = [date.previous(), Some(date), next].into_iter().flatten();
            Frame {
                title: format!("Daily of {date}"),
                section: "daily".into(),
                about: "One hand for everyone, ranked by score and then by streak. Speed plays no part.",
                siblings: days
                    .map(|day| (Ladder::Score(ScoreBoard::Daily(day)), day.to_string()))
                    .collect(),
            }
        }
    }
}

async fn show(store: &Store, ladder: Ladder, query: &Query) -> Shown {
    let (paging, frame, base) = (query.paging()?, frame(ladder), address(ladder));
    let (table, pages) = match rows(store, ladder, paging).await? {
        Rows::Rated(page) => (rated_table(&page), pager(&base, &page, paging.limit)),
        Rows::Scores(page) => (
            score_table(ladder, &page),
            pager(&base, &page, paging.limit),
        ),
    };
    let content = html! {
        h1 { (frame.title) }
        p.muted { (frame.about) }
        nav aria-label="Related boards" {
            @for (other, label) in &frame.siblings {
                (tab(address(*other).trim_end_matches(['?', '&']), label, *other == ladder))
            }
        }
        (table)
        (pages)
    };
    results(store, &frame.title, &frame.section, content)
}

/// The page's rows, and under them the row asked for if it is not among them.
fn table<Row: PartialEq>(
    page: &Page<Row>,
    headings: Markup,
    row: impl Fn(&Row) -> (u32, &Who, Markup),
) -> Markup {
    let own = page.own.iter().filter(|own| !page.entries.contains(own));
    html! {
        .card {
            @if page.total == 0 {
                p.muted { "Nobody is on this board yet. " a href="./" { "Be the first." } }
            } @else {
                table {
                    thead { tr { th { "Rank" } th.wide { "Player" } (headings) } }
                    tbody {
                        @for entry in page.entries.iter().chain(own) {
                            @let (rank, who, cells) = row(entry);
                            tr.own[page.own.as_ref() == Some(entry)] {
                                td.muted { (rank) } td.wide { (person(who)) } (cells)
                            }
                        }
                    }
                }
            }
        }
    }
}

fn rated_table(page: &Page<RatedRow>) -> Markup {
    let headings =
        html! { th { "Rating" } th { "Points" } th.spare { "Wins" } th.spare { "Games" } };
    table(page, headings, |RatedRow { who, standing }| {
        let cells = html! {
            td { b { (rating(standing.rating, standing.provisional)) } }
            td { (standing.points) }
            td.spare { (standing.wins) }
            td.spare { (standing.games) }
        };
        (standing.rank, who, cells)
    })
}

fn score_table(ladder: Ladder, page: &Page<ScoreRow>) -> Markup {
    let mode = match ladder {
        Ladder::Score(ScoreBoard::Solo(mode, _)) => Some(mode),
        _ => None,
    };
    let headings = html! {
        @match mode {
            Some(Mode::Classic) => th { "Score" },
            Some(Mode::Level) => th { "Time" },
            Some(Mode::Challenge) => { th { "Stage" } th { "Score" } },
            None => { th { "Score" } th { "Streak" } },
        }
        @if mode.is_some() { th.spare { "Date" } }
    };
    table(page, headings, |row| {
        let cells = html! {
            td { b { (mode.map_or(row.score.to_string(), |mode| solo_score(mode, row.score))) } }
            @if let Some(tiebreak) = row.points.or(row.streak) { td { (tiebreak) } }
            @if mode.is_some() { td.spare.muted { (day(row.time)) } }
        };
        (row.rank, &row.who, cells)
    })
}

//! The leaderboards.

use axum::extract::State;
use maud::{Markup, html};
use wildsum_engine::catalog::make24::{Difficulty, Mode, newest_daily};
use wildsum_p2p::wire::ranking::{Board, Page, Period, RatedRow, ScoreRow, Span, Who, Winners};

use super::words::{self, t};
use super::{Shown, day, pager, person, rating, results, solo_score, tab};
use crate::api::address::{Query, Segment};
use crate::api::{PAST_WINNERS, Rows, contest, find_winners, rows};
use crate::desk::unix_time;
use crate::index::{Contest, Ladder, ScoreBoard};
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

fn address_in(ladder: Ladder, period: Period) -> String {
    match period {
        Period::All => address(ladder),
        _ => format!("{}period={period}&", address(ladder)),
    }
}

/// The words around a board, and the boards beside it.
struct Frame {
    title: String,
    section: String,
    about: &'static str,
    siblings: Vec<(Ladder, String)>,
}

fn frame(ladder: Ladder, period: Period) -> Frame {
    match ladder {
        Ladder::Rating(kind) | Ladder::Points(kind) if period != Period::All => Frame {
            about: t!("board-about-period"),
            siblings: Vec::new(),
            ..frame(Ladder::Points(kind), Period::All)
        },
        Ladder::Rating(kind) | Ladder::Points(kind) => Frame {
            title: t!("board-title", game = words::game(kind.name())),
            section: format!("leaderboard/{}", kind.name()),
            about: t!("board-about"),
            siblings: vec![
                (Ladder::Rating(kind), t!("board-by-rating").into()),
                (Ladder::Points(kind), t!("board-by-points").into()),
            ],
        },
        Ladder::Score(ScoreBoard::Solo(mode, _)) => Frame {
            title: t!("board-solo", mode = words::mode(mode)),
            section: format!("leaderboard/{mode}"),
            about: match mode {
                Mode::Classic => t!("board-about-classic"),
                Mode::Level => t!("board-about-level"),
                Mode::Challenge => {
                    t!("board-about-challenge")
                }
            },
            siblings: Difficulty::ALL
                .map(|level| {
                    (
                        Ladder::Score(ScoreBoard::Solo(mode, level)),
                        words::difficulty(level).to_owned(),
                    )
                })
                .into(),
        },
        Ladder::Score(ScoreBoard::Daily(date)) => {
            let next = date
                .next()
                .filter(|next| *next <= newest_daily(unix_time()));
            let days = [date.previous(), Some(date), next].into_iter().flatten();
            Frame {
                title: t!("board-daily", day = words::day(date)),
                section: "daily".into(),
                about: t!("board-about-daily"),
                siblings: days
                    .map(|day| (Ladder::Score(ScoreBoard::Daily(day)), words::day(day)))
                    .collect(),
            }
        }
    }
}

async fn show(store: &Store, ladder: Ladder, query: &Query) -> Shown {
    let contest = contest(ladder);
    let span = query.span()?.filter(|_| contest.is_some());
    let period = span.map_or(Period::All, Span::period);
    let (paging, frame, base) = (
        query.paging()?,
        frame(ladder, period),
        address_in(ladder, period),
    );
    let (table, pages) = match rows(store, ladder, span, paging).await? {
        Rows::Rated(Board { page, .. }) => (
            rated_table(&page, period),
            pager(&base, &page, paging.limit),
        ),
        Rows::Scores(Board { page, .. }) => (
            score_table(ladder, &page),
            pager(&base, &page, paging.limit),
        ),
    };
    let past = match contest.zip(span) {
        Some((contest, span)) => {
            let winners = find_winners(store, contest, query.before(span)?).await?;
            past_winners(&winners, contest, &base)
        }
        None => html! {},
    };
    let link = |to, when, label: &str| {
        let href = address_in(to, when);
        tab(
            href.trim_end_matches(['?', '&']),
            label,
            (to, when) == (ladder, period),
        )
    };
    let periods = [
        (Period::Week, t!("board-week")),
        (Period::Month, t!("board-month")),
        (Period::All, t!("board-all-time")),
    ];
    let content = html! {
        h1 { (frame.title) }
        p.muted { @if let Some(span) = span { b { (t!("board-dated", dates = dates(span))) " " } } (frame.about) }
        @if contest.is_some() {
            nav aria-label=(t!("board-periods")) { @for (when, label) in periods { (link(ladder, when, label)) } }
        }
        @if !frame.siblings.is_empty() {
            nav aria-label=(t!("board-related")) { @for (other, label) in &frame.siblings { (link(*other, period, label)) } }
        }
        (table)
        (pages)
        (past)
    };
    results(store, &frame.title, &frame.section, content)
}

fn dates(span: Span) -> String {
    match span.period() {
        Period::Month => start(span),
        _ => t!("date-week", day = start(span)),
    }
}

fn start(span: Span) -> String {
    match span.period() {
        Period::Month => words::month(span.first()),
        _ => words::day(span.first()),
    }
}

fn past_winners(Winners { entries, .. }: &Winners, contest: Contest, base: &str) -> Markup {
    let figure = |score: u32| match contest {
        Contest::Rated(_) => (t!("points"), score.to_string()),
        Contest::Solo(mode, _) => (solo_heading(mode), solo_score(mode, score)),
    };
    html! {
        h2 #winners { (t!("board-past-winners")) }
        .card {
            @if entries.is_empty() {
                p.muted { (t!("board-no-winners")) }
            } @else {
                table {
                    thead { tr { th.left { (t!("when")) } th.wide { (t!("winner")) } th { (figure(0).0) } } }
                    tbody { @for won in entries { tr {
                        td.left.muted { (start(won.span)) }
                        td.wide { @for (n, who) in won.winners.iter().enumerate() { @if n > 0 { ", " } (person(who)) } }
                        td { b { (figure(won.score).1) } }
                    } } }
                }
            }
        }
        @if let Some(oldest) = entries.get(PAST_WINNERS - 1) {
            nav { (tab(&format!("{base}before={}#winners", oldest.span.first()), t!("board-earlier-winners"), false)) }
        }
    }
}

fn solo_heading(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => t!("score"),
        Mode::Level => t!("time"),
        Mode::Challenge => t!("stage"),
    }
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
                p.muted { (t!("board-empty")) " " a href="./" { (t!("board-be-first")) } }
            } @else {
                table {
                    thead { tr { th { (t!("rank")) } th.wide { (t!("player")) } (headings) } }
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

fn rated_table(page: &Page<RatedRow>, period: Period) -> Markup {
    if period != Period::All {
        let headings =
            html! { th { (t!("points")) } th { (t!("wins")) } th.spare { (t!("games")) } };
        return table(page, headings, |RatedRow { who, standing }| {
            let cells = html! { td { b { (standing.points) } } td { (standing.wins) } td.spare { (standing.games) } };
            (standing.rank, who, cells)
        });
    }
    let headings = html! { th { (t!("rating")) } th { (t!("points")) } th.spare { (t!("wins")) } th.spare { (t!("games")) } };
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
            Some(mode) => { th { (solo_heading(mode)) } @if mode == Mode::Challenge { th { (t!("score")) } } },
            None => { th { (t!("score")) } th { (t!("streak")) } },
        }
        @if mode.is_some() { th.spare { (t!("date")) } }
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

//! A player's profile.

use axum::extract::State;
use maud::{Markup, html};
use wildsum_engine::catalog::make24::Mode;
use wildsum_p2p::wire::ranking::{Best, Rating, RatingPoint};

use super::words::{self, t};
use super::{Shown, board, day, game, pager, rating, results, solo_score};
use crate::api::address::{Query, Segment};
use crate::api::{find_games, find_player};
use crate::index::{Ladder, ScoreBoard};
use crate::store::Store;

const DAILIES_SHOWN: usize = 14;

pub async fn page(State(store): State<Store>, key: Segment, query: Query) -> Shown {
    let (key, paging) = (key.parse("player")?, query.paging()?);
    let player = find_player(&store, key).await?;
    let games = find_games(&store, key, paging).await?;
    let dailies = store
        .read(move |index| index.dailies(key, DAILIES_SHOWN))
        .await?;
    let content = html! {
        h1 { bdi { (player.who.name) } " " small { (player.who.tag()) } }
        p.muted { (t!("player-key")) " " code { (key) } }
        @for entry in &player.ratings {
            h2 { a href={ "leaderboard/" (entry.kind) "?player=" (key) } { (t!("player-rated", game = words::game(entry.kind.as_str()))) } }
            (standing(entry))
        }
        @if !player.ratings.is_empty() {
            p.muted { (t!("player-figures")) }
        }
        @if !player.bests.is_empty() {
            h2 { (t!("player-bests")) }
            p.muted { (t!("player-bests-about")) }
            .card { table {
                thead { tr { th.wide { (t!("board")) } th { (t!("best")) } th { (t!("rank")) } } }
                tbody {
                    @for &Best { mode, difficulty, rank, score } in &player.bests {
                        @let board = board::address(Ladder::Score(ScoreBoard::Solo(mode, difficulty)));
                        tr {
                            td.wide {
                                a href={ (board) "player=" (key) } { (t!("player-board", mode = words::mode(mode), difficulty = words::difficulty(difficulty))) }
                            }
                            td { b { (best(mode, score)) } }
                            td { (rank) }
                        }
                    }
                }
            } }
        }
        @if dailies.total > 0 {
            h2 { (t!("player-dailies")) }
            p.muted { (t!("player-dailies-about", count = dailies.total)) }
            .card { table {
                thead { tr { th.wide { (t!("day")) } th { (t!("score")) } th { (t!("streak")) } } }
                tbody { @for solved in &dailies.latest { tr {
                    td.wide { a href={ "daily/" (solved.date) "?player=" (key) } { (words::day(solved.date)) } }
                    td { b { (solved.score) } }
                    td { (solved.streak) }
                } } }
            } }
        }
        h2 { (t!("player-games")) }
        (game::list(&games.entries, Some(key)))
        (pager(&format!("players/{key}?"), &games, paging.limit))
    };
    results(&store, &player.who.to_string(), "", content)
}

fn best(mode: Mode, score: u32) -> String {
    match mode {
        Mode::Classic => t!("player-best-points", score),
        Mode::Level => t!("player-best-time", score = solo_score(mode, score)),
        Mode::Challenge => t!("player-best-stage", score),
    }
}

fn standing(
    Rating {
        standing, history, ..
    }: &Rating,
) -> Markup {
    let figures = [
        (t!("rank"), standing.rank),
        (t!("points"), standing.points),
        (t!("wins"), standing.wins),
        (t!("games"), standing.games),
    ];
    html! {
        .card { figure {
            dl {
                div { dt { (t!("rating")) } dd { (rating(standing.rating, standing.provisional)) } }
                @for (label, figure) in figures { div { dt { (label) } dd { (figure) } } }
            }
            @if let [first, .., last] = history[..] { (chart(history, first, last)) }
        } }
    }
}

/// One step to the right for each game, which reads better than time when games come in bursts.
fn chart(history: &[RatingPoint], first: RatingPoint, last: RatingPoint) -> Markup {
    let ratings = history.iter().map(|point| point.rating);
    let (low, high) = ratings
        .clone()
        .fold((i32::MAX, i32::MIN), |(low, high), r| {
            (low.min(r), high.max(r))
        });
    let points: Vec<_> = ratings
        .enumerate()
        .map(|(x, rating)| format!("{x},{}", high - rating))
        .collect();
    let area = format!("0 0 {} {}", history.len() - 1, (high - low).max(1));
    let range = t!("player-range", low, high);
    html! {
        svg viewBox=(area) preserveAspectRatio="none" role="img" aria-label=(t!("player-chart", low, high)) {
            polyline points=(points.join(" ")) {}
        }
        figcaption { span { (day(first.time)) } span { (range) } span { (day(last.time)) } }
    }
}

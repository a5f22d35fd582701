//! A player's profile.

use axum::extract::State;
use maud::{Markup, html};
use wildsum_engine::catalog::make24::Mode;
use wildsum_p2p::wire::ranking::{Best, Rating, RatingPoint};

use super::{Shown, board, capitalised, day, game, pager, rating, results, solo_score};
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
        p.muted { "Key: " code { (key) } }
        @for entry in &player.ratings {
            h2 { a href={ "leaderboard/" (entry.kind) "?player=" (key) } { "Rated " (capitalised(&entry.kind)) } }
            (standing(entry))
        }
        @if !player.ratings.is_empty() {
            p.muted {
                b { "Rating" } " measures skill, and starts at 1000. A question mark means that it rests on few games. "
                b { "Rank" } " is their place by rating. "
                b { "Points" } " reward playing: 25 for a win, less 10 for a loss. "
                b { "Wins" } " and " b { "games" } " count rated games only."
            }
        }
        @if !player.bests.is_empty() {
            h2 { "Solo bests" }
            p.muted { "Their best run on each board, and its place among everyone's." }
            .card { table {
                thead { tr { th.wide { "Board" } th { "Best" } th { "Rank" } } }
                tbody {
                    @for &Best { mode, difficulty, rank, score } in &player.bests {
                        @let board = board::address(Ladder::Score(ScoreBoard::Solo(mode, difficulty)));
                        tr {
                            td.wide {
                                a href={ (board) "player=" (key) } { (capitalised(mode)) ", " (difficulty) }
                            }
                            td {
                                @if mode == Mode::Challenge { "stage " }
                                b { (solo_score(mode, score)) }
                                @match mode { Mode::Classic => " points", Mode::Level => " min", Mode::Challenge => {} }
                            }
                            td { (rank) }
                        }
                    }
                }
            } }
        }
        @if dailies.total > 0 {
            h2 { "Dailies" }
            p.muted {
                (dailies.total) " solved. The score is what their answer was worth, and the streak is "
                "how many days in a row they had solved by then."
            }
            .card { table {
                thead { tr { th.wide { "Day" } th { "Score" } th { "Streak" } } }
                tbody { @for solved in &dailies.latest { tr {
                    td.wide { a href={ "daily/" (solved.date) "?player=" (key) } { (solved.date) } }
                    td { b { (solved.score) } }
                    td { (solved.streak) }
                } } }
            } }
        }
        h2 { "Rated games" }
        (game::list(&games.entries, Some(key)))
        (pager(&format!("players/{key}?"), &games, paging.limit))
    };
    results(&store, &player.who.to_string(), "", content)
}

fn standing(
    Rating {
        standing, history, ..
    }: &Rating,
) -> Markup {
    let figures = [
        ("Rank", standing.rank),
        ("Points", standing.points),
        ("Wins", standing.wins),
        ("Games", standing.games),
    ];
    html! {
        .card { figure {
            dl {
                div { dt { "Rating" } dd { (rating(standing.rating, standing.provisional)) } }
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
    let range = format!("lowest {low}, highest {high}");
    html! {
        svg viewBox=(area) preserveAspectRatio="none" role="img" aria-label={ "Rating over time: " (range) } {
            polyline points=(points.join(" ")) {}
        }
        figcaption { span { (day(first.time)) } span { (range) } span { (day(last.time)) } }
    }
}

//! One game, and lists of games.

use axum::extract::State;
use maud::{Markup, html};
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::wire::ranking::{Change, Receipt};

use super::{Shown, capitalised, change, moment, person, rating, results};
use crate::api::address::Segment;
use crate::api::find_receipt;
use crate::store::Store;

const LATEST_GAMES: usize = 50;

pub async fn latest(State(store): State<Store>) -> Shown {
    let games = store.read(|index| index.latest_games(LATEST_GAMES)).await?;
    let content = html! {
        h1 { "Latest games" }
        p.muted { "Rated games on this node and in its league, winners first." }
        (list(&games, None))
    };
    results(&store, "Latest games", "games/latest", content)
}

fn winners_first(game: &Receipt) -> Vec<&Change> {
    let mut seats: Vec<_> = game.players.iter().collect();
    seats.sort_by_key(|seat| (!seat.won, seat.left));
    seats
}

fn result(seat: &Change) -> Markup {
    html! {
        @if seat.won { b.good { "Won" } }
        @else if seat.left { span.bad { "Left" } }
        @else { "Lost" }
    }
}

fn rating_change(seat: &Change) -> Markup {
    html! {
        @if seat.counted {
            (rating(seat.rating_after, seat.provisional)) " "
            (change((seat.rating_after - seat.rating_before).into()))
        } @else {
            span.muted { "not counted" }
        }
    }
}

/// With a `player`, as that player's own history.
pub fn list(games: &[Receipt], player: Option<PlayerKey>) -> Markup {
    html! {
        .card {
            @if games.is_empty() {
                p.muted { "No rated games yet." }
            } @else {
                table {
                    thead { tr {
                        th.left { "Game" }
                        @if player.is_some() {
                            th.wide { "Against" } th { "Result" } th { "Rating" }
                        } @else {
                            th.wide { "Players" }
                        }
                        th.spare { "When" }
                    } }
                    tbody { @for game in games { (row(game, player)) } }
                }
            }
        }
    }
}

fn row(game: &Receipt, player: Option<PlayerKey>) -> Markup {
    let others = winners_first(game)
        .into_iter()
        .filter(|seat| Some(seat.who.player) != player);
    html! {
        tr {
            td.left { a href={ "games/" (game.game) } { b { (capitalised(&game.kind)) } } }
            td.wide { @for (n, seat) in others.enumerate() { @if n > 0 { ", " } (person(&seat.who)) } }
            @if let Some(own) = player.and_then(|player| game.of(player)) {
                td { (result(own)) } td { (rating_change(own)) }
            }
            td.spare.muted { (moment(game.time)) }
        }
    }
}

pub async fn page(State(store): State<Store>, game: Segment) -> Shown {
    let game = find_receipt(&store, game.parse("game")?).await?;
    let winners: Vec<_> = game
        .players
        .iter()
        .filter(|seat| seat.won)
        .map(|seat| seat.who.to_string())
        .collect();
    let title = match winners.is_empty() {
        true => format!("A game of {}", capitalised(&game.kind)),
        false => format!(
            "{} won at {}",
            wildsum_engine::text::list(winners.iter()),
            capitalised(&game.kind)
        ),
    };
    let content = html! {
        h1 { (title) }
        p.muted { (game.players.len()) " players · " (moment(game.time)) }
        .card { table {
            thead { tr { th.wide { "Player" } th { "Result" } th { "Rating" } th { "Points" } } }
            tbody {
                @for seat in winners_first(&game) {
                    @let gained = i64::from(seat.points_after) - i64::from(seat.points_before);
                    tr {
                        td.wide { (person(&seat.who)) }
                        td { (result(seat)) }
                        td { (rating_change(seat)) }
                        td { (seat.points_after) " " (change(gained)) }
                    }
                }
            }
        } }
        @if game.players.iter().any(|seat| !seat.counted) {
            p.muted { "Only so many games a day count between the same two players." }
        }
        p {
            a.button href={ "./?replay=" (game.game) } { "Watch the replay" }
            a.button.plain href={ "api/v1/games/" (game.game) } { "Download the record" }
        }
        h2 { "Check it yourself" }
        p.muted {
            "Every move is signed, and " code { "wildsum-cli verify FILE" }
            " checks the whole record with no network."
        }
        p.muted { "Game " code { (game.game) } br; "Witness " code { (game.witness) } }
    };
    results(&store, &title, "games/latest", content)
}

//! One game, and lists of games.

use axum::extract::State;
use maud::{Markup, html};
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::wire::ranking::{Change, Receipt};

use super::words::{self, t};
use super::{Shown, change, moment, person, rating, results};
use crate::api::address::Segment;
use crate::api::find_receipt;
use crate::store::Store;

const LATEST_GAMES: usize = 50;

pub async fn latest(State(store): State<Store>) -> Shown {
    let games = store.read(|index| index.latest_games(LATEST_GAMES)).await?;
    let content = html! {
        h1 { (t!("games-latest")) }
        p.muted { (t!("games-about")) }
        (list(&games, None))
    };
    results(&store, t!("games-latest"), "games/latest", content)
}

fn winners_first(game: &Receipt) -> Vec<&Change> {
    let mut seats: Vec<_> = game.players.iter().collect();
    seats.sort_by_key(|seat| (!seat.won, seat.left));
    seats
}

fn result(seat: &Change) -> Markup {
    html! {
        @if seat.won { b.good { (t!("game-won")) } }
        @else if seat.left { span.bad { (t!("game-left")) } }
        @else { (t!("game-lost")) }
    }
}

fn rating_change(seat: &Change) -> Markup {
    html! {
        @if seat.counted {
            (rating(seat.rating_after, seat.provisional)) " "
            (change((seat.rating_after - seat.rating_before).into()))
        } @else {
            span.muted { (t!("game-not-counted")) }
        }
    }
}

/// With a `player`, as that player's own history.
pub fn list(games: &[Receipt], player: Option<PlayerKey>) -> Markup {
    html! {
        .card {
            @if games.is_empty() {
                p.muted { (t!("games-none")) }
            } @else {
                table {
                    thead { tr {
                        th.left { (t!("game")) }
                        @if player.is_some() {
                            th.wide { (t!("against")) } th { (t!("result")) } th { (t!("rating")) }
                        } @else {
                            th.wide { (t!("players")) }
                        }
                        th.spare { (t!("when")) }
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
            td.left { a href={ "games/" (game.game) } { b { (words::game(game.kind.as_str())) } } }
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
    let (kind, count) = (words::game(game.kind.as_str()), winners.len());
    let title = match winners.is_empty() {
        true => t!("game-title", game = kind),
        false => t!(
            "game-won-by",
            count,
            names = words::list(winners),
            game = kind
        ),
    };
    let content = html! {
        h1 { (title) }
        p.muted { (t!("game-players", count = game.players.len())) " · " (moment(game.time)) }
        .card { table {
            thead { tr { th.wide { (t!("player")) } th { (t!("result")) } th { (t!("rating")) } th { (t!("points")) } } }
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
            p.muted { (t!("game-limit")) }
        }
        p {
            a.button href={ "./?replay=" (game.game) } { (t!("game-replay")) }
            a.button.plain href={ "api/v1/games/" (game.game) } { (t!("game-download")) }
        }
        h2 { (t!("game-check")) }
        p.muted {
            (t!("game-check-text")) " " code { "wildsum-cli verify FILE" }
        }
        p.muted { (t!("game")) " " code { (game.game) } br; (t!("game-witness")) " " code { (game.witness) } }
    };
    results(&store, &title, "games/latest", content)
}

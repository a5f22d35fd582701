use std::time::Duration;

use futures::future::join_all;
use tokio::sync::watch;
use wildsum_engine::ledger;
use wildsum_p2p::wire::ranking::Receipt;

use crate::seats::{Peer, Script, play_uno};
use crate::support::*;

/// Three bots play, and the node seals the game from what its witness saw.
async fn witnessed(grace_seconds: u16, vanish_after: Option<u32>) -> Receipt {
    let Local {
        node: _node,
        client,
        dir: _dir,
    } = Local::start().await;
    let mut peers =
        join_all((0..3).map(|number| Peer::connect(player(number), client.url()))).await;
    let script = Script {
        grace_seconds,
        think: watch::channel(Duration::ZERO).1,
        vanish_after,
        moves_seen: Default::default(),
    };
    let ends = tokio::time::timeout(Duration::from_secs(180), play_uno(&mut peers, &script)).await;
    let end = ends.unwrap().swap_remove(0).unwrap();
    eventually("the game is sealed", async || {
        client.receipt(end.game).await != Ok(None)
    })
    .await;
    assert_eq!(
        ledger::verify(&client.record(end.game).await.unwrap())
            .unwrap()
            .winners,
        end.winners
    );
    client.receipt(end.game).await.unwrap().unwrap()
}

#[tokio::test]
async fn the_witness_seals_a_game_that_nobody_hands_in() {
    let mut results: Vec<_> = witnessed(30, None)
        .await
        .players
        .iter()
        .map(|seat| (seat.rating_after, seat.points_after))
        .collect();
    results.sort();
    assert_eq!(results, [(996, 0), (996, 0), (1008, 25)]);
}

#[tokio::test]
async fn a_seat_that_vanishes_is_found_absent_and_loses_to_everyone() {
    let receipt = witnessed(4, Some(3)).await;
    let leaver = receipt.of(player(2).key()).unwrap();
    assert_eq!(
        (leaver.left, leaver.won, leaver.rating_after),
        (true, false, 992)
    );
}

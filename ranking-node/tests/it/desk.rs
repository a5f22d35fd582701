//! Records that are handed in while the node's witness still follows their game.

use std::collections::VecDeque;
use std::time::Duration;

use futures::{FutureExt, StreamExt};
use wildsum_engine::catalog::Options;
use wildsum_engine::rules::Rules;
use wildsum_p2p::net::NetEvent;
use wildsum_p2p::protocol::{
    Event, Finished, Output, Pace, Player, Role, Settings, Table, TableView,
};
use wildsum_p2p::wire::ranking::ErrorCode;
use wildsum_p2p::wire::room::RoomCode;
use wildsum_p2p::{clock, entropy};

use crate::seats::Peer;
use crate::support::*;

fn is_decided(table: &Table) -> bool {
    matches!(table.view(), TableView::Game(view) if view.game.view().state.winners().is_some())
}

/// Two seats begin a game of 24 before the witness, and end it behind its back on a faster clock.
async fn play_out_of_sight(local: &Local, acknowledged: bool) -> Finished {
    let url = local.client.url();
    let mut peers = [
        Peer::connect(player(0), url).await,
        Peer::connect(player(1), url).await,
    ];
    let (code, mut now) = (RoomCode::from_seed(entropy::seed()), clock::now());
    peers.iter().for_each(|peer| peer.net.enter(code));
    let pace = Pace::default().with_auto(true);
    let bot = |number| Player::new(player(number), name("Bot")).with_pace(pace);
    let settings = Settings::new(Options::Make24(Default::default()), 2)
        .with_witness(Some(peers[0].witness))
        .with_start_when_full(true);
    let host = Table::host(bot(0), settings, code, None, entropy::seed(), now);
    let (mut tables, mut watched) = ([host.ok(), None], true);
    let (mut guest, mut mail) = (Some(bot(1)), VecDeque::new());
    loop {
        for seat in 0..2 {
            while let Some(output) = tables[seat].as_mut().and_then(Table::poll_output) {
                match output {
                    Output::Send { to, packet } if to == peers[seat].witness && watched => {
                        peers[seat].net.send(to, packet);
                    }
                    Output::Broadcast(packet) => mail.push_back((seat, packet)),
                    Output::List(listing) if let Some(guest) = guest.take() => {
                        let seed = entropy::seed();
                        tables[1] = Some(Table::join(guest, &listing, Role::Play, None, seed, now));
                    }
                    // No card is dealt until the witness has heard both.
                    Output::Event(Event::Moved(_)) => watched = false,
                    Output::Event(Event::Over(finished)) => return *finished,
                    _ => {}
                }
            }
        }
        if let Some((from, packet)) = mail.pop_front() {
            let to = &mut tables[1 - from];
            if let Some(table) = to {
                let moved_last = is_decided(table);
                table.handle_packet(player(from as u32).key(), &packet, now);
                to.take_if(|table| !acknowledged && !moved_last && is_decided(table));
            }
            continue;
        }
        if watched {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        now += Duration::from_millis(if watched { 10 } else { 200 });
        for (table, peer) in tables.iter_mut().zip(&mut peers) {
            let Some(table) = table else { continue };
            if let Some(Some(NetEvent::Packet { from, packet })) = peer.events.next().now_or_never()
            {
                table.handle_packet(from, &packet, now);
            }
            table.handle_timeout(now);
        }
    }
}

#[tokio::test]
async fn a_deciding_move_that_neither_the_table_nor_the_witness_saw_is_not_sealed() {
    let local = Local::start().await;
    let end = play_out_of_sight(&local, false).await;
    let refused = local.client.hand_in(end.game, &end.record).await;
    assert_eq!(refusal(refused), ErrorCode::Unavailable);
    assert_eq!(local.client.receipt(end.game).await, Ok(None));

    // With no witness to ask, a loser who holds back its last word must not void the game.
    let local = Local::start_in(local.stop().await).await;
    local.client.hand_in(end.game, &end.record).await.unwrap();
}

#[tokio::test]
async fn a_result_that_the_table_acknowledged_does_not_wait_for_a_witness_that_is_behind() {
    let local = Local::start().await;
    let end = play_out_of_sight(&local, true).await;
    local.client.hand_in(end.game, &end.record).await.unwrap();
}

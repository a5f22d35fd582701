//! `kill -9`, while results pour in.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::process::Command;
use std::time::Duration;

use wildsum_engine::catalog::GameKind;
use wildsum_engine::rng::Rng;
use wildsum_p2p::net::ranking::{Paging, RankBy};

use crate::durability::start;
use crate::support::*;

#[tokio::test]
async fn a_node_killed_at_random_moments_loses_nothing_and_counts_nothing_twice() {
    kill(60).await;
}

#[tokio::test]
#[ignore = "run by `cargo xtask load kills`"]
async fn a_thousand_times() {
    kill(1000).await;
}

async fn kill(times: usize) {
    let (dir, date, mut rng) = (tempfile::tempdir().unwrap(), today(), Rng::from_number(6));
    drop(start(dir.path()));
    let witness = key_of(dir.path());
    let games: Vec<_> = (0..times as u32 / 5)
        .map(|n| Game::classic(&[2 * n, 2 * n + 1], witness, n.into()))
        .collect();
    let (games_taken, next_solver) = (Cell::new(0), Cell::new(10_000));
    let answered = RefCell::new(BTreeSet::new());
    for round in 0..times {
        if round % 10 == 9 {
            let _starting = Process::spawn(Command::new(PROGRAM), dir.path(), 0);
            tokio::time::sleep(Duration::from_millis(rng.below(60) as u64)).await;
        }
        let (process, client) = start(dir.path());
        // The clock starts at the first acknowledgement, so that every kill meets a busy node.
        let busy = tokio::sync::Notify::new();
        let solver = async || loop {
            let by = next_solver.replace(next_solver.get() + 1);
            match client.answer_daily(daily_answer(by, date)).await {
                Ok(_) => answered.borrow_mut().insert(by),
                Err(_) => break,
            };
            busy.notify_one();
        };
        // The same game comes again after each kill until it is taken, as it would from a seat.
        let seat = async {
            let Some(game) = games[..=round / 5].get(games_taken.get()) else {
                return;
            };
            if client.hand_in(game.id, &game.record).await.is_ok() {
                games_taken.set(games_taken.get() + 1);
            }
        };
        let killer = async {
            tokio::time::timeout(Duration::from_secs(60), busy.notified())
                .await
                .unwrap();
            tokio::time::sleep(Duration::from_micros(rng.below(40_000) as u64)).await;
            drop(process);
        };
        tokio::join!(solver(), solver(), solver(), seat, killer);
    }

    let (process, client) = start(dir.path());
    let mut listed = BTreeSet::new();
    while let Ok(page) = client
        .daily_board(
            date,
            Paging {
                offset: listed.len() as u32,
                limit: 200,
                player: None,
            },
        )
        .await
        && !page.entries.is_empty()
    {
        assert!(page.entries.iter().all(|row| listed.insert(row.who.player)));
    }
    assert!(
        answered
            .take()
            .into_iter()
            .all(|by| listed.contains(&player(by).key()))
    );
    for game in &games[..games_taken.get()] {
        assert_eq!(client.record(game.id).await.as_ref(), Ok(&game.record));
    }
    for game in &games {
        client.hand_in(game.id, &game.record).await.unwrap();
    }
    let board = client
        .rated_board(
            GameKind::Make24,
            RankBy::Rating,
            Paging {
                limit: 200,
                ..Paging::default()
            },
        )
        .await
        .unwrap();
    assert_eq!(
        board
            .entries
            .iter()
            .map(|row| row.standing.games)
            .collect::<Vec<_>>(),
        vec![1; (2 * games.len()).min(200)]
    );
    assert_eq!(board.total as usize, 2 * games.len());
    assert_eq!(get_text(client.url(), "healthz").await.0, 200);
    drop(process);
    let audit = succeed(dir.path(), &["audit"]);
    assert!(
        audit.contains(&format!(
            " {} seals: {} games",
            listed.len() + games.len(),
            games.len()
        )),
        "{audit}"
    );
    println!("After {times} kills: {audit}");
}

//! Live rated tables, with every packet going through the node's relay as a browser's does.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use futures::future::join_all;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::Identity;
use wildsum_p2p::entropy;
use wildsum_p2p::net::ranking::RankingClient;
use wildsum_p2p::net::{NodeUrl, http};

use crate::seats::{Peer, Script, play_uno};
use crate::{Report, spawn_node, usage};

const TABLES: usize = 500;
const SEATS: usize = 4;
const TABLES_FOR_A_WATCHER: usize = 5;
const THINK: Duration = Duration::from_secs(2);
/// Tables open one after another, and so do their shuffles.
const STAGGER: Duration = Duration::from_millis(250);
const MEASURED: Duration = Duration::from_secs(40);
/// Afterwards the bots speed up, and must end their games within this time.
const HURRY: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(420);

async fn connect(node: &NodeUrl) -> Peer {
    Peer::connect(Identity::from_secret(&entropy::seed()), node).await
}

/// Plays game after game until the hurry begins. A game that some seat did not see end is `None`.
async fn table(node: NodeUrl, script: Script) -> Vec<Option<Hash>> {
    let mut peers = join_all([&node; SEATS].map(connect)).await;
    let mut games = Vec::new();
    while *script.think.borrow() == THINK {
        let ends: Option<Vec<_>> = play_uno(&mut peers, &script).await.into_iter().collect();
        games.push(ends.map(|ends| ends[0].game));
    }
    games
}

async fn metric(node: &NodeUrl, name: &str) -> f64 {
    let text = String::from_utf8(http::get(node.join("metrics")).await.unwrap().body).unwrap();
    let value = text
        .lines()
        .find_map(|line| line.strip_prefix(&format!("wildsum_{name} ")));
    value.unwrap().parse().unwrap()
}

/// Whether the witness sealed the game by itself, with nobody dropped.
async fn is_sealed(client: &RankingClient, game: Option<Hash>) -> bool {
    let Some(game) = game else { return false };
    let receipt = client.receipt(game).await.unwrap();
    receipt.is_some_and(|receipt| receipt.players.iter().all(|seat| !seat.left))
}

/// At any size the node's costs are scaled to [`TABLES`], since the clients need more of a small
/// machine than the node does.
pub async fn run(percent: u64, report: &mut Report) {
    let (count, scale) = (TABLES * percent as usize / 100, 100.0 / percent as f64);
    println!("{count} rated tables of {SEATS}, with a move every {THINK:?}");
    let data = tempfile::tempdir().unwrap();
    let mut process = spawn_node(data.path());
    let (client, pid) = (process.client(), process.0.id());
    let node = client.url();
    sleep(Duration::from_secs(2)).await;
    let idle = usage::peak_megabytes(pid);
    report.under("memory when idle", idle, 40.0, "MB");

    let (think, thinking) = watch::channel(THINK);
    let script = Script {
        grace_seconds: 30,
        think: thinking,
        vanish_after: None,
        moves_seen: Default::default(),
    };
    let (mut watchers, mut tables) = (Vec::new(), Vec::new());
    for opened in 0..count {
        if opened % TABLES_FOR_A_WATCHER == 0 {
            watchers.push_mut(connect(node).await).net.watch_rooms(true);
        }
        tables.push(tokio::spawn(table(node.clone(), script.clone())));
        sleep(STAGGER).await;
    }
    sleep(5 * THINK).await;
    let (began, before) = (Instant::now(), usage::cpu_seconds(pid));
    script.moves_seen.store(0, Ordering::Relaxed);
    sleep(MEASURED).await;
    let moves = f64::from(script.moves_seen.load(Ordering::Relaxed)) / (count * SEATS) as f64;
    let cores = (usage::cpu_seconds(pid) - before) / began.elapsed().as_secs_f64();
    report.note("clients connected", metric(node, "clients").await, "");
    report.note("games witnessed", metric(node, "witnessed_games").await, "");
    // The clients share the machine, and if they fell behind the node would have less to do.
    let (between, slowest) = (MEASURED.as_secs_f64() / moves, 1.25 * THINK.as_secs_f64());
    report.under("time between a table's moves", between, slowest, "s");
    report.note("CPU", cores, "cores");
    report.under("  for 500 tables", cores * scale, 1.0, "cores");

    think.send_replace(HURRY);
    let ended = join_all(tables.into_iter().map(|table| timeout(PATIENCE, table))).await;
    let games = ended
        .into_iter()
        .flat_map(|games| games.ok().and_then(Result::ok).unwrap_or(vec![None]));
    sleep(Duration::from_secs(2)).await;
    let (mut played, mut lost) = (0.0, 0.0);
    for game in games {
        played += 1.0;
        lost += f64::from(u8::from(!is_sealed(&client, game).await));
    }
    let peak = usage::peak_megabytes(pid);
    report.note("memory at its peak", peak, "MB");
    let scaled = idle + (peak - idle) * scale;
    report.under("  for 500 tables", scaled, 600.0, "MB");
    report.note("games played", played, "");
    report.under("games unfinished, unsealed or with a drop", lost, 1.0, "");
    report.note(
        "the node's CPU time for each game",
        usage::cpu_seconds(pid) / played,
        "s",
    );
}

//! A class's Sprint, on a node with its usual limits. Every racer is as a browser with no direct link.

use std::collections::HashMap;
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures::StreamExt;
use futures::future::join_all;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::sleep;
use wildsum_engine::catalog::make24::race::{MAX_RACERS, Options, Position};
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_p2p::net::{NetEvent, NodeUrl};
use wildsum_p2p::protocol::{Event, Output, Pace, Player, Settings, Table, TableView};
use wildsum_p2p::wire::room::RoomCode;
use wildsum_p2p::{clock, entropy};

use crate::process::{PROGRAM, Process};
use crate::seats::{Peer, listing};
use crate::{Report, usage};

const SECONDS: u16 = 45;
const MEASURED: Duration = Duration::from_secs(35);

/// For each racer's turn, when each device first showed it.
type Sightings = Arc<Mutex<HashMap<(PlayerKey, usize), Vec<Instant>>>>;

/// A way to the node that counts the bytes in both directions.
async fn metered(node: &NodeUrl) -> (NodeUrl, Arc<AtomicU64>) {
    async fn carry(
        mut from: impl AsyncRead + Unpin,
        mut to: impl AsyncWrite + Unpin,
        bytes: &AtomicU64,
    ) {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = from.read(&mut buffer).await
            && to.write_all(&buffer[..length]).await.is_ok()
        {
            bytes.fetch_add(length as u64, Ordering::Relaxed);
        }
    }
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let (target, bytes) = (node.to_string().replace("http://", ""), Arc::default());
    let counted: Arc<AtomicU64> = Arc::clone(&bytes);
    tokio::spawn(async move {
        while let Ok((mut near, _)) = listener.accept().await {
            let (mut far, bytes) = (TcpStream::connect(&target).await.unwrap(), counted.clone());
            [&near, &far]
                .iter()
                .for_each(|it| it.set_nodelay(true).unwrap());
            tokio::spawn(async move {
                let ((up, down), (back, on)) = (near.split(), far.split());
                tokio::join!(carry(up, on, &bytes), carry(back, down, &bytes));
            });
        }
    });
    (url.parse().unwrap(), bytes)
}

async fn race(mut peer: Peer, number: u8, code: RoomCode, sightings: Sightings) -> Position {
    // Quicker than most people: a hand every 4 to 12 s.
    let think = Duration::from_millis(4000 + 200 * u64::from(number));
    let player = Player::new(
        peer.identity.clone(),
        format!("Pupil {number}").parse().unwrap(),
    )
    .with_pace(Pace::default().with_auto(true).with_think(think));
    let mut options = Options::default();
    options.seconds = SECONDS;
    let settings = Settings::for_race(options, MAX_RACERS).with_start_when_full(true);
    let (seed, role) = (entropy::seed(), wildsum_p2p::protocol::Role::Play);
    let mut table = match number {
        0 => Table::host(player, settings, code, None, seed, clock::now()).unwrap(),
        _ => Table::join(
            player,
            &listing(&peer.net, code).await,
            role,
            None,
            seed,
            clock::now(),
        ),
    };
    peer.net.enter(code);
    let mut seen = HashMap::<PlayerKey, usize>::new();
    loop {
        let mut is_over = false;
        while let Some(output) = table.poll_output() {
            match output {
                Output::Broadcast(packet) => peer.net.broadcast(packet),
                Output::Send { to, packet } => peer.net.send(to, packet),
                Output::List(listing) => peer.net.announce(listing),
                Output::Event(event) => is_over |= event == Event::RaceOver,
                _ => {}
            }
        }
        if let TableView::Race(view) = table.view() {
            for (key, turns) in
                (view.position.racers.iter()).flat_map(|it| it.player.zip(Some(it.turns.len())))
            {
                for turn in seen.insert(key, turns).unwrap_or(0)..turns {
                    let mut sightings = sightings.lock().unwrap();
                    sightings
                        .entry((key, turn))
                        .or_default()
                        .push(Instant::now());
                }
            }
            if is_over {
                peer.net.close().await;
                return view.position;
            }
        }
        let wait = table.poll_timeout().unwrap().saturating_sub(clock::now());
        tokio::select! {
            Some(event) = peer.events.next() => if let NetEvent::Packet { from, packet } = event {
                table.handle_packet(from, &packet, clock::now());
            },
            () = sleep(wait) => table.handle_timeout(clock::now()),
        }
    }
}

pub async fn run(report: &mut Report) {
    println!("A Sprint of {MAX_RACERS} for {SECONDS} s");
    let data = tempfile::tempdir().unwrap();
    let mut process = Process::spawn(Command::new(PROGRAM), data.path(), 0);
    let (client, pid) = (process.client(), process.0.id());
    let (code, sightings) = (RoomCode::from_seed(entropy::seed()), Sightings::default());
    let (mut racers, mut meters) = (Vec::new(), Vec::new());
    for number in 0..MAX_RACERS {
        let (url, meter) = metered(client.url()).await;
        let peer = Peer::connect(Identity::from_secret(&entropy::seed()), &url).await;
        racers.push(tokio::spawn(race(peer, number, code, sightings.clone())));
        meters.push(meter);
        sleep(Duration::from_millis(100)).await;
    }
    while sightings.lock().unwrap().is_empty() {
        sleep(Duration::from_millis(100)).await;
    }
    let cpu = usage::cpu_seconds(pid);
    meters.iter().for_each(|it| it.store(0, Ordering::Relaxed));
    sleep(MEASURED).await;
    let cores = (usage::cpu_seconds(pid) - cpu) / MEASURED.as_secs_f64();
    let busiest = meters.iter().map(|it| it.load(Ordering::Relaxed)).max();
    let results = Vec::from_iter(join_all(racers).await.into_iter().map(Result::unwrap));

    let sightings = sightings.lock().unwrap();
    let spread = |times: &Vec<Instant>| (times[times.len() - 1] - times[0]).as_secs_f64() * 1e3;
    let mut delays = Vec::from_iter(sightings.values().map(spread));
    delays.sort_by(f64::total_cmp);
    let differing = results.iter().filter(|it| **it != results[0]).count();
    let traffic = busiest.unwrap() as f64 / 1e3 / MEASURED.as_secs_f64();
    report.note("hands solved", delays.len() as f64, "");
    report.note(
        "until a hand shows everywhere, median",
        delays[delays.len() / 2],
        "ms",
    );
    report.under("and at worst", delays[delays.len() - 1], 250.0, "ms");
    report.under("the node's CPU", cores, 0.2, "cores");
    report.under(
        "the busiest racer's traffic, both ways",
        traffic,
        20.0,
        "kB/s",
    );
    report.under("devices with other standings", differing as f64, 1.0, "");
}

//! Start-up and queries over a large history.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::time::Instant;

use wildsum_engine::rng::Rng;
use wildsum_node::admin;

use crate::{Report, spawn_node, usage};

const QUERIES: usize = 1000;
/// Ten times the data may cost this many times as much, which leaves room for noise.
const GROWTH: f64 = 15.0;

/// One kept-alive connection, so that the times are the node's and not a handshake's.
struct Connection(BufReader<TcpStream>);

impl Connection {
    /// The milliseconds that a successful request takes.
    fn time(&mut self, route: &str) -> f64 {
        let (began, request) = (
            Instant::now(),
            format!("GET /api/v1/{route} HTTP/1.1\r\nHost: node\r\n\r\n"),
        );
        self.0.get_mut().write_all(request.as_bytes()).unwrap();
        let head: Vec<_> = (&mut self.0)
            .lines()
            .map(Result::unwrap)
            .take_while(|line| !line.is_empty())
            .collect();
        assert!(head[0].contains("200"), "{route}: {}", head[0]);
        let length = head
            .iter()
            .find_map(|line| line.strip_prefix("content-length: "));
        self.0
            .read_exact(&mut vec![0; length.unwrap().parse().unwrap()])
            .unwrap();
        began.elapsed().as_secs_f64() * 1e3
    }

    /// Prints the median, and gives the 99th percentile.
    fn p99(&mut self, what: &str, report: &Report, mut route: impl FnMut() -> String) -> f64 {
        let mut times: Vec<_> = (0..QUERIES).map(|_| self.time(&route())).collect();
        times.sort_by(f64::total_cmp);
        report.note(&format!("{what}, median"), times[QUERIES / 2], "ms");
        times[QUERIES * 99 / 100]
    }
}

fn megabytes(path: &Path) -> f64 {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| megabytes(&entry.unwrap().path())).sum(),
        Err(_) => path.metadata().unwrap().len() as f64 / 1e6,
    }
}

/// Gives the CPU times of a rebuild and of a start.
fn measure(games: u64, report: &mut Report) -> [f64; 2] {
    let (players, data) = (games as usize / 10, tempfile::tempdir().unwrap());
    println!("{players} players and {games} results");
    admin::synthesize(data.path(), players, games).unwrap();
    let before = usage::cpu_seconds(std::process::id());
    assert_eq!(
        u64::from(admin::reindex(data.path(), &|_, _, _| ()).unwrap().games),
        games
    );
    let rebuild = usage::cpu_seconds(std::process::id()) - before;
    report.note("CPU time to rebuild the index", rebuild, "s");
    let peak = usage::peak_megabytes(std::process::id());
    report.note("memory at the rebuild's peak", peak, "MB");
    report.note(
        "size of the index",
        megabytes(&data.path().join("sled")),
        "MB",
    );

    let began = Instant::now();
    let mut process = spawn_node(data.path());
    let (url, pid) = (process.client().url().to_string(), process.0.id());
    report.under("start-up", began.elapsed().as_secs_f64(), 5.0, "s");
    let start = usage::cpu_seconds(pid);
    report.note("CPU time of start-up", start, "s");

    let stream =
        TcpStream::connect(url.trim_start_matches("http://").trim_end_matches('/')).unwrap();
    let (mut node, mut rng) = (Connection(BufReader::new(stream)), Rng::from_number(1));
    let page = node.p99("a page of 50 rows, anywhere", report, || {
        format!("leaderboard/uno?offset={}", rng.below(players * 9 / 10))
    });
    report.under("  p99", page, 10.0, "ms");
    let weekly = "leaderboard/uno?period=week";
    report.note("the week's board, the first time", node.time(weekly), "ms");
    let page = node.p99("a page of the week's", report, || {
        format!("{weekly}&offset={}", rng.below(500))
    });
    report.under("  p99", page, 10.0, "ms");
    let mut anyone = || admin::synthetic_player(rng.below(players));
    let rank = node.p99("a player's rank", report, || {
        format!("leaderboard/24?limit=0&player={}", anyone())
    });
    report.under("  p99", rank, 10.0, "ms");
    let profile = node.p99("a profile with 20 games", report, || {
        format!("players/{}", anyone())
    });
    report.note("  p99", profile, "ms");
    report.note("memory at its peak", usage::peak_megabytes(pid), "MB");

    drop(process);
    let began = Instant::now();
    spawn_node(data.path()).client();
    report.under(
        "start-up after kill -9",
        began.elapsed().as_secs_f64(),
        5.0,
        "s",
    );
    [rebuild, start]
}

pub fn run(percent: u64, report: &mut Report) {
    let [tenth, whole] = [1_000, 10_000].map(|games| measure(games * percent, report));
    println!("From a tenth to the whole");
    let rebuild = whole[0] / tenth[0];
    report.under(
        "growth in the CPU time of a rebuild",
        rebuild,
        12.0,
        "times",
    );
    report.under(
        "growth in the CPU time of start-up",
        whole[1] / tenth[1].max(0.01),
        GROWTH,
        "times",
    );
}

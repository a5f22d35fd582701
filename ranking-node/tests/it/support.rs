use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant, SystemTime};

use serde_json::Value;
use tempfile::TempDir;
use wildsum_engine::catalog::Options;
use wildsum_engine::catalog::make24::{Action, Date, Mode, Run, daily_hand, solve};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{Identity, PlayerKey, Signed};
use wildsum_engine::ledger;
use wildsum_engine::text::Name;
use wildsum_node::{Config, Node};
use wildsum_p2p::entropy;
use wildsum_p2p::net::ranking::{RankingClient, RankingError};
use wildsum_p2p::net::{NodeUrl, http};
use wildsum_p2p::wire::ranking::{DailyAnswer, ErrorCode, FinishedRun, Ticket, signed_body};

pub use crate::process::{PROGRAM, Process};

pub fn player(number: u32) -> Identity {
    Identity::from_secret(&Hash::of("test player", &number).0)
}

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub fn today() -> Date {
    Date::at(SystemTime::UNIX_EPOCH.elapsed().unwrap())
}

pub fn refusal<T: std::fmt::Debug>(result: Result<T, RankingError>) -> ErrorCode {
    let error = result.unwrap_err();
    error.code().unwrap_or_else(|| panic!("{error}"))
}

#[derive(Clone)]
pub struct Game {
    pub id: Hash,
    pub record: Vec<u8>,
}

impl Game {
    pub fn uno(players: &[u32], witness: PlayerKey, seed: u64) -> Self {
        Self::of(Options::Uno(Default::default()), players, witness, seed)
    }

    pub fn classic(players: &[u32], witness: PlayerKey, seed: u64) -> Self {
        Self::of(Options::Make24(Default::default()), players, witness, seed)
    }

    fn of(options: Options, players: &[u32], witness: PlayerKey, seed: u64) -> Self {
        let players: Vec<_> = players.iter().copied().map(player).collect();
        let record = ledger::self_play(
            wildsum_engine::rules::Version::LATEST,
            &players,
            options,
            Some(witness),
            seed,
        );
        Self {
            id: ledger::peek(&record).unwrap().id(),
            record,
        }
    }
}

/// The best answer to a Daily.
pub fn daily_answer(by: u32, date: Date) -> Vec<u8> {
    let equation = solve(&daily_hand(date)).unwrap().best();
    let name = name(&format!("Solver {by}"));
    signed_body(
        &player(by),
        DailyAnswer {
            date,
            name,
            equation,
            nonce: entropy::seed(),
        },
    )
}

/// A run played perfectly, claiming `pace` for each hand. A Challenge stops at stage 5.
pub fn finished_run(by: u32, ticket: &Signed<Ticket>, pace: Duration) -> Vec<u8> {
    let Ticket {
        mode,
        difficulty,
        seed,
        ..
    } = ticket.value;
    let (mut run, mut time) = (Run::new(mode, difficulty, seed.0), Duration::ZERO);
    while run.outcome().is_none() {
        let action = match solve(&run.hand()) {
            _ if mode == Mode::Challenge && run.stage() == 5 => Action::Finish,
            Some(solved) => Action::Answer(solved.best()),
            None => Action::Skip,
        };
        time += pace;
        run.act(action, time).unwrap();
    }
    let name = name(&format!("Solver {by}"));
    signed_body(
        &player(by),
        FinishedRun {
            ticket: ticket.clone(),
            name,
            log: run.log().clone(),
        },
    )
}

pub async fn get_text(url: &NodeUrl, route: &str) -> (u16, String) {
    let response = http::get(url.join(route)).await.unwrap();
    (response.status, String::from_utf8(response.body).unwrap())
}

pub async fn get_json(url: &NodeUrl, route: &str) -> (u16, Value) {
    let (status, text) = get_text(url, route).await;
    (
        status,
        serde_json::from_str(&text).unwrap_or_else(|_| panic!("{route} gave {text:?}")),
    )
}

/// Every board that the tests put something on.
pub async fn boards(url: &NodeUrl, date: Date) -> Vec<Value> {
    let routes = [
        "uno",
        "uno?by=points",
        "24",
        "classic",
        "level",
        "challenge",
    ]
    .map(|board| format!("leaderboard/{board}"));
    let mut boards = Vec::new();
    for route in routes.into_iter().chain([format!("daily/{date}")]) {
        boards.push(get_json(url, &format!("api/v1/{route}")).await.1);
    }
    boards
}

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(90);
    while !holds().await {
        assert!(Instant::now() < deadline, "waited in vain until {what}");
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
}

/// A node in this process.
pub struct Local {
    pub node: Node,
    pub client: RankingClient,
    pub dir: TempDir,
}

impl Local {
    pub async fn start() -> Self {
        Self::start_in(tempfile::tempdir().unwrap()).await
    }

    pub async fn start_in(dir: TempDir) -> Self {
        let node = wildsum_node::start(Config::new(dir.path(), Ipv4Addr::LOCALHOST.into(), 0))
            .await
            .unwrap();
        Self {
            client: RankingClient::new(node.url()),
            node,
            dir,
        }
    }

    pub async fn stop(self) -> TempDir {
        self.node.stop().await;
        self.dir
    }
}

pub fn free_port() -> u16 {
    TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}

pub fn command(data: &Path, args: &[&str]) -> Output {
    Command::new(PROGRAM)
        .args(args)
        .arg("--data")
        .arg(data)
        .output()
        .unwrap()
}

/// What a command that must succeed prints.
pub fn succeed(data: &Path, args: &[&str]) -> String {
    let output = command(data, args);
    assert!(
        output.status.success(),
        "{args:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// What a command that must exit with 1 complains of.
pub fn fail(data: &Path, args: &[&str]) -> String {
    let output = command(data, args);
    assert_eq!(output.status.code(), Some(1), "{args:?}");
    String::from_utf8(output.stderr).unwrap()
}

pub fn key_of(data: &Path) -> PlayerKey {
    succeed(data, &["key"]).trim().parse().unwrap()
}

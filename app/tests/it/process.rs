//! Commands that keep running: seats at a table, and a node.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use serde_json::Value;
use wildsum::client::{Client, Config};
use wildsum_p2p::net::http;

use crate::cli::Device;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// A `wildsum-cli --json`, which is killed when dropped.
pub struct Process {
    child: Child,
    lines: Receiver<String>,
    /// Every event read so far.
    pub events: Vec<Value>,
}

impl Device {
    /// Starts the command line `words`, which are separated by spaces.
    pub fn spawn(&self, words: &str) -> Process {
        self.spawn_with(words, &[])
    }

    pub fn spawn_with(&self, words: &str, variables: &[(&str, &str)]) -> Process {
        let mut command = self.command(&Vec::from_iter(words.split(' ')));
        command
            .envs(variables.iter().copied())
            .arg("--json")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        // A failure is among the events too.
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (printed, lines) = mpsc::channel();
        std::thread::spawn(move || {
            stdout
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| printed.send(line))
        });
        Process {
            child,
            lines,
            events: Vec::new(),
        }
    }

    /// Joins with a bot in the seat, which never waits.
    pub fn join(&self, invite: &str) -> Process {
        self.spawn(&format!("join {invite} --auto --think 0"))
    }
}

impl Process {
    /// `None` once the process has closed its output.
    #[track_caller]
    fn read(&mut self, deadline: Instant) -> Option<Value> {
        let line = match self
            .lines
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            Err(mpsc::RecvTimeoutError::Timeout) => panic!("stuck after {}", self.story()),
            line => line.ok()?,
        };
        self.events.push(serde_json::from_str(&line).unwrap());
        self.events.last().cloned()
    }

    /// Reads up to the next event of this kind.
    #[track_caller]
    pub fn expect(&mut self, kind: &str) -> Value {
        self.expect_any(&[kind])
    }

    #[track_caller]
    pub fn expect_any(&mut self, kinds: &[&str]) -> Value {
        let deadline = Instant::now() + PATIENCE;
        while let Some(event) = self.read(deadline) {
            if kinds.iter().any(|kind| event["event"] == *kind) {
                return event;
            }
        }
        panic!("it ended with no {kinds:?} after {}", self.story());
    }

    #[track_caller]
    pub fn invite(&mut self) -> String {
        self.expect("invite")["invite"].as_str().unwrap().to_owned()
    }

    /// Reads the rest, and gives the exit status.
    #[track_caller]
    pub fn wait(&mut self) -> i32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline).is_some() {}
        self.child.wait().unwrap().code().unwrap()
    }

    /// Waits for a clean exit, and gives the `over` event.
    #[track_caller]
    pub fn finish(&mut self) -> Value {
        assert_eq!(self.wait(), 0, "{}", self.story());
        self.all("over")
            .first()
            .copied()
            .expect("the game ended")
            .clone()
    }

    /// Waits for status 1, and gives the reason.
    #[track_caller]
    pub fn refusal(&mut self) -> String {
        assert_eq!(self.wait(), 1, "{}", self.story());
        self.events.last().unwrap()["reason"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// The events of one kind among those read so far.
    pub fn all(&self, kind: &str) -> Vec<&Value> {
        self.events
            .iter()
            .filter(|event| event["event"] == kind)
            .collect()
    }

    pub fn type_line(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.child.id());
        let sent = std::process::Command::new("sh")
            .args(["-c", &script])
            .status();
        assert!(sent.unwrap().success());
    }

    fn story(&self) -> String {
        let last = &self.events[self.events.len().saturating_sub(12)..];
        last.iter().map(|event| format!("\n{event}")).collect()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Checks that every process ends cleanly on one head, and gives the `over` event.
#[track_caller]
pub fn finish_together<const N: usize>(seats: [&mut Process; N]) -> Value {
    let mut endings = Vec::new();
    for seat in seats {
        endings.push(seat.finish());
    }
    assert!(
        endings.iter().all(|over| *over == endings[0]),
        "{endings:?}"
    );
    endings.remove(0)
}

/// A ranking node in a process of its own: the built-in node of a host whom nobody joins.
pub struct Node {
    pub url: String,
    device: Device,
    process: Process,
}

impl Node {
    pub fn start() -> Self {
        let device = Device::new();
        let (process, url) = Self::run(&device);
        Self {
            url,
            device,
            process,
        }
    }

    fn run(device: &Device) -> (Process, String) {
        let mut process = device.spawn("host uno --auto");
        let url = process.invite().split_once("/#").unwrap().0.to_owned();
        (process, url)
    }

    pub fn kill(&mut self) {
        self.process.kill();
    }

    /// Kills it if it is running, and starts it again on the same data and port.
    pub fn restart(&mut self) {
        self.kill();
        let (process, url) = Self::run(&self.device);
        assert_eq!(url, self.url);
        self.process = process;
    }

    /// A player in this process, with this node set.
    pub fn client(&self) -> Client {
        Client::in_memory_with(Config {
            node: Some(self.url.clone()),
            ..Config::default()
        })
    }

    pub fn bytes(&self, route: &str) -> Vec<u8> {
        let reply = http::get(format!("{}/api/v1/{route}", self.url));
        let reply = futures::executor::block_on(reply).unwrap();
        assert_eq!(
            reply.status,
            200,
            "{}",
            String::from_utf8_lossy(&reply.body)
        );
        reply.body
    }

    pub fn json(&self, route: &str) -> Value {
        serde_json::from_slice(&self.bytes(route)).unwrap()
    }

    /// A player's row on the board of `game`.
    pub fn row(&self, game: &str, player: &str) -> Value {
        self.json(&format!("leaderboard/{game}?player={player}"))["own"].take()
    }
}

/// Waits for something that another thread or process brings about.
#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(5));
    }
}

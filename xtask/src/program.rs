//! A running program, and the JSON lines that it has printed.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

/// The longest silence that is waited out.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Line {
    pub at: Instant,
    /// A line that is not JSON is a string.
    pub json: Value,
}

impl Line {
    pub fn text(&self, field: &str) -> Result<String> {
        let text = self.json[field].as_str().map(str::to_owned);
        text.with_context(|| format!("no {field} in {}", self.json))
    }
}

/// A program that has ended by itself.
pub struct Ended {
    /// `None` after a signal.
    pub status: Option<i32>,
    pub lines: Vec<Line>,
}

impl Ended {
    pub fn last_words(&self) -> String {
        last_words(&self.lines)
    }
}

/// The end of what was printed, on either stream.
fn last_words(lines: &[Line]) -> String {
    let text = |line: &Line| match &line.json {
        Value::String(text) => text.clone(),
        json => json.to_string(),
    };
    let last = &lines[lines.len().saturating_sub(8)..];
    last.iter().map(text).collect::<Vec<_>>().join("\n")
}

pub struct Program {
    child: Child,
    lines: Receiver<Line>,
    seen: Vec<Line>,
}

impl Program {
    pub fn start(command: &mut Command) -> Result<Self> {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = piped.stderr(Stdio::piped()).spawn()?;
        let (sender, lines) = mpsc::channel();
        follow(child.stdout.take().context("no pipe")?, sender.clone());
        follow(child.stderr.take().context("no pipe")?, sender);
        let seen = Vec::new();
        Ok(Self { child, lines, seen })
    }

    pub fn type_line(&mut self, line: &str) -> Result<()> {
        let keyboard = self.child.stdin.as_mut().context("no pipe")?;
        Ok(writeln!(keyboard, "{line}")?)
    }

    /// Sends a signal, such as `STOP`.
    pub fn signal(&self, name: &str) -> Result<()> {
        let script = format!("kill -{name} {}", self.child.id());
        crate::run::run(Command::new("sh").args(["-c", &script]))
    }

    /// The first line, past or future, that has `value` under `field`.
    pub fn first(&mut self, field: &str, value: &str) -> Result<Line> {
        self.first_after(None, field, value)
    }

    /// [`Self::first`], leaving out what came before `time`.
    pub fn first_after(&mut self, time: Option<Instant>, field: &str, value: &str) -> Result<Line> {
        let mut next = 0;
        loop {
            let is_it = |line: &&Line| line.json[field] == value && Some(line.at) > time;
            if let Some(line) = self.seen[next..].iter().find(is_it) {
                return Ok(line.clone());
            }
            next = self.seen.len();
            let Ok(line) = self.lines.recv_timeout(PATIENCE) else {
                bail!(
                    "no {field} `{value}` came after:\n{}",
                    last_words(&self.seen)
                );
            };
            self.seen.push(line);
        }
    }

    /// Every line so far that has `value` under `field`.
    pub fn all(&mut self, field: &str, value: &str) -> Vec<Line> {
        self.seen.extend(self.lines.try_iter());
        let lines = self.seen.iter().filter(|line| line.json[field] == value);
        lines.cloned().collect()
    }

    /// Waits for the program to end.
    pub fn end(mut self) -> Result<Ended> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.lines.recv_timeout(left) {
                Ok(line) => self.seen.push(line),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => {
                    bail!("it did not end after:\n{}", last_words(&self.seen))
                }
            }
        }
        Ok(Ended {
            status: self.child.wait()?.code(),
            lines: std::mem::take(&mut self.seen),
        })
    }
}

/// Waits for the game to end, on one head for everyone, and gives the time that it took.
pub fn finish(players: &mut [Program]) -> Result<Duration> {
    let mut heads = Vec::new();
    for player in &mut *players {
        heads.push(player.first("event", "over")?.text("head")?);
        ensure!(player.all("event", "dropped").is_empty(), "a seat dropped");
    }
    heads.dedup();
    ensure!(heads.len() == 1, "the heads differ: {heads:?}");
    Ok(players[0].first("event", "over")?.at - players[0].first("event", "started")?.at)
}

fn follow(output: impl Read + Send + 'static, lines: Sender<Line>) {
    thread::spawn(move || {
        for text in BufReader::new(output).lines().map_while(Result::ok) {
            let at = Instant::now();
            let json = serde_json::from_str(&text).unwrap_or(Value::String(text));
            lines.send(Line { at, json }).ok();
        }
    });
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

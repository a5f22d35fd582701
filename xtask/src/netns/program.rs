//! A running program, and the JSON lines that it has printed.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde_json::Value;

/// The longest silence that is waited out.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Line {
    pub at: Instant,
    /// A line that is not JSON is a string.
    pub json: Value,
}

pub struct Program {
    child: Child,
    lines: Receiver<Line>,
    seen: Vec<Line>,
}

impl Program {
    pub fn start(command: &mut Command) -> Result<Self> {
        let piped = command.stdin(Stdio::null()).stdout(Stdio::piped());
        let mut child = piped.stderr(Stdio::piped()).spawn()?;
        let (sender, lines) = mpsc::channel();
        follow(child.stdout.take().context("no pipe")?, sender.clone());
        follow(child.stderr.take().context("no pipe")?, sender);
        let seen = Vec::new();
        Ok(Self { child, lines, seen })
    }

    /// The first line, past or future, that has `value` under `field`.
    pub fn first(&mut self, field: &str, value: &str) -> Result<Line> {
        let mut next = 0;
        loop {
            if let Some(line) = self.seen[next..].iter().find(|l| l.json[field] == value) {
                return Ok(line.clone());
            }
            next = self.seen.len();
            let Ok(line) = self.lines.recv_timeout(PATIENCE) else {
                let last = self.seen[next.saturating_sub(8)..].iter();
                let last: Vec<_> = last.map(|line| line.json.to_string()).collect();
                bail!("no {field} `{value}` came after:\n{}", last.join("\n"));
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

//! Nodes and players of either age, on loopback.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fmt};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tempfile::TempDir;

use super::release;
use crate::program::{Ended, Line, Program, finish};
use crate::run::target_dir;

/// The longest that someone may wait to hear that an update is needed.
const TOLD_WITHIN: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub enum Age {
    Released,
    Today,
}

impl fmt::Display for Age {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Released => "the released",
            Self::Today => "today's",
        })
    }
}

impl Age {
    fn command(self, program: &str, words: &str) -> Command {
        let folder = match self {
            Self::Released => release::programs(),
            Self::Today => target_dir().join("debug"),
        };
        let mut command = Command::new(folder.join(program));
        // The user's own settings could name other machines.
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("WILDSUM_") {
                command.env_remove(name);
            }
        }
        command.args(words.split_whitespace());
        command
    }

    /// `wildsum-node` on a data folder, which is also its working directory.
    pub fn node(self, data: &Path, words: &str) -> Result<Program> {
        let mut node = self.command("wildsum-node", &format!("--listen 127.0.0.1 {words}"));
        Program::start(node.arg("--data").arg(data).current_dir(data))
    }

    /// What a folder with no faults comes to: its counts, and the digest of its boards.
    pub fn audit(self, data: &Path) -> Result<String> {
        let report = succeed(self.node(data, "audit")?);
        Ok(report
            .with_context(|| format!("{self} audit"))?
            .last_words())
    }

    /// `wildsum-cli` on a profile, which is also its working directory.
    pub fn cli(self, profile: impl AsRef<Path>, words: &str) -> Result<Program> {
        let mut cli = self.command("wildsum-cli", &format!("--listen 127.0.0.1 --json {words}"));
        let profile = profile.as_ref();
        Program::start(cli.arg("--profile").arg(profile).current_dir(profile))
    }

    /// The answer of a `wildsum-cli` command that must succeed.
    pub fn ask(self, profile: impl AsRef<Path>, words: &str) -> Result<Line> {
        answer(self.cli(profile, words)?).with_context(|| format!("{self} `{words}`"))
    }

    /// See `xtask/examples/probe.rs`.
    pub fn probe(self, node: &Node, question: &str) -> Result<Value> {
        let words = format!("{} {question}", node.url);
        let probe = Program::start(&mut self.command("examples/probe", &words))?;
        let context = || format!("{self} app asking {} node for {question}", node.age);
        Ok(answer(probe).with_context(context)?.json)
    }
}

pub fn succeed(program: Program) -> Result<Ended> {
    let ended = program.end()?;
    ensure!(
        ended.status == Some(0),
        "it failed:\n{}",
        ended.last_words()
    );
    Ok(ended)
}

fn answer(program: Program) -> Result<Line> {
    let mut lines = succeed(program)?.lines.into_iter();
    lines
        .rfind(|line| line.json.is_object())
        .context("it printed no JSON")
}

/// The program must say no, and name the cause with `word`.
pub fn refuses(program: Program, word: &str) -> Result<()> {
    let ended = program.end()?;
    let (status, said) = (ended.status, ended.last_words());
    ensure!(
        status == Some(1) && said.contains(word),
        "expected a refusal that says {word:?}, but it ended with {status:?} after:\n{said}"
    );
    Ok(())
}

/// A program that has just started must end, asking for an update. Gives the milliseconds it took.
pub fn asks_for_update(program: Program) -> Result<u128> {
    let start = Instant::now();
    refuses(program, "update")?;
    let took = start.elapsed();
    ensure!(took < TOLD_WITHIN, "it asked for an update after {took:?}");
    Ok(took.as_millis())
}

/// A running node, which is killed when this is dropped.
pub struct Node {
    pub age: Age,
    pub url: String,
    _process: Program,
}

impl Node {
    pub fn start(age: Age, data: &Path, flags: &str) -> Result<Self> {
        let mut process = age.node(data, &format!("--log-format json {flags}"))?;
        let listening = process.first("message", "listening");
        Ok(Self {
            age,
            url: listening
                .with_context(|| format!("starting {age} node"))?
                .text("url")?,
            _process: process,
        })
    }
}

/// A room whose host waits for one guest.
pub struct Room {
    pub host: Program,
    pub invite: String,
    pub code: String,
}

impl Room {
    /// Waits for the host and `guest` to finish the game and be content, which in a rated game
    /// means that it is sealed. Gives the game's id.
    pub fn finish_with(self, guest: Program) -> Result<String> {
        let mut seats = [self.host, guest];
        finish(&mut seats)?;
        let game = seats[0].first("event", "over")?.text("game")?;
        for seat in seats {
            succeed(seat)?;
        }
        Ok(game)
    }
}

/// The folders of one trial.
pub struct Lab(TempDir);

impl Lab {
    pub fn new() -> Result<Self> {
        Ok(Self(TempDir::new()?))
    }

    pub fn folder(&self) -> Result<PathBuf> {
        Ok(TempDir::new_in(&self.0)?.keep())
    }

    pub fn node(&self, age: Age) -> Result<Node> {
        Node::start(age, &self.folder()?, "--port 0")
    }

    /// A new player with a name of their own, whose seat a bot plays.
    pub fn seat(&self, age: Age, words: &str) -> Result<Program> {
        let profile = self.folder()?;
        let name = profile.file_name().context("no folder")?.display();
        age.cli(&profile, &format!("{words} --name {name} --auto --think 0"))
    }

    pub fn host(&self, age: Age, node: &Node, game: &str) -> Result<Room> {
        let mut host = self.seat(age, &format!("host {game} --node {}", node.url))?;
        let context = || format!("{age} app hosting `{game}` on {} node", node.age);
        let room = host.first("event", "invite").with_context(context)?;
        Ok(Room {
            host,
            invite: room.text("invite")?,
            code: room.text("code")?,
        })
    }

    /// Two new players of one age play a whole game.
    pub fn play(&self, age: Age, node: &Node, game: &str) -> Result<()> {
        let room = self.host(age, node, game)?;
        let guest = self.seat(age, &format!("join {}", room.invite))?;
        let context = || format!("{age} apps playing `{game}` on {} node", node.age);
        room.finish_with(guest).map(drop).with_context(context)
    }

    /// New players put one row on the board of each solo mode, and one on the Daily's.
    pub fn play_alone(&self, age: Age, node: &Node) -> Result<()> {
        age.probe(node, "solo")?;
        let profile = self.folder()?;
        let puzzle = age.ask(&profile, "daily")?;
        let cards = puzzle.json["cards"]
            .to_string()
            .replace(['[', ',', ']'], " ");
        let solved = age.ask(&profile, &format!("solve {cards}"))?;
        let (date, equation) = (puzzle.text("date")?, solved.text("best")?.replace(' ', ""));
        let answer = format!(
            "daily --date {date} --answer {equation} --node {}",
            node.url
        );
        let placed = age.ask(&profile, &answer)?.json;
        ensure!(placed["rank"].is_u64(), "not on the board: {placed}");
        Ok(())
    }
}

/// How many rows the boards should have.
pub struct Rows {
    pub uno: u64,
    pub make24: u64,
    /// On each solo board, and on the Daily's.
    pub alone: u64,
}

impl Rows {
    /// Checks what a probe gave as `boards`.
    pub fn are_on(&self, boards: &Value) -> Result<()> {
        let alone = ["classic", "level", "challenge", "daily"].map(|board| (board, self.alone));
        for (board, rows) in [("uno", self.uno), ("24", self.make24)]
            .into_iter()
            .chain(alone)
        {
            let total = &boards[board]["total"];
            ensure!(
                *total == rows,
                "the {board} board has {total} rows, not {rows}"
            );
        }
        Ok(())
    }
}

//! What a command prints, and how it ends.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use serde_json::{Value, json};
use wildsum::client::{self, Client};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::{Name, printable};

pub type Outcome = Result<Status, Failure>;

/// A command's answer, which it has printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Yes,
    No,
}

impl From<bool> for Status {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// Why a command gave no answer.
#[derive(Debug)]
pub struct Failure {
    pub reason: String,
    status: u8,
}

impl Failure {
    /// Exits with status 1, as any error passed on with `?` does.
    pub fn refused(reason: impl Display) -> Self {
        let reason = printable(reason);
        Self { reason, status: 1 }
    }

    /// Exits with status 2.
    pub fn usage(reason: impl Display) -> Self {
        let reason = printable(reason);
        Self { reason, status: 2 }
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::refused(error)
    }
}

/// Reads a file up to one byte past `limit`, which lets its parser refuse it as too long.
pub fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    client::read_file(path, limit).map_err(|cause| Failure::usage(format!("cannot read {cause}")))
}

/// Reads a text file that a person saved.
pub fn read_text(path: &Path, limit_mib: usize) -> Result<String, Failure> {
    let bytes = read_file(path, limit_mib << 20)?;
    if bytes.len() > limit_mib << 20 {
        let name = path.display();
        return Err(Failure::usage(format!(
            "{name} is larger than {limit_mib} MiB: split it"
        )));
    }
    Ok(wildsum::games::make24::race::list::decode(&bytes))
}

#[derive(Debug, Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints one result: `object` with `--json`, and otherwise `text`.
    pub fn emit(&self, object: Value, text: impl FnOnce() -> String) {
        if self.json {
            print_line(object);
        } else {
            print_line(text());
        }
    }

    /// Prints what only a person needs.
    pub fn say(&self, text: impl Display) {
        if !self.json {
            print_line(text);
        }
    }

    /// Says why something that was typed at a table changed nothing.
    pub fn refusal(&self, reason: impl Display) {
        let reason = printable(reason);
        let object = json!({ "event": "refused", "reason": reason });
        self.emit(object, || format!("  ! {reason}"));
    }

    /// Whether a terminal will show ANSI styles.
    pub fn is_styled(&self) -> bool {
        let plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        io::stdout().is_terminal() && !plain
    }

    pub fn notices(&self, client: &Client) {
        for notice in client.take_notices() {
            warn(notice);
        }
    }

    pub fn finish(&self, outcome: Outcome) -> ExitCode {
        match outcome {
            Ok(Status::Yes) => ExitCode::SUCCESS,
            Ok(Status::No) => ExitCode::FAILURE,
            Err(Failure { reason, status }) => {
                if self.json {
                    print_line(json!({ "event": "error", "ok": false, "reason": reason }));
                }
                warn(format_args!("error: {reason}"));
                status.into()
            }
        }
    }
}

/// How JSON names a seat: a person by their key, and a bot by its name.
pub fn player_or_name(player: Option<PlayerKey>, name: &Name) -> String {
    player.map_or_else(|| name.to_string(), |player| player.to_string())
}

/// Writes to standard error, where there is nobody to tell of a failure.
pub fn warn(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

fn print_line(line: impl Display) {
    let mut stdout = io::stdout().lock();
    match writeln!(stdout, "{line}").and_then(|()| stdout.flush()) {
        Ok(()) => {}
        // A reader such as `head` has all that it wanted.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            warn(format_args!("error: cannot write the output: {error}"));
            std::process::exit(1);
        }
    }
}

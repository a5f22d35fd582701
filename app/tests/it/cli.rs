//! Runs `wildsum-cli` with a profile of its own, on loopback.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;
use wildsum::client::{Client, Config};

/// A player's device.
pub struct Device(TempDir);

/// A command that has ended.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Device {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn profile(&self) -> PathBuf {
        self.0.path().join("profile")
    }

    /// A path for a file beside the profile.
    pub fn file(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wildsum-cli"));
        command.arg("--profile").arg(self.profile());
        command.args(["--listen", "127.0.0.1"]).args(args);
        command.stdin(Stdio::null());
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        let output = self.command(args).output().unwrap();
        Ran {
            status: output.status.code().expect("it was not killed"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Opens the profile in this process, as a window does.
    pub fn open(&self) -> Client {
        Client::open(self.config(), || ())
    }

    /// Reads the profile, and sends nothing that waits in its outbox.
    pub fn inspect(&self) -> Client {
        Client::inspect(self.config())
    }

    fn config(&self) -> Config {
        Config {
            profile: Some(self.profile()),
            listen: Some([127, 0, 0, 1].into()),
            ..Config::default()
        }
    }

    /// The player's key in hex.
    pub fn player(&self) -> String {
        let id = self.run(&["id", "--json"]).json();
        id["player"].as_str().unwrap().to_owned()
    }
}

impl Ran {
    /// The one object that it printed.
    pub fn json(&self) -> Value {
        assert_eq!(self.stdout.lines().count(), 1, "{self:?}");
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// A frozen sample of a stored format.
pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/samples")
        .join(name)
}

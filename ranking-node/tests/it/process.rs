use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use wildsum_p2p::net::ranking::RankingClient;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_wildsum-node");

/// A node in a process of its own, which gets SIGKILL when this is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(mut command: Command, data: &Path, port: u16) -> Self {
        command.arg("--data").arg(data).args([
            "--listen",
            "127.0.0.1",
            "--port",
            &port.to_string(),
        ]);
        Self(
            command
                .env("WILDSUM_LOG", "wildsum=error")
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        )
    }

    /// Waits for the start-up message, and takes the address from it.
    pub fn client(&mut self) -> RankingClient {
        let lines = BufReader::new(self.0.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        let mut words = lines.flat_map(|line| {
            line.split_whitespace()
                .map(str::to_owned)
                .collect::<Vec<_>>()
        });
        let url = words
            .find(|word| word.starts_with("http://"))
            .expect("the node did not start");
        RankingClient::new(url.parse().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

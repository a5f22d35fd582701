//! The games that are played in the namespaces, and what must hold of each.

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::delay;
use super::world::{Home, Machine, Nat, SERVER};
use crate::program::{Line, Program, finish};

/// Past libp2p's default limits on a circuit, two minutes and 128 KiB.
const LONG_GAME: Duration = Duration::from_secs(180);
const LARGE_GAME_BYTES: u64 = 128 * 1024;
const ONE_WAY: Duration = Duration::from_millis(50);

pub struct Lab<'a> {
    pub programs: &'a Path,
    pub folder: TempDir,
}

/// Whether each link that a player has reported was direct, oldest first.
pub(super) fn routes(player: &mut Program) -> Vec<bool> {
    let reports = player.all("event", "links");
    let direct = |report: &Line| report.json["links"][0]["direct"].as_bool();
    reports.iter().filter_map(direct).collect()
}

pub(super) fn median(mut times: Vec<Duration>) -> Result<u128> {
    times.sort();
    let middle = times.get(times.len() / 2).context("nothing was measured")?;
    Ok(middle.as_millis())
}

impl<'a> Lab<'a> {
    pub fn new(programs: &'a Path) -> Result<Self> {
        let folder = TempDir::new()?;
        Ok(Self { programs, folder })
    }

    /// A node on the internet, and its URL.
    pub(super) fn node(&self, listen: &str, flags: &str) -> Result<(Program, String)> {
        let mut node = Command::new(self.programs.join("wildsum-node"));
        node.current_dir(&self.folder);
        node.env("WILDSUM_LOG", "wildsum_signal=debug");
        node.args(["--listen", listen, "--port", "0", "--log-format", "json"]);
        let mut node = Program::start(node.args(flags.split_whitespace()))?;
        let url = node.first("message", "listening")?.text("url")?;
        Ok((node, url))
    }

    /// A new player, who types their moves.
    pub(super) fn person(&self, machine: &Machine, command: &str) -> Result<Program> {
        let mut cli = machine.command(self.programs.join("wildsum-cli"));
        cli.current_dir(&self.folder);
        cli.arg("--profile")
            .arg(TempDir::new_in(&self.folder)?.keep());
        Program::start(cli.args(command.split_whitespace()).arg("--json"))
    }

    /// A new player whose seat a bot plays.
    pub(super) fn player(&self, machine: &Machine, command: &str) -> Result<Program> {
        self.person(machine, &format!("{command} --auto"))
    }

    /// Four homes that reach each other only through a node, in [`ONE_WAY`], and that node's URL.
    pub(super) fn distant_homes(&self) -> Result<(Vec<Home>, Program, String)> {
        let homes = (0..4).map(|_| Home::behind(Nat::Symmetric));
        let homes = homes.collect::<Result<Vec<_>>>()?;
        let listener = TcpListener::bind((SERVER, 0))?;
        let url = format!("http://{}", listener.local_addr()?);
        let (node, hidden) = self.node("127.0.0.1", "")?;
        delay::proxy(listener, hidden.replace("http://", ""), ONE_WAY / 2);
        Ok((homes, node, url))
    }

    /// Hosts in the first home, and joins from the others.
    pub(super) fn table(
        &self,
        homes: &[Home],
        node: &str,
        game: &str,
        think: u64,
    ) -> Result<Vec<Program>> {
        let seats = homes.len();
        let hosting = format!("host {game} --seats {seats} --node {node} --think {think}");
        let mut players = vec![self.player(&homes[0].desktop, &hosting)?];
        let invite = players[0].first("event", "invite")?.text("invite")?;
        for home in &homes[1..] {
            players.push(self.player(&home.desktop, &format!("join {invite} --think {think}"))?);
        }
        Ok(players)
    }

    pub fn relay(&self) -> Result<String> {
        let homes = [Home::behind(Nat::Symmetric)?, Home::behind(Nat::Symmetric)?];
        // How long a match lasts is up to the cards, so a short one is played again more slowly.
        for think in [350, 700, 1400] {
            let (mut node, url) = self.node(SERVER, &format!("--data node-{think}"))?;
            let mut players = self.table(&homes, &url, "uno --match --save record", think)?;
            let took = finish(&mut players)?;
            // All of the record went from one seat to the other, and much else besides.
            let bytes = fs::metadata(self.folder.path().join("record"))?.len();
            for routes in players.iter_mut().map(routes) {
                ensure!(routes == [false], "expected one relayed link: {routes:?}");
            }
            let last_move = players[0].all("event", "move").pop().context("no moves")?;
            let closed = node.all("message", "a circuit closed");
            let cut = closed.iter().any(|line| line.at < last_move.at);
            ensure!(!cut, "the relay closed a circuit during the game");
            if took > LONG_GAME && bytes > LARGE_GAME_BYTES {
                let (seconds, size) = (took.as_secs(), bytes / 1024);
                return Ok(format!(
                    "a game of {seconds} s and {size} KiB, on one circuit"
                ));
            }
        }
        bail!("no match was long enough")
    }

    pub fn punch(&self) -> Result<String> {
        let home = || Home::behind(Nat::PortRestricted);
        let homes = [home()?, home()?];
        let (node, url) = self.node(SERVER, "")?;
        let mut players = self.table(&homes, &url, "24", 1000)?;
        let deadline = Instant::now() + Duration::from_secs(18);
        while !players.iter_mut().all(|p| routes(p).last() == Some(&true)) {
            ensure!(Instant::now() < deadline, "the link stayed relayed");
            std::thread::sleep(Duration::from_millis(50));
        }
        drop(node);
        finish(&mut players)?;
        Ok("the link went direct, and the game finished with the node killed".to_owned())
    }

    pub fn mdns(&self) -> Result<String> {
        let [first, second] = Machine::pair()?;
        let mut host = self.player(&first, "host uno --seats 2 --think 20")?;
        let code = host.first("event", "invite")?.text("code")?;
        let asked = Instant::now();
        let guest = self.player(&second, &format!("join {code} --think 20"))?;
        let mut players = [guest, host];
        finish(&mut players)?;
        let direct = routes(&mut players[0]).last() == Some(&true);
        ensure!(direct, "neighbours should be linked directly");
        let seated = players[0].first("event", "started")?.at - asked;
        Ok(format!("seated by code alone in {} ms", seated.as_millis()))
    }

    /// Every link crosses the proxy twice: once to the relay and once from it.
    pub fn latency(&self) -> Result<String> {
        let (homes, _node, url) = self.distant_homes()?;
        let mut players = self.table(&homes, &url, "uno --rated --grace 3", 0)?;
        finish(&mut players)?;
        let moves: Vec<_> = players.iter_mut().map(|p| p.all("event", "move")).collect();
        let seen = |number: usize| {
            moves
                .iter()
                .filter_map(move |moves| Some(moves.get(number)?.at))
        };
        let made: Vec<_> = (0..).map_while(|number| seen(number).min()).collect();
        let shown = (made.iter().enumerate()).filter_map(|(n, &at)| Some(seen(n).max()? - at));
        let shown = median(shown.collect())?;
        let apart = median(made.windows(2).map(|pair| pair[1] - pair[0]).collect())?;
        let deal = (made[0] - players[0].first("event", "started")?.at).as_millis();

        let mut players = self.table(&homes, &url, "uno --rated --grace 3", 0)?;
        players[0].first("event", "move")?;
        let (killed, survivor) = (Instant::now(), &mut players.split_off(1));
        drop(players);
        let dropped = survivor[0].first("event", "dropped")?.at;
        survivor[0].first("event", "over")?;
        let moves = survivor[0].all("event", "move");
        let next = moves.iter().find(|line| line.at > dropped);
        let resumed = next.context("no move followed the drop")?.at - killed;
        let resumed = resumed.saturating_sub(Duration::from_secs(3)).as_millis();
        Ok(format!(
            "a move is on every screen after {shown} ms and the next follows after {apart} ms \
             (medians); the deal takes {deal} ms; play resumes {resumed} ms after the grace"
        ))
    }
}

//! Two browsers behind NATs: going direct, falling back, and what each kind of link costs.

use std::net::{TcpListener, UdpSocket};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::delay;
use super::trials::{Lab, median};
use super::world::{Home, Nat, SERVER, shell};
use crate::program::Program;
use crate::run::{output, root};
use crate::{e2e, web};

/// Of every link: between a home and the node, or between the homes.
const ONE_WAY: Duration = Duration::from_millis(25);

/// What needs the internet. A node that is built after the browser client carries it.
pub fn prepare(build: bool) -> Result<()> {
    e2e::install_packages()?;
    if build {
        web::build(&web::Args { dev: false })?;
    }
    Ok(())
}

/// Two homes, each with a browser that app/web/tests/player.js drives.
struct Pair {
    browsers: Vec<Program>,
    homes: [Home; 2],
}

/// What has gone to and from the node, headers and STUN included, and in how long.
struct Cost {
    bytes: u64,
    time: Duration,
}

impl Cost {
    fn per_second(&self) -> f64 {
        self.bytes as f64 / self.time.as_secs_f64()
    }
}

impl Lab<'_> {
    pub fn direct(&self) -> Result<String> {
        let (node, mut pair) = self.pair(Nat::PortRestricted)?;
        let ((), meeting) = pair.metered(|pair| pair.meet("Direct"))?;
        let (fell_back, returned) = pair.break_and_mend()?;
        let (direct_move, direct) = pair.metered(Pair::play)?;
        drop(node);
        pair.both("press Rematch")?;
        pair.finish().context("with the node killed")?;
        drop(pair);

        let (_node, mut pair) = self.pair(Nat::Symmetric)?;
        pair.meet("Relayed")?;
        let (relayed_move, relayed) = pair.metered(Pair::play)?;
        pair.tell(1, "press Lobby")?;
        pair.tell(1, "see Relayed")?;

        let [direct, relayed] = [direct, relayed].map(|cost| cost.per_second());
        Ok(format!(
            "two browsers went direct and finished a game with the node killed; behind symmetric \
             NATs they finished on the relay. A cut link was relayed after {fell_back:.1?}, and \
             direct again {returned:.1?} after it was mended. On links of {ONE_WAY:?} a move took \
             {direct_move} ms direct and {relayed_move} ms relayed (medians). In play the node \
             carried {direct:.0} and {relayed:.0} bytes a second: {:.1}%. Meeting and going direct \
             took {} bytes",
            100.0 * direct / relayed,
            meeting.bytes
        ))
    }

    fn pair(&self, nat: Nat) -> Result<(Program, Pair)> {
        let listener = TcpListener::bind((SERVER, 0))?;
        let url = format!("http://{}", listener.local_addr()?);
        let (node, hidden) = self.node(SERVER, "")?;
        delay::proxy(listener, hidden.replace("http://", ""), ONE_WAY);
        let homes = [Home::behind(nat)?, Home::behind(nat)?];
        let mut browsers = Vec::new();
        for home in &homes {
            let rules = format!(
                "nft 'table ip trial {{
                     counter node {{}}
                     chain cut {{ type filter hook forward priority filter; }}
                     chain tally {{
                         type filter hook forward priority filter
                         ip saddr {SERVER} counter name node
                         ip daddr {SERVER} counter name node
                     }}
                 }}'"
            );
            shell(home.router.command("sh"), &rules)?;
            let mut player = home.desktop.command("node");
            player.arg(root().join("app/web/tests/player.js")).arg(&url);
            browsers.push(Program::start(
                player.env("WILDSUM_PROGRAMS", self.programs),
            )?);
        }
        let mut pair = Pair { browsers, homes };
        pair.both("see Host a table")
            .context("the node must carry the browser client, or WILDSUM_WEB_DIR name one")?;
        Ok((node, pair))
    }
}

impl Pair {
    fn tell(&mut self, who: usize, command: &str) -> Result<Value> {
        let asked = Instant::now();
        self.browsers[who].type_line(command)?;
        self.answer(who, command, asked)
    }

    fn answer(&mut self, who: usize, command: &str, asked: Instant) -> Result<Value> {
        let done = self.browsers[who].first_after(Some(asked), "done", command)?;
        Ok(done.json["answer"].clone())
    }

    fn both(&mut self, command: &str) -> Result<[Value; 2]> {
        let asked = Instant::now();
        for browser in &mut self.browsers {
            browser.type_line(command)?;
        }
        Ok([
            self.answer(0, command, asked)?,
            self.answer(1, command, asked)?,
        ])
    }

    fn metered<T>(&mut self, act: impl FnOnce(&mut Self) -> Result<T>) -> Result<(T, Cost)> {
        let (before, began) = (self.node_bytes()?, Instant::now());
        let outcome = act(self)?;
        let (bytes, time) = (self.node_bytes()? - before, began.elapsed());
        Ok((outcome, Cost { bytes, time }))
    }

    fn node_bytes(&self) -> Result<u64> {
        let counted = |home: &Home| {
            let listed = output(home.router.command("nft").arg("list counter ip trial node"))?;
            let (_, rest) = listed.split_once("bytes ")?;
            rest.split_whitespace().next()?.parse::<u64>().ok()
        };
        let bytes: Option<u64> = self.homes.iter().map(counted).sum();
        bytes.context("cannot read a router's counter")
    }

    fn meet(&mut self, link: &str) -> Result<()> {
        let invite = self.tell(0, "host")?;
        let invite = invite.as_str().context("no invite")?;
        self.tell(1, &format!("join {invite}"))?;
        self.both(&format!("see {link}")).map(drop)
    }

    /// Silently cuts the way between the homes, and mends it with [`ONE_WAY`] in it. Gives how long
    /// the browsers took to follow each.
    fn break_and_mend(&mut self) -> Result<(Duration, Duration)> {
        let [one, other] = self.homes.each_ref().map(|home| home.outside.clone());
        let cut = format!("nft add rule ip trial cut ip daddr {other} drop");
        shell(self.homes[0].router.command("sh"), &cut)?;
        let broken = Instant::now();
        self.both("see Relayed")?;
        let fell_back = broken.elapsed();

        let socket = UdpSocket::bind((SERVER, 0))?;
        let detour = format!(
            "nft 'table ip detour {{ chain homes {{
                 type nat hook prerouting priority dstnat
                 ip daddr {{ {one}, {other} }} meta l4proto udp dnat to {}
             }}; }}'",
            socket.local_addr()?
        );
        delay::between_two(socket, ONE_WAY)?;
        shell(Command::new("sh"), &detour)?;
        shell(
            self.homes[0].router.command("sh"),
            "nft flush chain ip trial cut",
        )?;
        let mended = Instant::now();
        self.both("see Direct")?;
        Ok((fell_back, mended.elapsed()))
    }

    /// Gives the median time from one table saving its move to the other having checked it.
    fn play(&mut self) -> Result<u128> {
        self.tell(1, "press I am ready")?;
        self.tell(0, "press Start game")?;
        let ends = self.finish()?;
        let moments = |who: usize, kind: &str| {
            let all = ends[who][kind].as_array().into_iter().flatten();
            Vec::from_iter(all.filter_map(Value::as_u64).map(Duration::from_millis))
        };
        let mut delays = Vec::new();
        for (mover, other) in [(0, 1), (1, 0)] {
            let woken = moments(other, "woken");
            // Earlier news is of something else, such as a ping.
            let news = |at: Duration| Some(*woken.iter().find(|it| **it >= at + ONE_WAY)? - at);
            delays.extend(moments(mover, "moved").into_iter().filter_map(news));
        }
        median(delays)
    }

    fn finish(&mut self) -> Result<[Value; 2]> {
        let ends = self.both("finish")?;
        let [one, other] = ends.each_ref().map(|end| &end["head"]);
        ensure!(
            one.is_string() && one == other,
            "the heads differ: {one} and {other}"
        );
        Ok(ends)
    }
}

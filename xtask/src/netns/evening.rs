//! How long a casual table of four is held up by what its people do, on links of 50 ms.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::trials::Lab;
use super::world::Home;
use crate::program::Program;

/// When `player` next printed an event of this kind.
fn next(player: &mut Program, after: Instant, kind: &str) -> Result<Instant> {
    Ok(player.first_after(Some(after), "event", kind)?.at)
}

impl Lab<'_> {
    /// The last home's player types, unless `last` says `--auto`.
    fn room(&self, homes: &[Home], hosting: &str, flags: &str, last: &str) -> Result<Vec<Program>> {
        let mut players = vec![self.player(&homes[0].desktop, &format!("{hosting} {flags}"))?];
        let invite = players[0].first("event", "invite")?.text("invite")?;
        for (home, auto) in homes[1..].iter().zip(["--auto", "--auto", last]) {
            players.push(self.person(&home.desktop, &format!("join {invite} {flags} {auto}"))?);
        }
        Ok(players)
    }

    pub fn evening(&self) -> Result<String> {
        let (homes, _node, url) = self.distant_homes()?;
        let hosting = format!("host uno --seats 4 --grace 60 --node {url}");
        let long = format!("{hosting} --match");

        let mut players = self.room(&homes, &long, "--think 0", "--auto")?;
        let mut frozen = players.remove(3);
        // Just after its own move, a seat is seldom on turn.
        let seat = frozen.first("event", "started")?.json["seat"].clone();
        let mut seen = Instant::now();
        loop {
            let line = frozen.first_after(Some(seen), "event", "move")?;
            seen = line.at;
            if line.json["seat"] == seat && line.json["action"] == "play" {
                break;
            }
        }
        frozen.signal("STOP")?;
        let away = next(&mut players[0], seen, "away")?;
        let froze = (next(&mut players[0], away, "move")? - seen).as_millis();
        sleep(Duration::from_secs(2));
        let woke = Instant::now();
        frozen.signal("CONT")?;
        let back = (next(&mut frozen, woke, "back")? - woke).as_millis();
        drop((players, frozen));

        let mut players = self.room(&homes, &hosting, "--think 0", "")?;
        let asked = players[3].first("event", "turn")?.at;
        players[3].type_line("away")?;
        let away = next(&mut players[0], asked, "away")?;
        let stepped = (next(&mut players[0], away, "move")? - asked).as_millis();
        drop(players);

        let mut players = self.room(&homes, &hosting, "--think 0 --games 2", "--auto")?;
        let ends = players
            .iter_mut()
            .map(|player| Ok(player.first("event", "over")?.at));
        let over = ends
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .fold(asked, Instant::max);
        let moves = players.iter_mut().map(|player| next(player, over, "move"));
        let moved = moves
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .fold(over, Instant::max);
        let rematch = (moved - over).as_millis();
        Ok(format!(
            "a frozen seat holds the others up for {froze} ms and is back {back} ms after waking; \
             stepping away holds them up for {stepped} ms; a rematch's first move is on every \
             screen {rematch} ms after the last player asks"
        ))
    }
}

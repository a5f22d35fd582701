//! The wall clock, which dates seals, and which an operator may set wrong and then right again.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, SystemTime};

use wildsum_engine::catalog::make24::Date;
use wildsum_p2p::wire::ranking::UnixMillis;

/// Anything less is a time server's nudge.
const JUMP: UnixMillis = 30_000;
const DAY: UnixMillis = 86_400_000;
/// A node that starts after this long without a seal may well have a wrong clock.
const LONG_SILENCE: UnixMillis = 180 * DAY;

pub fn unix_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub fn unix_millis() -> UnixMillis {
    unix_time().as_millis() as UnixMillis
}

fn date(time: UnixMillis) -> Date {
    Date::at(Duration::from_millis(time))
}

/// Dates this node's games, so that they are folded in the order that it took them.
#[derive(Default)]
pub struct GameClock(AtomicU64);

impl GameClock {
    /// Later than the last, unless the clock has jumped back, when it is the last that was wrong.
    pub fn next(&self, now: UnixMillis) -> UnixMillis {
        let after = |last: u64| match last.checked_sub(now) {
            Some(ahead) if ahead < JUMP => last + 1,
            _ => now,
        };
        after(self.0.update(Ordering::Relaxed, Ordering::Relaxed, after))
    }
}

/// Compares the wall clock with one that cannot be set.
pub struct Watch {
    wall: UnixMillis,
    steady: Instant,
}

impl Watch {
    pub fn new(wall: UnixMillis, steady: Instant) -> Self {
        Self { wall, steady }
    }

    /// What the wall clock has done since the last look, if it has not just ticked.
    pub fn jump(&mut self, wall: UnixMillis, steady: Instant) -> Option<String> {
        let last = std::mem::replace(self, Self::new(wall, steady));
        let expected = last.wall + (steady - last.steady).as_millis() as UnixMillis;
        let way = if wall > expected { "forward" } else { "back" };
        let (size, to) = (wall.abs_diff(expected), date(wall));
        (size >= JUMP).then(|| format!("the clock jumped {way} by {}, to {to}", length(size)))
    }

    /// What is odd about starting now, given the time on the node's latest seal.
    pub fn doubt(&self, sealed: UnixMillis) -> Option<String> {
        let (today, gap) = (date(self.wall), length(self.wall.abs_diff(sealed)));
        let side = match self.wall {
            now if now + JUMP <= sealed => "before",
            now if now >= sealed + LONG_SILENCE => "after",
            _ => return None,
        };
        Some(format!(
            "the clock says {today}, which is {gap} {side} this node's latest seal"
        ))
    }
}

fn length(millis: UnixMillis) -> String {
    match millis / DAY {
        0 | 1 => format!("{} seconds", millis / 1000),
        days => format!("{days} days"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: UnixMillis = 20_812 * DAY;
    const NEXT_YEAR: UnixMillis = NOW + 365 * DAY;

    #[test]
    fn games_keep_their_order_through_a_nudge_and_follow_a_correction() {
        let clock = GameClock::default();
        let times = [NOW, NOW, NOW - 900, NEXT_YEAR, NOW + 50].map(|now| clock.next(now));
        assert_eq!(times, [NOW, NOW + 1, NOW + 2, NEXT_YEAR, NOW + 50]);
    }

    #[test]
    fn a_jump_is_noticed_while_running_and_across_a_start() {
        let start = Instant::now();
        let (mut watch, later) = (Watch::new(NOW, start), start + Duration::from_secs(600));
        assert_eq!(watch.doubt(NOW - 30 * DAY), None);
        assert!(watch.doubt(NEXT_YEAR).unwrap().contains("365 days before"));
        assert!(
            watch
                .doubt(NOW - 365 * DAY)
                .unwrap()
                .contains("365 days after")
        );
        assert_eq!(watch.jump(NOW + 601_000, later), None);
        assert_eq!(
            watch.jump(NEXT_YEAR + 601_000, later).unwrap(),
            "the clock jumped forward by 365 days, to 2027-12-25"
        );
        assert!(watch.jump(NOW, later).unwrap().contains("back by 365 days"));
    }
}

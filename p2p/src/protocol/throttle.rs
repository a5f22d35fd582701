//! Rate limits by sender, in bounded memory.

use std::collections::BTreeMap;
use std::time::Duration;

use wildsum_engine::identity::PlayerKey;

use crate::clock::Time;

/// Keys are free, so senders beyond this many are refused until others fall quiet.
const MAX_SENDERS: usize = 128;

#[derive(Debug, Clone, Copy)]
pub(super) struct Rate {
    pub every: Duration,
    pub burst: u32,
}

impl Rate {
    /// Charges one use to an account that is paid up at `clear_at`, if the rate allows it.
    fn charge(self, clear_at: &mut Time, now: Time) -> bool {
        let next = now.max(*clear_at) + self.every;
        let allowed = next <= now + self.every * self.burst;
        if allowed {
            *clear_at = next;
        }
        allowed
    }
}

fn rate(millis: u64, burst: u32) -> Rate {
    let every = Duration::from_millis(millis);
    Rate { every, burst }
}

/// Each member has a rate of its own, which strangers cannot use up.
#[derive(Debug)]
pub(super) struct Throttle {
    member: Rate,
    stranger: Rate,
    all_strangers: Rate,
    senders: BTreeMap<PlayerKey, Time>,
    strangers: Time,
}

impl Throttle {
    pub fn new(member: Rate, stranger: Rate, all_strangers: Rate) -> Self {
        Self {
            member,
            stranger,
            all_strangers,
            senders: BTreeMap::new(),
            strangers: Time::ZERO,
        }
    }

    /// For any packet. The members' rate is far above bots that play with no delay.
    pub fn packets() -> Self {
        let rate = |micros, burst| Rate {
            every: Duration::from_micros(micros),
            burst,
        };
        Self::new(rate(200, 5000), rate(100_000, 40), rate(5000, 400))
    }

    /// For requests whose answer may be large.
    pub fn fetches() -> Self {
        Self::new(rate(100, 40), rate(250, 20), rate(100, 40))
    }

    /// Five lines at once, and then one every two seconds.
    pub fn chat() -> Self {
        Self::new(rate(2000, 5), rate(2000, 5), rate(500, 20))
    }

    /// For reactions, and for changes to the queue: a few at once, and then one a second.
    pub fn gestures() -> Self {
        Self::new(rate(1000, 6), rate(1000, 6), rate(250, 40))
    }

    /// For a race's packets, most of which cost a signature.
    pub fn race() -> Self {
        Self::new(rate(50, 60), rate(50, 60), rate(50, 60))
    }

    pub fn allows(&mut self, from: PlayerKey, member: bool, now: Time) -> bool {
        if self.senders.len() >= MAX_SENDERS && !self.senders.contains_key(&from) {
            self.senders.retain(|_, clear_at| *clear_at > now);
            if self.senders.len() >= MAX_SENDERS && !member {
                return false;
            }
        }
        let clear_at = self.senders.entry(from).or_default();
        if member {
            self.member.charge(clear_at, now)
        } else {
            self.stranger.charge(clear_at, now)
                && self.all_strangers.charge(&mut self.strangers, now)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(number: u16) -> PlayerKey {
        let mut key = [0; 32];
        key[..2].copy_from_slice(&number.to_le_bytes());
        PlayerKey(key)
    }

    #[test]
    fn a_burst_is_followed_by_the_steady_rate() {
        let mut chat = Throttle::chat();
        let mut allowed = |millis| chat.allows(key(0), true, Time::from_millis(millis));
        assert_eq!((0..9).filter(|_| allowed(0)).count(), 5);
        assert!(!allowed(1999) && allowed(2000) && !allowed(2000));
    }

    #[test]
    fn strangers_neither_grow_the_table_nor_shut_members_out() {
        let mut chat = Throttle::chat();
        let allowed = (1..5000).filter(|n| chat.allows(key(*n), false, Time::ZERO));
        assert_eq!(allowed.count(), 20);
        assert!(chat.senders.len() <= MAX_SENDERS);
        assert!(chat.allows(key(0), true, Time::ZERO));
    }
}

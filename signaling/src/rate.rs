//! Rate limits with bounded memory.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

/// Keys still in debt. Beyond this many, new ones are refused until some have paid.
const MAX_KEYS: usize = 100_000;
const SWEEP_EVERY: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rate {
    pub burst: u32,
    pub per_second: u32,
}

/// A token bucket for each key.
#[derive(Debug)]
pub struct RateLimiter<K> {
    burst: u32,
    refill: Duration,
    /// When each bucket will be full again.
    full_at: HashMap<K, Instant>,
    swept: Instant,
}

impl<K: Hash + Eq> RateLimiter<K> {
    /// Allows `burst` at once, and then one more every `refill`.
    pub fn new(burst: u32, refill: Duration) -> Self {
        Self {
            burst,
            refill,
            full_at: HashMap::new(),
            swept: Instant::now(),
        }
    }

    pub fn allow(&mut self, key: K) -> bool {
        self.spend(key, 1, Instant::now())
    }

    /// Takes `cost` tokens, or none if there are too few.
    pub(crate) fn spend(&mut self, key: K, cost: u32, now: Instant) -> bool {
        if now >= self.swept + SWEEP_EVERY {
            self.full_at.retain(|_, full_at| *full_at > now);
            self.swept = now;
        }
        let known = self.full_at.get(&key).copied();
        let full_at = known.map_or(now, |at| at.max(now)) + self.refill * cost;
        let has_space = known.is_some() || self.full_at.len() < MAX_KEYS;
        let allowed = has_space && full_at <= now + self.refill * self.burst;
        if allowed {
            self.full_at.insert(key, full_at);
        }
        allowed
    }
}

impl<K: Hash + Eq> From<Rate> for RateLimiter<K> {
    fn from(rate: Rate) -> Self {
        Self::new(rate.burst, Duration::from_secs(1) / rate.per_second.max(1))
    }
}

/// What limits count as one address: in IPv6 a household has a whole /64.
pub fn network_of(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_the_steady_rate() {
        let mut limiter = RateLimiter::new(3, Duration::from_secs(1));
        let start = Instant::now();
        let mut allowed = |key: char, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..9).filter(|_| limiter.spend(key, 1, now)).count()
        };
        assert_eq!(allowed('a', 0), 3);
        assert_eq!(allowed('b', 0), 3);
        assert_eq!(allowed('a', 2), 2);
        assert_eq!(allowed('a', 60), 3);
        assert_eq!(limiter.full_at.len(), 1, "a paid-up key is forgotten");
    }

    #[test]
    fn an_ipv6_household_is_one_address() {
        let network = |ip: &str| network_of(ip.parse().unwrap());
        assert_eq!(network("2001:db8::1"), network("2001:db8::ffff:2"));
        assert_ne!(network("2001:db8::1"), network("2001:db8:0:1::1"));
        assert_eq!(network("::ffff:10.0.0.1"), network("10.0.0.1"));
    }
}

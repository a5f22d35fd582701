//! Counts what is held open, in all and by address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::config::Limits;
use crate::rate::network_of;

/// Nothing that we guard is left half changed by a panic.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone)]
pub struct Census(Arc<Mutex<Counts>>);

struct Counts {
    limits: Limits,
    total: u32,
    by_address: HashMap<IpAddr, u32>,
}

impl Counts {
    fn has_space(&self, network: IpAddr) -> bool {
        let here = self.by_address.get(&network).copied().unwrap_or(0);
        self.total < self.limits.clients && here < self.limits.per_address
    }
}

/// One counted thing, until it is dropped.
pub struct Place {
    census: Census,
    pub network: IpAddr,
}

impl Census {
    pub fn new(limits: Limits) -> Self {
        Self(Arc::new(Mutex::new(Counts {
            limits,
            total: 0,
            by_address: HashMap::new(),
        })))
    }

    pub(crate) fn has_space(&self, address: IpAddr) -> bool {
        lock(&self.0).has_space(network_of(address))
    }

    pub fn admit(&self, address: IpAddr) -> Option<Place> {
        let (mut counts, network) = (lock(&self.0), network_of(address));
        counts.has_space(network).then(|| {
            counts.total += 1;
            *counts.by_address.entry(network).or_default() += 1;
            let census = self.clone();
            Place { census, network }
        })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut counts = lock(&self.census.0);
        counts.total -= 1;
        match counts.by_address.get_mut(&self.network) {
            Some(here) if *here > 1 => *here -= 1,
            _ => drop(counts.by_address.remove(&self.network)),
        }
    }
}

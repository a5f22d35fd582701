//! Whom and what the operator keeps out of the rooms.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::{Duration, Instant};

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::Name;
use wildsum_p2p::wire::node::{Club, Dismissal, Reason};
use wildsum_p2p::wire::room::{Listing, RoomCode};

/// Long enough that nobody who was in a closed room opens it again that evening.
const CLOSED_FOR: Duration = Duration::from_secs(24 * 3600);

/// The operator's standing orders.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Barred {
    pub banned: BTreeMap<PlayerKey, Option<Reason>>,
    pub hidden_names: BTreeSet<PlayerKey>,
    pub club: Club,
}

#[derive(Default)]
pub struct Doorman {
    pub barred: Barred,
    /// Each closed room, and until when.
    closed: HashMap<RoomCode, Instant>,
    /// Those who were in a room when it closed, and have not said since that they are elsewhere.
    lingering: HashMap<PlayerKey, RoomCode>,
}

impl Doorman {
    pub fn objection(&self, key: PlayerKey, room: RoomCode) -> Option<Dismissal> {
        let (closed, reason) = match self.barred.banned.get(&key) {
            Some(reason) => (None, reason.clone()),
            None if self.closed.contains_key(&room) => (Some(room), None),
            None => return None,
        };
        Some(Dismissal::new(closed, reason, &self.barred.club))
    }

    pub fn close(&mut self, room: RoomCode, members: &[PlayerKey], now: Instant) {
        self.closed.insert(room, now + CLOSED_FOR);
        (self.lingering).extend(members.iter().map(|&key| (key, room)));
    }

    pub fn moved_on(&mut self, key: PlayerKey) {
        self.lingering.remove(&key);
    }

    pub fn allows_relaying(&self, key: PlayerKey) -> bool {
        !self.barred.banned.contains_key(&key) && !self.lingering.contains_key(&key)
    }

    pub fn expire(&mut self, now: Instant) {
        self.closed.retain(|_, until| now < *until);
        (self.lingering).retain(|_, room| self.closed.contains_key(room));
    }

    /// A listing as strangers are shown it.
    pub fn censor(&self, mut listing: Listing) -> Listing {
        let Barred {
            banned,
            hidden_names,
            ..
        } = &self.barred;
        if banned.contains_key(&listing.host) || hidden_names.contains(&listing.host) {
            listing.host_name = Name::new("Player").expect("it is a short plain word");
        }
        listing
    }
}

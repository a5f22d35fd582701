//! Which rooms exist and who is in them. It does no I/O, and takes the time as an argument.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::net::IpAddr;
use std::time::{Duration, Instant};

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::MAX_SEATS;
use wildsum_p2p::wire::node::{
    Claim, Contact, MAX_ADDRESSES, MAX_CROWD, MAX_MEMBERS, Refusal, Roster, Stay,
};
use wildsum_p2p::wire::room::{Listing, RoomCode};

use crate::census::{Census, Place};
use crate::config::Limits;

/// A phone drops its connection while its owner sends the link.
const INVITE_GRACE: Duration = Duration::from_secs(5 * 60);
const MAX_PLAYERS: usize = MAX_SEATS as usize;

struct Room {
    members: Vec<(PlayerKey, Contact)>,
    listing: Option<Listing>,
    /// The player who last lost their connection, and until when the invite waits for them.
    awaited: Option<(PlayerKey, Instant)>,
    /// Older rooms are listed first.
    number: u64,
    opener: Place,
}

impl Room {
    fn seats(&self, key: PlayerKey) -> bool {
        self.listing.as_ref().is_some_and(|l| l.seats_player(key))
    }

    fn has_player_present(&self) -> bool {
        self.members.iter().any(|(key, _)| self.seats(*key))
    }

    /// Spectators cannot crowd a player out of their seat.
    fn has_space_for(&self, key: PlayerKey) -> bool {
        let reserved = if self.seats(key) { MAX_PLAYERS } else { 0 };
        let is_race = self.listing.as_ref().is_some_and(Listing::is_race);
        self.members.len() < reserved + if is_race { MAX_CROWD } else { MAX_MEMBERS }
    }

    fn consider(&mut self, from: PlayerKey, claim: Claim) -> Result<(), Refusal> {
        let may_list = claim.listing().seats_player(from);
        let listing = match claim {
            Claim::Remember(listing) if may_list && self.listing.is_none() => listing,
            Claim::Remember(_) => return Ok(()),
            Claim::Announce(listing) if self.seats(from) => listing,
            Claim::Announce(listing) if may_list && self.listing.is_none() => listing,
            Claim::Announce(_) => return Err(Refusal::NotYourRoom),
        };
        self.listing = Some(listing);
        Ok(())
    }
}

/// A room as its node's operator sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OpenRoom {
    pub code: RoomCode,
    pub listing: Option<Listing>,
    pub members: Vec<PlayerKey>,
}

pub struct Directory {
    rooms: HashMap<RoomCode, Room>,
    whereabouts: HashMap<PlayerKey, RoomCode>,
    census: Census,
    /// Rooms whose members have not been told of a change.
    changed: BTreeSet<RoomCode>,
    revision: u64,
}

impl Directory {
    pub fn new(limits: Limits) -> Self {
        Self {
            rooms: HashMap::new(),
            whereabouts: HashMap::new(),
            census: Census::new(limits.rooms()),
            changed: BTreeSet::new(),
            revision: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.rooms.len()
    }

    /// Puts a peer in a room, which its address opens if need be. A peer whose listing is
    /// refused still enters.
    pub fn enter(
        &mut self,
        key: PlayerKey,
        address: IpAddr,
        mut stay: Stay,
        now: Instant,
    ) -> Result<(), Refusal> {
        let code = stay.room;
        let sound =
            |listing: &Listing| listing.code == code && listing.players.len() <= MAX_PLAYERS;
        if !stay.claim.iter().map(Claim::listing).all(sound) {
            return Err(Refusal::Unexpected);
        }
        if let Some(&other) = self.whereabouts.get(&key).filter(|&&other| other != code) {
            self.leave(key, other, now);
        }
        self.revision += 1;
        let room = match self.rooms.entry(code) {
            Entry::Occupied(room) => room.into_mut(),
            Entry::Vacant(space) => space.insert(Room {
                members: Vec::new(),
                listing: None,
                awaited: None,
                number: self.revision,
                opener: self.census.admit(address).ok_or(Refusal::TooManyRooms)?,
            }),
        };
        stay.contact.addresses.truncate(MAX_ADDRESSES);
        // A restarted program counts as a newcomer, so that it does the dialling.
        (room.members).retain(|(member, old)| *member != key || old.run == stay.contact.run);
        match room.members.iter().position(|(member, _)| *member == key) {
            Some(place) => room.members[place].1 = stay.contact,
            None if room.has_space_for(key) => room.members.push((key, stay.contact)),
            None => return Err(Refusal::Crowded),
        }
        room.awaited.take_if(|(awaited, _)| *awaited == key);
        self.whereabouts.insert(key, code);
        self.changed.insert(code);
        let considered = stay.claim.map_or(Ok(()), |claim| room.consider(key, claim));
        self.tidy(code, now);
        considered
    }

    /// A peer has left `code` on purpose.
    pub fn leave(&mut self, key: PlayerKey, code: RoomCode, now: Instant) {
        if let Some(room) = self.rooms.get_mut(&code) {
            room.awaited.take_if(|(awaited, _)| *awaited == key);
        }
        if self.whereabouts.get(&key) == Some(&code) {
            self.remove(key);
        }
        self.tidy(code, now);
    }

    /// A peer has gone without a word, and may be back.
    pub fn lose(&mut self, key: PlayerKey, now: Instant) {
        let Some(code) = self.remove(key) else { return };
        if let Some(room) = self.rooms.get_mut(&code).filter(|room| room.seats(key)) {
            room.awaited = Some((key, now + INVITE_GRACE));
        }
        self.tidy(code, now);
    }

    fn remove(&mut self, key: PlayerKey) -> Option<RoomCode> {
        let code = self.whereabouts.remove(&key)?;
        let room = self.rooms.get_mut(&code)?;
        room.members.retain(|(member, _)| *member != key);
        self.changed.insert(code);
        Some(code)
    }

    /// Forgets a room at once, and gives who was in it.
    pub fn close(&mut self, code: RoomCode) -> Option<Vec<PlayerKey>> {
        let members = self.members(code);
        self.rooms.remove(&code)?;
        self.whereabouts.retain(|_, room| *room != code);
        Some(members)
    }

    pub fn room_of(&self, key: PlayerKey) -> Option<RoomCode> {
        self.whereabouts.get(&key).copied()
    }

    pub fn members(&self, code: RoomCode) -> Vec<PlayerKey> {
        let members = self.rooms.get(&code).into_iter();
        let members = members.flat_map(|room| &room.members);
        members.map(|(key, _)| *key).collect()
    }

    /// Every room, the newest first.
    pub fn all(&self) -> Vec<OpenRoom> {
        let mut rooms = Vec::from_iter(&self.rooms);
        rooms.sort_by_key(|(_, room)| std::cmp::Reverse(room.number));
        let open = |(&code, room): (&RoomCode, &Room)| OpenRoom {
            code,
            listing: room.listing.clone(),
            members: self.members(code),
        };
        rooms.into_iter().map(open).collect()
    }

    /// Ends the invites that have waited long enough.
    pub fn expire(&mut self, now: Instant) {
        let overdue = |room: &Room| room.awaited.is_some_and(|(_, until)| now >= until);
        let rooms = self.rooms.iter().filter(|(_, room)| overdue(room));
        for code in rooms.map(|(&code, _)| code).collect::<Vec<_>>() {
            self.tidy(code, now);
        }
    }

    fn tidy(&mut self, code: RoomCode, now: Instant) {
        let Some(room) = self.rooms.get_mut(&code) else {
            return;
        };
        let waiting = |&(key, until): &(PlayerKey, Instant)| now < until && room.seats(key);
        room.awaited = room.awaited.filter(waiting);
        if room.awaited.is_none() && !room.has_player_present() {
            room.listing = None;
            if room.members.is_empty() {
                self.rooms.remove(&code);
            }
        }
    }

    pub fn lookup(&self, code: RoomCode) -> Option<Listing> {
        self.rooms.get(&code)?.listing.clone()
    }

    /// The public rooms in which a player is connected now, those with a free seat first.
    pub fn public(&self) -> Vec<Listing> {
        let live = self.rooms.values().filter(|room| room.has_player_present());
        let mut listed: Vec<_> = live
            .filter_map(|room| Some((room.listing.as_ref().filter(|l| l.public)?, room)))
            .collect();
        listed.sort_by_key(|(_, room)| room.number);
        // Addresses take turns, so that one with many rooms cannot push the others off the list.
        let mut counts = HashMap::new();
        let ranked = listed.into_iter().map(|(listing, room)| {
            let nth = counts.entry(room.opener.network).or_insert(0_u32);
            *nth += 1;
            (listing, *nth)
        });
        let mut listed: Vec<_> = ranked.collect();
        listed
            .sort_by_key(|&(listing, nth)| (listing.started, listing.taken >= listing.seats, nth));
        listed
            .into_iter()
            .map(|(listing, _)| listing.clone())
            .collect()
    }

    /// The next roster that its room's members have to hear.
    pub fn poll_roster(&mut self) -> Option<Roster> {
        let mut changed = std::iter::from_fn(|| self.changed.pop_first());
        let (code, room) = changed.find_map(|code| Some((code, self.rooms.get(&code)?)))?;
        self.revision += 1;
        Some(Roster {
            room: code,
            revision: self.revision,
            members: room.members.clone(),
            listing: room.listing.clone(),
        })
    }
}

#[cfg(test)]
mod tests;

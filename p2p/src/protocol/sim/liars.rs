//! What a changed client can do. Its table plays honestly, while a test decides who hears it and
//! signs other things with its key.

use wildsum_engine::ledger::{
    Anchor, Dropping, Entry, Evidence, Leave, Message, SignedBy, Stop, Verified,
};
use wildsum_engine::rules::{Seat, Seats, Version};

use super::faults::{Word, game_packet, plain_in, sign};
use super::millis;
use super::world::World;
use crate::protocol::log::Follower;
use crate::protocol::packet::{GamePacket, Heartbeat, Item};

/// A device, or the node.
pub type Ear = Option<usize>;

pub const NODE: Ear = None;

/// Keeps a table's packets from all but some.
#[derive(Default)]
pub struct Gag {
    audience: Vec<Ear>,
    /// What the table has signed since.
    withheld: Vec<Item>,
}

impl Gag {
    pub fn filter(&mut self, to: &mut Vec<Ear>, packet: &[u8]) {
        if let (Some(GamePacket::Item(item)), true) = (game_packet(packet), *to != [NODE]) {
            self.withheld.push(item);
        }
        to.retain(|ear| self.audience.contains(ear));
    }
}

/// What a liar makes of its log before serving it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Craft {
    Whole,
    /// It ends before its last drop, whose stop the liar keeps to itself.
    Cut,
    /// Its drops lose their evidence.
    Stripped,
    /// It ends with the liars' own drop of everyone else.
    Coup,
}

impl World {
    pub(super) fn log(&self, who: usize) -> &Follower {
        self.devices[who].log().unwrap()
    }

    pub fn seat(&self, who: usize) -> Seat {
        let key = self.devices[who].key();
        self.log(who).genesis().seat_of(key).unwrap()
    }

    pub fn everyone(&self) -> Vec<Ear> {
        (0..self.devices.len()).map(Some).chain([NODE]).collect()
    }

    /// From now on only `audience` hears this device's table.
    pub fn gag(&mut self, who: usize, audience: &[Ear]) {
        let device = &mut self.devices[who];
        device.dishonest = true;
        device.gag.get_or_insert_default().audience = audience.to_vec();
    }

    fn whisper(&mut self, who: usize, to: &[Ear], packet: GamePacket) {
        self.devices[who].dishonest = true;
        let packet = plain_in(self.log(who).genesis().version, packet);
        for ear in to {
            self.transmit(Some(who), *ear, &packet);
        }
    }

    /// Lets some have what the gag has kept back.
    pub fn release(&mut self, who: usize, to: &[Ear]) {
        let gag = self.devices[who].gag.as_ref();
        for item in gag.map(|gag| gag.withheld.clone()).unwrap_or_default() {
            self.whisper(who, to, GamePacket::Item(item));
        }
    }

    /// Signs a message that the rules refuse at `at`.
    pub fn send_invalid(&mut self, who: usize, at: Anchor, to: &[Ear]) {
        // A challenge's answer, where there is no challenge.
        let body = [Word::HoldsNone as u8, 0];
        let identity = &self.devices[who].player.identity;
        let message = sign(at, self.seat(who), &body, identity).unwrap();
        let evidence = Evidence::Invalid(Box::new(message));
        self.whisper(who, to, GamePacket::Item(Item::Evidence(evidence)));
    }

    pub fn send_message(&mut self, who: usize, message: Message, to: &[Ear]) {
        self.whisper(who, to, GamePacket::Item(Item::Message(Box::new(message))));
    }

    /// Signs a leave, and stays.
    pub fn send_leave(&mut self, who: usize, at: Anchor, to: &[Ear]) {
        let identity = &self.devices[who].player.identity;
        let leave = Evidence::Leave(SignedBy::new(identity, self.seat(who), Leave(at)));
        self.whisper(who, to, GamePacket::Item(Item::Evidence(leave)));
    }

    /// Signs a stop for `dropped` where the log of device `like` ends.
    pub fn send_stop(&mut self, who: usize, like: usize, dropped: Seats, to: &[Ear]) {
        let stop = self.log(like).referee().stop(dropped, false);
        let stop = SignedBy::new(&self.devices[who].player.identity, self.seat(who), stop);
        self.whisper(who, to, GamePacket::Item(Item::Stop(stop)));
    }

    /// Gets itself asked for its log, and answers with a crafted one. Gives its last honest head.
    pub fn serve(&mut self, who: usize, craft: Craft, to: &[Ear]) -> Anchor {
        let log = self.log(who);
        let (from, beat) = (log.referee().common(), log.heartbeat(self.now));
        let mut entries: Vec<_> = log.entries().skip(from.height as usize).cloned().collect();
        let mut end = beat.at;
        match craft {
            Craft::Whole => {}
            Craft::Cut => {
                let stops = entries.iter().rev().find_map(|entry| match entry {
                    Entry::Drop(dropping) => Stop::best(&dropping.stops),
                    _ => None,
                });
                end = stops.map_or(end, |stop| stop.value.at);
                entries.truncate((end.height - from.height) as usize);
            }
            Craft::Stripped => entries.iter_mut().for_each(|entry| {
                if let Entry::Drop(dropping) = entry {
                    dropping.evidence.clear();
                }
            }),
            Craft::Coup => entries.push(Entry::Drop(self.coup(who))),
        }
        let at = Anchor {
            head: beat.at.game,
            ..beat.at
        };
        let hop = self.weather.delay + millis(self.weather.jitter_millis as u64 + 1);
        self.whisper(who, to, GamePacket::Heartbeat(Heartbeat { at, ..beat }));
        self.run_for(hop);
        let items = Vec::new();
        let log = GamePacket::Log {
            from,
            entries,
            items,
        };
        self.whisper(who, to, log);
        self.run_for(hop);
        end
    }

    fn coup(&self, who: usize) -> Dropping {
        let referee = self.log(who).referee();
        let stays = |(seat, key)| {
            let mut liars = self.devices.iter().filter(|device| device.dishonest);
            let liar = liars.find(|device| device.key() == key)?;
            (referee.live().contains(seat)).then_some((seat, &liar.player.identity))
        };
        let liars: Vec<_> = referee.genesis().keys().filter_map(stays).collect();
        let kept: Seats = liars.iter().map(|(seat, _)| *seat).collect();
        let stop = referee.stop(referee.genesis().people() - kept, false);
        let signed = |(seat, identity)| SignedBy::new(identity, seat, stop);
        Dropping {
            stops: liars.into_iter().map(signed).collect(),
            evidence: Vec::new(),
        }
    }

    pub(super) fn note_absence(&mut self, packet: &[u8]) {
        if let Some(GamePacket::Item(Item::Evidence(Evidence::Absent(absent, _)))) =
            game_packet(packet)
        {
            self.called_absent = self.called_absent | absent.seat;
        }
    }

    fn honest(&self) -> impl Iterator<Item = usize> {
        (0..self.devices.len()).filter(|who| !self.devices[*who].dishonest)
    }

    /// Plays a rated game out. Every honest seat must be connected: none may be stalled, dropped
    /// or called absent, and a seal must say what each of them shows.
    #[track_caller]
    pub fn finish_unharmed(&mut self) {
        self.run_until(World::all_finished);
        // Long enough for a witness that was left behind to swear or seal.
        self.run_for(self.log(0).attendance.grace * 3);
        self.check_outcome();
        let result = |verified: &Verified| (verified.winners, verified.left);
        for who in self.honest() {
            let (log, state) = (self.log(who), self.describe());
            let absent = self.called_absent.contains(self.seat(who));
            assert!(!absent, "device {who} was called absent:\n{state}");
            // A void game has no witness, and version 1 lets all the others drop a seat for good.
            let outvoted = log.genesis().version == Version::V1
                && !log.referee().is_ratable()
                && self.sealed.is_empty()
                && self.honest().count() == 1;
            let is_in = log.live_seat().is_some();
            assert!(is_in || outvoted, "{who} was dropped:\n{state}");
            let shown = result(&log.referee().verdict().unwrap());
            for (_, sealed) in &self.sealed {
                assert_eq!(result(sealed), shown, "{who} and the seal:\n{state}");
            }
        }
    }

    /// [`Self::finish_unharmed`], and the game must count.
    #[track_caller]
    pub fn finish_rated(&mut self) {
        self.finish_unharmed();
        let counts = |who| self.log(who).referee().is_ratable();
        let rated = !self.sealed.is_empty() && self.honest().all(counts);
        assert!(rated, "the game is void:\n{}", self.describe());
    }
}

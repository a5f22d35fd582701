//! Following a game's log over a network that loses, repeats and reorders.
//!
//! Seats, spectators and the witness all run one [`Follower`]. It signs nothing: its owner does.

mod accusations;
mod attendance;
mod chain;
mod drops;
mod returns;
mod roll;
mod rounds;
mod splits;
mod sync;

use std::collections::BTreeMap;
use std::sync::Arc;

use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::{
    self, Accepted, Evidence, Genesis, GenesisError, Message, Referee, Round, SignedBy,
    SignedGenesis, Stop,
};
use wildsum_engine::rules::{Seat, Seats};

pub(super) use attendance::{Attendance, DEAL_PAUSE, STAND_IN_PAUSE};
use chain::Chain;
use returns::Returns;
use roll::Roll;

use super::Event;
use super::saved::Note;
use super::throttle::Throttle;
use crate::clock::Time;
use crate::protocol::packet::{GamePacket, Item, Verdict};

pub(super) struct Follower {
    signed: SignedGenesis,
    /// The seat whose secrets the owner holds.
    me: Option<Seat>,
    chain: Chain,
    /// The logs of peers that have gone elsewhere, or further while this seat is stopped.
    branches: BTreeMap<PlayerKey, Chain>,
    /// The messages of the current round.
    pending: BTreeMap<Seat, Accepted>,
    /// Genuine messages for heads that the log has yet to reach.
    early: Vec<Message>,
    /// The live seats that the table has good reason to drop.
    leaving: Seats,
    evidence: BTreeMap<Seat, Evidence>,
    accusations: BTreeMap<Seat, Evidence>,
    verdicts: Vec<Verdict>,
    stops: Vec<SignedBy<Stop>>,
    /// While a witness is present, the only seats that may be dropped with no evidence.
    pub unvouched: Option<Seats>,
    /// The owner has been gone for long enough to be dropped, and has not heard that it was not.
    pub may_be_out: bool,
    pub attendance: Attendance,
    returns: Returns,
    /// Since when each seat has claimed to be on the larger side of a split.
    outweighed_since: BTreeMap<Seat, Time>,
    /// See [`Self::spend`]; each with whether it has been saved.
    spent: BTreeMap<Hash, bool>,
    /// Who was at the table when the news was last given.
    announced: Arc<Roll>,
    /// When each peer was asked for its log, and whether the answer is still awaited.
    asked: BTreeMap<PlayerKey, (Time, bool)>,
    fetches: Throttle,
    /// When a peer last asked for the log.
    pub last_served: Option<Time>,
    /// How many entries have been handed out by [`Self::unsaved`].
    saved: usize,
    pub news: Vec<Event>,
    /// Packets to send, to one peer or else to all.
    pub outbox: Vec<(Option<PlayerKey>, GamePacket)>,
}

impl Follower {
    pub fn new(signed: SignedGenesis, now: Time) -> Result<Self, GenesisError> {
        let referee = Referee::new(&signed)?;
        Ok(Self {
            attendance: Attendance::new(&referee, now),
            returns: Returns::default(),
            outweighed_since: BTreeMap::new(),
            spent: BTreeMap::new(),
            announced: Arc::new(Roll::new(&referee)),
            chain: Chain::new(referee),
            signed,
            me: None,
            branches: BTreeMap::new(),
            pending: BTreeMap::new(),
            early: Vec::new(),
            leaving: Seats::NONE,
            evidence: BTreeMap::new(),
            accusations: BTreeMap::new(),
            verdicts: Vec::new(),
            stops: Vec::new(),
            unvouched: None,
            may_be_out: false,
            asked: BTreeMap::new(),
            fetches: Throttle::fetches(),
            last_served: None,
            saved: 0,
            news: Vec::new(),
            outbox: Vec::new(),
        })
    }

    pub fn sit(&mut self, seat: Seat) {
        self.me = Some(seat);
    }

    pub fn stand_witness(&mut self) {
        self.chain.for_witness = true;
    }

    pub fn signed_genesis(&self) -> &SignedGenesis {
        &self.signed
    }

    pub fn genesis(&self) -> &Genesis {
        self.referee().genesis()
    }

    pub fn referee(&self) -> &Arc<Referee> {
        self.chain.referee()
    }

    #[cfg(test)]
    pub fn contains(&self, at: ledger::Anchor) -> bool {
        self.chain.contains(at)
    }

    #[cfg(test)]
    pub fn entries(&self) -> impl Iterator<Item = &ledger::Entry> {
        self.chain.links().iter().map(|link| &link.entry)
    }

    #[cfg(test)]
    pub fn first_drop(&self) -> Option<usize> {
        let mut links = self.chain.links().iter();
        links.position(|link| matches!(link.entry, ledger::Entry::Drop(_)))
    }

    pub fn is_over(&self) -> bool {
        self.referee().round() == Round::Over
    }

    /// The owner's seat, while it is live.
    pub fn live_seat(&self) -> Option<Seat> {
        self.me.filter(|seat| self.referee().live().contains(*seat))
    }

    /// A stopped seat signs no round, and its log stands still until the drop.
    pub fn is_stopped(&self) -> bool {
        self.live_seat().is_some() && !self.leaving.is_empty()
    }

    pub fn pending(&self) -> impl Iterator<Item = &Message> {
        self.pending.values().map(Accepted::message)
    }

    /// Whom the table is waiting for.
    pub fn awaited(&self) -> Seats {
        if self.leaving.is_empty() {
            self.referee().owed() - self.pending.keys().copied().collect::<Seats>()
        } else {
            self.awaited_stops()
        }
    }

    /// When `seat` is late, if the table is waiting for it.
    pub fn deadline(&self, seat: Seat) -> Option<Time> {
        let awaited = self.awaited().contains(seat) && Some(seat) != self.me;
        awaited.then(|| self.attendance.deadline(seat, self.awaited_round()))
    }

    /// When `peer` must find the awaited seats late, even if it still hears them.
    pub fn overdue_for(&self, peer: Seat, now: Time) -> Time {
        self.attendance.overdue_at(self.awaited_round()) + self.attendance.lag(peer, now)
    }

    /// `None` while it is stops that are awaited.
    fn awaited_round(&self) -> Option<Round> {
        self.leaving.is_empty().then(|| self.referee().round())
    }

    pub fn late(&self, now: Time) -> Seats {
        let late = |seat: &Seat| self.deadline(*seat).is_some_and(|at| at <= now);
        self.awaited().iter().filter(late).collect()
    }

    /// The next heartbeat or deadline.
    pub fn next_wake(&self, now: Time) -> Time {
        let deadlines = self.awaited().iter().filter_map(|seat| self.deadline(seat));
        deadlines
            .filter(|at| *at > now)
            .fold(self.attendance.next_beat(), Time::min)
    }

    pub fn record(&self) -> Vec<u8> {
        ledger::write(
            &self.signed,
            self.chain.links().iter().map(|link| &link.entry),
        )
    }

    pub fn handle(&mut self, from: PlayerKey, packet: GamePacket, now: Time) {
        let seat = self.genesis().seat_of(from);
        let member = seat.is_some() || self.genesis().terms.witness == Some(from);
        if let Some(seat) = seat {
            self.attendance.heard(seat, now);
        }
        match packet {
            GamePacket::Fetch { at, settled } if self.fetches.allows(from, member, now) => {
                self.last_served = Some(now);
                self.answer_fetch(from, at, settled);
            }
            _ if !member => {}
            GamePacket::Item(item) => {
                // A round or two ahead is ordinary reordering. More means that something was missed.
                let height = self.referee().at().height;
                if matches!(&item, Item::Message(message) if message.at.height > height + 2) {
                    self.fetch(from, now);
                }
                self.take_from(from, item, now);
            }
            GamePacket::Heartbeat(beat) => self.handle_heartbeat(from, beat, now),
            GamePacket::Log {
                from: start,
                entries,
                items,
            } => self.handle_log(from, start, entries, items, now),
            GamePacket::Return(at) => seat
                .into_iter()
                .for_each(|seat| self.hear_return(seat, at, now)),
            GamePacket::Fetch { .. }
            | GamePacket::Suspect(_)
            | GamePacket::Pause(_)
            | GamePacket::Jump(_) => {}
        }
    }

    /// Takes something signed, from anyone or from the owner.
    pub fn take(&mut self, item: Item, now: Time) {
        if self.is_over() {
            return;
        }
        match item {
            Item::Message(message) => self.take_message(*message, now),
            Item::Evidence(evidence) => self.take_evidence(evidence, now),
            Item::Verdict(verdict) => self.take_verdict(verdict, now),
            Item::Stop(stop) => self.take_stop(stop, now),
        }
        self.make_progress(now);
    }

    fn make_progress(&mut self, now: Time) {
        while self.take_early(now) || self.complete_round(now) || self.complete_drop(now) {}
    }

    /// Switches to another log, which is usually this one with more entries.
    fn adopt(&mut self, chain: Chain, now: Time) {
        let shared = self.chain.shared_with(&chain);
        let before = std::mem::replace(&mut self.chain, chain);
        self.moved_on(shared, before.referee(), now);
    }

    /// Tidies up after the entries from `shared` on have changed.
    fn moved_on(&mut self, shared: usize, before: &Referee, now: Time) {
        self.saved = self.saved.min(shared);
        for link in &self.chain.links()[shared..] {
            self.news
                .extend(link.played.iter().cloned().map(Event::Moved));
            let earlier = std::mem::replace(&mut self.announced, link.roll.clone());
            self.news
                .extend(link.roll.news_since(&earlier, self.returns.goodbyes));
        }
        self.note_comings_and_goings(before.live(), now);
        self.pending.clear();
        self.attendance.restart_wait(now);
        let floor = self.chain.floor();
        self.branches.retain(|_, branch| branch.contains(floor));
        self.expire_reasons(before);
        self.expire_accusations();
    }

    /// What has changed since the last call.
    pub fn unsaved(&mut self) -> Vec<Note> {
        let from = std::mem::replace(&mut self.saved, self.chain.links().len());
        let links = (0..).zip(self.chain.links()).skip(from);
        let entries = links.map(|(height, link)| Note::Entry(height, link.entry.clone()));
        let spent = (self.spent.iter_mut()).filter_map(|(spent, saved)| {
            (!std::mem::replace(saved, true)).then_some(Note::Spent(*spent))
        });
        spent.chain(entries).collect()
    }

    /// Rebuilds the state from what the owner saved, and tells whether all of it held.
    pub fn restore(&mut self, notes: Vec<Note>, now: Time) -> bool {
        let mut items = Vec::new();
        for note in notes {
            match note {
                Note::Entry(height, entry) => {
                    // What was signed on the other side of a split binds nobody here.
                    if height < self.referee().settled().height {
                        items.clear();
                    }
                    if !self.chain.rewind(height) || self.chain.append(entry).is_err() {
                        return false;
                    }
                }
                Note::Item(item) => items.push(item),
                Note::Spent(spent) => self.spend(spent),
                Note::Pause(_) | Note::Room(_) | Note::Chat(_) | Note::Race(_) => {}
            }
        }
        self.announced = self.chain.roll().clone();
        self.note_comings_and_goings(self.genesis().people(), now);
        // Stops come first, since they are promises to go no further.
        for item in &items {
            if let Item::Stop(stop) = item
                && stop.value.epoch == self.referee().epoch_tag()
            {
                self.stop_for(stop.value.dropped, now);
            }
        }
        for item in items {
            self.take(item, now);
        }
        self.news.clear();
        self.outbox.clear();
        true
    }

    /// Everything signed that the log does not hold yet.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let stops = self
            .stops
            .iter()
            .filter(|stop| !self.referee().dropped().includes(stop.value.dropped));
        (self.reasons())
            .chain(stops.copied().map(Item::Stop))
            .chain(self.pending().cloned().map(Box::new).map(Item::Message))
    }

    fn chains(&self) -> impl Iterator<Item = &Chain> {
        std::iter::once(&self.chain).chain(self.branches.values())
    }
}

//! One verified log, which can be cut back as far as its settled head, or to where a split began.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Arc;

use wildsum_engine::catalog::Played;
use wildsum_engine::hash::Hash;
use wildsum_engine::ledger::{Anchor, Entry, Evidence, Message, Rank, Referee, Refusal};
use wildsum_engine::rules::Seat;

use super::roll::Roll;

/// How many drops back a split may have begun, and still heal.
const MAX_BASES: usize = 64;

/// The two sides of a split part within this many entries of the head that both had settled.
const SPLIT_DEPTH: u32 = 32;

/// An entry, the moves that were made in it, and who was at the table after it.
#[derive(Debug)]
pub(in crate::protocol) struct Link {
    pub entry: Entry,
    pub played: Vec<Played>,
    pub roll: Arc<Roll>,
}

#[derive(Debug, Clone)]
pub(in crate::protocol) struct Chain {
    links: Vec<Arc<Link>>,
    /// The head at each height.
    heads: Vec<Hash>,
    /// A witness signs no round, so a round that it saw settled may still be given up by the seats.
    pub for_witness: bool,
    /// The states before `tip`, from the floor on.
    earlier: VecDeque<Arc<Referee>>,
    tip: Arc<Referee>,
    /// The state that was settled at each recent drop, where seats are kept.
    bases: VecDeque<Arc<Referee>>,
    first_roll: Arc<Roll>,
}

impl Chain {
    pub fn new(referee: Referee) -> Self {
        Self {
            links: Vec::new(),
            heads: vec![referee.at().head],
            for_witness: false,
            earlier: VecDeque::new(),
            bases: VecDeque::new(),
            first_roll: Arc::new(Roll::new(&referee)),
            tip: Arc::new(referee),
        }
    }

    pub fn referee(&self) -> &Arc<Referee> {
        &self.tip
    }

    /// The head that every log of this table contains.
    pub fn floor(&self) -> Anchor {
        match self.for_witness {
            true => self.tip.common(),
            false => self.tip.settled(),
        }
    }

    /// Whether every live seat has signed a head at which the game is decided.
    pub fn result_is_settled(&self) -> bool {
        let decided = self.earlier.iter().find(|state| state.winners().is_some());
        decided.is_some_and(|state| state.at().height <= self.tip.settled().height)
    }

    pub fn links(&self) -> &[Arc<Link>] {
        &self.links
    }

    pub fn roll(&self) -> &Arc<Roll> {
        self.links
            .last()
            .map_or(&self.first_roll, |link| &link.roll)
    }

    /// Greater for the log that survivors would go on from.
    pub fn order(&self) -> (Rank, Reverse<Hash>) {
        (self.tip.rank(), Reverse(self.tip.at().head))
    }

    fn head_at(&self, height: u32) -> Option<Hash> {
        self.heads.get(height as usize).copied()
    }

    pub fn contains(&self, at: Anchor) -> bool {
        at.game == self.tip.at().game && self.head_at(at.height) == Some(at.head)
    }

    /// How many entries the two logs share.
    pub fn shared_with(&self, other: &Self) -> usize {
        let shared = self
            .heads
            .iter()
            .zip(&other.heads)
            .rposition(|(a, b)| a == b);
        shared.unwrap_or(0)
    }

    /// What `seat` said at `at`, if this log went on from there.
    pub fn message(&self, at: Anchor, seat: Seat) -> Option<&Message> {
        match &self
            .links
            .get(at.height as usize)
            .filter(|_| self.contains(at))?
            .entry
        {
            Entry::Round(messages) => messages.iter().find(|message| message.seat == seat),
            _ => None,
        }
    }

    pub fn upholds(&self, evidence: &Evidence) -> bool {
        self.tip.upholds(evidence, |height| self.head_at(height))
    }

    pub fn append(&mut self, entry: Entry) -> Result<(), Refusal> {
        let (next, played) = self.tip.after(&entry, |height| self.head_at(height))?;
        self.push(entry, played, next);
        Ok(())
    }

    /// Adds an entry that has been checked, with the state after it.
    pub fn push(&mut self, entry: Entry, played: Vec<Played>, next: Referee) {
        if matches!(entry, Entry::Drop(_)) && self.tip.keeps_seats() {
            self.bases
                .push_back(self.earlier.front().unwrap_or(&self.tip).clone());
            self.bases
                .drain(..self.bases.len().saturating_sub(MAX_BASES));
        }
        let roll = self.roll().next(&entry, &self.tip, &next);
        self.links.push(Arc::new(Link {
            entry,
            played,
            roll,
        }));
        self.heads.push(next.at().head);
        self.earlier
            .push_back(std::mem::replace(&mut self.tip, Arc::new(next)));
        let floor = self.floor().height;
        self.earlier.retain(|state| state.at().height >= floor);
    }

    /// Cuts the log back to `height`, and tells whether it could.
    #[must_use]
    pub fn rewind(&mut self, height: u32) -> bool {
        let earlier = self
            .earlier
            .iter()
            .position(|state| state.at().height == height);
        let is_near = |base: &&Arc<Referee>| {
            (height.saturating_sub(SPLIT_DEPTH)..=height).contains(&base.at().height)
        };
        if let Some(place) = earlier {
            self.cut_to(self.earlier[place].clone());
            self.earlier.truncate(place);
        } else if height < self.tip.at().height
            && let Some(base) = self.bases.iter().rfind(is_near).cloned()
        {
            let shared = self.links[base.at().height as usize..height as usize].to_vec();
            self.cut_to(base);
            self.earlier.clear();
            if !shared
                .iter()
                .all(|link| self.append(link.entry.clone()).is_ok())
            {
                return false;
            }
        }
        self.tip.at().height == height
    }

    fn cut_to(&mut self, state: Arc<Referee>) {
        let height = state.at().height;
        self.links.truncate(height as usize);
        self.heads.truncate(height as usize + 1);
        self.bases.retain(|base| base.at().height <= height);
        self.tip = state;
    }
}

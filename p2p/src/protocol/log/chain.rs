//! One verified log, which can be cut back as far as its settled head.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Arc;

use wildsum_engine::catalog::Played;
use wildsum_engine::hash::Hash;
use wildsum_engine::ledger::{Anchor, Entry, Evidence, Message, Rank, Referee, Refusal};
use wildsum_engine::rules::Seat;

/// An entry and the moves that were made in it.
#[derive(Debug)]
pub(in crate::protocol) struct Link {
    pub entry: Entry,
    pub played: Vec<Played>,
}

#[derive(Debug, Clone)]
pub(in crate::protocol) struct Chain {
    links: Vec<Arc<Link>>,
    /// The head at each height.
    heads: Vec<Hash>,
    /// The states before `tip`, from the settled head on.
    earlier: VecDeque<Arc<Referee>>,
    tip: Arc<Referee>,
}

impl Chain {
    pub fn new(referee: Referee) -> Self {
        Self {
            links: Vec::new(),
            heads: vec![referee.at().head],
            earlier: VecDeque::new(),
            tip: Arc::new(referee),
        }
    }

    pub fn referee(&self) -> &Arc<Referee> {
        &self.tip
    }

    pub fn links(&self) -> &[Arc<Link>] {
        &self.links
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
        self.push(Link { entry, played }, next);
        Ok(())
    }

    /// Adds an entry that has been checked, with the state after it.
    pub fn push(&mut self, link: Link, next: Referee) {
        self.links.push(Arc::new(link));
        self.heads.push(next.at().head);
        self.earlier
            .push_back(std::mem::replace(&mut self.tip, Arc::new(next)));
        let settled = self.tip.settled().height;
        self.earlier.retain(|state| state.at().height >= settled);
    }

    /// Cuts the log back to `height`, and tells whether it could.
    #[must_use]
    pub fn rewind(&mut self, height: u32) -> bool {
        if let Some(place) = self
            .earlier
            .iter()
            .position(|state| state.at().height == height)
        {
            self.tip = self.earlier[place].clone();
            self.earlier.truncate(place);
            self.links.truncate(height as usize);
            self.heads.truncate(height as usize + 1);
        }
        self.tip.at().height == height
    }
}

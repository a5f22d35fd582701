//! A racer's signed word on its own turns.
//!
//! One signature covers the whole card, so catching up costs one check for each racer, and a claim
//! carries only the turns that its reader lacks.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{DUEL_MILLIS, Format, Options};
use crate::catalog::make24::{Equation, Hand};
use crate::hash::Hash;
use crate::identity::{PlayerKey, Signable, Signed};
use crate::text::Name;

/// A hand that a racer has solved or skipped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub struct Turn {
    /// Counted from 0.
    pub hand: u16,
    /// By the racer's own device, from when it showed the hand.
    pub millis: u32,
    pub answer: Option<Equation>,
    /// How many wrong answers came first.
    pub wrong: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(super) struct Card {
    pub race: Hash,
    pub name: Name,
    pub avatar: u16,
    /// By the race's clock.
    pub joined: u32,
    pub turns: Vec<Turn>,
}

impl Signable for Card {
    const DOMAIN: &'static str = "race card";
}

impl Card {
    pub fn is_sound(&self, options: &Options, hands: &[Hand]) -> bool {
        let is_right = |turn: &Turn| {
            let hand = hands.get(usize::from(turn.hand));
            hand.is_some_and(|hand| turn.answer.is_none_or(|answer| answer.check(hand).is_ok()))
        };
        let is_timely = match options.format {
            Format::Sprint => {
                let taken: u64 = self.turns.iter().map(|turn| u64::from(turn.millis)).sum();
                let numbers = self.turns.iter().map(|turn| usize::from(turn.hand));
                numbers.eq(0..self.turns.len())
                    && taken + u64::from(self.joined) < options.millis().into()
            }
            Format::Duel => {
                let counts = |turn: &Turn| turn.answer.is_some() && turn.millis < DUEL_MILLIS;
                self.turns.is_sorted_by(|a, b| a.hand < b.hand) && self.turns.iter().all(counts)
            }
        };
        is_timely && self.turns.iter().all(is_right)
    }

    fn digest(&self, racer: PlayerKey) -> u64 {
        let hash = Hash::of("race card", &(racer, self)).0;
        u64::from_le_bytes(std::array::from_fn(|i| hash[i]))
    }
}

/// Names one card. Of a racer's two, the greater stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub struct Mark {
    pub(super) racer: PlayerKey,
    turns: u16,
    pub(super) digest: u64,
}

/// A signed card without its first `known` turns.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Claim {
    known: u16,
    rest: Signed<Card>,
}

impl Claim {
    pub(super) fn racer(&self) -> PlayerKey {
        self.rest.signer
    }

    /// The whole card, unchecked, if `held` has the turns that are left out.
    pub(super) fn onto(mut self, held: Option<&Held>) -> Option<Held> {
        let earlier = held.map_or(&[][..], |held| &held.card().turns);
        let earlier = earlier.get(..self.known.into())?;
        (self.rest.value.turns).splice(..0, earlier.iter().copied());
        (self.rest.value.turns.len() <= Options::MAX_HANDS.into()).then(|| Held::new(self.rest))
    }
}

#[derive(Debug, Clone)]
pub(super) struct Held {
    signed: Signed<Card>,
    mark: Mark,
}

impl Held {
    pub fn new(signed: Signed<Card>) -> Self {
        let mark = Mark {
            racer: signed.signer,
            turns: signed.value.turns.len() as u16,
            digest: signed.value.digest(signed.signer),
        };
        Self { signed, mark }
    }

    pub fn card(&self) -> &Card {
        &self.signed.value
    }

    pub fn mark(&self) -> Mark {
        self.mark
    }

    pub fn is_signed(&self) -> bool {
        self.signed.verify().is_ok()
    }

    pub fn claim(&self, known: u16) -> Claim {
        let (known, mut rest) = (known.min(self.mark.turns), self.signed.clone());
        rest.value.turns.drain(..usize::from(known));
        Claim { known, rest }
    }

    pub fn news_for(&self, theirs: Option<&Mark>) -> Option<Claim> {
        let Some(theirs) = theirs else {
            return Some(self.claim(0));
        };
        (self.mark > *theirs).then(|| {
            // A racer may have signed two cards that start differently.
            let mut start = self.card().clone();
            start.turns.truncate(theirs.turns.into());
            let is_shared = start.digest(theirs.racer) == theirs.digest;
            self.claim(if is_shared { theirs.turns } else { 0 })
        })
    }
}

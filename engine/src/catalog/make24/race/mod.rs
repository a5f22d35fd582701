//! The 24 race: everyone on the same hands, and nobody waiting for anyone.
//!
//! Each racer signs a card of its own turns, and anyone may pass a card on. The [`Position`] is a
//! fold of the latest cards, the same in whatever order they came. A race reads no clock: each call
//! is told the milliseconds since the first hand was shown.

mod card;
mod challenge;
mod options;
mod position;
mod rivals;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};

pub use card::Turn;
#[doc(hidden)]
pub use card::{Claim, Mark};
pub use challenge::{BadChallenge, Challenge};
#[doc(hidden)]
pub use options::Stored;
pub use options::{Format, Options, OptionsError};
pub use position::{Position, Racer, Round, Task};
pub use rivals::Starter;

use super::{Equation, Hand, Refusal};
use crate::hash::{Hash, encode};
use crate::identity::{Identity, PlayerKey};
use crate::text::Name;
use card::{Card, Held};

/// The most people in one race.
pub const MAX_RACERS: u8 = 40;
/// How long a wrong answer or a skip locks the pad.
pub const LOCK: Duration = Duration::from_secs(3);
/// After this long, a Duel's hand goes to nobody.
pub const DUEL_MILLIS: u32 = 60_000;
/// How long a Duel shows each answer.
pub const REVEAL_MILLIS: u32 = 4000;

/// What a racer does about a hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attempt {
    Answer(Equation),
    /// A wrong answer, whatever it was.
    Wrong,
    Skip,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RaceError {
    #[error("that hand is no longer open")]
    Closed,
    #[error("a Duel's hands cannot be skipped")]
    NoSkips,
    #[error("wait: a wrong answer or a skip locks the pad for 3 seconds")]
    Locked,
    #[error(transparent)]
    Wrong(#[from] Refusal),
}

#[derive(Debug, Clone)]
pub struct Race {
    id: Hash,
    options: Options,
    hands: Arc<[Hand]>,
    /// Each with all the turns that it will take, unless it is a person.
    starters: Vec<(Starter, Vec<Turn>)>,
    cards: BTreeMap<PlayerKey, Held>,
    barred: Vec<PlayerKey>,
}

/// A race as a device saves it.
#[derive(BorshSerialize, BorshDeserialize)]
struct Layout {
    id: Hash,
    options: Stored,
    starters: Vec<Starter>,
    claims: Vec<Claim>,
}

impl Race {
    /// The hands, and all that its bots do, follow from `id`.
    pub fn new(id: Hash, options: Options, starters: Vec<Starter>) -> Self {
        let hands: Arc<[Hand]> = options.deal(id).into();
        let planned = |(place, starter): (u32, Starter)| {
            let turns = starter.turns(Hash::of("race bot", &(id, place)), &options, &hands);
            (starter, turns)
        };
        Self {
            starters: (0..).zip(starters).map(planned).collect(),
            cards: BTreeMap::new(),
            barred: Vec::new(),
            id,
            options,
            hands,
        }
    }

    pub fn id(&self) -> Hash {
        self.id
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn hands(&self) -> &Arc<[Hand]> {
        &self.hands
    }

    pub fn starters(&self) -> impl Iterator<Item = &Starter> {
        self.starters.iter().map(|(starter, _)| starter)
    }

    pub fn is_starter(&self, key: PlayerKey) -> bool {
        self.starters().any(|starter| starter.key() == Some(key))
    }

    pub fn has_entered(&self, key: PlayerKey) -> bool {
        self.cards.contains_key(&key)
    }

    /// Leaves these people out of the position, and tells whether that is a change.
    pub fn bar(&mut self, barred: &[PlayerKey]) -> bool {
        std::mem::replace(&mut self.barred, barred.to_vec()) != barred
    }

    /// How many turns are on a racer's card, if it has one.
    pub fn turns_of(&self, racer: PlayerKey) -> Option<u16> {
        Some(self.cards.get(&racer)?.card().turns.len() as u16)
    }

    /// Signs an empty card, and tells whether it did: not if the racer has one, or finds no room.
    pub fn enter(&mut self, who: &Identity, name: Name, avatar: u16, clock: u32) -> bool {
        let is_late = !self.is_starter(who.key());
        if self.has_entered(who.key()) || (is_late && self.latecomers().count() >= self.room()) {
            return false;
        }
        let card = Card {
            race: self.id,
            name,
            avatar,
            joined: if is_late { clock } else { 0 },
            turns: Vec::new(),
        };
        self.cards.insert(who.key(), Held::new(who.sign(card)));
        true
    }

    /// The hand that `player` has to solve now, if it is `hand`.
    pub fn task(&self, player: PlayerKey, hand: u16, clock: u32) -> Result<Task, RaceError> {
        let position = self.position(clock);
        let racer = position.racer(player).filter(|_| self.has_entered(player));
        let task = racer.and_then(|racer| racer.task);
        task.filter(|task| task.hand == hand)
            .ok_or(RaceError::Closed)
    }

    /// Ends the racer's turn at `hand` with an answer, or a skip, after so many `wrong` ones.
    pub fn play(
        &mut self,
        who: &Identity,
        hand: u16,
        answer: Option<Equation>,
        wrong: u8,
        clock: u32,
    ) -> Result<(), RaceError> {
        let task = self.task(who.key(), hand, clock)?;
        match answer {
            Some(answer) => answer.check(&task.cards)?,
            None if self.options.format == Format::Duel => return Err(RaceError::NoSkips),
            None => {}
        }
        let held = self.cards.get(&who.key()).ok_or(RaceError::Closed)?;
        let mut card = held.card().clone();
        card.turns.push(Turn {
            hand,
            millis: clock.saturating_sub(task.since),
            answer,
            wrong,
        });
        if !card.is_sound(&self.options, &self.hands) {
            return Err(RaceError::Closed);
        }
        self.cards.insert(who.key(), Held::new(who.sign(card)));
        Ok(())
    }

    /// A racer's card for someone who has its first `known` turns.
    pub fn claim(&self, racer: PlayerKey, known: u16) -> Option<Claim> {
        Some(self.cards.get(&racer)?.claim(known))
    }

    /// Takes a claim from anyone, and tells whether it was true and news.
    pub fn take(&mut self, claim: Claim) -> bool {
        let (racer, held) = (claim.racer(), self.cards.get(&claim.racer()));
        let is_good = |new: &Held| {
            new.card().race == self.id
                && held.is_none_or(|held| new.mark() > held.mark())
                && new.card().is_sound(&self.options, &self.hands)
                && new.is_signed()
        };
        let Some(new) = claim.onto(held).filter(is_good) else {
            return false;
        };
        self.cards.insert(racer, new);
        // The earliest latecomers stay, so that every device makes room for the same ones.
        if self.latecomers().count() > self.room()
            && let Some((_, last)) = self.latecomers().max()
        {
            self.cards.remove(&last);
        }
        self.has_entered(racer)
    }

    fn latecomers(&self) -> impl Iterator<Item = (u32, PlayerKey)> {
        let late = self.cards.iter().filter(|(key, _)| !self.is_starter(**key));
        late.map(|(key, held)| (held.card().joined, *key))
    }

    fn room(&self) -> usize {
        usize::from(MAX_RACERS).saturating_sub(self.starters().filter_map(Starter::key).count())
    }

    /// Names each card that is held.
    pub fn marks(&self) -> Vec<Mark> {
        self.cards.values().map(Held::mark).collect()
    }

    /// Equal on two devices that hold the same cards.
    pub fn digest(&self) -> u64 {
        let digests = self.cards.values().map(|held| held.mark().digest);
        digests.fold(0, u64::wrapping_add)
    }

    /// What a device with these marks lacks.
    pub fn news_for(&self, marks: &[Mark]) -> Vec<Claim> {
        let news = |(key, held): (&PlayerKey, &Held)| {
            held.news_for(marks.iter().find(|mark| mark.racer == *key))
        };
        self.cards.iter().filter_map(news).collect()
    }

    #[doc(hidden)]
    pub fn to_bytes(&self) -> Vec<u8> {
        encode(&Layout {
            id: self.id,
            options: self.options.stored(),
            starters: self.starters().cloned().collect(),
            claims: self.news_for(&[]),
        })
    }

    #[doc(hidden)]
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let layout: Layout = borsh::from_slice(bytes).ok()?;
        let options = layout.options.open().ok()?;
        options.check().ok()?;
        let mut race = Self::new(layout.id, options, layout.starters);
        let mut claims = layout.claims.into_iter();
        claims.all(|claim| race.take(claim)).then_some(race)
    }
}

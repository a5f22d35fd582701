//! Who starts a race, and the turns of those who are not there to take them.
//!
//! Every device works a bot's turns out for itself, so they are part of the rules.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{DUEL_MILLIS, Format, LOCK, Options, Turn};
use crate::catalog::make24::{Hand, bot, solve};
use crate::hash::Hash;
use crate::identity::PlayerKey;
use crate::ledger::Occupant;
use crate::rng::Rng;
use crate::rules::BotLevel;
use crate::text::Name;

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Starter {
    Person(Name, PlayerKey),
    Bot(Name, BotLevel),
    /// Someone's earlier Sprint: the milliseconds of each hand, and whether it was solved.
    Ghost(Name, Vec<(u32, bool)>),
}

impl From<&Occupant> for Starter {
    fn from(occupant: &Occupant) -> Self {
        match occupant {
            Occupant::Person { key, name, .. } => Self::Person(name.clone(), *key),
            Occupant::Bot { name, level } => Self::Bot(name.clone(), *level),
        }
    }
}

impl Starter {
    pub fn name(&self) -> &Name {
        let (Self::Person(name, _) | Self::Bot(name, _) | Self::Ghost(name, _)) = self;
        name
    }

    pub fn key(&self) -> Option<PlayerKey> {
        match self {
            Self::Person(_, key) => Some(*key),
            _ => None,
        }
    }

    pub fn bot(&self) -> Option<BotLevel> {
        match self {
            Self::Bot(_, level) => Some(*level),
            _ => None,
        }
    }

    pub(super) fn turns(&self, seed: Hash, options: &Options, hands: &[Hand]) -> Vec<Turn> {
        let (mut rng, mut turns, mut clock) = (Rng::from_seed(seed.0), Vec::<Turn>::new(), 0u32);
        for (hand, cards) in (0..).zip(hands) {
            let solved = self.key().is_none().then(|| solve(cards)).flatten();
            let (millis, solves) = match (self, &solved) {
                (Self::Bot(_, level), Some(solved)) => {
                    let solves = rng.chance(bot::odds(solved.difficulty, *level));
                    let skipped = turns.last().is_some_and(|last| last.answer.is_none());
                    let lock = u32::from(skipped) * LOCK.as_millis() as u32;
                    let human = thinking(solved.difficulty.0.into(), *level, solves, &mut rng);
                    (options.bot_millis.map_or(lock + human, u32::from), solves)
                }
                (Self::Ghost(_, laps), _) if let Some(lap) = laps.get(usize::from(hand)) => *lap,
                _ => break,
            };
            clock = clock.saturating_add(millis);
            match options.format {
                Format::Sprint if clock >= options.millis() => break,
                Format::Duel if !solves || millis >= DUEL_MILLIS => {}
                _ => turns.push(Turn {
                    hand,
                    millis,
                    answer: solved.filter(|_| solves).map(|solved| solved.plainest),
                    wrong: 0,
                }),
            }
        }
        turns
    }
}

/// A Hard bot takes about 7 s for a hand of difficulty 10 and 17 s for one of 20, taps included.
fn thinking(difficulty: u32, level: BotLevel, solves: bool, rng: &mut Rng) -> u32 {
    let percent = match level {
        BotLevel::Easy => 240,
        BotLevel::Normal => 150,
        BotLevel::Hard => 85,
    };
    let luck = if solves { 65 } else { 120 } + rng.below(70) as u32;
    (4000 + difficulty * difficulty / 250) * percent / 100 * luck / 100
}

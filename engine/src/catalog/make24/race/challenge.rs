//! A finished Sprint, small enough for a link, for a friend to race against later.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Format, Options, Race, Racer, Starter, Stored};
use crate::hash::{Hash, encode};
use crate::text::Name;

const VERSION: u8 = 1;
/// A lap is its tenths of a second, and this bit if the hand was solved.
const SOLVED: u16 = 1 << 15;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenge {
    race: Hash,
    options: Options,
    name: Name,
    laps: Vec<u16>,
}

#[derive(BorshSerialize, BorshDeserialize)]
struct Layout(Hash, Stored, Name, Vec<u16>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadChallenge {
    #[error("the challenge link is cut off or changed: copy all of it")]
    Damaged,
    #[error("the challenge comes from a newer version of Wildsum")]
    Newer,
}

fn checksum(bytes: &[u8]) -> [u8; 2] {
    let [a, b, ..] = Hash::of("challenge", &bytes).0;
    [a, b]
}

impl Challenge {
    /// `None` for a Duel, whose pace is everyone's.
    pub fn new(race: Hash, options: &Options, racer: &Racer) -> Option<Self> {
        let lap = |turn: &super::Turn| {
            (turn.millis / 100) as u16 | if turn.answer.is_some() { SOLVED } else { 0 }
        };
        (options.format == Format::Sprint).then(|| Self {
            race,
            options: options.clone(),
            name: racer.name.clone(),
            laps: racer.turns.iter().map(lap).collect(),
        })
    }

    pub fn sender(&self) -> &Name {
        &self.name
    }

    /// How many hands the sender solved.
    pub fn solved(&self) -> usize {
        self.laps.iter().filter(|lap| *lap & SOLVED != 0).count()
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The same hands, with the sender's pace in the next lane.
    pub fn race(&self, player: Starter) -> Race {
        let lap = |lap: &u16| (u32::from(lap & !SOLVED) * 100, lap & SOLVED != 0);
        let ghost = Starter::Ghost(self.name.clone(), self.laps.iter().map(lap).collect());
        Race::new(self.race, self.options.clone(), vec![player, ghost])
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (name, laps) = (self.name.clone(), self.laps.clone());
        let body = encode(&Layout(self.race, self.options.stored(), name, laps));
        [&[VERSION][..], &checksum(&body), &body].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadChallenge> {
        let body = match bytes {
            [VERSION, a, b, body @ ..] if [*a, *b] == checksum(body) => body,
            [version, ..] if *version > VERSION => return Err(BadChallenge::Newer),
            _ => return Err(BadChallenge::Damaged),
        };
        let Layout(race, options, name, laps) =
            borsh::from_slice(body).map_err(|_| BadChallenge::Damaged)?;
        let options = options.open().map_err(|_| BadChallenge::Newer)?;
        if options.check().is_err() || options.format != Format::Sprint {
            return Err(BadChallenge::Damaged);
        }
        Ok(Self {
            race,
            options,
            name,
            laps,
        })
    }
}

//! Made-up results for the load test. They have no evidence, so an audit or a league refuses them.

use std::path::Path;

use wildsum_engine::catalog::GameKind;
use wildsum_engine::hash::{Hash, encode};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rng::Rng;
use wildsum_engine::text::Name;
use wildsum_p2p::entropy;

use super::backup::Draft;
use crate::clock::unix_millis;
use crate::error::{At, Error};
use crate::files::{self, DataDir};
use crate::journal::JOURNAL;
use crate::rating::Finish;
use crate::seal::{Claim, Named, Outcome, Sealer, Verdict};

/// A million games take about a year.
const MILLIS_BETWEEN_GAMES: u64 = 30_000;

pub fn synthetic_player(number: usize) -> PlayerKey {
    PlayerKey(Hash::of("synthetic player", &(number as u64)).0)
}

/// Writes a new folder's journal: games of two to four seats, among players picked at random, up to now.
pub fn synthesize(data: &Path, players: usize, games: u64) -> Result<(), Error> {
    synthesize_until(data, players, games, unix_millis())
}

pub fn synthesize_until(data: &Path, players: usize, games: u64, now: u64) -> Result<(), Error> {
    let journal = DataDir::lock(data)?.join(files::JOURNAL);
    if journal.exists() {
        return Err(Error::Occupied(data.to_owned()));
    }
    let (mut sealer, mut rng) = (
        Sealer::new(super::identity(data)?, entropy::seed()),
        Rng::from_number(games),
    );
    let mut draft = Draft::create(&journal, JOURNAL).at(&journal)?;
    for game in 0..games {
        let mut numbers: Vec<_> = (0..2 + rng.below(3)).map(|_| rng.below(players)).collect();
        numbers.sort_unstable();
        numbers.dedup();
        rng.shuffle(&mut numbers);
        let finishes = std::iter::once(Finish::Won).chain(std::iter::repeat(Finish::Lost));
        let seats = numbers.into_iter().map(named).zip(finishes).collect();
        let kind = GameKind::ALL[rng.below(GameKind::ALL.len())];
        let entry = sealer.seal(Claim {
            time: now.saturating_sub((games - game) * MILLIS_BETWEEN_GAMES),
            evidence: Vec::new(),
            verdict: Verdict {
                subject: Hash(rng.bytes()),
                outcome: Outcome::Game { kind, seats },
            },
        });
        draft.push(encode(&entry)).at(&journal)?;
    }
    draft.finish().at(&journal)
}

fn named(number: usize) -> Named {
    let name = Name::new(&format!("Guest {number}")).expect("it is short and plain");
    Named {
        player: synthetic_player(number),
        name,
    }
}

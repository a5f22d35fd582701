//! Players, claims and journals for the unit tests.

use std::collections::BTreeMap;

use wildsum_engine::catalog::GameKind;
use wildsum_engine::hash::{Hash, encode};
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_engine::text::Name;
use wildsum_p2p::wire::ranking::{Rename, UnixMillis, signed_body};

use crate::index::Policy;
use crate::judge;
use crate::rating::Finish;
use crate::seal::{Claim, Entry, Kind, Named, Outcome, Sealer, Verdict, v2};

pub const DAY: UnixMillis = 86_400_000;

pub fn identity(number: u8) -> Identity {
    Identity::from_secret(&[number; 32])
}

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

/// Nobody signs with this key, so it need not be a real one.
pub fn player(number: u8) -> PlayerKey {
    PlayerKey([number; 32])
}

pub fn named(number: u8) -> Named {
    Named {
        player: player(number),
        name: name(&format!("Player {number}")),
    }
}

pub fn sealer(witness: u8, chain: u8) -> Sealer {
    Sealer::new(identity(witness), [chain; 32])
}

pub fn trusting(witnesses: &[u8]) -> Policy {
    Policy {
        witnesses: witnesses
            .iter()
            .map(|number| identity(*number).key())
            .collect(),
        pair_limit: 10,
        cuts: BTreeMap::new(),
    }
}

/// A claim with no evidence, for what lies below the verifier.
pub fn claim(subject: impl borsh::BorshSerialize, time: UnixMillis, outcome: Outcome) -> Claim {
    let evidence = encode(&("no evidence", &subject));
    Claim {
        time,
        evidence,
        verdict: Verdict {
            subject: Hash::of("test", &subject),
            outcome,
        },
    }
}

/// A game of Uno that the first of `players` wins.
pub fn win(id: u32, time: UnixMillis, players: &[u8]) -> Claim {
    let finishes = std::iter::once(Finish::Won).chain(std::iter::repeat(Finish::Lost));
    let seats = players.iter().copied().map(named).zip(finishes).collect();
    claim(
        id,
        time,
        Outcome::Game {
            kind: GameKind::Uno,
            seats,
        },
    )
}

/// The claim in version 2, though version 1 could hold it.
pub fn sealed_in_v2(sealer: &mut Sealer, claim: Claim) -> Entry {
    sealer.seal_v2(claim.time, v2::Verdict::of(&claim.verdict), claim.evidence)
}

/// What a later program might seal.
pub fn from_the_future(sealer: &mut Sealer, kind: &str, game: &str) -> Entry {
    let verdict = v2::Verdict {
        subject: Hash::of("test", &(kind, game)),
        kind: kind.into(),
        game: game.into(),
        body: b"a body in a later form".into(),
    };
    sealer.seal_v2(5, verdict, b"evidence in a later form".into())
}

/// The cheapest claim that a league will verify.
pub fn renaming(by: u8, to: &str, time: UnixMillis) -> Claim {
    let evidence = signed_body(
        &identity(by),
        Rename {
            name: name(to),
            nonce: Hash::of("test", &time).0,
        },
    );
    let verdict = judge::evidence(Kind::Rename, &evidence, player(0), time).unwrap();
    Claim {
        time,
        evidence,
        verdict,
    }
}

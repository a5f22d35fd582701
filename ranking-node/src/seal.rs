//! A witness's signed statement that something happened, and the chain that such statements form.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::GameKind;
use wildsum_engine::catalog::make24::{Date, Difficulty, Mode};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{Identity, PlayerKey, Signable, Signed};
use wildsum_engine::text::Name;
use wildsum_p2p::wire::ranking::UnixMillis;

use crate::rating::Finish;

/// One unbroken run of a witness's seals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub struct ChainId {
    pub witness: PlayerKey,
    pub id: Hash,
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Seal {
    pub chain: Hash,
    /// From 0.
    pub number: u64,
    /// The hash of the seal before, or zeros.
    pub previous: Hash,
    pub time: UnixMillis,
    /// The hash of the evidence.
    pub evidence: Hash,
    pub verdict: Verdict,
}

impl Signable for Seal {
    const DOMAIN: &'static str = "ranking/seal/1";
}

impl Seal {
    pub fn hash(&self) -> Hash {
        Hash::of(Self::DOMAIN, self)
    }
}

pub fn chain_of(seal: &Signed<Seal>) -> ChainId {
    ChainId {
        witness: seal.signer,
        id: seal.value.chain,
    }
}

/// What a piece of evidence comes to.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Verdict {
    /// What may count only once: a game's id, or a hash of a ticket, a renaming, or a key and date.
    pub subject: Hash,
    pub outcome: Outcome,
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Outcome {
    Game {
        kind: GameKind,
        seats: Vec<(Named, Finish)>,
    },
    Run {
        by: Named,
        mode: Mode,
        difficulty: Difficulty,
        score: u32,
        points: u32,
    },
    Daily {
        by: Named,
        date: Date,
        score: u32,
    },
    Rename(Named),
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Named {
    pub player: PlayerKey,
    pub name: Name,
}

impl Outcome {
    pub fn players(&self) -> Vec<&Named> {
        match self {
            Self::Game { seats, .. } => seats.iter().map(|(named, _)| named).collect(),
            Self::Run { by, .. } | Self::Daily { by, .. } | Self::Rename(by) => vec![by],
        }
    }
}

/// The bytes that a player handed in, from which any node can reach the verdict again.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Evidence {
    pub kind: EvidenceKind,
    pub bytes: Vec<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum EvidenceKind {
    Record,
    Run,
    Daily,
    Rename,
}

impl Evidence {
    pub fn hash(&self) -> Hash {
        Hash::of("ranking/evidence/1", self)
    }
}

/// What a journal stores and a league exchanges.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Entry {
    pub seal: Signed<Seal>,
    pub evidence: Evidence,
}

/// Judged evidence that is ready to be sealed.
#[derive(Debug, Clone)]
pub struct Claim {
    pub time: UnixMillis,
    pub evidence: Evidence,
    pub verdict: Verdict,
}

/// The chain that this node is writing.
///
/// Each start begins a new one. A node cannot tell whether its folder has been rolled back, by a
/// restore or a snapshot, and going on with an old chain would then fork it.
pub struct Sealer {
    identity: Identity,
    chain: Hash,
    next: u64,
    previous: Hash,
}

impl Sealer {
    /// `seed` names the chain, and must never be used twice.
    pub fn new(identity: Identity, seed: [u8; 32]) -> Self {
        Self {
            identity,
            chain: Hash(seed),
            next: 0,
            previous: Hash::default(),
        }
    }

    pub fn seal(&mut self, claim: Claim) -> Entry {
        let seal = Seal {
            chain: self.chain,
            number: self.next,
            previous: self.previous,
            time: claim.time,
            evidence: claim.evidence.hash(),
            verdict: claim.verdict,
        };
        self.next += 1;
        self.previous = seal.hash();
        Entry {
            seal: self.identity.sign(seal),
            evidence: claim.evidence,
        }
    }
}

/// Two different seals for one place in a chain: proof that their witness has forked it.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Fork(pub Signed<Seal>, pub Signed<Seal>);

impl Fork {
    /// The chain, and the first number of it that must be ignored.
    pub fn place(&self) -> (ChainId, u64) {
        (chain_of(&self.0), self.0.value.number)
    }

    pub fn is_proof(&self) -> bool {
        let Self(a, b) = self;
        self.place() == (chain_of(b), b.value.number)
            && a.value != b.value
            && a.verify().is_ok()
            && b.verify().is_ok()
    }
}

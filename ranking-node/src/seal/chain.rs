//! The chains that a witness's seals form: writing one, and proving that one has forked.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_p2p::wire::ranking::UnixMillis;

use super::{Claim, Entry, Header, Seal, v2};
use crate::v1;

/// How the id of a chain begins if it may hold version-2 seals.
const V2_CHAIN: &[u8] = b"chain/2\0";

/// One unbroken run of a witness's seals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub struct ChainId {
    pub witness: PlayerKey,
    pub id: Hash,
}

impl ChainId {
    /// Whether every seal that it will ever hold is of version 1.
    pub fn is_v1(&self) -> bool {
        !self.id.0.starts_with(V2_CHAIN)
    }
}

/// How much of a chain is held with no gap.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Head {
    /// The first number that is missing.
    pub next: u64,
    /// The hash of the seal before it.
    pub hash: Hash,
}

/// The two chains that this node is writing. A node of the first release stops following a chain
/// at a seal that it cannot read, so all that it can check goes on a chain of its own.
///
/// Each start begins new ones. A node cannot tell whether its folder has been rolled back, by a
/// restore or a snapshot, and going on with an old chain would then fork it.
pub struct Sealer {
    identity: Identity,
    v1: Tip,
    v2: Tip,
}

struct Tip {
    chain: Hash,
    head: Head,
}

impl Tip {
    fn new(chain: [u8; 32]) -> Self {
        let (chain, head) = (Hash(chain), Head::default());
        Self { chain, head }
    }

    fn extend(
        &mut self,
        time: UnixMillis,
        evidence: Hash,
        sign: impl FnOnce(Header) -> Seal,
    ) -> Seal {
        let seal = sign(Header {
            chain: self.chain,
            number: self.head.next,
            previous: self.head.hash,
            time,
            evidence,
        });
        self.head = seal.head();
        seal
    }
}

impl Sealer {
    /// `seed` names the chains, and must never be used twice.
    pub fn new(identity: Identity, seed: [u8; 32]) -> Self {
        let mut marked = seed;
        marked[..V2_CHAIN.len()].copy_from_slice(V2_CHAIN);
        Self {
            identity,
            v1: Tip::new(seed),
            v2: Tip::new(marked),
        }
    }

    /// In the oldest layout that can hold the claim.
    pub fn seal(&mut self, claim: Claim) -> Entry {
        let (time, evidence) = (claim.time, claim.evidence);
        let old = v1::Verdict::of(&claim.verdict).filter(|old| old.admits(&evidence));
        let Some(verdict) = old else {
            return self.seal_v2(time, v2::Verdict::of(&claim.verdict), evidence);
        };
        let hash = verdict.evidence_hash(&evidence);
        let sign = |header| Seal::V1(self.identity.sign(v1::Seal { header, verdict }));
        let seal = self.v1.extend(time, hash, sign);
        Entry { seal, evidence }
    }

    pub fn seal_v2(&mut self, time: UnixMillis, verdict: v2::Verdict, evidence: Vec<u8>) -> Entry {
        let sign = |header| Seal::V2(self.identity.sign(v2::Seal { header, verdict }));
        let seal = self.v2.extend(time, v2::evidence_hash(&evidence), sign);
        Entry { seal, evidence }
    }
}

/// Two different seals for one place in a chain: proof that their witness has forked it.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Fork(pub Seal, pub Seal);

impl Fork {
    /// The chain, and the first number of it that must be ignored.
    pub fn place(&self) -> (ChainId, u64) {
        self.0.place()
    }

    pub fn is_proof(&self) -> bool {
        let Self(a, b) = self;
        a.place() == b.place() && a.hash() != b.hash() && a.is_signed() && b.is_signed()
    }
}

//! A witness's signed statement that something happened.
//!
//! A [`Seal`] stays in the layout that it was signed in, and is hashed, verified and passed on in
//! that. A [`Verdict`] is what this program makes of it.

mod chain;
mod entry;
#[cfg(test)]
mod tests;
pub mod v2;
mod verdict;

use std::io::{self, Read, Write};

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{PlayerKey, Signable, Signed};
use wildsum_p2p::wire::ranking::{ApiError, UnixMillis};

pub use self::chain::{ChainId, Fork, Head, Sealer};
pub use self::entry::{Entry, Kept};
pub use self::verdict::{Claim, Kind, Named, Outcome, Verdict};
use crate::v1;

/// A seal of version 1 begins with its witness's key, and a later one with this and its version.
/// Nobody can sign for a key that spells it.
const TAG: &[u8; 31] = b"wildsum seal, layout of version";

/// What every seal begins with. It is part of both layouts, and never changes.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Header {
    pub chain: Hash,
    /// From 0.
    pub number: u64,
    /// The hash of the seal before, or zeros.
    pub previous: Hash,
    pub time: UnixMillis,
    /// The hash of the evidence.
    pub evidence: Hash,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Seal {
    V1(Signed<v1::Seal>),
    V2(Signed<v2::Seal>),
}

/// Why a seal does not count. All but [`Self::Newer`] show it to be false.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    #[error("its witness did not sign it")]
    Signature,
    #[error("it does not follow the seal before it")]
    Link,
    #[error("it is for other evidence")]
    OtherEvidence,
    #[error("it does not keep to its layout")]
    Malformed,
    #[error("its evidence is refused: {0}")]
    Evidence(#[from] ApiError),
    #[error("its evidence shows a different result")]
    Verdict,
    /// Names the first thing in it that only a later program knows.
    #[error("{0}")]
    Newer(String),
}

impl Seal {
    pub fn header(&self) -> &Header {
        match self {
            Self::V1(seal) => &seal.value.header,
            Self::V2(seal) => &seal.value.header,
        }
    }

    pub fn witness(&self) -> PlayerKey {
        match self {
            Self::V1(seal) => seal.signer,
            Self::V2(seal) => seal.signer,
        }
    }

    /// Its chain, and its number there.
    pub fn place(&self) -> (ChainId, u64) {
        let (witness, id) = (self.witness(), self.header().chain);
        (ChainId { witness, id }, self.header().number)
    }

    pub fn hash(&self) -> Hash {
        match self {
            Self::V1(seal) => Hash::of(v1::Seal::DOMAIN, &seal.value),
            Self::V2(seal) => Hash::of(v2::Seal::DOMAIN, &seal.value),
        }
    }

    /// The head of a chain that ends with it.
    pub fn head(&self) -> Head {
        Head {
            next: self.header().number + 1,
            hash: self.hash(),
        }
    }

    pub fn is_signed(&self) -> bool {
        match self {
            Self::V1(seal) => seal.verify().is_ok(),
            Self::V2(seal) => seal.verify().is_ok(),
        }
    }

    /// What it says, with nothing checked.
    pub fn verdict(&self) -> Result<Verdict, Doubt> {
        match self {
            Self::V1(seal) => seal.value.verdict.read().ok_or(Doubt::Malformed),
            Self::V2(seal) => seal.value.verdict.read(),
        }
    }
}

impl BorshSerialize for Seal {
    fn serialize<W: Write>(&self, to: &mut W) -> io::Result<()> {
        match self {
            Self::V1(seal) => seal.serialize(to),
            Self::V2(seal) => (TAG, 2u8, seal).serialize(to),
        }
    }
}

impl BorshDeserialize for Seal {
    fn deserialize_reader<R: Read>(from: &mut R) -> io::Result<Self> {
        let start = <[u8; 32]>::deserialize_reader(from)?;
        match start.strip_prefix(TAG) {
            Some([2]) => match Self::V2(Signed::deserialize_reader(from)?) {
                seal if seal.place().0.is_v1() => Err(io::Error::other(
                    "a seal of version 2 is on a chain of version 1",
                )),
                seal => Ok(seal),
            },
            Some(_) => Err(io::Error::other(format!(
                "a seal is of version {}, and this program reads up to version 2",
                start[TAG.len()]
            ))),
            None => Ok(Self::V1(Signed {
                signer: PlayerKey(start),
                value: BorshDeserialize::deserialize_reader(from)?,
                signature: BorshDeserialize::deserialize_reader(from)?,
            })),
        }
    }
}

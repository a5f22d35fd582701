//! A seal with its evidence, as a league sends it and as a journal keeps it.

use std::io::{self, Read, Write};

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::encode;

use super::{Seal, v2};

/// Stands before an entry that could not be checked when it was stored. Like a seal's own tag, it
/// is where an entry of version 1 has its witness's key.
const UNCHECKED: &[u8; 32] = b"wildsum entry, not yet checked:\0";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub seal: Seal,
    /// The bytes that a player handed in, from which any node can reach the verdict again.
    pub evidence: Vec<u8>,
}

impl Seal {
    /// Whether this is the evidence that was sealed.
    pub fn covers(&self, evidence: &[u8]) -> bool {
        let hash = match self {
            Self::V1(seal) => seal.value.verdict.evidence_hash(evidence),
            Self::V2(_) => v2::evidence_hash(evidence),
        };
        hash == self.header().evidence
    }
}

impl BorshSerialize for Entry {
    fn serialize<W: Write>(&self, to: &mut W) -> io::Result<()> {
        self.seal.serialize(to)?;
        if let Seal::V1(seal) = &self.seal {
            seal.value.verdict.evidence_kind().serialize(to)?;
        }
        self.evidence.serialize(to)
    }
}

impl BorshDeserialize for Entry {
    fn deserialize_reader<R: Read>(from: &mut R) -> io::Result<Self> {
        let seal = Seal::deserialize_reader(from)?;
        if let Seal::V1(seal) = &seal
            && u8::deserialize_reader(from)? != seal.value.verdict.evidence_kind()
        {
            return Err(io::Error::other("a seal has another kind's evidence"));
        }
        let evidence = Vec::deserialize_reader(from)?;
        Ok(Self { seal, evidence })
    }
}

/// One frame of a journal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Kept {
    pub entry: Entry,
    /// False if only the header was checked, so that whoever can read the rest must judge it.
    pub checked: bool,
}

impl Kept {
    pub fn checked(entry: Entry) -> Self {
        let checked = true;
        Self { entry, checked }
    }

    /// Whether a journal of version 1 can hold it.
    pub fn is_v1(&self) -> bool {
        self.checked && matches!(self.entry.seal, Seal::V1(_))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        match self.checked {
            true => encode(&self.entry),
            false => encode(&(UNCHECKED, &self.entry)),
        }
    }

    pub fn from_bytes(bytes: &[u8]) -> io::Result<Self> {
        let unchecked = bytes.strip_prefix(UNCHECKED);
        Ok(Self {
            entry: borsh::from_slice(unchecked.unwrap_or(bytes))?,
            checked: unchecked.is_none(),
        })
    }
}

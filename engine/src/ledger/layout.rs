//! A genesis as it is signed, stored and sent, in the layout of its version.

use std::io::{self, Read, Write};

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Genesis, GenesisError, Occupant, Terms};
use crate::catalog::{AnyGame, Spec, Unknown};
use crate::hash::Hash;
use crate::identity::{Signable, Signature};
use crate::rules::{RuleList, Version};
use crate::v1;

/// [`Terms`] by name, from version 2 on. Terms that are added later need no other layout.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct StoredTerms {
    game: Spec,
    table: RuleList,
}

impl StoredTerms {
    pub fn new(terms: &Terms) -> Self {
        let table = RuleList::default()
            .with("turn", terms.turn_seconds)
            .with("grace", Some(terms.grace_seconds))
            .with("witness", terms.witness);
        let game = terms.options.spec();
        Self { game, table }
    }

    pub fn open(&self) -> Result<Terms, Unknown> {
        let terms = Terms {
            options: self.game.options()?,
            turn_seconds: self.table.get("turn"),
            grace_seconds: self.table.get("grace").unwrap_or_default(),
            witness: self.table.get("witness"),
        };
        self.table.matches(&Self::new(&terms).table)?;
        Ok(terms)
    }
}

/// What each person at a table signs. It starts with the number of its version.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredGenesis(Layout);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Layout {
    V1(v1::record::Genesis),
    V2(StoredTerms, Vec<Occupant>),
}

impl Signable for StoredGenesis {
    const DOMAIN: &'static str = "genesis";
}

impl StoredGenesis {
    pub fn new(
        version: Version,
        terms: &Terms,
        seats: Vec<Occupant>,
    ) -> Result<Self, GenesisError> {
        Ok(Self(match version {
            Version::V1 => Layout::V1(
                v1::record::Genesis::from_live(version, terms, seats)
                    .ok_or(GenesisError::NotInVersion(version.number()))?,
            ),
            _ => Layout::V2(StoredTerms::new(terms), seats),
        }))
    }

    pub(crate) fn v1(genesis: v1::record::Genesis) -> Self {
        Self(Layout::V1(genesis))
    }

    /// The game's id.
    pub fn id(&self) -> Hash {
        Hash::of("game", self)
    }

    pub(super) fn version(&self) -> Version {
        match self.0 {
            Layout::V1(_) => Version::V1,
            Layout::V2(..) => Version::V2,
        }
    }

    /// Reads it, and refuses by name what this program does not know.
    pub fn open(&self) -> Result<Genesis, GenesisError> {
        let (terms, seats) = match &self.0 {
            Layout::V1(genesis) => (genesis.known_terms()?, &genesis.seats),
            Layout::V2(terms, seats) => (terms.open()?, seats),
        };
        Ok(Genesis {
            version: self.version(),
            terms,
            seats: seats.clone(),
            id: self.id(),
        })
    }
}

impl BorshSerialize for StoredGenesis {
    fn serialize<W: Write>(&self, writer: &mut W) -> io::Result<()> {
        match &self.0 {
            Layout::V1(genesis) => genesis.serialize(writer),
            Layout::V2(terms, seats) => (self.version().number(), terms, seats).serialize(writer),
        }
    }
}

impl BorshDeserialize for StoredGenesis {
    fn deserialize_reader<R: Read>(reader: &mut R) -> io::Result<Self> {
        let number = <[u8; 2]>::deserialize_reader(reader)?;
        Ok(Self(match Version::new(u16::from_le_bytes(number)) {
            Some(Version::V2) => {
                let (terms, seats) = BorshDeserialize::deserialize_reader(reader)?;
                Layout::V2(terms, seats)
            }
            _ => Layout::V1(BorshDeserialize::deserialize_reader(
                &mut number.chain(reader),
            )?),
        }))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct SignedGenesis {
    genesis: StoredGenesis,
    pub(super) signatures: Vec<Signature>,
}

impl SignedGenesis {
    /// Takes one signature for each person, in seat order.
    pub fn new(genesis: StoredGenesis, signatures: Vec<Signature>) -> Self {
        Self {
            genesis,
            signatures,
        }
    }

    pub fn genesis(&self) -> &StoredGenesis {
        &self.genesis
    }

    /// The table and the rules' first state, if it may be played and everyone signed it.
    pub(super) fn check(&self) -> Result<(Genesis, AnyGame), GenesisError> {
        let genesis = self.genesis.open()?;
        let game = genesis.check()?;
        let all_signed = self.signatures.len() == genesis.people().len()
            && (genesis.keys().zip(&self.signatures))
                .all(|((_, key), signature)| key.verify(&self.genesis, signature).is_ok());
        all_signed
            .then_some((genesis, game))
            .ok_or(GenesisError::Unsigned)
    }
}

//! Ristretto points and scalars as the log carries them, and the fixed points of the deck.

use std::sync::LazyLock;

use borsh::{BorshDeserialize, BorshSerialize};
use curve25519_dalek::constants::{RISTRETTO_BASEPOINT_COMPRESSED, RISTRETTO_BASEPOINT_POINT};
use curve25519_dalek::ristretto::CompressedRistretto;
use curve25519_dalek::traits::Identity;
use curve25519_dalek::{RistrettoPoint, Scalar};
use sha2::{Digest, Sha512};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use super::ProofError;
use crate::memo::shared;
use crate::rules::CardId;

/// A point's encoding, which may not be a point at all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub(crate) struct Packed(pub [u8; 32]);

/// A point beside its encoding, since going either way costs an inversion.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Element {
    pub point: RistrettoPoint,
    pub packed: Packed,
}

impl Element {
    pub const BASE: Self = Self {
        point: RISTRETTO_BASEPOINT_POINT,
        packed: Packed(RISTRETTO_BASEPOINT_COMPRESSED.0),
    };

    pub fn new(point: RistrettoPoint) -> Self {
        let packed = Packed(point.compress().0);
        Self { point, packed }
    }

    pub fn zero() -> Self {
        Self {
            point: RistrettoPoint::identity(),
            packed: Packed([0; 32]),
        }
    }

    pub fn unpack(packed: Packed) -> Result<Self, ProofError> {
        let point =
            shared!(packed => Option<RistrettoPoint>, CompressedRistretto(packed.0).decompress());
        let point = point.ok_or(ProofError::NotAPoint)?;
        Ok(Self { point, packed })
    }

    pub fn is_zero(&self) -> bool {
        self.packed == Packed([0; 32])
    }
}

impl BorshSerialize for Element {
    fn serialize<W: std::io::Write>(&self, writer: &mut W) -> std::io::Result<()> {
        self.packed.serialize(writer)
    }
}

/// A scalar with exactly one encoding.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Word(pub Scalar);

impl BorshSerialize for Word {
    fn serialize<W: std::io::Write>(&self, writer: &mut W) -> std::io::Result<()> {
        writer.write_all(self.0.as_bytes())
    }
}

impl BorshDeserialize for Word {
    fn deserialize_reader<R: std::io::Read>(reader: &mut R) -> std::io::Result<Self> {
        Scalar::from_canonical_bytes(BorshDeserialize::deserialize_reader(reader)?)
            .into_option()
            .map(Self)
            .ok_or_else(|| std::io::Error::other("a scalar is not canonical"))
    }
}

/// The ElGamal pair (r·G, M + r·Y).
#[derive(Debug, Clone, Copy, BorshSerialize)]
pub(crate) struct Cipher {
    pub a: Element,
    pub b: Element,
}

impl Cipher {
    /// A card that everyone can read, before its first shuffle.
    pub fn plain(card: CardId) -> Self {
        Self {
            a: Element::zero(),
            b: *card_point(card),
        }
    }
}

/// One point for each value of a byte, with no known relation between any two.
fn hashed_points(label: &str) -> Vec<Element> {
    let point = |index: u8| {
        let hash = Sha512::new().chain_update("wildsum/1 ").chain_update(label);
        Element::new(RistrettoPoint::from_hash(hash.chain_update([index])))
    };
    (0..=u8::MAX).map(point).collect()
}

// With k·G for card k, the tags of a re-key would be multiples of each other and show every hand.
static CARDS: LazyLock<Vec<Element>> = LazyLock::new(|| hashed_points("card"));

/// The generators of vector commitments, whose blinding uses the base point.
pub(crate) static GENERATORS: LazyLock<Vec<Element>> = LazyLock::new(|| hashed_points("generator"));

pub(crate) fn card_point(card: CardId) -> &'static Element {
    &CARDS[usize::from(card.0)]
}

/// Which of the first `cards` cards this point is, in time that does not depend on the answer.
pub(crate) fn card_at(point: &RistrettoPoint, cards: u8) -> Option<CardId> {
    let words = |bytes: &[u8; 32]| {
        let (words, _) = bytes.as_chunks::<8>();
        std::array::from_fn::<u64, 4, _>(|i| u64::from_le_bytes(words[i]))
    };
    let wanted = words(&point.compress().0);
    let (mut found, mut card) = (Choice::from(0), 0);
    for candidate in 0..cards {
        let pairs = words(&card_point(CardId(candidate)).packed.0)
            .into_iter()
            .zip(wanted);
        let same = pairs.fold(0, |differ, (a, b)| differ | (a ^ b)).ct_eq(&0);
        card.conditional_assign(&candidate, same);
        found |= same;
    }
    bool::from(found).then_some(CardId(card))
}

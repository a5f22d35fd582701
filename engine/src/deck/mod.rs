//! One ElGamal deck on Ristretto, encrypted under the sum of the seats' keys, and its proofs.

mod batch;
mod dleq;
mod group;
mod handover;
mod holds_none;
mod parking;
mod rekey;
mod shuffle;
mod state;
#[cfg(test)]
mod tests;
mod transcript;
mod trial;

pub(crate) use batch::Batch;
pub(crate) use dleq::{Blinded, Claim, Dleq, Key, Multiples};
pub(crate) use group::{Cipher, Element, Packed, Word};
pub(crate) use handover::{Handed, Passage};
pub(crate) use holds_none::HoldsNone;
pub(crate) use shuffle::Shuffled;
pub(crate) use state::{Dealing, Deck, Destination, HiddenCard, Holding};
pub(crate) use transcript::{Context, Stream};
pub use trial::ShuffleTrial;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    #[error("a proof has the wrong length")]
    WrongLength,
    #[error("a proof holds bytes that are not a point")]
    NotAPoint,
    #[error("a key or a blinding is zero")]
    ZeroKey,
    #[error("a proof does not hold")]
    False,
    #[error("the hand holds a card that it denies")]
    HoldsOne,
    #[error("the cards do not add up to the deck")]
    CardsLost,
}

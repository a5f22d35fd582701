//! One shuffle outside any game, for benchmarks.

use super::{Batch, Cipher, Context, Key, Shuffled, Stream};
use crate::hash::{Hash, encode};
use crate::rules::{CardId, Seat};

const CONTEXT: Context = Context {
    head: Hash([0; 32]),
    seat: Seat(0),
};

/// A pile that has been shuffled once already, as all but the first shuffler find it.
#[doc(hidden)]
pub struct ShuffleTrial {
    key: Key,
    pile: Vec<Cipher>,
}

impl ShuffleTrial {
    pub fn new(cards: u8) -> Self {
        let mut trial = Self {
            key: Key::new(Stream::new(&[1; 32], "trial", Hash::default()).scalar()),
            pile: (0..cards).map(CardId).map(Cipher::plain).collect(),
        };
        trial.pile = trial
            .output(&trial.prove())
            .expect("an honest shuffle holds");
        trial
    }

    /// Shuffles, proves and encodes.
    pub fn prove(&self) -> Vec<u8> {
        encode(&Shuffled::prove(
            CONTEXT,
            &self.key.secret,
            &self.key.public,
            &self.pile,
        ))
    }

    /// Decodes and checks.
    pub fn verify(&self, bytes: &[u8]) -> bool {
        self.output(bytes).is_some()
    }

    fn output(&self, bytes: &[u8]) -> Option<Vec<Cipher>> {
        let shuffled: Shuffled = borsh::from_slice(bytes).ok()?;
        let mut batch = Batch::new(Hash::of("trial", bytes));
        let output = shuffled.check(CONTEXT, &self.key.public, &self.pile, &mut batch);
        batch.finish().and(output).ok()
    }
}

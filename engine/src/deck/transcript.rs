//! Fiat-Shamir challenges, and the streams of scalars that hashes and secrets expand to.

use borsh::BorshSerialize;
use curve25519_dalek::Scalar;
use sha2::{Digest, Sha512};
use zeroize::{ZeroizeOnDrop, Zeroizing};

use crate::hash::Hash;
use crate::rules::Seat;

/// Who proves, and where in which log. A proof holds nowhere else.
#[derive(Debug, Clone, Copy, BorshSerialize)]
pub(crate) struct Context {
    pub head: Hash,
    pub seat: Seat,
}

/// Everything said so far in one proof.
pub(crate) struct Transcript(Hash);

impl Transcript {
    pub fn new(label: &str, context: Context, statement: &impl BorshSerialize) -> Self {
        Self(Hash::of("proof", &(label, context, statement)))
    }

    /// Takes the prover's next message, and gives the challenges that follow it.
    pub fn challenges(&mut self, message: &impl BorshSerialize) -> Stream {
        self.0 = Hash::of("challenge", &(self.0, message));
        Stream::new(&self.0.0, "challenge", Hash::default())
    }

    /// The prover's randomness. It depends on the whole statement, so a repeated proof is
    /// identical and two different ones never share a nonce.
    pub fn randomness(&self, secret: &[u8; 32]) -> Stream {
        Stream::new(secret, "randomness", self.0)
    }
}

/// SHA-512 in counter mode.
#[derive(ZeroizeOnDrop)]
pub(crate) struct Stream {
    key: [u8; 64],
    counter: u64,
}

impl Stream {
    pub fn new(seed: &[u8; 32], label: &str, salt: Hash) -> Self {
        let hash = Sha512::new().chain_update(seed).chain_update(salt.0);
        Self {
            key: hash.chain_update(label).finalize().into(),
            counter: 0,
        }
    }

    fn block(&mut self) -> Zeroizing<[u8; 64]> {
        self.counter += 1;
        let hash = Sha512::new().chain_update(self.key);
        Zeroizing::new(
            hash.chain_update(self.counter.to_le_bytes())
                .finalize()
                .into(),
        )
    }

    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let block = self.block();
        std::array::from_fn(|i| block[i])
    }

    pub fn scalar(&mut self) -> Scalar {
        Scalar::from_bytes_mod_order_wide(&self.block())
    }

    pub fn scalars(&mut self, count: usize) -> Zeroizing<Vec<Scalar>> {
        Zeroizing::new((0..count).map(|_| self.scalar()).collect())
    }

    /// 128 bits are enough to fold equations, and halve the work on points that get no more.
    pub fn weight(&mut self) -> Scalar {
        Scalar::from(u128::from_le_bytes(self.bytes()))
    }
}

//! A shuffle with Bayer and Groth's argument (Eurocrypt 2012), in a single row.
//!
//! The prover commits to the permutation π and then to the powers x^π(i). With challenges y and z
//! that commits it to aᵢ = y·π(i) + x^π(i) − z. The product argument shows that these are the
//! public values uⱼ = y·j + xʲ − z in the order π, and the multi-exponentiation argument that
//! Σ aᵢ·C′ᵢ re-encrypts Σ uⱼ·Cⱼ. The paper runs the second over the powers alone; running both over
//! `a` lets them share one mask and one response vector.

mod permutation;
mod prove;
mod verify;

use borsh::{BorshDeserialize, BorshSerialize};
use curve25519_dalek::Scalar;

use super::group::{Packed, Word};

/// A permuted, re-encrypted pile with its proof.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Shuffled {
    pub pile: Vec<[Packed; 2]>,
    order: Packed,
    powers: Packed,
    masks: Masks,
    /// ãᵢ = e·aᵢ + dᵢ.
    values: Vec<Word>,
    /// b̃ᵢ = e·a₁…aᵢ + δᵢ, less the first and the last, which the verifier knows.
    products: Vec<Word>,
    values_blinding: Word,
    products_blinding: Word,
    encryption: Word,
}

/// The prover's last commitments, before the challenge e.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
struct Masks {
    /// The paper's c_d.
    values: Packed,
    /// c_δ and c_Δ: the constant and linear terms, in e, of e·b̃ᵢ₊₁ − b̃ᵢ·ãᵢ₊₁.
    constant: Packed,
    linear: Packed,
    /// Σ dᵢ·C′ᵢ less an encryption of zero.
    cipher: [Packed; 2],
}

/// x, x², x³ and so on.
fn powers_of(x: Scalar, count: usize) -> Vec<Scalar> {
    let powers = std::iter::successors(Some(x), |power| Some(power * x));
    powers.take(count).collect()
}

/// The values uⱼ.
fn public_values(powers: &[Scalar], y: Scalar, z: Scalar) -> Vec<Scalar> {
    let mut line = -z;
    let value = |power| {
        line += y;
        line + power
    };
    powers.iter().map(value).collect()
}

//! Many group equations checked by one multiscalar product.

use std::collections::BTreeMap;

use curve25519_dalek::traits::{IsIdentity, VartimeMultiscalarMul};
use curve25519_dalek::{RistrettoPoint, Scalar};

use super::ProofError;
use super::group::{Element, Packed};
use super::transcript::Stream;
use crate::hash::Hash;
use crate::memo::shared;

/// A weighted sum of equations, each of the form Σ scalar·point = 0. One message and a whole
/// record go through the same code, and the group has prime order, so they accept the same proofs.
pub(crate) struct Batch {
    weights: Stream,
    /// Each point is multiplied once, however many equations it is in.
    places: BTreeMap<Packed, usize>,
    scalars: Vec<Scalar>,
    points: Vec<RistrettoPoint>,
}

impl Batch {
    /// `seal` must hash every proof that will be added, so that no prover knows its weights.
    pub fn new(seal: Hash) -> Self {
        Self {
            weights: Stream::new(&seal.0, "weights", Hash::default()),
            places: BTreeMap::new(),
            scalars: Vec::new(),
            points: Vec::new(),
        }
    }

    /// The factor for every term of a new equation.
    pub fn weight(&mut self) -> Scalar {
        self.weights.weight()
    }

    pub fn add(&mut self, scalar: Scalar, element: &Element) {
        if element.is_zero() {
            return;
        }
        let place = *self
            .places
            .entry(element.packed)
            .or_insert(self.points.len());
        if let Some(sum) = self.scalars.get_mut(place) {
            *sum += scalar;
        } else {
            self.scalars.push(scalar);
            self.points.push(element.point);
        }
    }

    pub fn finish(self) -> Result<(), ProofError> {
        let holds = self.points.is_empty()
            || shared!(
                (&self.places, Vec::from_iter(self.scalars.iter().map(Scalar::as_bytes))) => bool,
                RistrettoPoint::vartime_multiscalar_mul(&self.scalars, &self.points).is_identity()
            );
        holds.then_some(()).ok_or(ProofError::False)
    }
}

//! Proof that one secret x gives both X = x·G and D = x·A, for any number of pairs.

use borsh::{BorshDeserialize, BorshSerialize};
use curve25519_dalek::traits::VartimeMultiscalarMul;
use curve25519_dalek::{RistrettoPoint, Scalar};
use zeroize::{ZeroizeOnDrop, Zeroizing};

use super::group::{Element, Packed, Word};
use super::transcript::{Context, Transcript};
use super::{Batch, ProofError};

/// A secret scalar and its public point.
#[derive(Clone, ZeroizeOnDrop)]
pub(crate) struct Key {
    pub secret: Scalar,
    #[zeroize(skip)]
    pub public: Element,
}

impl Key {
    pub fn new(secret: Scalar) -> Self {
        let public = Element::new(RistrettoPoint::mul_base(&secret));
        Self { secret, public }
    }
}

/// The claim that `images` are `bases` times the secret behind `public`.
pub(crate) struct Claim<'a> {
    pub context: Context,
    pub public: &'a Element,
    pub bases: &'a [Element],
    pub images: &'a [Element],
}

impl Claim<'_> {
    /// The transcript, and the hashed weights that fold the pairs into one.
    fn begin(&self) -> (Transcript, Vec<Scalar>) {
        let statement = (self.public, self.bases, self.images);
        let mut transcript = Transcript::new("dleq", self.context, &statement);
        let mut stream = transcript.challenges(&());
        let weights = self.bases.iter().map(|_| stream.weight()).collect();
        (transcript, weights)
    }
}

/// Chaum and Pedersen's proof. It carries its commitments, not its challenge, so that it can join
/// a [`Batch`]. With no pairs it proves knowledge of the key.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Dleq {
    commitments: [Packed; 2],
    response: Word,
}

impl Dleq {
    pub fn prove(claim: &Claim<'_>, secret: &Scalar) -> Self {
        let (mut transcript, weights) = claim.begin();
        let nonce = Zeroizing::new(transcript.randomness(secret.as_bytes()).scalar());
        let bases = claim.bases.iter().map(|base| base.point);
        let folded = RistrettoPoint::vartime_multiscalar_mul(&weights, bases);
        let commitments = [RistrettoPoint::mul_base(&nonce), folded * *nonce]
            .map(|point| Element::new(point).packed);
        let challenge = transcript.challenges(&commitments).scalar();
        Self {
            commitments,
            response: Word(*nonce + challenge * secret),
        }
    }

    pub fn check(&self, claim: &Claim<'_>, batch: &mut Batch) -> Result<(), ProofError> {
        if claim.bases.len() != claim.images.len() {
            return Err(ProofError::WrongLength);
        }
        if claim.public.is_zero() {
            return Err(ProofError::ZeroKey);
        }
        let (mut transcript, weights) = claim.begin();
        let challenge = transcript.challenges(&self.commitments).scalar();
        let response = self.response.0;

        let weight = batch.weight();
        batch.add(weight, &Element::unpack(self.commitments[0])?);
        batch.add(weight * challenge, claim.public);
        batch.add(-weight * response, &Element::BASE);

        let weight = batch.weight();
        let (on_image, on_base) = (weight * challenge, -weight * response);
        batch.add(weight, &Element::unpack(self.commitments[1])?);
        for ((fold, base), image) in weights.iter().zip(claim.bases).zip(claim.images) {
            batch.add(on_image * fold, image);
            batch.add(on_base * fold, base);
        }
        Ok(())
    }
}

/// Points that everyone knows, each times one secret: decryption tokens, or a blinding.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Multiples {
    pub images: Vec<Packed>,
    /// Absent exactly when there are no points.
    proof: Option<Dleq>,
}

impl Multiples {
    pub fn prove(context: Context, key: &Key, bases: &[Element]) -> (Self, Vec<Element>) {
        let image = |base: &Element| Element::new(base.point * key.secret);
        let images: Vec<_> = bases.iter().map(image).collect();
        let claim = Claim {
            context,
            public: &key.public,
            bases,
            images: &images,
        };
        let multiples = Self {
            images: images.iter().map(|image| image.packed).collect(),
            proof: (!bases.is_empty()).then(|| Dleq::prove(&claim, &key.secret)),
        };
        (multiples, images)
    }

    /// The multiples, which can be trusted once `batch` holds.
    pub fn check(
        &self,
        context: Context,
        public: &Element,
        bases: &[Element],
        batch: &mut Batch,
    ) -> Result<Vec<Element>, ProofError> {
        if self.images.len() != bases.len() || self.proof.is_none() != bases.is_empty() {
            return Err(ProofError::WrongLength);
        }
        let images = self.images.iter().copied().map(Element::unpack);
        let images = images.collect::<Result<Vec<_>, _>>()?;
        if let Some(proof) = &self.proof {
            let claim = Claim {
                context,
                public,
                bases,
                images: &images,
            };
            proof.check(&claim, batch)?;
        }
        Ok(images)
    }
}

/// Points times a fresh secret that is never used again.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Blinded {
    pub factor: Packed,
    pub multiples: Multiples,
}

impl Blinded {
    pub fn prove(context: Context, key: &Key, bases: &[Element]) -> (Self, Vec<Element>) {
        let transcript = Transcript::new("blind", context, &bases);
        let factor = Key::new(transcript.randomness(key.secret.as_bytes()).scalar());
        let (multiples, images) = Multiples::prove(context, &factor, bases);
        let factor = factor.public.packed;
        (Self { factor, multiples }, images)
    }

    pub fn check(
        &self,
        context: Context,
        bases: &[Element],
        batch: &mut Batch,
    ) -> Result<Vec<Element>, ProofError> {
        let factor = Element::unpack(self.factor)?;
        self.multiples.check(context, &factor, bases, batch)
    }
}

//! The shuffler's side.

use curve25519_dalek::ristretto::RistrettoBasepointTable;
use curve25519_dalek::traits::{Identity, MultiscalarMul, VartimeMultiscalarMul};
use curve25519_dalek::{RistrettoPoint, Scalar};
use zeroize::Zeroizing;

use super::permutation::Permutation;
use super::{Masks, Shuffled, powers_of, public_values};
use crate::deck::group::{Cipher, Element, GENERATORS, Packed, Word};
use crate::deck::transcript::{Context, Stream, Transcript};

type Secrets = Zeroizing<Vec<Scalar>>;

/// A shuffled pile and what the prover knows about it.
struct Witness {
    output: Vec<Cipher>,
    permutation: Permutation,
    encryption: Secrets,
}

impl Shuffled {
    /// Shuffles 1 to 255 cards that are encrypted under `joint`.
    pub fn prove(context: Context, secret: &Scalar, joint: &Element, input: &[Cipher]) -> Self {
        let witness = Witness::new(context, secret, joint, input);
        witness.argue(context, secret, joint, input)
    }

    /// An otherwise honest proof for a pile that `tamper` changed after shuffling.
    #[cfg(test)]
    pub(crate) fn forge(
        context: Context,
        secret: &Scalar,
        joint: &Element,
        input: &[Cipher],
        tamper: impl FnOnce(&mut [Cipher]),
    ) -> Self {
        let mut witness = Witness::new(context, secret, joint, input);
        tamper(&mut witness.output);
        witness.argue(context, secret, joint, input)
    }
}

impl Witness {
    fn new(context: Context, secret: &Scalar, joint: &Element, input: &[Cipher]) -> Self {
        let mut randomness =
            Transcript::new("permute", context, &(joint, input)).randomness(secret.as_bytes());
        let permutation = Permutation::random(input.len(), &mut randomness);
        let encryption = randomness.scalars(input.len());
        let column = |pick: fn(&Cipher) -> RistrettoPoint| {
            let mut points = Zeroizing::new(input.iter().map(pick).collect::<Vec<_>>());
            permutation.apply(&mut points);
            points
        };
        let (a, b) = (column(|c| c.a.point), column(|c| c.b.point));
        let joint = RistrettoBasepointTable::create(&joint.point);
        let encrypt = |(i, r): (usize, &Scalar)| Cipher {
            a: Element::new(a[i] + RistrettoPoint::mul_base(r)),
            b: Element::new(b[i] + &joint * r),
        };
        Self {
            output: encryption.iter().enumerate().map(encrypt).collect(),
            permutation,
            encryption,
        }
    }

    fn argue(
        &self,
        context: Context,
        secret: &Scalar,
        joint: &Element,
        input: &[Cipher],
    ) -> Shuffled {
        let count = input.len();
        let mut transcript = Transcript::new("shuffle", context, &(joint, input, &self.output));
        let mut randomness = transcript.randomness(secret.as_bytes());
        let blindings = randomness.scalars(6);
        let [r_order, r_powers, r_values, r_constant, r_linear, r_cipher] =
            std::array::from_fn(|i| &blindings[i]);

        // Moving the generators instead of the scalars leaves the scalars public, so these two
        // commitments may take time that depends on them.
        let generators = GENERATORS[..count].iter().map(|g| g.point);
        let mut generators = Zeroizing::new(generators.collect::<Vec<_>>());
        self.permutation.undo(&mut generators);
        let order = blind(weigh_by_position(&generators), r_order);
        let public_powers = powers_of(transcript.challenges(&order).scalar(), count);
        let powers = RistrettoPoint::vartime_multiscalar_mul(&public_powers, generators.iter());
        let powers = blind(powers, r_powers);
        let mut challenges = transcript.challenges(&powers);
        let (y, z) = (challenges.scalar(), challenges.scalar());

        let mut values = Zeroizing::new(public_values(&public_powers, y, z));
        self.permutation.apply(&mut values);
        let product = Product::new(values, &mut randomness);
        let mask_column = |pick: fn(&Cipher) -> RistrettoPoint, key: &Element| {
            let masked = RistrettoPoint::multiscalar_mul(&*product.d, self.output.iter().map(pick));
            Element::new(masked - key.point * r_cipher).packed
        };
        let masks = Masks {
            values: commit(&product.d, r_values),
            constant: commit(&product.constant_terms(), r_constant),
            linear: commit(&product.linear_terms(), r_linear),
            cipher: [
                mask_column(|c| c.a.point, &Element::BASE),
                mask_column(|c| c.b.point, joint),
            ],
        };

        let e = transcript.challenges(&masks).scalar();
        let respond = |secret: &Scalar, mask: &Scalar| Word(e * secret + mask);
        let encryption = product.a.iter().zip(self.encryption.iter());
        let encryption = Zeroizing::new(encryption.map(|(a, r)| a * r).sum::<Scalar>());
        Shuffled {
            pile: self
                .output
                .iter()
                .map(|c| [c.a.packed, c.b.packed])
                .collect(),
            order,
            powers,
            masks,
            values: (0..count)
                .map(|i| respond(&product.a[i], &product.d[i]))
                .collect(),
            products: (1..count - 1)
                .map(|i| respond(&product.b[i], &product.delta[i]))
                .collect(),
            values_blinding: respond(&(y * r_order + r_powers), r_values),
            products_blinding: respond(r_linear, r_constant),
            encryption: respond(&encryption, r_cipher),
        }
    }
}

/// The single-value product argument, in the paper's letters: values `a`, their running
/// products `b`, and the masks of each.
struct Product {
    a: Secrets,
    b: Secrets,
    d: Secrets,
    delta: Secrets,
}

impl Product {
    fn new(a: Secrets, randomness: &mut Stream) -> Self {
        let running = a.iter().scan(Scalar::ONE, |product, value| {
            *product *= value;
            Some(*product)
        });
        let mut b = Zeroizing::new(Vec::with_capacity(a.len()));
        b.extend(running);
        let (mut d, mut delta) = (randomness.scalars(a.len()), randomness.scalars(a.len()));
        // In this order, so that a pile of one card, whose value is public, gets no mask.
        delta[a.len() - 1] = Scalar::ZERO;
        d[0] = delta[0];
        Self { a, b, d, delta }
    }

    fn steps(&self, term: impl Fn(usize) -> Scalar) -> Secrets {
        Zeroizing::new((1..self.a.len()).map(term).collect())
    }

    fn constant_terms(&self) -> Secrets {
        self.steps(|i| -self.delta[i - 1] * self.d[i])
    }

    fn linear_terms(&self) -> Secrets {
        self.steps(|i| self.delta[i] - self.a[i] * self.delta[i - 1] - self.b[i - 1] * self.d[i])
    }
}

/// 1·P₁ + 2·P₂ + 3·P₃ and so on, by additions alone.
fn weigh_by_position(points: &[RistrettoPoint]) -> RistrettoPoint {
    let (mut tail, mut total) = (RistrettoPoint::identity(), RistrettoPoint::identity());
    for point in points.iter().rev() {
        tail += point;
        total += tail;
    }
    total
}

fn commit(values: &[Scalar], blinding: &Scalar) -> Packed {
    let generators = GENERATORS[..values.len()].iter().map(|g| &g.point);
    blind(
        RistrettoPoint::multiscalar_mul(values, generators),
        blinding,
    )
}

fn blind(point: RistrettoPoint, blinding: &Scalar) -> Packed {
    Element::new(point + RistrettoPoint::mul_base(blinding)).packed
}

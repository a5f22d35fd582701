//! The verifier's side.

use curve25519_dalek::Scalar;

use super::{Shuffled, powers_of, public_values};
use crate::deck::group::{Cipher, Element, GENERATORS};
use crate::deck::transcript::{Context, Transcript};
use crate::deck::{Batch, ProofError};

impl Shuffled {
    /// The new pile, which can be trusted once `batch` holds.
    pub fn check(
        &self,
        context: Context,
        joint: &Element,
        input: &[Cipher],
        batch: &mut Batch,
    ) -> Result<Vec<Cipher>, ProofError> {
        let count = input.len();
        let lengths = [self.pile.len(), self.values.len(), self.products.len()];
        if !(1..=GENERATORS.len()).contains(&count)
            || lengths != [count, count, count.saturating_sub(2)]
        {
            return Err(ProofError::WrongLength);
        }
        let output = self.pile.iter().map(|&[a, b]| {
            let (a, b) = (Element::unpack(a)?, Element::unpack(b)?);
            Ok(Cipher { a, b })
        });
        let output = output.collect::<Result<Vec<_>, _>>()?;

        let mut transcript = Transcript::new("shuffle", context, &(joint, input, &output));
        let x = transcript.challenges(&self.order).scalar();
        let mut challenges = transcript.challenges(&self.powers);
        let (y, z) = (challenges.scalar(), challenges.scalar());
        let e = transcript.challenges(&self.masks).scalar();

        let public = public_values(&powers_of(x, count), y, z);
        let values: Vec<_> = self.values.iter().map(|word| word.0).collect();
        let total = e * public.iter().product::<Scalar>();
        if count == 1 && values[0] != total {
            return Err(ProofError::False);
        }
        let inner = self.products.iter().map(|word| word.0);
        let products: Vec<_> = [values[0]]
            .into_iter()
            .chain(inner)
            .chain([total])
            .collect();

        // e·(y·order + powers − z·ΣGᵢ) + c_d commits to the values.
        let opens = batch.weight();
        batch.add(opens * e * y, &Element::unpack(self.order)?);
        batch.add(opens * e, &Element::unpack(self.powers)?);
        batch.add(opens, &Element::unpack(self.masks.values)?);
        batch.add(-opens * self.values_blinding.0, &Element::BASE);
        // e·c_Δ + c_δ commits to e·b̃ᵢ₊₁ − b̃ᵢ·ãᵢ₊₁, which therefore has no term in e².
        let chains = batch.weight();
        batch.add(chains * e, &Element::unpack(self.masks.linear)?);
        batch.add(chains, &Element::unpack(self.masks.constant)?);
        batch.add(-chains * self.products_blinding.0, &Element::BASE);
        let shift = e * z;
        for (i, generator) in GENERATORS[..count].iter().enumerate() {
            let mut scalar = opens * (values[i] + shift);
            if let Some(next) = values.get(i + 1) {
                scalar += chains * (e * products[i + 1] - products[i] * next);
            }
            batch.add(-scalar, generator);
        }

        // In each half of the pairs, Σ ãᵢ·C′ᵢ = e·Σ uⱼ·Cⱼ + the mask + an encryption of zero.
        let halves: [fn(&Cipher) -> &Element; 2] = [|c| &c.a, |c| &c.b];
        let keys = [&Element::BASE, joint];
        for ((half, key), mask) in halves.into_iter().zip(keys).zip(self.masks.cipher) {
            let weight = batch.weight();
            let (on_input, on_output) = (weight * e, -weight);
            batch.add(weight, &Element::unpack(mask)?);
            batch.add(weight * self.encryption.0, key);
            for i in 0..count {
                batch.add(on_input * public[i], half(&input[i]));
                batch.add(on_output * values[i], half(&output[i]));
            }
        }
        Ok(output)
    }
}

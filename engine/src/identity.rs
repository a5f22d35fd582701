//! Who said what: ed25519 keys and domain-tagged signatures.

use borsh::{BorshDeserialize, BorshSerialize};
use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use zeroize::Zeroizing;

use crate::hash::{Hash, hex_text};
use crate::memo::shared;

/// The public key of a player or a node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize)]
pub struct PlayerKey(pub [u8; 32]);

hex_text!(PlayerKey);

#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Signature(pub [u8; 64]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the signature does not match")]
pub struct BadSignature;

/// Something that can be signed. The tag keeps a signature on one type from passing for another.
pub trait Signable: BorshSerialize {
    const DOMAIN: &'static str;
}

impl PlayerKey {
    pub fn verify<T: Signable>(&self, value: &T, signed: &Signature) -> Result<(), BadSignature> {
        let digest = Hash::of(T::DOMAIN, value);
        let signature = ed25519_dalek::Signature::from_bytes(&signed.0);
        let holds = shared!((self, digest, signed) => bool, VerifyingKey::from_bytes(&self.0)
            .is_ok_and(|key| key.verify_strict(&digest.0, &signature).is_ok()));
        holds.then_some(()).ok_or(BadSignature)
    }
}

/// A secret key. It is wiped from memory when dropped.
#[derive(Clone)]
pub struct Identity(SigningKey);

impl Identity {
    pub fn from_secret(secret: &[u8; 32]) -> Self {
        Self(SigningKey::from_bytes(secret))
    }

    pub fn secret(&self) -> Zeroizing<[u8; 32]> {
        Zeroizing::new(self.0.to_bytes())
    }

    pub fn key(&self) -> PlayerKey {
        PlayerKey(self.0.verifying_key().to_bytes())
    }

    pub fn signature<T: Signable>(&self, value: &T) -> Signature {
        Signature(self.0.sign(&Hash::of(T::DOMAIN, value).0).to_bytes())
    }

    pub fn sign<T: Signable>(&self, value: T) -> Signed<T> {
        Signed {
            signer: self.key(),
            signature: self.signature(&value),
            value,
        }
    }
}

impl std::fmt::Debug for Identity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Identity({:?})", self.key())
    }
}

/// A value with its author's signature. One from outside means nothing until [`Self::verify`].
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Signed<T> {
    pub signer: PlayerKey,
    pub value: T,
    pub signature: Signature,
}

impl<T: Signable> Signed<T> {
    pub fn verify(&self) -> Result<&T, BadSignature> {
        self.signer.verify(&self.value, &self.signature)?;
        Ok(&self.value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(BorshSerialize)]
    struct Bid(u8);
    #[derive(BorshSerialize)]
    struct Fold(u8);

    impl Signable for Bid {
        const DOMAIN: &'static str = "bid";
    }
    impl Signable for Fold {
        const DOMAIN: &'static str = "fold";
    }

    #[test]
    fn a_signature_holds_for_one_value_type_and_key() {
        let ada = Identity::from_secret(&[1; 32]);
        let other = Identity::from_secret(&[2; 32]).key();
        let signature = ada.signature(&Bid(7));
        assert_eq!(ada.key().verify(&Bid(7), &signature), Ok(()));
        assert_eq!(ada.key().verify(&Bid(8), &signature), Err(BadSignature));
        assert_eq!(ada.key().verify(&Fold(7), &signature), Err(BadSignature));
        assert_eq!(other.verify(&Bid(7), &signature), Err(BadSignature));
    }
}

//! The key of a room with a password.

use argon2::{Algorithm, Argon2, Params, Version};
use borsh::{BorshDeserialize, BorshSerialize};
use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use zeroize::ZeroizeOnDrop;

/// Only the salt ever leaves the device.
#[derive(Clone, BorshSerialize, BorshDeserialize, ZeroizeOnDrop)]
pub(super) struct Lock {
    pub salt: [u8; 16],
    key: [u8; 32],
}

impl Lock {
    pub fn new(password: &str, salt: [u8; 16]) -> Self {
        // Spelled out, because peers must agree even if the library's defaults move.
        let cost = Params::new(19 * 1024, 2, 1, None).expect("the cost is in range");
        let mut key = [0; 32];
        Argon2::new(Algorithm::Argon2id, Version::V0x13, cost)
            .hash_password_into(&Hash::of("password", password.trim()).0, &salt, &mut key)
            .expect("the lengths are in range");
        Self { salt, key }
    }

    /// Binds the sender, so that nobody can pass off another's packet as its own.
    pub fn seal(&self, from: PlayerKey, nonce: [u8; 24], packet: &[u8]) -> Vec<u8> {
        let payload = Payload {
            msg: packet,
            aad: &from.0,
        };
        self.cipher()
            .encrypt(&nonce.into(), payload)
            .expect("packets are short")
    }

    pub fn open(&self, from: PlayerKey, nonce: [u8; 24], sealed: &[u8]) -> Option<Vec<u8>> {
        let payload = Payload {
            msg: sealed,
            aad: &from.0,
        };
        self.cipher().decrypt(&nonce.into(), payload).ok()
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new((&self.key).into())
    }
}

//! The key of a room with a password.

use std::time::Duration;

use argon2::{Algorithm, Argon2, Params, Version};
use borsh::{BorshDeserialize, BorshSerialize};
use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules;
use wildsum_engine::text::{plain, spellings};
use zeroize::ZeroizeOnDrop;

use crate::clock::Time;

/// Refusals of one key may be on their way for this long after the next is taken up.
const STRAGGLERS: Duration = Duration::from_secs(2);

/// Only the salt ever leaves the device.
#[derive(Clone, BorshSerialize, BorshDeserialize, ZeroizeOnDrop)]
pub(super) struct Lock {
    pub salt: [u8; 16],
    key: [u8; 32],
    /// The keys of the password's other spellings, which a guest has yet to try.
    #[borsh(skip)]
    untried: Vec<[u8; 32]>,
    #[borsh(skip)]
    #[zeroize(skip)]
    changed: Option<Time>,
}

fn key_of(password: &str, salt: [u8; 16]) -> [u8; 32] {
    // Spelled out, because peers must agree even if the library's defaults move.
    let cost = Params::new(19 * 1024, 2, 1, None).expect("the cost is in range");
    let mut key = [0; 32];
    Argon2::new(Algorithm::Argon2id, Version::V0x13, cost)
        .hash_password_into(&Hash::of("password", password.trim()).0, &salt, &mut key)
        .expect("the lengths are in range");
    key
}

impl Lock {
    /// Version 1 hashes a password as it was typed, so its host's spelling has to be guessed.
    pub fn new(password: &str, salt: [u8; 16], version: rules::Version) -> Self {
        let spellings = match version {
            rules::Version::V1 => spellings(password),
            _ => vec![plain(password)],
        };
        let mut keys = Vec::from_iter(spellings.iter().map(|spelt| key_of(spelt, salt)));
        Self {
            salt,
            key: keys.remove(0),
            untried: keys,
            changed: None,
        }
    }

    /// Takes the room's word that the password is wrong. Says whether to knock on.
    pub fn try_another(&mut self, now: Time) -> bool {
        if self.changed.is_some_and(|at| now < at + STRAGGLERS) {
            return true;
        }
        let Some(key) = self.untried.pop() else {
            return false;
        };
        (self.key, self.changed) = (key, Some(now));
        true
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

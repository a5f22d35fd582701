//! Packets to bytes and back, under the room's key if it has a password.

use argon2::{Algorithm, Argon2, Params, Version};
use borsh::{BorshDeserialize, BorshSerialize};
use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use wildsum_engine::hash::{Hash, encode};
use wildsum_engine::identity::PlayerKey;
use zeroize::ZeroizeOnDrop;

use crate::wire::PROTOCOL_VERSION;
use crate::wire::node::MAX_PACKET_BYTES;
use crate::wire::table::{Envelope, Packet};

/// The key of a room with a password. Only the salt ever leaves the device.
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
    pub fn seal(&self, from: PlayerKey, nonce: [u8; 24], packet: &Packet) -> Envelope {
        let payload = Payload {
            msg: &encode(packet),
            aad: &from.0,
        };
        let packet = self
            .cipher()
            .encrypt(&nonce.into(), payload)
            .expect("packets are short");
        Envelope::Sealed { nonce, packet }
    }

    pub fn open(&self, from: PlayerKey, nonce: [u8; 24], sealed: &[u8]) -> Option<Packet> {
        let payload = Payload {
            msg: sealed,
            aad: &from.0,
        };
        borsh::from_slice(&self.cipher().decrypt(&nonce.into(), payload).ok()?).ok()
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new((&self.key).into())
    }
}

pub(super) enum Unreadable {
    /// The version, and whether the sender said more than that.
    Version(u16, bool),
    Malformed,
}

impl Envelope {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        encode(&(PROTOCOL_VERSION, self))
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        let (version, rest) = bytes.split_first_chunk().ok_or(Unreadable::Malformed)?;
        match u16::from_le_bytes(*version) {
            PROTOCOL_VERSION if bytes.len() <= MAX_PACKET_BYTES => {
                borsh::from_slice(rest).map_err(|_| Unreadable::Malformed)
            }
            PROTOCOL_VERSION => Err(Unreadable::Malformed),
            other => Err(Unreadable::Version(other, !rest.is_empty())),
        }
    }
}

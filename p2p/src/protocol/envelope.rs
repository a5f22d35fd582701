//! A packet as bytes: its table's version, and then the packet in that version's layout.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::Unknown;
use wildsum_engine::hash::encode;
use wildsum_engine::rules::Version;

use super::Closed;
use super::packet::Packet;
use super::settings::{Layout, in_layout};
use crate::wire::node::MAX_PACKET_BYTES;

const PLAIN: u8 = 0;
const SEALED: u8 = 1;
const REFUSED: u8 = 2;

#[derive(Debug)]
pub(super) enum Envelope {
    Plain(Box<Packet>),
    /// The bytes of a packet, under the key of a locked room.
    Sealed {
        nonce: [u8; 24],
        packet: Vec<u8>,
    },
    /// Never sealed, since it may answer someone who lacks the key.
    Refused(Refusal),
}

/// Why a room turns someone away.
#[derive(Debug, Clone, Copy, BorshSerialize, BorshDeserialize)]
#[borsh(use_discriminant = true)]
pub(super) enum Refusal {
    Full = 1,
    NeedsPassword = 3,
    WrongPassword = 4,
}

impl From<Refusal> for Closed {
    fn from(why: Refusal) -> Self {
        match why {
            Refusal::Full => Self::Full,
            Refusal::NeedsPassword => Self::NeedsPassword,
            Refusal::WrongPassword => Self::WrongPassword,
        }
    }
}

#[derive(Debug)]
pub(super) enum Unreadable {
    /// Another version, and whether the sender said more than that.
    Version(u16, bool),
    Unknown(Unknown),
    Malformed,
}

/// The version that some bytes claim, if this program knows it.
pub(crate) fn version_of(bytes: &[u8]) -> Option<Version> {
    Version::new(u16::from_le_bytes(*bytes.first_chunk()?))
}

impl Envelope {
    pub fn into_bytes(self, version: Version) -> Vec<u8> {
        let rest = match self {
            Self::Plain(packet) => [vec![PLAIN], packet.into_bytes(version)].concat(),
            Self::Sealed { nonce, packet } => encode(&(SEALED, nonce, packet)),
            Self::Refused(why) => encode(&(REFUSED, why)),
        };
        [encode(&version.number()), rest].concat()
    }

    pub fn from_bytes(bytes: &[u8], version: Version) -> Result<Self, Unreadable> {
        let (claimed, rest) = bytes.split_first_chunk().ok_or(Unreadable::Malformed)?;
        match (u16::from_le_bytes(*claimed), rest) {
            (other, _) if other != version.number() => {
                Err(Unreadable::Version(other, !rest.is_empty()))
            }
            _ if bytes.len() > MAX_PACKET_BYTES => Err(Unreadable::Malformed),
            (_, [PLAIN, packet @ ..]) => {
                Ok(Self::Plain(Box::new(Packet::from_bytes(packet, version)?)))
            }
            (_, [SEALED, rest @ ..]) => {
                decode(rest).map(|(nonce, packet)| Self::Sealed { nonce, packet })
            }
            (_, [REFUSED, why @ ..]) => decode(why).map(Self::Refused),
            _ => Err(Unreadable::Malformed),
        }
    }
}

impl Packet {
    pub(super) fn into_bytes(self, version: Version) -> Vec<u8> {
        fn write<L: Layout>(packet: Packet) -> Vec<u8> {
            let packet = packet.convert(|settings| L::write(settings).ok_or(()));
            encode(&packet.expect("a room's settings are checked against its version"))
        }
        in_layout!(version, write(self))
    }

    pub(super) fn from_bytes(bytes: &[u8], version: Version) -> Result<Self, Unreadable> {
        fn read<L: Layout>(bytes: &[u8]) -> Result<Packet, Unreadable> {
            decode::<Packet<L>>(bytes)?
                .convert(L::read)
                .map_err(Unreadable::Unknown)
        }
        in_layout!(version, read(bytes))
    }
}

fn decode<T: BorshDeserialize>(bytes: &[u8]) -> Result<T, Unreadable> {
    borsh::from_slice(bytes).map_err(|_| Unreadable::Malformed)
}

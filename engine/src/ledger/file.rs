//! A finished game as bytes.
//!
//! After the magic and the game's version come the signed genesis, the entries and each seat's last
//! signature. A round is stored as its bodies alone: the state says whose they are, and a seat's
//! last signature covers the head, and so everything before it.

use std::collections::BTreeMap;

use borsh::BorshDeserialize;
use curve25519_dalek::Scalar;

use super::message::Body;
use super::{
    Dropping, Entry, Genesis, GenesisError, MAX_RECORD_BYTES, Referee, Refusal, Round, SignedBy,
    SignedGenesis, Vouch,
};
use crate::catalog::Played;
use crate::deck::{Batch, Key, Packed};
use crate::hash::{Hash, encode};
use crate::rules::{Seat, Seats, Version};

const MAGIC: &[u8] = b"wildsum game\n";

const ROUND: u8 = 0;
const DROP: u8 = 1;
const END: u8 = 2;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    #[error("this is not the record of a Wildsum game")]
    NotARecord,
    #[error("this is the record of an offline game, which nobody signed")]
    Offline,
    #[error("the record has format version {0}, which this program does not know")]
    Version(u16),
    #[error("the record is larger than {} MiB", MAX_RECORD_BYTES >> 20)]
    TooLarge,
    #[error("the record is cut short or damaged")]
    Damaged,
    #[error("the record's genesis is refused: {0}")]
    Genesis(#[from] GenesisError),
    #[error("entry {height} of the record is refused: {why}")]
    Entry { height: u32, why: Refusal },
    #[error("the last signature of {0} does not match the record")]
    Signature(Seat),
    #[error("a proof in the record does not hold")]
    Proof,
    #[error("the record stops before the game is decided")]
    Unfinished,
}

impl RecordError {
    /// Whether a newer program might take the record.
    pub fn is_newer(&self) -> bool {
        match self {
            Self::Version(_) => true,
            Self::Genesis(why) => why.is_newer(),
            _ => false,
        }
    }
}

/// What a record proves.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    pub game: Hash,
    pub head: Hash,
    pub genesis: Genesis,
    pub winners: Seats,
    /// Who was dropped before the game was decided.
    pub left: Seats,
    /// The game names a witness, and every drop before the deciding move came after the opening
    /// shuffles and rests on evidence.
    pub ratable: bool,
}

impl Referee {
    /// What the log proves, once the game is decided.
    pub fn verdict(&self) -> Option<Verified> {
        Some(Verified {
            game: self.at().game,
            head: self.at().head,
            genesis: self.genesis().clone(),
            winners: self.winners()?,
            left: self.left(),
            ratable: self.is_ratable(),
        })
    }
}

pub fn write<'a>(genesis: &SignedGenesis, entries: impl IntoIterator<Item = &'a Entry>) -> Vec<u8> {
    let mut bytes = [
        MAGIC,
        &encode(&(genesis.genesis().version().number(), genesis)),
    ]
    .concat();
    let mut signatures = BTreeMap::new();
    for entry in entries {
        match entry {
            Entry::Round(messages) => {
                bytes.push(ROUND);
                for message in messages {
                    bytes.extend(encode(&message.body));
                    signatures.insert(message.seat, message.signature);
                }
            }
            Entry::Drop(dropping) => bytes.extend(encode(&(DROP, dropping))),
        }
    }
    bytes.push(END);
    bytes.extend(signatures.values().flat_map(|signature| signature.0));
    bytes
}

/// The unread part of a file.
pub(super) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn open(bytes: &'a [u8], magic: &[u8]) -> Result<(Version, Self), RecordError> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        let mut reader = Self(bytes.strip_prefix(magic).ok_or(RecordError::NotARecord)?);
        let number = reader.read()?;
        Ok((
            Version::new(number).ok_or(RecordError::Version(number))?,
            reader,
        ))
    }

    pub fn read<T: BorshDeserialize>(&mut self) -> Result<T, RecordError> {
        T::deserialize(&mut self.0).map_err(|_| RecordError::Damaged)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn open(bytes: &[u8]) -> Result<(SignedGenesis, Reader<'_>), RecordError> {
    if super::OfflineGame::is_record(bytes) {
        return Err(RecordError::Offline);
    }
    let (version, mut reader) = Reader::open(bytes, MAGIC)?;
    let signed = match version {
        Version::V1 => reader.read::<crate::v1::record::SignedGenesis>()?.into(),
        _ => reader.read::<SignedGenesis>()?,
    };
    let same_version = signed.genesis().version() == version;
    same_version
        .then_some((signed, reader))
        .ok_or(RecordError::Damaged)
}

/// The version of a record, signed or offline, if this program knows it.
pub(crate) fn version_of(bytes: &[u8]) -> Option<Version> {
    let opened = Reader::open(bytes, MAGIC).or_else(|_| Reader::open(bytes, super::offline::MAGIC));
    Some(opened.ok()?.0)
}

/// Which game a record claims to be, with nothing checked.
pub fn peek(bytes: &[u8]) -> Result<Genesis, RecordError> {
    Ok(open(bytes)?.0.genesis().open()?)
}

/// Replays a record, with every signature, proof and rule checked.
pub fn verify(bytes: &[u8]) -> Result<Verified, RecordError> {
    walk(bytes, |_, _, _| {})
}

/// [`verify`], showing `visit` each entry's state, moves and bodies. Those can be trusted only
/// if the walk ends well.
pub(crate) fn walk(
    bytes: &[u8],
    visit: impl FnMut(&Referee, Vec<Played>, &[Body]),
) -> Result<Verified, RecordError> {
    let (verdict, proofs) = gather(bytes, visit)?;
    proofs.finish().map_err(|_| RecordError::Proof)?;
    Ok(verdict)
}

/// All of [`walk`] but its costliest part: the verdict stands only if the batch holds.
fn gather(
    bytes: &[u8],
    mut visit: impl FnMut(&Referee, Vec<Played>, &[Body]),
) -> Result<(Verified, Batch), RecordError> {
    let (genesis, mut reader) = open(bytes)?;
    let mut referee = Referee::new(&genesis)?;
    let mut batch = Batch::new(Hash::of("record", bytes));
    let mut heads = Vec::new();
    let mut last_words = BTreeMap::new();
    loop {
        let at = referee.at();
        heads.push(at.head);
        let refused = |why| RecordError::Entry {
            height: at.height,
            why,
        };
        match reader.read()? {
            ROUND if referee.round() != Round::Over => {
                let (mut bodies, mut parts) = (Vec::new(), Vec::new());
                for seat in referee.owed().iter() {
                    let body = reader.read()?;
                    let part = referee.check(seat, &body, &mut batch).map_err(refused)?;
                    last_words.insert(
                        seat,
                        Vouch {
                            at,
                            body: part.hash,
                        },
                    );
                    parts.push(part);
                    bodies.push(body);
                }
                let played = referee
                    .apply(&parts.iter().collect::<Vec<_>>())
                    .map_err(refused)?;
                visit(&referee, played, &bodies);
            }
            DROP => {
                let dropping: Dropping = reader.read()?;
                let head_at = |height: u32| heads.get(height as usize).copied();
                referee = referee.after_drop(&dropping, head_at).map_err(refused)?;
                visit(&referee, Vec::new(), &[]);
            }
            END => break,
            _ => return Err(RecordError::Damaged),
        }
    }
    for (seat, value) in last_words {
        let signature = reader.read()?;
        if !(SignedBy {
            seat,
            value,
            signature,
        })
        .is_signed_at(referee.genesis())
        {
            return Err(RecordError::Signature(seat));
        }
    }
    if !reader.is_empty() {
        return Err(RecordError::Damaged);
    }
    let verdict = referee.verdict().ok_or(RecordError::Unfinished)?;
    Ok((verdict, batch))
}

/// The deck keys that a record reveals, by their public half. Its proofs are not checked.
pub(crate) fn revealed_keys(bytes: &[u8]) -> Result<BTreeMap<Packed, Scalar>, RecordError> {
    let mut keys = BTreeMap::new();
    gather(bytes, |_, _, bodies| {
        for body in bodies {
            if let Body::Reveal { key, .. } = body {
                keys.insert(Key::new(key.0).public.packed, key.0);
            }
        }
    })?;
    Ok(keys)
}

//! What a player signs and hands to a node.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use wildsum_engine::catalog::make24::{Date, Difficulty, Equation, Mode, RunLog};
use wildsum_engine::hash::{Hash, encode};
use wildsum_engine::identity::{Identity, PlayerKey, Signable, Signed};
use wildsum_engine::text::Name;

use super::{ApiError, ErrorCode, UnixMillis};
use crate::wire::node::Reason;
use crate::wire::room::RoomCode;

/// The first byte of a signed body.
#[doc(hidden)]
pub const BODY_VERSION: u8 = 1;

/// The body of a POST.
pub fn signed_body<T: Signable>(identity: &Identity, request: T) -> Vec<u8> {
    encode(&(BODY_VERSION, identity.sign(request)))
}

/// Reads what [`signed_body`] wrote, and checks its signature.
pub fn open_body<T: Signable + BorshDeserialize>(body: &[u8]) -> Result<Signed<T>, ApiError> {
    let unreadable = |cause: String| ApiError::new(ErrorCode::BadRequest, cause);
    let signed: Signed<T> = match body {
        [] => Err(unreadable("the request is empty".into())),
        [BODY_VERSION, rest @ ..] => borsh::from_slice(rest)
            .map_err(|cause| unreadable(format!("the request cannot be read: {cause}"))),
        [other, ..] => Err(unreadable(format!(
            "the request is of version {other}, and this node reads version {BODY_VERSION}"
        ))),
    }?;
    match signed.verify() {
        Ok(_) => Ok(signed),
        Err(cause) => Err(ApiError::new(ErrorCode::BadSignature, cause)),
    }
}

/// Changes a player's name on the boards at once. Every result carries a name too.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Rename {
    pub name: Name,
    /// Fresh for each change, so that nobody can bring back an old name by repeating its request.
    pub nonce: [u8; 32],
}

impl Signable for Rename {
    const DOMAIN: &'static str = "ranking/rename/1";
}

/// Asks to start a ranked run, which cancels this key's last ticket.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct TicketRequest {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// Fresh for each run. A repeat gets the same ticket again.
    pub nonce: [u8; 32],
}

impl Signable for TicketRequest {
    const DOMAIN: &'static str = "ranking/ticket-request/1";
}

/// A node's leave to play one run. Its clock starts when it is issued.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Ticket {
    pub player: PlayerKey,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub seed: Hash,
    pub issued: UnixMillis,
}

impl Signable for Ticket {
    const DOMAIN: &'static str = "ranking/ticket/1";
}

/// The reply to a [`TicketRequest`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Issued {
    /// In JSON, the hexadecimal of its bytes.
    #[serde(with = "hex_bytes")]
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub ticket: Signed<Ticket>,
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct FinishedRun {
    pub ticket: Signed<Ticket>,
    pub name: Name,
    pub log: RunLog,
}

impl Signable for FinishedRun {
    const DOMAIN: &'static str = "ranking/run/1";
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct DailyAnswer {
    pub date: Date,
    pub name: Name,
    pub equation: Equation,
    /// Fresh for each answer and kept while it is queued, which tells a retry from a second answer.
    pub nonce: [u8; 32],
}

impl Signable for DailyAnswer {
    const DOMAIN: &'static str = "ranking/daily/1";
}

/// Asks a node's operator to look at something.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub struct Report {
    pub about: Reported,
    pub reason: Option<Reason>,
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Reported {
    /// A player's name, as the reporter saw it.
    Name(PlayerKey, Name),
    /// A public room.
    Room(RoomCode),
}

impl Report {
    pub fn new(about: Reported, reason: Option<Reason>) -> Self {
        Self { about, reason }
    }
}

impl Signable for Report {
    const DOMAIN: &'static str = "ranking/report/1";
}

/// For `#[serde(with)]`: a value as the hexadecimal of its canonical bytes.
pub mod hex_bytes {
    use serde::de::Error;

    use super::*;

    pub fn serialize<S: serde::Serializer>(
        value: &impl BorshSerialize,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.serialize_str(&hex::encode(encode(value)))
    }

    pub fn deserialize<'de, T: BorshDeserialize, D: serde::Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        let text = <String as Deserialize>::deserialize(from)?;
        borsh::from_slice(&hex::decode(text).map_err(Error::custom)?).map_err(Error::custom)
    }
}

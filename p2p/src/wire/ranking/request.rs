//! What a player signs and hands to a node.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::encode;
use wildsum_engine::identity::{Identity, Signable, Signed};
use wildsum_engine::text::Name;

use super::{ApiError, ErrorCode};

/// The first byte of a signed body.
const VERSION: u8 = 1;

/// The body of a POST.
pub fn signed_body<T: Signable>(identity: &Identity, request: T) -> Vec<u8> {
    encode(&(VERSION, identity.sign(request)))
}

/// Reads what [`signed_body`] wrote, and checks its signature.
pub fn open_body<T: Signable + BorshDeserialize>(body: &[u8]) -> Result<Signed<T>, ApiError> {
    let unreadable = |cause: String| ApiError::new(ErrorCode::BadRequest, cause);
    let signed: Signed<T> = match body {
        [] => Err(unreadable("the request is empty".into())),
        [VERSION, rest @ ..] => borsh::from_slice(rest)
            .map_err(|cause| unreadable(format!("the request cannot be read: {cause}"))),
        [other, ..] => Err(unreadable(format!(
            "the request is of version {other}, and this node reads version {VERSION}"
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

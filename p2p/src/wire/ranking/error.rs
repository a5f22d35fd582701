//! How a node says no.

use serde::{Deserialize, Serialize};

/// The body of every reply whose status is 400 or above.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Error))]
pub struct ApiError {
    #[serde(rename = "error")]
    #[cfg_attr(feature = "openapi", schema(value_type = String, examples("not_found")))]
    pub code: ErrorCode,
    /// The cause, fit to show to a player.
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    /// The address, the query or the body could not be read.
    BadRequest,
    BadSignature,
    NotFound,
    TooLarge,
    Banned,
    /// The record does not verify.
    InvalidRecord,
    /// The game is sound, but is casual, void, or names another witness.
    NotRatable,
    /// The ticket is another node's or key's, or is expired, cancelled or used.
    BadTicket,
    /// The run does not replay, or its time contradicts the node's clock.
    InvalidRun,
    WrongAnswer,
    /// The Daily of that date is not open.
    WrongDate,
    AlreadyAnswered,
    RateLimited,
    /// The node is overloaded, stopping or out of disk space.
    Unavailable,
    /// A code from a later version.
    #[serde(other)]
    Other,
}

impl ApiError {
    pub fn new(code: ErrorCode, message: impl ToString) -> Self {
        let message = message.to_string();
        Self { code, message }
    }
}

impl ErrorCode {
    /// The HTTP status that goes with the code.
    pub fn status(self) -> u16 {
        match self {
            Self::BadRequest | Self::BadSignature => 400,
            Self::Banned => 403,
            Self::NotFound => 404,
            Self::AlreadyAnswered | Self::BadTicket => 409,
            Self::TooLarge => 413,
            Self::InvalidRecord
            | Self::NotRatable
            | Self::InvalidRun
            | Self::WrongAnswer
            | Self::WrongDate
            | Self::Other => 422,
            Self::RateLimited => 429,
            Self::Unavailable => 503,
        }
    }

    /// Whether sending the same request again is pointless.
    pub fn is_final(self) -> bool {
        !matches!(self, Self::RateLimited | Self::Unavailable)
    }
}

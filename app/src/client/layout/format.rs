//! The envelope of every JSON file that the client stores: what it is, and in which version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wildsum_engine::text::printable;

/// A name from a file is cut to this many characters before it is shown.
const MAX_SHOWN: usize = 64;

pub(super) trait Format: Serialize + DeserializeOwned {
    const NAME: &'static str;
    const VERSION: u32;

    fn to_json(&self) -> String {
        let header = Header {
            format: Self::NAME.to_owned(),
            version: Self::VERSION,
        };
        let file = File { header, body: self };
        serde_json::to_string_pretty(&file).expect("stored types have only text keys") + "\n"
    }

    fn from_json(bytes: &[u8]) -> Result<Self, FormatError> {
        match version_of(Self::NAME, bytes)? {
            version if version > Self::VERSION => Err(FormatError::Newer(version)),
            _ => parse(bytes).map_err(|error| FormatError::Damaged(printable(error))),
        }
    }

    /// Also refuses a file of which something would be lost if it were written again.
    fn from_json_whole(bytes: &[u8]) -> Result<Self, FormatError> {
        let read = Self::from_json(bytes).map_err(FormatError::or_unknown_variant)?;
        let json = |bytes| parse(bytes).map_err(|error| FormatError::Damaged(printable(error)));
        let written = read.to_json();
        match first_lost(&json(bytes)?, &json(written.as_bytes())?) {
            Some(field) => Err(FormatError::unknown(field)),
            None => Ok(read),
        }
    }
}

pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    // Some editors add a byte order mark.
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

pub(super) fn version_of(format: &'static str, bytes: &[u8]) -> Result<u32, FormatError> {
    match parse::<Header>(bytes) {
        Err(error) if error.is_eof() => Err(FormatError::CutOff),
        Ok(header) if header.format == format => Ok(header.version),
        Err(error) if String::from_utf8_lossy(bytes).contains(&format!("\"{format}\"")) => {
            Err(FormatError::Damaged(printable(error)))
        }
        _ => Err(FormatError::NotOurs(format)),
    }
}

/// The first field, at any depth, that `found` has and `kept` lacks.
fn first_lost<'a>(found: &'a Value, kept: &Value) -> Option<&'a str> {
    match (found, kept) {
        (Value::Object(found), Value::Object(kept)) => {
            found.iter().find_map(|(name, found)| match kept.get(name) {
                Some(kept) => first_lost(found, kept),
                None => Some(name.as_str()),
            })
        }
        (Value::Array(found), Value::Array(kept)) => {
            (found.iter().zip(kept)).find_map(|(found, kept)| first_lost(found, kept))
        }
        _ => None,
    }
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize)]
struct File<'a, T> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: &'a T,
}

/// Why a file could not be understood.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("it is not a {0} file")]
    NotOurs(&'static str),
    #[error("it is empty or cut off")]
    CutOff,
    #[error("it comes from a newer version of Wildsum (format {0})")]
    Newer(u32),
    /// A field, game, rule or achievement that this program does not have.
    #[error("it comes from a newer version of Wildsum (it names {0:?})")]
    Unknown(String),
    #[error("it is damaged: the secret does not match the key")]
    WrongSecret,
    #[error("it is damaged: it has been changed since it was exported")]
    Altered,
    /// Where and how, in the words of the JSON parser.
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl FormatError {
    /// Whether a newer program could read the file, so that it must be left as it is.
    pub fn is_newer(&self) -> bool {
        matches!(self, Self::Newer(_) | Self::Unknown(_))
    }

    pub(super) fn unknown(name: &str) -> Self {
        let shown = name.chars().filter(|letter| !letter.is_control());
        Self::Unknown(shown.take(MAX_SHOWN).collect())
    }

    /// Only its words tell serde's unknown variant from its other errors.
    fn or_unknown_variant(self) -> Self {
        let Self::Damaged(detail) = &self else {
            return self;
        };
        let named = detail.strip_prefix("unknown variant `");
        match named.and_then(|rest| rest.split_once('`')) {
            Some((name, _)) => Self::unknown(name),
            None => self,
        }
    }
}

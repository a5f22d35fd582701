//! The envelope of every JSON file that the client stores: what it is, and in which version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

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
        // Some editors add a byte order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let header = serde_json::from_slice::<Header>(bytes);
        match header {
            Err(error) if error.is_eof() => Err(FormatError::CutOff),
            Ok(header) if header.format == Self::NAME && header.version > Self::VERSION => {
                Err(FormatError::Newer)
            }
            Ok(header) if header.format == Self::NAME => serde_json::from_slice(bytes)
                .map_err(|error| FormatError::Damaged(error.to_string())),
            _ => Err(FormatError::NotOurs(Self::NAME)),
        }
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
    #[error("it comes from a newer version of Wildsum")]
    Newer,
    #[error("it is damaged: the secret does not match the key")]
    WrongSecret,
    /// Where and how, in the words of the JSON parser.
    #[error("it is damaged: {0}")]
    Damaged(String),
}

/// Lets a type with only a canonical encoding be kept in JSON, as hexadecimal text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Packed<T>(pub T);

impl<T: borsh::BorshSerialize> Serialize for Packed<T> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&hex::encode(wildsum_engine::hash::encode(&self.0)))
    }
}

impl<'de, T: borsh::BorshDeserialize> Deserialize<'de> for Packed<T> {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        use serde::de::Error;
        let bytes = hex::decode(String::deserialize(from)?).map_err(Error::custom)?;
        borsh::from_slice(&bytes).map(Self).map_err(Error::custom)
    }
}

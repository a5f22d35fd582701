//! How people name a node.

mod url;

use borsh::{BorshDeserialize, BorshSerialize};

pub use self::url::{BadNodeUrl, NodeUrl, Reach};
pub(crate) use self::url::{Host, node_in_query};

impl serde::Serialize for NodeUrl {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for NodeUrl {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text: String = serde::Deserialize::deserialize(deserializer)?;
        text.parse().map_err(serde::de::Error::custom)
    }
}

impl BorshSerialize for NodeUrl {
    fn serialize<W: std::io::Write>(&self, writer: &mut W) -> std::io::Result<()> {
        self.to_string().serialize(writer)
    }
}

impl BorshDeserialize for NodeUrl {
    fn deserialize_reader<R: std::io::Read>(reader: &mut R) -> std::io::Result<Self> {
        let text = String::deserialize_reader(reader)?;
        text.parse().map_err(std::io::Error::other)
    }
}

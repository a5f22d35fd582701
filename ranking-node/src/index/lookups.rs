//! Players as the operator sees them, banned or not.

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::Name;

use super::{Index, Result};

impl Index {
    pub fn real_name(&self, player: PlayerKey) -> Result<Option<Name>> {
        Ok(self.roll.who(player).map(|who| who.name))
    }

    /// A copy, so that searching it holds up no other reader.
    pub fn real_names(&self) -> Vec<(PlayerKey, Name)> {
        let names = self.roll.names();
        names.map(|(player, name)| (player, name.clone())).collect()
    }
}

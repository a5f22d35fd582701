use anyhow::{Result, bail};

use super::trials::Lab;

impl Lab<'_> {
    pub fn direct(&self) -> Result<String> {
        bail!("not written")
    }
}

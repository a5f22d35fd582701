use anyhow::{Result, bail};

use super::trials::Lab;

impl Lab<'_> {
    pub fn tls(&self) -> Result<String> {
        bail!("not written")
    }
}

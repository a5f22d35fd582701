//! A released node and today's, each trusting the other.

use anyhow::{Context, Result, ensure};

use super::eventually;
use crate::compat::lab::Age::{Released, Today};
use crate::compat::lab::{Lab, Node, Rows};

pub fn league(lab: &Lab) -> Result<String> {
    let (old_data, new_data) = (lab.folder()?, lab.folder()?);
    // Each needs the other's address, so one is started twice.
    let old = Node::start(Released, &old_data, "--port 0")?;
    let new = Node::start(Today, &new_data, &format!("--port 0 --trust {}", old.url))?;
    let (_, port) = old.url.rsplit_once(':').context("no port")?;
    let flags = format!("--port {} --trust {}", port.trim_end_matches('/'), new.url);
    drop(old);
    let old = Node::start(Released, &old_data, &flags)?;

    // The one game of Uno is the one result that the released node cannot read.
    lab.play(Released, &new, "24 --rated --difficulty easy")?;
    lab.play(Today, &new, "uno --rated")?;
    for node in [&new, &old] {
        lab.play(Released, node, "24 --rated --difficulty easy")?;
        lab.play_alone(Today, node)?;
    }

    eventually(|| {
        let rows = |uno| Rows {
            uno,
            make24: 6,
            alone: 2,
        };
        let (theirs, mut ours) = (
            Released.probe(&old, "boards")?,
            Released.probe(&new, "boards")?,
        );
        rows(0).are_on(&theirs).context("on the released node")?;
        rows(2).are_on(&ours).context("on today's node")?;
        ours["uno"] = theirs["uno"].clone();
        ensure!(ours == theirs, "the boards differ:\n{ours}\n{theirs}");
        Ok(())
    })?;
    drop((old, new));
    Released.audit(&old_data)?;
    Today.audit(&new_data)?;
    Ok("the boards agree but for the version-2 game, and both folders pass their audit".into())
}

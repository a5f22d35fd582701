//! Apps on a node of the other age, and at one table.

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::eventually;
use crate::compat::lab::Age::{Released, Today};
use crate::compat::lab::{Lab, Rows, asks_for_update};

pub fn new_node(lab: &Lab) -> Result<String> {
    let node = lab.node(Today)?;
    for game in ["uno --seats 3 --bots 1", "uno --rated", "24 --rated"] {
        lab.play(Released, &node, game)?;
    }
    lab.play_alone(Released, &node)?;
    let rows = Rows {
        uno: 2,
        make24: 2,
        alone: 1,
    };
    rows.are_on(&Released.probe(&node, "boards")?)?;

    let new = lab.host(Today, &node, "uno --public")?;
    let old = lab.host(Released, &node, "uno --public")?;
    eventually(|| {
        let rooms = Released.probe(&node, "rooms")?;
        let has_new = rooms["has"]
            .as_array()
            .is_some_and(|has| has.contains(&json!(new.code)));
        ensure!(
            has_new && rooms["shown"] == json!([old.code]),
            "a released app should be shown {} and not {}: {rooms}",
            old.code,
            new.code
        );
        Ok(())
    })?;
    Ok("released apps played casual, rated and alone, and were shown only their own room".into())
}

pub fn old_node(lab: &Lab) -> Result<String> {
    let node = lab.node(Released)?;
    for game in ["uno --seats 3 --bots 1", "24 --public"] {
        lab.play(Today, &node, game)?;
    }
    lab.play_alone(Today, &node)?;
    lab.play(Released, &node, "uno --rated")?;
    let rows = Rows {
        uno: 2,
        make24: 0,
        alone: 1,
    };
    rows.are_on(&Today.probe(&node, "boards")?)?;

    let rated = lab.seat(Today, &format!("host uno --rated --node {}", node.url))?;
    let told = asks_for_update(rated).context("today's app hosting a rated game")?;
    Ok(format!(
        "today's apps played casual and alone; a rated table was refused in {told} ms"
    ))
}

pub fn room(lab: &Lab) -> Result<String> {
    let mut slowest = 0;
    for node in [lab.node(Released)?, lab.node(Today)?] {
        let on_node = format!("on {} node", node.age);
        for (game, lock) in [
            ("uno --preset official", ""),
            ("24 --rated", "--password sesame"),
        ] {
            let room = lab.host(Released, &node, &format!("{game} {lock}"))?;
            let guest = lab.seat(Today, &format!("join {} {lock}", room.invite))?;
            let context = || format!("today's guest at a released `{game}` {on_node}");
            room.finish_with(guest).with_context(context)?;

            let room = lab.host(Today, &node, &format!("uno {lock}"))?;
            let join = format!("join {} {lock}", room.invite);
            let told = asks_for_update(lab.seat(Released, &join)?);
            let context = || format!("a released guest at today's `uno {lock}` {on_node}");
            slowest = slowest.max(told.with_context(context)?);
            room.finish_with(lab.seat(Today, &join)?)
                .with_context(|| format!("playing on after {}", context()))?;
        }
    }
    Ok(format!(
        "today's guests played, and released guests were told within {slowest} ms"
    ))
}

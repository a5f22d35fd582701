//! Folders that a program of the other age has written.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::compat::lab::Age::{self, Released, Today};
use crate::compat::lab::{Lab, Node, Room, Rows, refuses, succeed};
use crate::program::Program;

type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Every file in and below a folder.
fn files(folder: &Path) -> Result<Files> {
    let mut found = Files::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(files(&path)?);
        } else {
            found.insert(path.clone(), fs::read(path)?);
        }
    }
    Ok(found)
}

/// Does `act`, which must change no file in `folder`.
fn untouched(folder: &Path, act: impl FnOnce() -> Result<()>) -> Result<()> {
    let before = files(folder)?;
    act()?;
    let after = files(folder)?;
    let mut paths = before.keys().chain(after.keys());
    let changed = paths.find(|path| before.get(*path) != after.get(*path));
    ensure!(changed.is_none(), "it changed {changed:?}");
    Ok(())
}

/// The file below `folder` that holds exactly `bytes`.
fn copy_of(bytes: &[u8], folder: &Path) -> Result<PathBuf> {
    let copy = files(folder)?.into_iter().find(|(_, held)| held == bytes);
    Ok(copy.context("no copy was kept")?.0)
}

fn same<T: PartialEq + std::fmt::Display>(what: &str, released: &T, today: T) -> Result<()> {
    ensure!(
        *released == today,
        "{what} changed from\n{released}\nto\n{today}"
    );
    Ok(())
}

pub fn folder(lab: &Lab) -> Result<String> {
    let data = lab.folder()?;
    let node = Node::start(Released, &data, "--port 0")?;
    lab.play(Released, &node, "uno --rated")?;
    lab.play(Released, &node, "24 --rated")?;
    lab.play_alone(Released, &node)?;
    let boards = Released.probe(&node, "boards")?;
    let rows = |uno| Rows {
        uno,
        make24: 2,
        alone: 1,
    };
    rows(2).are_on(&boards)?;
    drop(node);
    let (audit, journal) = (Released.audit(&data)?, fs::read(data.join("journal"))?);

    // Both run in their data folders, which are side by side.
    let restored = lab.folder()?;
    succeed(Released.node(&data, "backup ../backup")?)?;
    succeed(Today.node(&restored, "restore ../backup")?)?;
    same("a backup's audit", &audit, Today.audit(&restored)?)?;

    let node = Node::start(Today, &data, "--port 0")?;
    same("the boards", &boards, Released.probe(&node, "boards")?)?;
    drop(node);
    same("the audit", &audit, Today.audit(&data)?)?;

    let node = Node::start(Today, &data, "--port 0")?;
    lab.play(Today, &node, "uno --rated")?;
    rows(4).are_on(&Released.probe(&node, "boards")?)?;
    drop(node);
    Today.audit(&data)?;
    let copy = copy_of(&journal, &data).context("of the released journal")?;
    let copy = copy.parent().context("no folder")?;
    same("the copy's audit", &audit, Released.audit(copy)?)?;

    // Not `reindex`: the release empties the index, which is rebuilt, before it reads the journal.
    for command in ["audit", "--port 0"] {
        untouched(&data, || refuses(Released.node(&data, command)?, "version"))
            .with_context(|| format!("the released node's `{command}` on today's folder"))?;
    }
    Ok("the same boards and audit; the release runs on the copy, and refuses the rest".into())
}

/// Skips every hand of an easy game of 24 by typing, since a profile keeps no game that a bot played.
fn skip_to_the_end(room: Room, mut guest: Program) -> Result<String> {
    (0..6).try_for_each(|_| guest.type_line("skip"))?;
    room.finish_with(guest)
}

/// A rated game whose guest was killed on their first turn.
struct Interrupted {
    room: Room,
    cards: Value,
}

impl Interrupted {
    /// The player of `profile` finishes one game first, whose id is given too.
    fn second_game(lab: &Lab, age: Age, node: &Node, profile: &Path) -> Result<(String, Self)> {
        let join = |room: &Room| age.cli(profile, &format!("join {} --think 0", room.invite));
        let room = lab.host(age, node, "24 --difficulty easy")?;
        let guest = join(&room)?;
        let first = skip_to_the_end(room, guest)?;

        let room = lab.host(
            age,
            node,
            "24 --difficulty easy --rated --turn 300 --grace 300",
        )?;
        let cards = join(&room)?.first("event", "turn")?.json["cards"].take();
        Ok((first, Self { room, cards }))
    }

    /// Today's app goes back to the saved table, and plays it out.
    fn resume(self, profile: &Path) -> Result<String> {
        let mut back = Today.cli(profile, &format!("join {} --think 0", self.room.invite))?;
        let turn = back
            .first("event", "turn")
            .context("going back to the saved table")?;
        same("the hand", &self.cards, turn.json["cards"].clone())?;
        skip_to_the_end(self.room, back)
    }
}

/// Whether a JSON file has left the format that the release wrote.
fn is_newer(file: &Path) -> Result<bool> {
    Ok(serde_json::from_slice::<Value>(&fs::read(file)?)?["version"] != 1)
}

pub fn profile(lab: &Lab) -> Result<String> {
    let (node, profile) = (lab.node(Today)?, lab.folder()?);
    let player = Released.ask(&profile, "id --name Ada")?.json;
    let (first, saved) = Interrupted::second_game(lab, Released, &node, &profile)?;
    let released = fs::read(profile.join("profile.json"))?;

    let second = saved.resume(&profile)?;
    let today = Today.ask(&profile, "id")?.json;
    for field in ["player", "name"] {
        same(field, &player[field], today[field].clone())?;
    }
    let history = fs::read_to_string(profile.join("profile.json"))?;
    for game in [first, second] {
        ensure!(history.contains(&game), "the profile lacks game {game}");
        let verify = format!("verify records/{game}");
        let head = Released.ask(&profile, &verify)?.text("head")?;
        same("a head", &head, Today.ask(&profile, &verify)?.text("head")?)?;
    }
    let way_back = if is_newer(&profile.join("profile.json"))? {
        copy_of(&released, &profile).context("of the released profile")?;
        "a copy was kept"
    } else {
        let again = Released.ask(&profile, "id")?.json;
        same("the player, for the release,", &player, again)?;
        "the release still opens it"
    };
    Ok(format!(
        "the same player, history and records; the saved game went on; {way_back}"
    ))
}

pub fn downgrade(lab: &Lab) -> Result<String> {
    let (node, profile) = (lab.node(Today)?, lab.folder()?);
    let (game, saved) = Interrupted::second_game(lab, Today, &node, &profile)?;
    Today.ask(&profile, "id export export")?;
    let refuses_untouched = |command: &str, folder: &Path| {
        untouched(folder, || {
            refuses(Released.cli(&profile, command)?, "version")
        })
        .with_context(|| format!("the released `{command}` on today's profile"))
    };
    refuses_untouched(&format!("verify records/{game}"), &profile)?;
    if is_newer(&profile.join("export"))? {
        refuses_untouched("id import export", &profile)?;
    }
    // The release may write to a profile that it can read, but not to a table that it cannot.
    let guarded = match is_newer(&profile.join("profile.json"))? {
        true => profile.clone(),
        false => profile.join("tables"),
    };
    refuses_untouched(&format!("join {} --auto", saved.room.invite), &guarded)?;
    saved.resume(&profile)?;
    Ok("the release refused each by name and changed nothing, and the game went on".into())
}

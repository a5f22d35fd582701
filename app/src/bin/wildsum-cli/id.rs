//! `id`: shows the identity, or moves it.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;
use wildsum::client::{Client, Imported, MAX_EXPORT_BYTES, write_file};

use crate::Context;
use crate::output::{Failure, Outcome, read_file};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Write the identity and progress to a file. Whoever has it can play as you
    Export { file: PathBuf },
    /// Merge your own export, or become the player in another's and keep the present one as a file
    Import { file: PathBuf },
}

pub fn run(args: Args, cx: &Context) -> Outcome {
    let client = cx.open(Client::inspect);
    let mut object = json!({});
    let mut note = String::new();
    match args.action {
        None => {}
        Some(Action::Export { file }) => {
            export(client, &file)?;
            note = format!("\nExported to {}. Keep it private.", file.display());
        }
        Some(Action::Import { file }) => {
            let Imported { merged, kept_at } =
                client.import(read_file(&file, MAX_EXPORT_BYTES)?)?;
            note = match merged {
                true => "\nMerged. The file's progress is added to this device's.".to_owned(),
                false => format!("\nImported. The identity that it replaces is kept as {kept_at}"),
            };
            object["merged"] = json!(merged);
            object["replaced"] = json!(kept_at);
        }
    }
    let (player, name) = (client.key(), client.profile().name.clone());
    object["player"] = json!(player);
    object["name"] = json!(name);
    cx.out.emit(object, || format!("{name}\n{player}{note}"));
    Ok(true.into())
}

/// Replaces only an empty file or this player's own export: another may be a key's last copy.
fn export(client: &Client, file: &Path) -> Result<(), Failure> {
    if let Ok(existing) = fs::metadata(file) {
        let replaceable = existing.is_file()
            && (existing.len() == 0
                || client
                    .account
                    .is_own_export(&read_file(file, MAX_EXPORT_BYTES)?));
        if !replaceable {
            let file = file.display();
            let reason =
                format!("{file} exists and is not this player's export: choose another name");
            return Err(Failure::refused(reason));
        }
    }
    Ok(write_file(file, client.account.export().as_bytes())?)
}

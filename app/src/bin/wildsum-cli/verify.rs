//! `verify`: replays a record with no network.

use std::path::PathBuf;

use serde_json::json;
use wildsum_engine::ledger::{self, MAX_RECORD_BYTES, Verified};
use wildsum_engine::rules::Seats;
use wildsum_engine::text::list;

use crate::Context;
use crate::output::{Outcome, player_or_name, read_file};

#[derive(clap::Args)]
pub struct Args {
    /// A record, from `--save` or from a node
    file: PathBuf,
}

pub fn run(args: Args, cx: &Context) -> Outcome {
    let verdict = ledger::verify(&read_file(&args.file, MAX_RECORD_BYTES)?);
    match &verdict {
        Ok(verified) => report(verified, cx),
        Err(cause) => {
            let object = json!({ "ok": false, "reason": cause.to_string() });
            cx.out.emit(object, || format!("Refused: {cause}."));
        }
    }
    Ok(verdict.is_ok().into())
}

fn report(verified: &Verified, cx: &Context) {
    let Verified {
        game,
        head,
        genesis,
        winners,
        left,
        ..
    } = verified;
    let everyone = Seats::all(genesis.seats.len() as u8);
    let seated = |seats: Seats| seats.iter().map(|seat| &genesis.seats[seat.index()]);
    let ids = |seats| Vec::from_iter(seated(seats).map(|s| player_or_name(s.key(), s.name())));
    let names = |seats| list(seated(seats).map(|seat| seat.name()));
    let object = json!({
        "ok": true,
        "game": game,
        "head": head,
        "winners": ids(*winners),
        "players": ids(everyone),
        "left": ids(*left),
        "kind": genesis.terms.options.kind(),
        "witness": genesis.terms.witness,
    });
    cx.out.emit(object, || {
        let mut lines = vec![
            "Verified: every signature, shuffle and move holds.".to_owned(),
            format!(
                "Rules    {}: {}",
                genesis.terms.options.kind(),
                genesis.terms.options
            ),
            format!("Players  {}", names(everyone)),
            format!("Won by   {}", names(*winners)),
        ];
        lines.extend((!left.is_empty()).then(|| format!("Left     {}", names(*left))));
        lines.extend([format!("Game     {game}"), format!("Head     {head}")]);
        lines.join("\n")
    });
}

//! `scenario`: runs scripted Uno positions.

use std::path::PathBuf;

use serde_json::json;
use wildsum_engine::catalog::uno::scenario::{self, Failure};
use wildsum_engine::text::printable;

use crate::Context;
use crate::output::{Outcome, Status, read_text, warn};

const MAX_FILE_MIB: usize = 1;

#[derive(clap::Args)]
pub struct Args {
    /// Scripts of a position, some moves and what must then hold
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// Stops at the first line that does not hold.
pub fn run(args: Args, cx: &Context) -> Outcome {
    for path in &args.files {
        let file = printable(path.display());
        if let Err(Failure { line, reason }) = scenario::run(&read_text(path, MAX_FILE_MIB)?) {
            let reason = printable(reason);
            warn(format_args!("{file}:{line}: {reason}"));
            let object = json!({ "file": file, "ok": false, "line": line, "reason": reason });
            cx.out.emit(object, || format!("FAILED {file}:{line}"));
            return Ok(Status::No);
        }
        cx.out.emit(json!({ "file": file, "ok": true }), || {
            format!("ok     {file}")
        });
    }
    Ok(Status::Yes)
}

//! The node's load test, which is a benchmark of `wildsum-node` so that xtask stays quick to build.

use crate::run::{cargo, run};

#[derive(clap::Args)]
pub struct Args {
    /// `tables`, `race` or `boards` for one part, and `--percent N` for another size; or `kills`, which kills a busy node 1,000 times
    #[arg(allow_hyphen_values = true)]
    options: Vec<String>,
}

pub fn load(args: &Args) -> anyhow::Result<()> {
    if args.options == ["kills"] {
        let test = ["test", "--package", "wildsum-node", "--test", "it", "--"];
        return run(cargo()
            .args(test)
            .args(["--ignored", "--nocapture", "kills"]));
    }
    let bench = [
        "bench",
        "--package",
        "wildsum-node",
        "--bench",
        "load",
        "--",
    ];
    run(cargo().args(bench).args(&args.options))
}

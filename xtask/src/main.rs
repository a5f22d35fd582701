//! Project chores: `cargo xtask --help`.

mod bench;
mod compat;
mod dist;
mod e2e;
mod load;
mod model;
mod netns;
mod program;
mod run;
mod screenshots;
mod sim;
mod web;

use clap::Parser;

#[derive(Parser)]
#[command(
    name = "cargo xtask",
    bin_name = "cargo xtask",
    about = "Project chores"
)]
enum Task {
    /// Build the browser client into app/web/dist
    Web(web::TaskArgs),
    /// Build the browser client, then start a node that serves it
    Node(web::NodeArgs),
    /// Run clippy on the code as it is built for the browser
    ClippyWeb,
    /// Make an archive of all the programs, with the browser client inside them, in target/dist
    Dist,
    /// Lint the JavaScript, and test the browser client in Chromium
    E2e(e2e::Args),
    /// Play games behind NATs and on a network with no internet, in Linux network namespaces
    Netns(netns::Args),
    /// Check that the released API, data and programs still work with today's
    Compat(compat::Args),
    /// Run many seeds of the table simulator
    Sim(sim::Args),
    /// Check the models of drops and returns with spin
    Model(model::Args),
    /// Measure speed and bot strength beside the peers
    Bench(bench::Args),
    /// Measure a node under live tables and under a million results
    Load(load::Args),
    /// Take the README's pictures from the real app, into docs/images
    Screenshots(screenshots::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Web(args) => web::task(&args),
        Task::Node(args) => web::node(&args),
        Task::ClippyWeb => web::clippy(),
        Task::Dist => dist::build(),
        Task::E2e(args) => e2e::e2e(args),
        Task::Netns(args) => netns::netns(args),
        Task::Compat(args) => compat::compat(args),
        Task::Sim(args) => sim::simulate(&args),
        Task::Model(args) => model::check(&args),
        Task::Bench(args) => bench::bench(args),
        Task::Load(args) => load::load(&args),
        Task::Screenshots(args) => screenshots::take(args),
    }
}

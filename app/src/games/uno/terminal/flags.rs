//! Uno's options on a command line.

use clap::value_parser;
use wildsum_engine::catalog::uno::{Length, Options, Preset, Switch, TARGETS};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// stacking, official or party [default: stacking]
    #[arg(long)]
    preset: Option<Preset>,
    /// Add a rule: seven-zero, jump-in, multi-play, stacking or challenge. Repeat it for more
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    rule: Vec<Switch>,
    /// After a draw, play that card or draw again
    #[arg(long)]
    draw_until_playable: bool,
    /// Play deals until someone has 500 points
    #[arg(long = "match", id = "match")]
    is_match: bool,
    /// Play deals until someone has this many points, from 50 to 1000
    #[arg(long, value_name = "POINTS")]
    #[arg(value_parser = value_parser!(u32).range(i64::from(*TARGETS.start())..=i64::from(*TARGETS.end())))]
    target: Option<u32>,
}

impl Flags {
    pub fn preset(&self) -> Preset {
        self.preset.unwrap_or_default()
    }

    pub fn options(&self) -> Options {
        let options =
            Options::from(self.preset()).with_draw_until_playable(self.draw_until_playable);
        let options = (self.rule.iter()).fold(options, |options, rule| options.with(*rule, true));
        match self.target {
            Some(target) => options.with_target(target),
            None if self.is_match => options.with_length(Length::Match),
            None => options,
        }
    }
}

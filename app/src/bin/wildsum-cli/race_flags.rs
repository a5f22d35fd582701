//! The flags of `host race`.

use std::path::{Path, PathBuf};

use clap::value_parser;
use wildsum::games::make24::race::list::{self, BadList};
use wildsum_engine::catalog::make24::Difficulty;
use wildsum_engine::catalog::make24::race::{Format, Options};

use crate::output::{Failure, read_text, warn};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Race")]
pub struct RaceFlags {
    /// sprint or duel [default: sprint]
    #[arg(long)]
    format: Option<Format>,
    /// The length of a Sprint [default: 180]
    #[arg(long, value_name = "S", value_parser = value_parser!(u16).range(1..=Options::MAX_SECONDS.into()))]
    seconds: Option<u16>,
    /// The number of hands [default: the whole file; else 10 in a Duel, and no limit in a Sprint]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=Options::MAX_HANDS.into()))]
    hands: Option<u16>,
    /// Race on the hands of this file, one on each line, in that order
    #[arg(long)]
    file: Option<PathBuf>,
    /// Watch, and take no seat
    #[arg(long)]
    pub watch: bool,
}

impl RaceFlags {
    pub fn refuse(&self) -> Result<(), Failure> {
        let why = "--format, --seconds, --hands, --file and --watch are for a race";
        (*self == Self::default())
            .then_some(())
            .ok_or(Failure::usage(why))
    }

    pub fn options(&self, difficulty: Difficulty, think: Option<u64>) -> Result<Options, Failure> {
        let mut options = Options::default();
        options.format = self.format.unwrap_or_default();
        if options.format == Format::Duel && self.seconds.is_some() {
            return Err(Failure::usage(
                "--seconds is for a Sprint: a Duel takes --hands",
            ));
        }
        options.seconds = self.seconds.unwrap_or(options.seconds);
        options.bot_millis = think.and_then(|millis| millis.try_into().ok());
        (options.difficulty, options.hands) = (difficulty, self.hands);
        if let Some(file) = &self.file {
            load(file, &mut options)?;
        }
        Ok(options)
    }
}

/// Names every bad line, as `solve --file` does.
fn load(file: &Path, options: &mut Options) -> Result<(), Failure> {
    let name = file.display();
    list::load(&read_text(file, list::MAX_MIB)?, options).map_err(|why| {
        let BadList::Lines(faults) = &why else {
            return Failure::usage(format!("{name}: {why}"));
        };
        for (line, fault) in &faults[1..] {
            warn(format_args!("error: {name}, line {line}: {fault}"));
        }
        Failure::usage(format!("{name}, {why}"))
    })
}

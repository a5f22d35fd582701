//! The house rules that a table agrees on.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::{Named, RuleList};

/// The score that wins a [`Length::Match`].
pub const MATCH_POINTS: u32 = 500;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// A +2 may go on a +2, and a +4 on either, to pass the penalty on.
    pub stacking: bool,
    /// The victim of a +4 may challenge it. Not together with `stacking`.
    pub challenge: bool,
    /// After a draw, play that card or draw again.
    pub draw_until_playable: bool,
    pub length: Length,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Length {
    OneDeal,
    /// Deals until someone has [`MATCH_POINTS`].
    Match,
}

crate::setters!(Options {
    with_stacking => stacking: bool,
    with_challenge => challenge: bool,
    with_draw_until_playable => draw_until_playable: bool,
    with_length => length: Length,
});

impl Default for Options {
    fn default() -> Self {
        Preset::default().into()
    }
}

impl From<Preset> for Options {
    fn from(preset: Preset) -> Self {
        Self {
            stacking: preset == Preset::Stacking,
            challenge: preset == Preset::Official,
            draw_until_playable: false,
            length: Length::OneDeal,
        }
    }
}

impl Named for Options {
    fn to_rules(&self) -> RuleList {
        RuleList::default()
            .with_switch("stacking", self.stacking)
            .with_switch("challenge", self.challenge)
            .with_switch("draw-until-playable", self.draw_until_playable)
            .with(
                "target",
                (self.length == Length::Match).then_some(MATCH_POINTS),
            )
    }

    fn from_rules(rules: &RuleList) -> Self {
        Self {
            stacking: rules.has("stacking"),
            challenge: rules.has("challenge"),
            draw_until_playable: rules.has("draw-until-playable"),
            length: match rules.has("target") {
                true => Length::Match,
                false => Length::OneDeal,
            },
        }
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match (self.stacking, self.challenge) {
            (true, false) => "stacking",
            (false, true) => "official rules",
            (false, false) => "no stacking, no challenge",
            (true, true) => "stacking and challenge",
        })?;
        if self.draw_until_playable {
            f.write_str(", draw until playable")?;
        }
        if self.length == Length::Match {
            write!(f, ", match to {MATCH_POINTS}")?;
        }
        Ok(())
    }
}

/// A named set of [`Options`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    #[default]
    Stacking,
    Official,
}

impl Preset {
    pub const ALL: &[Self] = &[Self::Stacking, Self::Official];

    pub fn name(self) -> &'static str {
        match self {
            Self::Stacking => "stacking",
            Self::Official => "official",
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Preset {
    type Err = UnknownPreset;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .iter()
            .copied()
            .find(|preset| preset.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| UnknownPreset(text.into()))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a preset: write stacking or official")]
pub struct UnknownPreset(pub(crate) String);

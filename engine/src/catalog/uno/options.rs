//! The house rules that a table agrees on.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::{Named, RuleList};

/// The score that wins a [`Length::Match`], unless the table has another target.
pub const MATCH_POINTS: u32 = 500;
pub const TARGETS: RangeInclusive<u32> = 50..=1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[serde(default)]
pub struct Options {
    /// A +2 may go on a +2, and a +4 on either, to pass the penalty on.
    pub stacking: bool,
    /// The victim of a +4 may challenge it. In version 1, not together with `stacking`.
    pub challenge: bool,
    /// After a draw, play that card or draw again.
    pub draw_until_playable: bool,
    pub length: Length,
    /// A 7 trades hands with a seat of its player's choice, and a 0 passes every hand on.
    pub seven_zero: bool,
    /// The twin of the top card may be played out of turn.
    pub jump_in: bool,
    /// Several cards of one number may be played as one move.
    pub multi_play: bool,
    /// The score that wins a match: one of [`TARGETS`].
    pub target: u32,
}

/// One of the [`Options`] that are on or off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Switch {
    Stacking,
    Challenge,
    DrawUntilPlayable,
    SevenZero,
    JumpIn,
    MultiPlay,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Length {
    OneDeal,
    /// Deals until someone has the [target](Options::target).
    Match,
}

crate::setters!(Options {
    with_stacking => stacking: bool,
    with_challenge => challenge: bool,
    with_draw_until_playable => draw_until_playable: bool,
    with_length => length: Length,
});

impl Options {
    pub fn with(mut self, switch: Switch, on: bool) -> Self {
        *self.switch(switch) = on;
        self
    }

    /// A match to so many points.
    pub fn with_target(self, target: u32) -> Self {
        Self {
            length: Length::Match,
            target,
            ..self
        }
    }

    fn switch(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::Stacking => &mut self.stacking,
            Switch::Challenge => &mut self.challenge,
            Switch::DrawUntilPlayable => &mut self.draw_until_playable,
            Switch::SevenZero => &mut self.seven_zero,
            Switch::JumpIn => &mut self.jump_in,
            Switch::MultiPlay => &mut self.multi_play,
        }
    }

    /// Whether a rule is on that changes how cards are played.
    #[inline]
    pub(super) fn bends_plays(&self) -> bool {
        self.seven_zero | self.jump_in | self.multi_play
    }

    /// Whether a rule is on that only casual games of version 2 have.
    pub(super) fn has_house_rules(&self) -> bool {
        self.bends_plays() || (self.stacking && self.challenge)
    }
}

impl Switch {
    pub const ALL: &[Self] = &[
        Self::Stacking,
        Self::Challenge,
        Self::DrawUntilPlayable,
        Self::SevenZero,
        Self::JumpIn,
        Self::MultiPlay,
    ];

    /// Its name in records, scenarios and commands.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stacking => "stacking",
            Self::Challenge => "challenge",
            Self::DrawUntilPlayable => "draw-until-playable",
            Self::SevenZero => "seven-zero",
            Self::JumpIn => "jump-in",
            Self::MultiPlay => "multi-play",
        }
    }
}

impl FromStr for Switch {
    type Err = UnknownSwitch;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut all = Self::ALL.iter().copied();
        all.find(|switch| switch.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| UnknownSwitch(text.into()))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not an option: write stacking, challenge, draw-until-playable, seven-zero, jump-in or multi-play"
)]
pub struct UnknownSwitch(String);

impl Default for Options {
    fn default() -> Self {
        Preset::default().into()
    }
}

impl From<Preset> for Options {
    fn from(preset: Preset) -> Self {
        let party = preset == Preset::Party;
        Self {
            stacking: preset != Preset::Official,
            challenge: preset == Preset::Official,
            draw_until_playable: false,
            length: Length::OneDeal,
            seven_zero: party,
            jump_in: party,
            multi_play: party,
            target: MATCH_POINTS,
        }
    }
}

impl Named for Options {
    fn to_rules(&self) -> RuleList {
        let mut options = *self;
        let list = (Switch::ALL.iter()).fold(RuleList::default(), |list, switch| {
            list.with_switch(switch.name(), *options.switch(*switch))
        });
        list.with(
            "target",
            (self.length == Length::Match).then_some(self.target),
        )
    }

    fn from_rules(rules: &RuleList) -> Self {
        let options = (Switch::ALL.iter()).fold(Self::default(), |options, switch| {
            options.with(*switch, rules.has(switch.name()))
        });
        let target = rules.get("target").filter(|it| TARGETS.contains(it));
        target.map_or(options, |target| options.with_target(target))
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
        for (on, words) in [
            (self.draw_until_playable, "draw until playable"),
            (self.seven_zero, "7-0"),
            (self.jump_in, "jump-in"),
            (self.multi_play, "multi-play"),
        ] {
            if on {
                write!(f, ", {words}")?;
            }
        }
        if self.length == Length::Match {
            write!(f, ", match to {}", self.target)?;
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
    /// Stacking with 7-0, jump-in and multi-play.
    Party,
}

impl Preset {
    pub const ALL: &[Self] = &[Self::Stacking, Self::Official, Self::Party];

    pub fn name(self) -> &'static str {
        match self {
            Self::Stacking => "stacking",
            Self::Official => "official",
            Self::Party => "party",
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
#[error("{0:?} is not a preset: write stacking, official or party")]
pub struct UnknownPreset(pub(crate) String);

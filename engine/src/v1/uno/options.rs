//! The house rules of version 1.

use std::fmt;
use std::str::FromStr;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

use super::{UnknownPreset, live};
use crate::alike;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize,
)]
pub struct Options {
    /// A +2 may go on a +2, and a +4 on either, to pass the penalty on.
    pub stacking: bool,
    /// The victim of a +4 may challenge it. Not together with `stacking`.
    pub challenge: bool,
    /// After a draw, play that card or draw again.
    pub draw_until_playable: bool,
    pub length: Length,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Length {
    OneDeal,
    /// Deals until someone has [`MATCH_POINTS`](super::MATCH_POINTS).
    Match,
}

/// A named set of [`Options`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Preset {
    #[default]
    Stacking,
    Official,
}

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

impl From<Options> for live::Options {
    fn from(options: Options) -> Self {
        Self {
            stacking: options.stacking,
            challenge: options.challenge,
            draw_until_playable: options.draw_until_playable,
            length: alike!(options.length, Length => live::Length { OneDeal, Match }),
            ..Self::default()
        }
    }
}

impl Options {
    pub(in crate::v1) fn from_live(live: live::Options) -> Option<Self> {
        let options = Self {
            stacking: live.stacking,
            challenge: live.challenge,
            draw_until_playable: live.draw_until_playable,
            length: alike!(live.length, live::Length => Length { OneDeal, Match }, _ => return None),
        };
        (live == options.into()).then_some(options)
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        live::Options::from(*self).fmt(f)
    }
}

impl Preset {
    pub const ALL: [Self; 2] = [Self::Stacking, Self::Official];

    pub fn name(self) -> &'static str {
        alike!(self, Preset => live::Preset { Stacking, Official }).name()
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Preset {
    type Err = UnknownPreset;

    fn from_str(text: &str) -> Result<Self, UnknownPreset> {
        Ok(
            alike!(text.parse()?, live::Preset => Preset { Stacking, Official },
            _ => return Err(live::UnknownPreset(text.into()))),
        )
    }
}

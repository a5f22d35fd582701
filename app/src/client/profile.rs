//! Everything about the player that is kept, except the secret key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wildsum_engine::text::Name;

use super::Habits;
use super::progress::Progress;

#[derive(Debug, Clone, PartialEq)]
pub struct Profile {
    pub name: Name,
    /// The chosen picture, or 0 for none.
    pub avatar: u16,
    pub settings: Settings,
    pub progress: Progress,
    pub habits: Habits,
    /// Values of a version-1 profile that could not be read, carried along as they were.
    pub(super) unread: BTreeMap<String, serde_json::Value>,
}

impl Profile {
    pub(super) fn new(settings: Settings) -> Self {
        Self {
            name: super::suggest_name(),
            avatar: 0,
            settings,
            progress: Progress::default(),
            habits: Habits::default(),
            unread: BTreeMap::new(),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Settings {
    pub theme: Theme,
    /// From 0.5 to 2.
    pub text_scale: f32,
    pub reduced_motion: bool,
    /// A browser speaks for the canvas, which screen readers cannot see into.
    pub read_aloud: bool,
    /// From 0 to 1.
    pub volume: f32,
    pub muted: bool,
    /// A notification calls the player back to a table that is out of sight.
    pub notify: bool,
    /// How long bots think, up to a minute.
    pub think_ms: u32,
    /// The URLs of up to 16 nodes, to be tried in order.
    pub nodes: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            text_scale: 1.0,
            reduced_motion: false,
            read_aloud: false,
            volume: 0.7,
            muted: false,
            notify: false,
            think_ms: 1200,
            nodes: Vec::new(),
        }
    }
}

impl Settings {
    /// Brings every value into its range, so that no file can make the app unusable.
    pub(super) fn clamp(&mut self) {
        let within = |value: f32, low, high| if value >= low { value.min(high) } else { low };
        self.text_scale = within(self.text_scale, 0.5, 2.0);
        self.volume = within(self.volume, 0.0, 1.0);
        self.think_ms = self.think_ms.min(60_000);
        self.nodes.truncate(16);
    }
}

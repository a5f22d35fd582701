//! Everything about the player that is kept, except the secret key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wildsum_engine::text::Name;

use super::Habits;
use super::progress::{Device, Progress, unite};

#[derive(Debug, Clone, PartialEq)]
pub struct Profile {
    pub name: Name,
    /// The chosen picture, or 0 for none.
    pub avatar: u16,
    /// When each was last changed, in seconds since 1970. In a merge the later choice stands.
    pub(super) name_chosen: u64,
    pub(super) avatar_chosen: u64,
    /// Whose share of the counts is added to here.
    pub device: Device,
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
            name_chosen: 0,
            avatar_chosen: 0,
            device: Device::random(),
            settings,
            progress: Progress::default(),
            habits: Habits::default(),
            unread: BTreeMap::new(),
        }
    }

    /// Dates whichever of the name and the avatar is not as it was `before`.
    pub(super) fn date_choices(&mut self, before: &Self, now: u64) {
        // A change follows the choice that it replaces, even if that came from a faster clock.
        let after = |chosen: u64| now.max(chosen.saturating_add(1));
        if self.name != before.name {
            self.name_chosen = after(before.name_chosen);
        }
        if self.avatar != before.avatar {
            self.avatar_chosen = after(before.avatar_chosen);
        }
    }

    /// Adds what another copy of this player has. The settings and habits are this device's own.
    pub(super) fn merge(&mut self, other: Self) {
        (self.name_chosen, self.name) =
            (self.name_chosen, self.name.clone()).max((other.name_chosen, other.name));
        (self.avatar_chosen, self.avatar) =
            (self.avatar_chosen, self.avatar).max((other.avatar_chosen, other.avatar));
        self.progress.merge(other.progress);
        unite(&mut self.unread, other.unread, |one, other| {
            std::cmp::max_by_key(one, other, ToString::to_string)
        });
    }

    /// Readies an imported profile for the device that had `present`. It brings its settings and
    /// habits only where that device has none of its own.
    pub(super) fn move_in_over(&mut self, present: &Self) {
        self.device = Device::random();
        if present.settings != Settings::default() {
            self.settings = present.settings.clone();
        }
        // It needs this device's permission.
        self.settings.notify = present.settings.notify;
        if present.habits != Habits::default() {
            self.habits = present.habits.clone();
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
    /// A language's tag. `None` follows the system, and so does one that this version lacks.
    pub language: Option<String>,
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
    /// A browser shows its address to the people of a private room, so as to link directly.
    pub direct_links: bool,
    /// How long bots think, up to a minute.
    pub think_ms: u32,
    /// The URLs of up to 16 nodes, to be tried in order.
    pub nodes: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            text_scale: 1.0,
            reduced_motion: false,
            read_aloud: false,
            volume: 0.7,
            muted: false,
            notify: false,
            direct_links: true,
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

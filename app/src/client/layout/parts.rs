//! What versions 1 and 2 of the profile store alike.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::client::{self as live, Theme};

/// A layout with the fields that a live type has today. Once they differ, it no longer compiles.
macro_rules! mirror {
    ($(#[$option:meta])* $name:ident of $live:ty { $($(#[$hint:meta])* $field:ident: $kind:ty,)+ }) => {
        #[derive(Serialize, Deserialize)]
        $(#[$option])*
        pub struct $name {
            $($(#[$hint])* $field: $kind,)+
        }

        impl From<$live> for $name {
            fn from(live: $live) -> Self {
                Self { $($field: live.$field,)+ }
            }
        }

        impl From<$name> for $live {
            fn from(stored: $name) -> Self {
                Self { $($field: stored.$field,)+ }
            }
        }
    };
}
pub(super) use mirror;

mirror! {
    #[serde(default)]
    Settings of live::Settings {
        #[serde(skip_serializing_if = "Option::is_none")]
        language: Option<String>,
        theme: Theme,
        text_scale: f32,
        reduced_motion: bool,
        read_aloud: bool,
        volume: f32,
        muted: bool,
        notify: bool,
        direct_links: bool,
        think_ms: u32,
        nodes: Vec<String>,
    }
}

impl Default for Settings {
    fn default() -> Self {
        live::Settings::default().into()
    }
}

impl Settings {
    pub fn clamped(self) -> live::Settings {
        let mut settings = live::Settings::from(self);
        settings.clamp();
        settings
    }
}

mirror! {
    #[derive(Default)]
    #[serde(default)]
    SoloChoices of live::SoloChoices {
        options: wildsum_engine::make24::Options,
        unranked: bool,
    }
}

pub fn convert_values<K: Ord, A, B: From<A>>(map: BTreeMap<K, A>) -> BTreeMap<K, B> {
    let convert = |(key, value): (K, A)| (key, value.into());
    map.into_iter().map(convert).collect()
}

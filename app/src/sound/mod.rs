//! Sounds, synthesised as they play.
//!
//! A [`Speaker`] never blocks and never fails: with no sound device it is silent. It opens the
//! device for the first sound, and lets go of it after a few quiet seconds.

mod score;
mod synth;

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
mod output;

pub use score::Sound;

use output::Output;

/// Seconds between sounds that were asked for together.
const STAGGER: f32 = 0.13;

/// Of more sounds than this at once, as after catching up with a table, only the last are played.
const MAX_BURST: usize = 4;

/// Seconds of quiet after which the device is released.
const LINGER: f32 = 8.0;

/// The default one is connected to nothing, as tests and screenshots want.
#[derive(Default)]
pub struct Speaker(Option<Output>);

impl Speaker {
    /// The system's default device.
    pub fn system() -> Self {
        Self(Output::new())
    }

    /// Plays the sounds in quick succession, at a volume from 0 to 1.
    pub fn play(&self, sounds: impl IntoIterator<Item = Sound>, volume: f32) {
        let gain = gain(volume);
        let Some(output) = self.0.as_ref().filter(|_| gain > 0.0) else {
            return;
        };
        for (place, sound) in burst(sounds).into_iter().enumerate() {
            output.play(sound, gain, place as f32 * STAGGER);
        }
    }
}

/// Squared, so that the slider feels even to the ear.
fn gain(volume: f32) -> f32 {
    if volume > 0.0 {
        volume.min(1.0).powi(2)
    } else {
        0.0
    }
}

fn burst(sounds: impl IntoIterator<Item = Sound>) -> Vec<Sound> {
    let mut sounds: Vec<_> = sounds.into_iter().collect();
    sounds.dedup();
    sounds.split_off(sounds.len().saturating_sub(MAX_BURST))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_volume_setting_is_louder_than_full() {
        assert_eq!(
            [0.0, 0.5, 1.0, 7.0, -1.0, f32::NAN].map(gain),
            [0.0, 0.25, 1.0, 1.0, 0.0, 0.0]
        );
    }

    #[test]
    fn a_backlog_plays_only_its_end() {
        use Sound::*;
        let backlog = [Shuffle, Flip, Skip, Draw, Draw, Flip, Victory];
        assert_eq!(burst(backlog), [Skip, Draw, Flip, Victory]);
    }
}

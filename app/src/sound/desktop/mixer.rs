//! Adds up the sounds that are playing.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::sound::synth::Voice;
use crate::sound::{LINGER, Sound};

/// With more sounds than this at once, the oldest gives way.
const MAX_SOUNDS: usize = 8;

/// Samples up to this level pass untouched, and louder ones are bent to stay below 1.
const KNEE: f32 = 0.8;

/// A handle shared by the window and the device.
#[derive(Clone, Default)]
pub struct Mixer(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    playing: Vec<Playing>,
    /// Seconds since a sound last played.
    quiet: f32,
}

struct Playing {
    sound: Sound,
    gain: f32,
    /// Seconds until it starts.
    delay: f32,
    /// Made once the device has told its rate.
    voice: Option<Voice>,
}

impl Mixer {
    pub fn add(&self, sound: Sound, gain: f32, delay: f32) {
        let mut state = self.lock();
        if state.playing.len() == MAX_SOUNDS {
            state.playing.remove(0);
        }
        state.playing.push(Playing {
            sound,
            gain,
            delay,
            voice: None,
        });
        state.quiet = 0.0;
    }

    pub fn clear(&self) {
        self.lock().playing.clear();
    }

    pub fn has_sounds(&self) -> bool {
        !self.lock().playing.is_empty()
    }

    /// Whether it has been quiet for long enough to release the device.
    pub fn is_idle(&self) -> bool {
        self.lock().quiet >= LINGER
    }

    /// Writes the next mono samples, `rate` to the second.
    pub fn fill(&self, samples: &mut [f32], rate: u32) {
        samples.fill(0.0);
        let seconds = samples.len() as f32 / rate as f32;
        let mut state = self.lock();
        if state.playing.is_empty() {
            state.quiet += seconds;
            return;
        }
        state.playing.retain_mut(|playing| {
            let wait = (playing.delay * rate as f32) as usize;
            playing.delay = (playing.delay - seconds).max(0.0);
            let voice = playing
                .voice
                .get_or_insert_with(|| playing.sound.voice(rate));
            samples.iter_mut().skip(wait).all(|sum| {
                voice
                    .next()
                    .map(|sample| *sum += sample * playing.gain)
                    .is_some()
            })
        });
        for sample in samples.iter_mut().filter(|sample| sample.abs() > KNEE) {
            let excess = (sample.abs() - KNEE) / (1.0 - KNEE);
            *sample = (KNEE + (1.0 - KNEE) * excess / (1.0 + excess)).copysign(*sample);
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 8000;

    fn until_idle(mixer: &Mixer) -> Vec<f32> {
        let mut heard = Vec::new();
        while !mixer.is_idle() {
            let mut chunk = [9.0; 250];
            mixer.fill(&mut chunk, RATE);
            heard.extend(chunk);
        }
        heard
    }

    #[test]
    fn a_sound_comes_out_whole_after_its_delay_and_at_its_volume() {
        let mixer = Mixer::default();
        mixer.add(Sound::Right, 0.5, 0.25);
        let heard = until_idle(&mixer);
        let expected: Vec<_> = Sound::Right
            .voice(RATE)
            .map(|sample| sample * 0.5)
            .collect();
        let (before, rest) = heard.split_at(2000);
        let (during, after) = rest.split_at(expected.len());
        assert_eq!(during, expected);
        assert!(before.iter().chain(after).all(|sample| *sample == 0.0));
        assert!(!mixer.has_sounds());
    }

    #[test]
    fn a_flood_of_sounds_is_bounded_and_does_not_clip() {
        let mixer = Mixer::default();
        (0..100).for_each(|_| mixer.add(Sound::Victory, 1.0, 0.0));
        assert_eq!(mixer.lock().playing.len(), MAX_SOUNDS);
        let peak = until_idle(&mixer)
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((KNEE..1.0).contains(&peak), "{peak}");
    }
}

//! Sound on the desktop: a thread that sleeps until there is something to play.

mod mixer;

// cpal needs ALSA's headers on Linux, which a fresh machine lacks. PipeWire speaks PulseAudio too.
#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;

use std::sync::mpsc::{self, SyncSender};
use std::thread;

use mixer::Mixer;

use super::Sound;

pub struct Output {
    mixer: Mixer,
    wake: SyncSender<()>,
}

impl Output {
    pub fn new() -> Option<Self> {
        let (wake, wakes) = mpsc::sync_channel(1);
        let mixer = Mixer::default();
        let shared = mixer.clone();
        let serve = move || {
            // The device is looked for each time, so one that is plugged in later is found.
            for () in wakes.iter().filter(|()| shared.has_sounds()) {
                if let Err(error) = device::play_until_idle(&shared) {
                    tracing::debug!(%error, "no sound");
                    shared.clear();
                }
            }
        };
        thread::Builder::new()
            .name("sound".into())
            .spawn(serve)
            .ok()?;
        Some(Self { mixer, wake })
    }

    pub fn play(&self, sound: Sound, gain: f32, delay: f32) {
        self.mixer.add(sound, gain, delay);
        // A full channel means that the thread will wake anyway.
        let _ = self.wake.try_send(());
    }
}

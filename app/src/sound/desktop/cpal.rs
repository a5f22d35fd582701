//! Plays through the system's own interface, on macOS and Windows.

use std::error::Error;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, OutputCallbackInfo};

use super::Mixer;

const IDLE_CHECK: Duration = Duration::from_millis(500);

pub fn play_until_idle(mixer: &Mixer) -> Result<(), Box<dyn Error>> {
    let device = cpal::default_host()
        .default_output_device()
        .ok_or("there is no sound device")?;
    // Both systems mix in 32-bit floats, whatever the hardware takes.
    let config = device.default_output_config()?.config();
    let (rate, channels) = (config.sample_rate, usize::from(config.channels).max(1));

    let (source, mut mono) = (mixer.clone(), Vec::new());
    let fill = move |frames: &mut [f32], _: &OutputCallbackInfo| {
        mono.resize(frames.len() / channels, 0.0);
        source.fill(&mut mono, rate);
        for (frame, sample) in frames.chunks_mut(channels).zip(&mono) {
            frame.fill(*sample);
        }
    };
    let (fail, failures) = mpsc::sync_channel(1);
    let report = move |error: cpal::Error| {
        if !matches!(
            error.kind(),
            ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied
        ) {
            let _ = fail.try_send(error);
        }
    };
    let stream = device.build_output_stream(config, fill, report, None)?;
    stream.play()?;

    while !mixer.is_idle() {
        match failures.recv_timeout(IDLE_CHECK) {
            Ok(error) => return Err(error.into()),
            Err(RecvTimeoutError::Timeout) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

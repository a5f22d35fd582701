//! What each sound is made of. The tuned ones are in C major, so that any two go together.

use super::synth::{Note, Timbre, Voice};

const C4: f32 = 261.63;
const E4: f32 = 329.63;
const G4: f32 = 392.0;
const C5: f32 = 2.0 * C4;
const D5: f32 = 587.33;
const E5: f32 = 2.0 * E4;
const G5: f32 = 2.0 * G4;
const A5: f32 = 880.0;
const C6: f32 = 4.0 * C4;
const D6: f32 = 2.0 * D5;
const E6: f32 = 4.0 * E4;
const G6: f32 = 4.0 * G4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sound {
    Shuffle,
    /// A card is played or turned.
    Flip,
    Draw,
    /// Several cards are drawn against a player's will.
    Penalty,
    ColourChange,
    Reverse,
    Skip,
    Uno,
    YourTurn,
    Right,
    Wrong,
    Victory,
    /// Someone else won.
    Defeat,
    Chat,
}

impl Sound {
    pub const ALL: [Self; 14] = [
        Self::Shuffle,
        Self::Flip,
        Self::Draw,
        Self::Penalty,
        Self::ColourChange,
        Self::Reverse,
        Self::Skip,
        Self::Uno,
        Self::YourTurn,
        Self::Right,
        Self::Wrong,
        Self::Victory,
        Self::Defeat,
        Self::Chat,
    ];

    /// Mono samples, `rate` to the second.
    pub(super) fn voice(self, rate: u32) -> Voice {
        Voice::new(self.notes(), rate)
    }

    fn notes(self) -> Vec<Note> {
        use Timbre::{Horn, Mallet, Rustle};
        match self {
            Self::Shuffle => {
                let riffle = (0..16u8).map(f32::from).map(|card| {
                    let start = card * (0.042 - 0.0008 * card);
                    glide(Rustle, start, 0.04, (2200.0 + 90.0 * card, 3200.0), 0.5)
                });
                riffle
                    .chain([note(Rustle, 0.55, 0.09, 900.0, 1.0)])
                    .collect()
            }
            Self::Flip => vec![
                glide(Rustle, 0.0, 0.07, (3200.0, 1400.0), 0.7),
                glide(Mallet, 0.008, 0.09, (210.0, 120.0), 0.35),
            ],
            Self::Draw => vec![
                glide(Rustle, 0.0, 0.12, (900.0, 2400.0), 0.45),
                glide(Rustle, 0.05, 0.13, (2200.0, 4800.0), 0.45),
            ],
            Self::Penalty => {
                let mut notes = run(Rustle, 0.08, 0.1, &[2600.0, 2200.0, 1800.0, 1400.0], 0.55);
                notes.extend(run(Mallet, 0.08, 0.16, &[G4, E4, C4, G4 / 2.0], 0.22));
                notes
            }
            Self::ColourChange => run(Mallet, 0.055, 0.4, &[C6, D6, E6, G6], 0.2),
            Self::Reverse => vec![
                glide(Horn, 0.0, 0.16, (E4, E5), 0.2),
                glide(Horn, 0.15, 0.22, (E5, C4), 0.2),
            ],
            Self::Skip => vec![
                glide(Mallet, 0.0, 0.2, (A5, G4), 0.42),
                note(Mallet, 0.11, 0.14, C4, 0.35),
            ],
            Self::Uno => vec![
                note(Horn, 0.0, 0.14, G5, 0.3),
                note(Horn, 0.15, 0.34, C6, 0.26),
                note(Horn, 0.15, 0.34, E5, 0.16),
            ],
            Self::YourTurn => run(Mallet, 0.09, 0.4, &[D5, A5], 0.24),
            Self::Right => run(Mallet, 0.075, 0.5, &[C5, E5, G5, C6], 0.3),
            Self::Wrong => run(Horn, 0.15, 0.16, &[196.0, 146.83], 0.3),
            Self::Victory => {
                let mut notes = run(Horn, 0.13, 0.13, &[G4, C5, E5, G5], 0.32);
                notes.push(note(Horn, 0.62, 0.13, E5, 0.32));
                notes.extend([C5, E5, G5, C6].map(|pitch| note(Horn, 0.76, 0.9, pitch, 0.15)));
                notes
            }
            Self::Defeat => run(Mallet, 0.2, 0.7, &[G4, E4, C4], 0.3),
            Self::Chat => vec![glide(Mallet, 0.0, 0.12, (C6, G6), 0.25)],
        }
    }
}

fn glide(timbre: Timbre, start: f32, length: f32, pitch: (f32, f32), level: f32) -> Note {
    Note {
        timbre,
        start,
        length,
        pitch,
        level,
    }
}

fn note(timbre: Timbre, start: f32, length: f32, pitch: f32, level: f32) -> Note {
    glide(timbre, start, length, (pitch, pitch), level)
}

/// Notes that start `gap` seconds apart.
fn run(timbre: Timbre, gap: f32, length: f32, pitches: &[f32], level: f32) -> Vec<Note> {
    let starts = (0u8..).map(|place| f32::from(place) * gap);
    starts
        .zip(pitches)
        .map(|(start, pitch)| note(timbre, start, length, *pitch, level))
        .collect()
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;

    #[test]
    fn every_sound_is_audible_unclipped_and_free_of_clicks() {
        for rate in [16_000, 44_100, 96_000] {
            for sound in Sound::ALL {
                let samples: Vec<f32> = sound.voice(rate).collect();
                let seconds = samples.len() as f32 / rate as f32;
                let rms =
                    (samples.iter().map(|s| s * s).sum::<f32>() / samples.len() as f32).sqrt();
                let peak = samples.iter().fold(0.0, |peak, s| s.abs().max(peak));
                let report = format!("{sound:?} at {rate}: {seconds} s, rms {rms}, peak {peak}");
                assert!((0.05..2.0).contains(&seconds), "{report}");
                assert!(rms > 0.025 && (0.12..0.8).contains(&peak), "{report}");
                assert!(
                    samples[0].abs() + samples[samples.len() - 1].abs() < 0.005,
                    "{report}"
                );
            }
        }
    }

    /// The strength of each semitone from 130 Hz to 5 kHz in each 40 ms, scaled to length 1.
    fn spectrogram(sound: Sound) -> Vec<f32> {
        const RATE: u32 = 12_000;
        let samples: Vec<f32> = sound.voice(RATE).collect();
        let strengths = samples.chunks(480).flat_map(|slice| {
            (0..64u8).map(move |semitone| {
                let turn = TAU * 130.81 * (f32::from(semitone) / 12.0).exp2() / RATE as f32;
                let wave = |phase: fn(f32) -> f32| -> f32 {
                    (0u16..)
                        .zip(slice)
                        .map(|(at, s)| s * phase(turn * f32::from(at)))
                        .sum()
                };
                wave(f32::sin).hypot(wave(f32::cos))
            })
        });
        let strengths: Vec<f32> = strengths.collect();
        let length = strengths.iter().map(|s| s * s).sum::<f32>().sqrt();
        strengths.iter().map(|s| s / length).collect()
    }

    #[test]
    fn no_two_sounds_are_alike() {
        let spectrograms = Sound::ALL.map(|sound| (sound, spectrogram(sound)));
        for (place, (one, first)) in spectrograms.iter().enumerate() {
            for (other, second) in &spectrograms[..place] {
                let likeness: f32 = first.iter().zip(second).map(|(a, b)| a * b).sum();
                assert!(likeness < 0.7, "{one:?} and {other:?}: {likeness}");
            }
        }
    }
}

//! Turns notes into samples.

use std::f32::consts::{PI, TAU};

/// Seconds in which a note swells. Any less would click.
const ATTACK: f32 = 0.004;

/// How wide the band of a rustle is, relative to its pitch.
const RUSTLE_WIDTH: f32 = 0.9;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Timbre {
    /// A struck bar: nearly pure, and quick to fade.
    Mallet,
    /// Bright, and held to its end.
    Horn,
    /// A band of noise, like card on card.
    Rustle,
}

#[derive(Debug, Clone, Copy)]
pub struct Note {
    pub timbre: Timbre,
    /// Seconds into the sound.
    pub start: f32,
    pub length: f32,
    /// Hertz at the start and at the end.
    pub pitch: (f32, f32),
    pub level: f32,
}

/// One sound as mono samples.
#[derive(Debug)]
pub struct Voice {
    notes: Vec<Oscillator>,
    rate: f32,
    position: u32,
    end: u32,
}

impl Voice {
    pub fn new(notes: Vec<Note>, rate: u32) -> Self {
        let rate = rate as f32;
        let seconds = notes
            .iter()
            .map(|note| note.start + note.length)
            .fold(0.0, f32::max);
        Self {
            notes: notes.into_iter().map(Oscillator::new).collect(),
            rate,
            position: 0,
            end: (seconds * rate) as u32,
        }
    }
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.position == self.end {
            return None;
        }
        let time = self.position as f32 / self.rate;
        self.position += 1;
        Some(
            self.notes
                .iter_mut()
                .map(|note| note.sample(time, self.rate))
                .sum(),
        )
    }
}

#[derive(Debug)]
struct Oscillator {
    note: Note,
    /// In turns.
    phase: f32,
    noise: u32,
    filter: [f32; 2],
}

impl Oscillator {
    fn new(note: Note) -> Self {
        Self {
            note,
            phase: 0.0,
            noise: note.start.to_bits() ^ 0x9e37_79b9,
            filter: [0.0; 2],
        }
    }

    fn sample(&mut self, time: f32, rate: f32) -> f32 {
        let Note {
            timbre,
            start,
            length,
            pitch: (from, to),
            level,
        } = self.note;
        let age = time - start;
        if !(0.0..length).contains(&age) {
            return 0.0;
        }
        let left = 1.0 - age / length;
        let step = (to + (from - to) * left) / rate;
        self.phase = (self.phase + step).fract();
        let partial = |multiple: f32| match step * multiple < 0.5 {
            true => (TAU * self.phase * multiple).sin(),
            false => 0.0,
        };
        let wave = match timbre {
            Timbre::Mallet => {
                (0.8 * partial(1.0) + 0.2 * left.powi(6) * partial(4.0)) * left.powi(3)
            }
            Timbre::Horn => {
                let tone = 0.6 * partial(1.0)
                    + 0.3 * partial(2.0)
                    + 0.2 * partial(3.0)
                    + 0.1 * partial(4.0);
                tone * (0.5 + 0.5 * left) * (3.0 * left).min(1.0)
            }
            Timbre::Rustle => self.rustle(step, rate) * left.powi(2),
        };
        wave * level * (age / ATTACK).min(1.0)
    }

    /// Xorshift noise through a state-variable band-pass, as loud at any sample rate.
    fn rustle(&mut self, step: f32, rate: f32) -> f32 {
        self.noise ^= self.noise << 13;
        self.noise ^= self.noise >> 17;
        self.noise ^= self.noise << 5;
        let white = self.noise.cast_signed() as f32 / i32::MAX as f32 * (rate / 48_000.0).sqrt();
        let tuning = (PI * step.min(0.45)).tan();
        let [band_state, low_state] = self.filter;
        let band =
            (band_state + tuning * (white - low_state)) / (1.0 + tuning * (tuning + RUSTLE_WIDTH));
        self.filter = [2.0 * band - band_state, low_state + 2.0 * tuning * band];
        band
    }
}

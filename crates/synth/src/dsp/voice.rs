use std::f32::consts::TAU;

use super::envelope::Envelope;
use super::filter::Filter;
use super::partials::Partials;
use super::{A4_KEY, BLOCK, Bus, Noise, Playing, Wavetable, amplitude, frequency_ratio};
use crate::score::{Tone, Tremolo, Vibrato, Wave};

const A4_HZ: f32 = 440.0;
/// Noise spreads over the whole spectrum, so its level is matched to this rate.
const NOISE_RATE: f32 = 48_000.0;

/// A tone with all that playing it needs.
pub struct Patch {
    pub tone: Tone,
    pub table: Option<Wavetable>,
    pub vibrato: Vibrato,
}

/// One tone sounding.
pub struct Voice {
    playing: Playing,
    rate: f32,
    gains: [f32; 3],
    /// Frames until it starts.
    wait: usize,
    age: usize,
    phase: u32,
    noise: Noise,
    partials: Partials,
    filter: Filter,
    envelope: Envelope,
}

impl Voice {
    pub fn new(tone: &Tone, playing: Playing, wait: usize, seed: u32, rate: f32) -> Self {
        let partials = match &tone.wave {
            Wave::Partials { partials } => Partials::new(partials, tone.decay * rate),
            _ => Partials::default(),
        };
        let density = if matches!(tone.wave, Wave::Noise) { (rate / NOISE_RATE).sqrt() } else { 1.0 };
        Self {
            playing,
            rate,
            gains: playing.mix.gains().map(|gain| gain * density * amplitude(tone.db)),
            wait: wait.saturating_add((tone.delay * rate) as usize),
            age: 0,
            phase: 0,
            noise: Noise::new(seed),
            partials,
            filter: Filter::default(),
            envelope: Envelope::new(tone, playing.seconds, rate),
        }
    }

    pub fn release(&mut self) {
        self.envelope.release();
    }

    pub fn is_over(&self) -> bool {
        self.envelope.is_over()
    }

    pub fn level(&self) -> f32 {
        self.envelope.remaining() * (self.gains[0] + self.gains[1])
    }

    pub fn add_to(&mut self, bus: &mut Bus, patch: &Patch) {
        let silent = self.wait.min(BLOCK);
        self.wait -= silent;
        if silent == BLOCK {
            return;
        }
        let mut block = [0.0; BLOCK];
        self.render(&mut block[silent..], patch);
        for (channel, gain) in [&mut bus.left, &mut bus.right, &mut bus.room].into_iter().zip(self.gains) {
            channel.iter_mut().zip(block).for_each(|(sum, sample)| *sum += sample * gain);
        }
    }

    fn render(&mut self, samples: &mut [f32], patch: &Patch) {
        let (tone, playing) = (&patch.tone, &self.playing);
        let age = self.age as f32 / self.rate;
        let (hz, steps) = tone.hz.map_or((A4_HZ, playing.key - A4_KEY), |hz| (hz, 0.0));
        let bend = tone.bend.semitones_at(age) + playing.ornament_at(age, patch.vibrato);
        let cycles = hz * frequency_ratio(steps + playing.transpose + bend) / self.rate;
        match (&tone.wave, &patch.table) {
            (_, Some(table)) => table.render(samples, &mut self.phase, cycles),
            (Wave::Partials { partials }, _) => self.partials.render(samples, partials, cycles),
            _ => samples.fill_with(|| self.noise.sample()),
        }
        if let Some(filter) = &tone.filter {
            let (base, transpose) = filter.hz.map_or((cycles, 0.0), |hz| (hz / self.rate, playing.transpose));
            let cutoff = base * frequency_ratio(transpose + filter.sweep.semitones_at(age));
            self.filter.apply(samples, filter.pass, cutoff, filter.q);
        }
        if let Some(tremolo) = tone.tremolo {
            shake(samples, tremolo, age, self.rate);
        }
        self.envelope.apply(samples);
        self.age += samples.len();
    }
}

fn shake(samples: &mut [f32], tremolo: Tremolo, age: f32, rate: f32) {
    let gain = |age: f32| 1.0 - tremolo.depth * 0.5 * (1.0 - (TAU * tremolo.hz * age).cos());
    let frames = samples.len() as f32;
    let from = gain(age);
    let slope = (gain(age + frames / rate) - from) / frames;
    samples.iter_mut().enumerate().for_each(|(index, sample)| *sample *= from + slope * index as f32);
}

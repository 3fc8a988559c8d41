//! Loudness by ITU-R BS.1770, at 48 kHz.

use super::frames;
use crate::Frame;

/// The standard's K-weighting, a shelf and a high-pass: b0, b1, b2, a1, a2.
const WEIGHTING: [[f64; 5]; 2] = [
    [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
    [1.0, -2.0, 1.0, -1.99004745483398, 0.99007225036621],
];
const HOP_SECONDS: f64 = 0.1;
const HOPS_A_MOMENT: usize = 4;
const ABSOLUTE_GATE: f32 = -70.0;
const RELATIVE_GATE: f32 = -10.0;

/// Integrated loudness in LUFS; minus infinity for silence.
pub fn loudness(sound: &[Frame]) -> f32 {
    let moments = moments(sound);
    let above = |gate: f32| {
        let passed: Vec<f64> = moments.iter().copied().filter(|&power| lufs(power) > gate).collect();
        lufs(passed.iter().sum::<f64>() / passed.len().max(1) as f64)
    };
    above((above(ABSOLUTE_GATE) + RELATIVE_GATE).max(ABSOLUTE_GATE))
}

/// The loudest 400 ms in LUFS: the fairer figure for a short sound.
pub fn loudest_moment(sound: &[Frame]) -> f32 {
    lufs(moments(sound).into_iter().fold(0.0, f64::max))
}

fn lufs(power: f64) -> f32 {
    (10.0 * power.log10() - 0.691) as f32
}

/// The weighted power of overlapping 400 ms stretches. A shorter sound is padded with silence.
fn moments(sound: &[Frame]) -> Vec<f64> {
    let mut states = [[[0.0; 2]; 2]; 2];
    let mut energy = |frame: &Frame| -> f64 {
        frame.iter().zip(&mut states).map(|(&sample, state)| weighted(sample.into(), state).powi(2)).sum()
    };
    let hop = frames(HOP_SECONDS);
    let mut hops: Vec<f64> = sound.chunks(hop).map(|chunk| chunk.iter().map(&mut energy).sum()).collect();
    hops.resize(hops.len().max(HOPS_A_MOMENT), 0.0);
    hops.windows(HOPS_A_MOMENT).map(|moment| moment.iter().sum::<f64>() / (hop * HOPS_A_MOMENT) as f64).collect()
}

fn weighted(sample: f64, states: &mut [[f64; 2]; 2]) -> f64 {
    WEIGHTING.iter().zip(states).fold(sample, |input, ([b0, b1, b2, a1, a2], state)| {
        let output = b0 * input + state[0];
        *state = [b1 * input - a1 * output + state[1], b2 * input - a2 * output];
        output
    })
}

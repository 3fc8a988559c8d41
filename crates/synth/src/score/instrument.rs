use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MOST_HARMONICS: usize = 32;
pub const MOST_PARTIALS: usize = 16;

/// Tones that sound together on each note.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    pub id: String,
    /// What `~` does to a note.
    #[serde(default)]
    pub vibrato: Vibrato,
    #[schemars(length(min = 1, max = 16))]
    pub tones: Vec<Tone>,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Vibrato {
    #[schemars(range(min = 0.1, max = 40))]
    pub hz: f32,
    #[schemars(range(min = 0, max = 12))]
    pub semitones: f32,
}

impl Default for Vibrato {
    fn default() -> Self {
        Self { hz: 5.0, semitones: 0.3 }
    }
}

/// One wave through one filter and one envelope. Times are in seconds.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tone {
    /// The drum strokes that play this tone. With none, pitched notes play it.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub on: Vec<String>,
    pub wave: Wave,
    /// A fixed pitch, in place of the note's.
    #[schemars(range(min = 20, max = 16000))]
    pub hz: Option<f32>,
    /// Moves the pitch.
    #[serde(default)]
    pub bend: Contour,
    #[serde(default)]
    #[schemars(range(min = -80, max = 24))]
    pub db: f32,
    #[serde(default)]
    #[schemars(range(min = 0, max = 10))]
    pub delay: f32,
    #[serde(default = "default_attack")]
    #[schemars(range(min = 0.001, max = 10))]
    pub attack: f32,
    /// From the end of the attack until what lies above `sustain` has fallen by 60 dB.
    #[schemars(range(min = 0.01, max = 15))]
    pub decay: f32,
    #[serde(default)]
    #[schemars(range(min = 0, max = 1))]
    pub sustain: f32,
    /// A fixed length, in place of the note's.
    #[schemars(range(min = 0.001, max = 10))]
    pub hold: Option<f32>,
    /// The fade after the note's end. Without one the tone rings out, whatever the note's length.
    #[schemars(range(min = 0.01, max = 10))]
    pub release: Option<f32>,
    pub filter: Option<Filter>,
    pub tremolo: Option<Tremolo>,
}

fn default_attack() -> f32 {
    0.002
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Pulse {
        #[schemars(range(min = 0.05, max = 0.5))]
        width: f32,
    },
    /// The strength of each harmonic, from the fundamental up.
    Harmonics {
        #[schemars(length(min = 1, max = MOST_HARMONICS), inner(range(min = 0, max = 1)))]
        levels: Vec<f32>,
    },
    /// Sines at any ratios, each dying at its own pace: strings, skins and metal.
    Partials {
        #[schemars(length(min = 1, max = MOST_PARTIALS))]
        partials: Vec<Partial>,
    },
    Noise,
}

/// Ratio to the pitch, level, and the share of the tone's decay that it lasts.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
pub struct Partial(
    #[schemars(range(min = 0.1, max = 100))] pub f32,
    #[schemars(range(min = 0, max = 1))] pub f32,
    #[schemars(range(min = 0.01, max = 1))] pub f32,
);

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Filter {
    pub pass: Pass,
    /// Left out, it follows the tone's pitch.
    #[schemars(range(min = 20, max = 16000))]
    pub hz: Option<f32>,
    #[serde(default = "default_q")]
    #[schemars(range(min = 0.3, max = 30))]
    pub q: f32,
    /// Moves the frequency.
    #[serde(default)]
    pub sweep: Contour,
}

fn default_q() -> f32 {
    0.7
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pass {
    Low,
    Band,
    High,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tremolo {
    #[schemars(range(min = 0.1, max = 150))]
    pub hz: f32,
    #[schemars(range(min = 0, max = 1))]
    pub depth: f32,
}

/// Points joined by straight lines, level before the first and after the last.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
pub struct Contour(#[schemars(length(max = 32))] Vec<Point>);

/// Seconds, semitones.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
struct Point(#[schemars(range(min = 0, max = 30))] f32, #[schemars(range(min = -72, max = 72))] f32);

impl Contour {
    pub fn is_in_order(&self) -> bool {
        self.0.is_sorted_by(|earlier, later| earlier.0 < later.0)
    }

    pub fn semitones_at(&self, seconds: f32) -> f32 {
        match self.0.iter().position(|point| point.0 > seconds) {
            None => self.0.last().map_or(0.0, |last| last.1),
            Some(0) => self.0[0].1,
            Some(next) => {
                let (from, to) = (self.0[next - 1], self.0[next]);
                from.1 + (to.1 - from.1) * (seconds - from.0) / (to.0 - from.0)
            }
        }
    }
}

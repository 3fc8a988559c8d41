//! effects.json: the numbers of the light. Only the view reads them, so none of them changes the game's balance.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Effects {
    /// Breaths a second of a sleeper's ember.
    #[schemars(range(min = 0.05, max = 3))]
    pub ember_hertz: f32,
    /// Breaths a second of an ember that is waking.
    #[schemars(range(min = 0.05, max = 3))]
    pub waking_hertz: f32,
    /// An ember's opacity at the bottom and at the top of a breath.
    #[schemars(inner(range(min = 0, max = 1)))]
    pub ember_alpha: [f32; 2],
    /// A sleeper's opacity with no light, and with all of it.
    #[schemars(inner(range(min = 0, max = 1)))]
    pub sleeper_alpha: [f32; 2],
    /// The opacity from which a sleeper in the fog starts.
    #[schemars(range(min = 0, max = 1))]
    pub ghost_alpha: f32,
    /// How much darker a sleeper is.
    #[schemars(range(min = 0, max = 1))]
    pub dim_shade: f32,
    /// The strength of the glow about everyone who is awake.
    #[schemars(range(min = 0, max = 1))]
    pub afterglow: f32,
    /// The most glows in a frame. Where two overlap, the brighter one shows.
    #[schemars(range(min = 1, max = 256))]
    pub most_glows: u32,
    /// The most rings in a frame.
    #[schemars(range(min = 1, max = 64))]
    pub most_rings: u32,
    #[schemars(range(min = 1, max = 4096))]
    pub most_embers: u32,
    #[schemars(range(min = 1, max = 4096))]
    pub most_particles: u32,
    /// The most that crossing rings add to the brightest of them.
    #[schemars(range(min = 0, max = 1))]
    pub ring_overlap: f32,
    /// Each time this many companions join, a song gives one more ring.
    #[schemars(range(min = 1, max = 100))]
    pub companions_a_ring: u32,
    /// How far a bloom spreads, in pixels.
    #[schemars(range(min = 1, max = 200))]
    pub bloom_radius: f32,
    /// How fast rising sparks gain speed, in pixels a second squared.
    #[schemars(range(min = 0, max = 1000))]
    pub rise_acceleration: f32,
    /// Ticks between the rings under a great lion's paws.
    #[schemars(range(min = 20, max = 600))]
    pub paw_ring_ticks: u32,
    /// The ticks in which the soft white flash rises. The least is half a second.
    #[schemars(range(min = 30, max = 600))]
    pub flash_rise_ticks: u32,
    #[schemars(range(min = 30, max = 600))]
    pub flash_fall_ticks: u32,
    /// The flash's opacity at its height.
    #[schemars(range(min = 0, max = 0.5))]
    pub flash_alpha: f32,
    /// One for each map.
    #[schemars(length(min = 1, max = 64))]
    pub palettes: Vec<Palette>,
}

/// A map's light. Colours are `#rrggbbaa`, and a pair is for before its people wake and after.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    /// The map's id.
    pub id: String,
    /// The light away from any lamp. Its opacity is how much colour is left.
    pub ambient: [String; 2],
    /// Laid over the top of the picture.
    pub glare: [String; 2],
    pub mist: [String; 2],
    /// The darker and the lighter patches of the grass.
    pub patches: [String; 2],
    /// The sky of a peak, from its top down to the horizon.
    pub sky: [String; 3],
}

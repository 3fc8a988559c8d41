//! What lies over the whole picture: the night, the dawn, and the mood of the gauge.

use madang_stage::motion::pulse;
use madang_stage::{Color, Figure, Layer, Paint, Quad};
use survivors_rules::content::Band;

use super::{Picture, px};
use crate::palette::{BLOOD, CYAN, GOLD, INK};

/// The light far from any lamp.
const NIGHT: Color = Color::hex(0xa8a8d0);
const LANTERN_REACH: f32 = 170.0;
pub const LOW_HEALTH: f32 = 0.3;

impl Picture<'_> {
    pub(super) fn light_the_night(&mut self) {
        self.canvas.backdrop = INK;
        self.canvas.ambient = NIGHT.mix(Color::WHITE, self.run.dawn(self.content).unwrap_or(0.0) * 2.0);
        self.canvas.light(self.player(), LANTERN_REACH, Color::hex(0xfff4e4));
    }

    /// Drawn before the warnings and the player, so that it hides neither.
    pub(super) fn atmosphere(&mut self) {
        let (edge, strength) = match self.run.gauge.band {
            Band::ExtremeYang => (GOLD, 0.4),
            Band::ExtremeYin => (CYAN.mix(INK, 0.35), 0.5),
            _ => (INK, 0.45),
        };
        match self.run.dawn(self.content) {
            Some(dawn) => {
                // The ground takes the daylight, and the horde stays dark against it.
                let daylight = GOLD.mix(Color::WHITE, dawn * dawn);
                self.canvas.wash(Layer::Ground, Paint::Solid, daylight.faded(0.06 + 0.3 * dawn));
                self.canvas.wash(Layer::Effects, Paint::Edged, daylight.faded(0.3 + 0.45 * dawn));
            }
            None => self.canvas.wash(Layer::Effects, Paint::Edged, edge.faded(strength)),
        }
        if let Some(sight) = self.run.stats().sight.map(px) {
            let fringe = Figure::ring(sight, sight * 0.35);
            let beyond = Figure::Round {
                inner: sight - 0.5,
                outer: self.canvas.size().length(),
                half_arc: std::f32::consts::PI,
            };
            for (figure, paint) in [(fringe, Paint::Edged), (beyond, Paint::Solid)] {
                self.canvas.add(Layer::Danger, Quad::figure(figure, self.player(), paint, INK));
            }
        }
        if self.run.player.hp < self.run.stats().max_hp * LOW_HEALTH {
            self.canvas.wash(Layer::Danger, Paint::Edged, BLOOD.faded(0.3 + 0.2 * pulse(self.seconds(), 1.0)));
        }
    }
}

//! What lies over the whole picture: the night, the dawn, and the mood of the gauge.

use madang_core::vec2;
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
            Some(dawn) => self.daybreak(dawn),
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

    /// Gold, then white, falls from the top of the screen. The ground takes most of it, so the horde stays plain.
    fn daybreak(&mut self, dawn: f32) {
        let (size, corner) = (self.canvas.size(), self.canvas.corner());
        let risen = (dawn * 20.0).min(1.0) * (0.35 + 0.65 * dawn);
        let daylight = GOLD.mix(Color::WHITE, dawn * dawn * dawn);
        // Gold alone turns the blue night grey; rose carries it through.
        self.canvas.wash(
            Layer::Ground,
            Paint::Solid,
            Color::hex(0xf0607a).mix(Color::hex(0xffa858), dawn).faded(0.42 * risen),
        );
        let sun = corner + vec2(size.x * 0.7, -size.y * 0.2);
        for (layer, reach, strength) in [(Layer::Ground, 1.1, 0.75), (Layer::Effects, 0.6, 0.4)] {
            self.canvas.add(
                layer,
                Quad::figure(Figure::disc(size.x * reach), sun, Paint::Soft, daylight.faded(strength * risen)),
            );
        }
        for shaft in (0..7u8).map(f32::from) {
            let beam = Figure::Round { inner: 0.0, outer: size.x * 1.2, half_arc: 0.035 + 0.02 * pulse(shaft, 0.37) };
            let angle = 0.9 + shaft * 0.31 + 0.03 * (self.seconds() * 0.4 + shaft).sin();
            self.canvas
                .add(Layer::Floor, Quad::figure(beam, sun, Paint::Soft, daylight.faded(0.3 * risen)).turned(angle));
        }
    }
}

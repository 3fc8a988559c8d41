use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, pulse};
use madang_stage::{Color, Layer, Quad};
use survivors_rules::run::Loot;

use super::Picture;
use crate::palette::{GOLD, HANJI, VIOLET};

/// The XP from which an orb shows as the second and the third kind.
const ORB_SIZES: [f32; 2] = [3.0, 15.0];
const TOSS_STEPS: f32 = 24.0;

impl Picture<'_> {
    pub(super) fn loot(&mut self) {
        let (art, seconds) = (&self.art.pickups, self.seconds());
        for orb in &self.run.orbs {
            let at = self.between(orb.previous, orb.position);
            if self.canvas.shows(at, 8.0) {
                let sprite = [art.orb1, art.orb2, art.orb3][ORB_SIZES.iter().filter(|&&xp| orb.xp >= xp).count()];
                let layer = if orb.speed > 0.0 { Layer::Effects } else { Layer::Floor };
                self.canvas.add(layer, Quad::sprite(sprite.looped(seconds * 0.4 + at.x.abs() * 0.01), at));
            }
        }
        for pickup in &self.run.pickups {
            let at = self.between(pickup.previous, pickup.position);
            if !self.canvas.shows(at, 40.0) {
                continue;
            }
            let (sprite, halo) = match &pickup.loot {
                Loot::Coins(_) => (art.coin, Color::CLEAR),
                Loot::Item(item) => (self.art.item(*item), HANJI),
                Loot::Gear(_) => (art.gear, VIOLET),
                Loot::Chest { .. } => (art.chest, GOLD),
            };
            let toss = arch(self.run.clock.saturating_sub(pickup.dropped_at) as f32 / TOSS_STEPS) * 14.0;
            let bob = if halo == Color::CLEAR { 0.0 } else { 2.0 * pulse(seconds + at.x, 0.9) };
            self.shadow(at + vec2(0.0, sprite.size.y / 2.0), sprite.size.x * 0.4);
            self.canvas.stand(Quad::sprite(sprite.looped(seconds), at - Vec2::Y * (toss + bob)).unlit(), at.y + 12.0);
            if halo != Color::CLEAR {
                self.canvas.glow(at, sprite.size.x * 1.5, halo.faded(0.22 + 0.1 * pulse(seconds, 0.9)));
                self.canvas.light(at, 36.0, Color::WHITE);
            }
        }
    }
}

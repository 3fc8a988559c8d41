//! The lions, each with its own light, and the places where their triggers are played.

use eden_rules::content::{GameKind, Spot, Trigger};
use eden_rules::story::{LionStage, Pose, Size};
use eden_rules::{Dir, Story};
use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, pulse};
use madang_stage::{Color, Layer, Quad, Sprite};

use super::feet;
use super::table::Table;
use super::troupe::Member;
use crate::effects::Sparks;
use crate::effects::colors::{
    AMBER, CLAY, CRYSTAL, GOLD, HALO, LAMPLIGHT, PIGMENTS, RAINBOW, ROSE, SILVER, SONG, STILL,
};

const ASLEEP: u32 = 2;

impl Table<'_, '_> {
    pub(super) fn lion(&mut self, story: &Story, member: &Member) {
        let (bearing, chest) = (member.bearing, member.chest());
        if !self.brush.canvas.shows(chest, 90.0) || bearing.opacity <= 0.0 {
            return;
        }
        let stage = story.lion(member.id).map_or(LionStage::Unmet, |lion| lion.stage);
        if member.id == "dochi" && stage == LionStage::Unmet && member.feet.distance(self.player) > 90.0 {
            let eyes = self.art.pieces.eyes.frame(u32::from(self.brush.seconds % 4.0 < 0.2));
            return self.brush.shine(Layer::Danger, eyes, chest, Color::WHITE);
        }
        let (seconds, size) = (self.brush.seconds, bearing.size.unwrap_or(member.size));
        let stride = if member.pose == Pose::Walk { 0.3 } else { 0.9 };
        let sprite = self.art.lion(member.id)[size as usize].frame(if member.awake {
            (seconds / stride) as u32 % 2
        } else {
            ASLEEP
        });
        let west = member.facing == Dir::West
            || matches!(member.facing, Dir::North | Dir::South) && member.feet.x > self.player.x + 4.0;
        let tint = if member.awake {
            Color::WHITE
        } else {
            Color::WHITE.mix(Color::hex(0x000030), self.brush.numbers.dim_shade)
        };
        let quad = Quad::sprite(sprite, member.base())
            .scaled(vec2(bearing.scale, bearing.scale * bearing.squash))
            .mirrored(west);
        self.brush.canvas.stand(quad.tinted(tint.faded(bearing.opacity)).flashed(bearing.shine), member.row);
        self.brush.shadow(member.feet, sprite.size.x * 0.3, bearing.opacity * 0.8);
        let reach = sprite.size.x * 0.5;
        self.brush.light(chest, 16.0 + reach * 1.7, LAMPLIGHT.faded(if member.awake { 1.0 } else { 0.75 }));
        if member.awake {
            self.mane_light(member, reach);
        } else {
            let hertz = if stage == LionStage::Stirring {
                self.brush.numbers.waking_hertz
            } else {
                self.brush.numbers.ember_hertz
            };
            self.brush.ember(chest + vec2(0.0, 4.0), seconds * hertz, 1.0);
        }
        if size == Size::Great && member.pose == Pose::Walk && story.active_lion == Some(member.id) {
            let beats = seconds * 60.0 / self.brush.numbers.paw_ring_ticks as f32;
            for paw in 0..2 {
                let across = if (beats as u32 + paw).is_multiple_of(2) { -16.0 } else { 16.0 };
                self.brush.wave(member.feet + vec2(across, 0.0), (beats.fract() + paw as f32) / 2.0, 60.0, SONG);
            }
        }
        if stage == LionStage::Stirring && story.is_free() {
            self.want(chest - vec2(0.0, 18.0), self.art.good(eden_rules::content::Good::Song));
        }
    }

    fn mane_light(&mut self, member: &Member, reach: f32) {
        let (chest, brush) = (member.chest(), &mut *self.brush);
        let (seconds, crown) = (brush.seconds + member.id.len() as f32 * 1.3, chest - vec2(0.0, reach));
        let breath = pulse(seconds, 0.2);
        let warmth = if member.size == Size::Great { 2.0 } else { 1.0 } * brush.numbers.afterglow;
        let mut glow = (reach * 1.5, member.light.faded(warmth));
        let sparks = |count, colors| Sparks { count, spread: reach * 0.7, colors };
        match member.id.as_str() {
            "galbi" | "kapeu" | "wangi" | "raiteu" => {
                brush.circle(
                    Layer::Floor,
                    chest,
                    Vec2::splat(reach + 2.0 + 3.0 * breath),
                    1.0,
                    HALO.faded(0.6 - 0.3 * breath),
                );
            }
            "rudi" => brush.flame(crown + vec2(0.0, 4.0), false, 0.9),
            "byeori" => brush.burst(crown, (seconds * 0.5).fract(), reach * 0.7, &[HALO]),
            "rati" => brush.gold_rise(crown, seconds, f32::MAX, sparks(8, &RAINBOW)),
            "sallangi" | "kkomongi" => brush.gold_rise(crown, seconds, f32::MAX, sparks(2, &[GOLD])),
            "kareungi" | "darani" => brush.wind_streak(chest, seconds * 0.5 % 3.0, SONG.faded(0.7)),
            "pani" => glow = (reach * 2.4, CLAY.faded(warmth * 1.4)),
            "daumi" | "ttokttogi" | "kara" => {
                let share = (seconds * 0.3).fract();
                brush.speck(member.base() + vec2(-reach * 0.8, -reach * 1.8 * share), 2.0, GOLD.faded(arch(share)));
            }
            "gureumi" | "areumi" => brush.dust_fall(member.base(), 3, reach * 0.6, CRYSTAL),
            "hasomi" => brush.circle(Layer::Floor, member.feet, vec2(1.2, 0.55) * reach, 1.0, STILL.faded(0.6)),
            "tumyeongi" | "meotjaengi" | "beoti" => glow.1 = SILVER.faded(warmth * (1.2 + 0.3 * breath)),
            _ => _ = brush.ember(chest + vec2(0.0, reach * 0.25), seconds * brush.numbers.ember_hertz, 1.0),
        }
        brush.glow(chest, glow.0, glow.1.faded(member.bearing.opacity));
    }

    /// What stands at one of a lion's spots, if anything does.
    fn spot_sprite(&self, spot: Spot, index: usize, done: bool) -> Option<(Sprite, Color)> {
        let pieces = &self.art.pieces;
        Some(match spot {
            Spot::Ribbon | Spot::Flower | Spot::Stone | Spot::Firewood if done => return None,
            Spot::Ribbon => (pieces.ribbon, PIGMENTS[index % PIGMENTS.len()]),
            Spot::Flower => (pieces.bud.frame(index as u32 * 2 + 1), Color::WHITE),
            Spot::Stone => (pieces.stone, Color::WHITE),
            Spot::Firewood => (pieces.firewood, Color::WHITE),
            Spot::Lamp => (pieces.lantern.frame(done.into()), Color::WHITE),
            Spot::Crate => (pieces.chest, Color::WHITE),
            Spot::Stargaze => (pieces.stargaze, Color::WHITE),
            Spot::Puddle => (pieces.puddle, Color::WHITE),
            Spot::Spring => (pieces.spring.frame(1), Color::WHITE),
            Spot::Bed => (pieces.bed.frame(done.into()), Color::WHITE),
            Spot::Chime => (pieces.chime, Color::WHITE),
            Spot::Perch => return None,
        })
    }

    pub(super) fn lion_spots(&mut self, story: &Story) {
        for (lion, state) in self.content.lions.iter().zip(&story.lions) {
            for (index, &tile) in lion.spots.iter().enumerate() {
                let (held, done) = (story.holding == Some((lion.id, index as u8)), state.has_spot(index));
                let picture = lion.spot.and_then(|spot| self.spot_sprite(spot, index, done));
                if let Some((sprite, tint)) = picture.filter(|_| held) {
                    self.brush.shine(Layer::Top, sprite.centered(), self.player - vec2(0.0, 38.0), tint);
                }
                if lion.region != story.region || held {
                    continue;
                }
                if let Some((sprite, tint)) = picture {
                    self.brush.canvas.stand(Quad::sprite(sprite, feet(tile)).tinted(tint), feet(tile).y - 6.0);
                }
                if done && matches!(lion.spot, Some(Spot::Lamp | Spot::Stargaze | Spot::Puddle | Spot::Chime)) {
                    self.shine(feet(tile) - vec2(0.0, 16.0), 54.0, GOLD);
                } else if !done && state.stage == LionStage::Met && lion.trigger != Trigger::Follow {
                    self.paw_mark(feet(tile));
                }
            }
            if let Some(at) =
                story.position(lion.id).filter(|_| state.stage == LionStage::Met && lion.region == story.region)
            {
                let at = super::standing(at);
                let rested = |ticks: u32| state.timer as f32 / ticks.max(1) as f32;
                match lion.trigger {
                    Trigger::Rest { ticks } if state.timer > 0 => {
                        self.dial(self.player - vec2(0.0, 4.0), 20.0, rested(ticks))
                    }
                    _ if at.distance(self.player) > 70.0 || !story.is_free() || story.game.is_some() => {}
                    Trigger::Find { times } | Trigger::Answer { times } => {
                        self.pips(at + vec2(0.0, 8.0), state.count.into(), times.into(), AMBER);
                    }
                    _ if story.holding.is_some_and(|held| held.0 == lion.id) => self.beckon(feet(lion.home), GOLD),
                    _ => {}
                }
            }
        }
    }

    /// A paw print says that a lion wants something here.
    fn paw_mark(&mut self, at: Vec2) {
        let strength = (2.0 - at.distance(self.player) / 110.0).min(0.9);
        self.brush.shine(
            Layer::Effects,
            self.art.pieces.paw.centered(),
            at - vec2(0.0, 32.0 + self.bob(at)),
            GOLD.faded(strength),
        );
        self.brush.light(at, 28.0, LAMPLIGHT.faded(0.8));
    }

    /// Marks the runner in tag, and the rustle of one who hides.
    pub(super) fn game(&mut self, story: &Story) {
        let Some(game) = &story.game else { return };
        let at = story.position(game.who).map_or(feet(game.at), super::standing);
        match game.kind {
            GameKind::Tag => self.beckon(at + vec2(0.0, 4.0), ROSE),
            GameKind::Hide => self.brush.burst(at - vec2(0.0, 6.0), self.brush.seconds * 0.8 % 2.0, 9.0, &[ROSE]),
            GameKind::Echo => {}
        }
    }
}

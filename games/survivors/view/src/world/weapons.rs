//! What fights for the player. A weapon's look follows from its form, its side and its `fx.` sprite.

use std::collections::HashSet;
use std::f32::consts::{PI, TAU};

use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, ease_out, pulse};
use madang_stage::{Color, Dice, Figure, Layer, Paint, Quad, Sprite};
use survivors_rules::content::{Form, ShotLook};
use survivors_rules::run::{Field, FieldKind, Lob, LobKind, Shot, ShotKind, Source, Wielded};

use super::{CHEST, Picture, presence, px, scattered};
use crate::palette::{HANJI, JADE};

const FALL: Vec2 = vec2(-50.0, -170.0);
/// A pool has one cloud or flower for so many pixels of ground.
const GROUND_PER_FLOWER: f32 = 330.0;
const GROUND_PER_CLOUD: f32 = 1100.0;
const MOST_IN_A_POOL: u32 = 26;

impl Picture<'_> {
    pub(super) fn weapons(&mut self) {
        let run = self.run;
        let mut burning = HashSet::new();
        run.fields.iter().for_each(|field| self.field(field, &mut burning));
        run.build.weapons.iter().for_each(|wielded| self.standing_ring(wielded));
        run.shots.iter().filter(|shot| shot.delay == 0).for_each(|shot| self.shot(shot));
        run.lobs.iter().filter(|lob| lob.delay == 0).for_each(|lob| self.lob(lob));
        for (orbiter, index) in run.orbiters.iter().zip(0u8..) {
            let (art, at) = (self.art.weapon(orbiter.weapon), self.between(orbiter.previous, orbiter.position) + CHEST);
            self.trail(at, orbiter.direction, 14.0, art.colors[0]);
            self.friendly(Quad::sprite(art.object.looped(self.seconds() + f32::from(index) * 0.1).centered(), at));
            self.shine(at, art.object.size.y * 1.1, art.colors[0]);
        }
    }

    fn friendly(&mut self, quad: Quad) {
        self.canvas.add(Layer::Effects, quad.unlit().faded(self.opacity));
    }

    fn shine(&mut self, at: Vec2, radius: f32, color: Color) {
        self.canvas.glow(at, radius, color.faded(0.35 * self.opacity));
        self.canvas.light(at, radius * 2.0, color.mix(Color::WHITE, 0.7));
    }

    fn trail(&mut self, head: Vec2, direction: Vec2, length: f32, color: Color) {
        for (share, width, strength) in [(1.0, 1.0, 0.35), (0.55, 3.0, 0.35)] {
            self.friendly(Quad::line(head - direction * length * share, head, width, color.faded(strength)));
        }
    }

    fn shot(&mut self, shot: &Shot) {
        let at = self.between(shot.previous, shot.position) + CHEST;
        let [color, _] = self.art.colors(self.content, shot.source);
        let sprite = match (shot.kind, shot.source) {
            (ShotKind::Rider, Source::Soul(soul)) => {
                let rider = Quad::sprite(self.art.soul(soul).looped(self.seconds()), at + Vec2::Y * 16.0);
                self.trail(at, shot.direction, 70.0, color);
                self.friendly(rider.mirrored(shot.direction.x < 0.0));
                return self.shine(at, 30.0, color);
            }
            (ShotKind::Crescent, _) => self.art.fx.crescent,
            (_, Source::Weapon(weapon)) => self.art.weapon(weapon).object,
            _ => self.art.shot(ShotLook::Ghostfire),
        };
        // A shot that a perk has widened is drawn as wide as it hits.
        let scale = (px(shot.radius) * 2.0 / (sprite.size.y + 4.0)).max(1.0);
        let flown = px(shot.speed) * shot.age as f32 / 60.0;
        self.trail(at, shot.direction, (px(shot.speed) * 0.08).min(flown), color);
        let quad = Quad::sprite(sprite.looped(self.seconds()), at).facing(shot.direction).scaled(Vec2::splat(scale));
        let tame = if matches!(shot.source, Source::Ally(_)) { JADE.faded(0.8) } else { Color::CLEAR };
        self.friendly(quad.flashed(tame).faded(shot.life.saturating_sub(shot.age) as f32 / 5.0));
        self.shine(at, sprite.size.max_element() * 0.7 + 3.0, color);
    }

    fn lob(&mut self, lob: &Lob) {
        let art = self.art.weapon(lob.weapon);
        let share = ((lob.age as f32 + self.blend) / (lob.life as f32 + 1.0)).min(1.0);
        let (start, target) = (px(lob.start), px(lob.target));
        let place = |share: f32| match lob.kind {
            LobKind::Falling => target + FALL * (1.0 - share),
            LobKind::Stamp(_) => target - Vec2::Y * 46.0 * (1.0 - share.powi(3)),
            LobKind::Rocket => start.lerp(target, share) - Vec2::Y * arch(share) * 22.0,
            LobKind::Thrown | LobKind::Jar => start.lerp(target, share) - Vec2::Y * arch(share) * 44.0,
        };
        let (at, heading) = (place(share), (place(share) - place(share - 0.05)).normalize_or(Vec2::X));
        let object = Quad::sprite(art.object.looped(self.seconds()), at);
        let quad = match lob.kind {
            LobKind::Stamp(index) => Quad::sprite(art.object.frame(index.into()), at)
                .scaled(Vec2::splat(1.6 - 0.6 * share))
                .faded(share * 1.5),
            LobKind::Jar => Quad::sprite(art.object, at).turned(share * TAU),
            LobKind::Thrown => object.turned(share * TAU * 1.5),
            LobKind::Falling | LobKind::Rocket => {
                self.trail(at, heading, 26.0, art.colors[0]);
                object.facing(heading)
            }
        };
        let below =
            if matches!(lob.kind, LobKind::Falling | LobKind::Stamp(_)) { target } else { start.lerp(target, share) };
        self.shadow(below, 2.0 + art.object.size.y * 0.3 * share);
        self.friendly(quad);
        self.shine(at, 12.0, art.colors[0]);
    }

    /// The ground that an effect covers: a thin rim, and colour gathered toward it.
    fn extent(&mut self, at: Vec2, radius: f32, color: Color, shown: f32) {
        let quad = Quad::figure(Figure::disc(radius), at, Paint::Edged, color.faded(0.2 * shown * self.opacity));
        self.canvas.add(Layer::Floor, quad.rimmed(color.faded(0.5 * shown * self.opacity), 1.0));
    }

    fn field(&mut self, field: &Field, burning: &mut HashSet<(i32, i32)>) {
        let (at, seconds) = (self.between(field.previous, field.position), self.seconds());
        let radius = px(field.radius) * ease_out(field.age as f32 / 10.0);
        if !self.canvas.shows(at, radius + 64.0) {
            return;
        }
        let shown = presence(field.age, field.life);
        let [color, _] = self.art.colors(self.content, field.source);
        let strewn = |ground_each: f32| {
            let count = ((px(field.radius).powi(2) * PI / ground_each) as u32).clamp(3, MOST_IN_A_POOL);
            (0..count).map(move |index| (index, at + scattered(index, count, field.uid) * radius * 0.9))
        };
        match (field.kind, field.source) {
            (FieldKind::Pool, Source::Weapon(weapon)) if self.art.weapon(weapon).fiery => {
                let art = self.art.weapon(weapon);
                self.extent(at, radius, color, shown * if art.evolved { 0.4 } else { 1.0 });
                self.flames(at, radius, if art.evolved { art.object } else { self.art.fx.flame }, shown, burning);
                self.canvas.light(at, radius * 1.7 * shown, Color::hex(0xffd9a8));
                self.canvas.glow(at, radius * 1.2, color.faded(0.16 * shown * self.opacity));
            }
            (FieldKind::Pool, source) => {
                self.extent(at, radius, color, shown * 0.7);
                for (index, spot) in strewn(GROUND_PER_CLOUD) {
                    let drift = Vec2::from_angle(seconds * 0.8 + index as f32) * 4.0;
                    let cloud = Quad::sprite(self.art.fx.mist.looped(seconds * 0.5 + index as f32), spot + drift);
                    self.canvas
                        .add(Layer::Floor, cloud.unlit().mirrored(index % 2 == 0).faded(0.75 * shown * self.opacity));
                }
                if let Source::Weapon(weapon) = source
                    && !self.art.weapon(weapon).evolved
                {
                    let root = self.art.weapon(weapon).object.looped(seconds);
                    self.canvas.add(Layer::Floor, Quad::sprite(root, at).faded(shown * self.opacity));
                }
            }
            (FieldKind::Vortex, Source::Weapon(weapon)) => {
                self.swirl(at, radius, color.faded(0.6 * shown), 7.0);
                let funnel = Quad::sprite(self.art.weapon(weapon).object.looped(seconds), at + Vec2::Y * 6.0);
                self.friendly(funnel.scaled(vec2(shown, 1.0)).faded(0.85));
                self.canvas.light(at, radius * 1.4, color.mix(Color::WHITE, 0.6));
            }
            (FieldKind::Jar, Source::Weapon(weapon)) => {
                let strain = field.age as f32 / field.life.max(1) as f32;
                let inward = radius * (1.0 - (seconds * 1.5).fract());
                self.canvas.add(
                    Layer::Floor,
                    Quad::figure(Figure::ring(inward, 1.0), at, Paint::Solid, color.faded(0.5 * self.opacity)),
                );
                let wobble = Vec2::X * (pulse(seconds, 9.0) - 0.5) * 4.0 * strain;
                self.shadow(at + Vec2::Y * 8.0, 9.0);
                self.friendly(Quad::sprite(self.art.weapon(weapon).object.through(strain * strain), at + wobble));
                self.shine(at, 18.0, color);
            }
            (_, source) => {
                self.extent(at, radius, color, shown);
                self.canvas.light(at, radius * 1.3, color.mix(Color::WHITE, 0.7));
                if field.kind == FieldKind::Flowers {
                    for (index, spot) in strewn(GROUND_PER_FLOWER) {
                        self.canvas.add(Layer::Floor, Quad::sprite(self.art.fx.flower.frame(index), spot).faded(shown));
                    }
                } else {
                    self.swirl(at, radius, color.faded(0.5 * shown), 2.0);
                }
                if let Source::Soul(soul) = source {
                    let spirit = Quad::sprite(
                        self.art.soul(soul).looped(seconds),
                        at - Vec2::Y * (22.0 + 3.0 * pulse(seconds, 1.0)),
                    );
                    self.friendly(spirit.faded(shown * 0.9));
                }
            }
        }
    }

    /// Flames belong to places, not to pools, so that pools which overlap do not become a wall of fire.
    fn flames(&mut self, at: Vec2, radius: f32, flame: Sprite, shown: f32, burning: &mut HashSet<(i32, i32)>) {
        let spacing = (flame.size.y * 1.3).max(8.0);
        let (first, last) =
            (((at - radius) / spacing).floor().as_ivec2(), ((at + radius) / spacing).floor().as_ivec2());
        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            let luck = Dice::of_cell(x, y, 0);
            let spot = (vec2(x as f32, y as f32) + vec2((luck & 7) as f32, (luck >> 3 & 7) as f32) / 10.0) * spacing;
            if spot.distance(at) < radius && burning.insert((x, y)) {
                let quad =
                    Quad::sprite(flame.looped(self.seconds() + (luck >> 6 & 7) as f32 * 0.11), spot + Vec2::Y * 3.0);
                self.canvas.add(Layer::Floor, quad.scaled(vec2(1.0, shown)).faded(self.opacity));
            }
        }
    }

    fn swirl(&mut self, at: Vec2, radius: f32, color: Color, speed: f32) {
        for index in 0..3u8 {
            let outer = radius * (1.0 - 0.22 * f32::from(index));
            let arm = Quad::figure(
                Figure::Round { inner: outer - 4.0, outer, half_arc: 1.1 },
                at,
                Paint::Swept,
                color.faded(self.opacity),
            );
            self.canvas.add(Layer::Floor, arm.turned(self.seconds() * speed + f32::from(index) * TAU / 3.0));
        }
    }

    fn standing_ring(&mut self, wielded: &Wielded) {
        if !matches!(self.content[wielded.id].form, Form::Ring { .. }) || self.run.ending.is_some() {
            return;
        }
        const STREAMERS: u8 = 14;
        let (art, at, radius, seconds) = (self.art.weapon(wielded.id), self.player(), px(wielded.ring), self.seconds());
        self.extent(at, radius, art.colors[0], 0.9);
        self.canvas.add(
            Layer::Floor,
            Quad::figure(Figure::ring(radius + 2.0, 1.0), at, Paint::Solid, HANJI.faded(0.4 * self.opacity)),
        );
        for index in (0..STREAMERS).map(f32::from) {
            let spot = at + Vec2::from_angle(seconds * 0.7 + index * TAU / f32::from(STREAMERS)) * radius;
            self.friendly(Quad::sprite(art.object.looped(seconds + index * 0.13), spot));
        }
    }
}

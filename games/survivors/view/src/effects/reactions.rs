//! What each event looks like.

use madang_core::{Vec2, vec2};
use madang_stage::{Color, Layer, Particle, Sprite};
use survivors_rules::content::{BossId, Creature, Form, Formation, Gift, HazardLook, ItemId, Side, Skill, WeaponId};
use survivors_rules::run::Source;
use survivors_rules::{Event, HitStyle, Shape};

use super::numbers::Kind;
use super::{Context, Effects, FLASH_SECONDS, Look};
use crate::palette::{self, BLOOD, DANGER, GOLD, HANJI, HEALING, INK, JADE, ORANGE, PALE_GOLD, ROSE, VIOLET};
use crate::world::{CHEST, px};

/// Farther from the player than this, in pixels, nothing is on the screen.
const IN_VIEW: Vec2 = vec2(420.0, 260.0);
/// Slow healing adds up to this before it shows, or a number would hang over the player for good.
const LEAST_HEALING_SHOWN: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Banner {
    Began,
    Boss(BossId),
    BossDown(BossId),
    Captured(BossId),
    Escaped(BossId),
    Formation(Formation),
    Elite,
    Ready(WeaponId),
    Ally(Creature),
    Revived,
    Dawn,
    Quiz(Option<bool>),
}

impl Banner {
    pub fn seconds(self) -> f32 {
        if matches!(self, Self::Began | Self::Boss(_) | Self::Ready(_) | Self::Dawn) { 2.8 } else { 2.2 }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Notice {
    Item(ItemId),
    Gear,
    Post,
    Burst { victims: u32, taegeuk: bool },
}

impl Notice {
    pub fn seconds(self) -> f32 {
        if matches!(self, Self::Burst { .. }) { 1.6 } else { 2.6 }
    }
}

impl Effects {
    pub(super) fn show(&mut self, context: Context<'_>, event: &Event) {
        self.show_attack(context, event);
        self.show_player(context, event);
        self.show_foes(context, event);
        self.notify(context, event);
    }

    fn notify(&mut self, Context { content, .. }: Context<'_>, event: &Event) {
        let notice = match *event {
            Event::Burst { victims, taegeuk, .. } if victims > 0 => Notice::Burst { victims, taegeuk },
            _ if matches!(self.notice, Some((Notice::Burst { .. }, age)) if age < 1.0) => return,
            Event::ItemTaken { item, .. } if !matches!(content[item].gift, Gift::Coins { .. }) => Notice::Item(item),
            Event::GearTaken { .. } => Notice::Gear,
            // Totems are many, and once a night is telling enough.
            Event::PostLit { .. } if !std::mem::replace(&mut self.told_of_posts, true) => Notice::Post,
            _ => return,
        };
        self.notice = Some((notice, 0.0));
    }

    fn specks(&mut self, at: Vec2, count: u32, speed: f32, [first, second]: [Color; 2]) {
        for index in 0..count {
            let speck =
                Particle::speck(at, self.dice.around(speed * 0.4, speed), if index % 2 == 0 { first } else { second });
            self.particles.add(Particle { seconds: self.dice.between(0.2, 0.4) + speed * 0.001, ..speck });
        }
    }

    fn flipbook(&mut self, sprite: Sprite, at: Vec2, seconds: f32) {
        self.particles.add(Particle { mirrored: self.dice.chance(0.5), ..Particle::flipbook(sprite, at, seconds) });
    }

    /// Whether a small effect is worth its room: in view, and the rarer the fuller the screen.
    fn has_room(&mut self, context: Context<'_>, at: Vec2) -> bool {
        in_view(context, at) && self.dice.chance(1.15 - self.particles.fullness() * 2.0)
    }

    fn flash(&mut self, color: Color) {
        self.flash = (color, FLASH_SECONDS);
    }

    fn show_attack(&mut self, context: Context<'_>, event: &Event) {
        let Context { content, run, art } = context;
        let weapon_of = |source| if let Source::Weapon(weapon) = source { Some(weapon) } else { None };
        match *event {
            Event::Swing { source, at, direction, arc, reach } => {
                let weapon = weapon_of(source);
                let swings = weapon
                    .and_then(|weapon| run.build.slot_of(weapon))
                    .map_or(0, |slot| run.build.weapons[slot].activations);
                let (blade, colors) = (weapon.map(|weapon| art.weapon(weapon).object), art.colors(content, source));
                let look = Look::Swing { blade, direction, arc, reach: px(reach), colors, backhand: swings % 2 == 1 };
                self.flourish(look, px(at), 0.16 + arc * 0.035);
            }
            Event::Pulse { source, at, radius } => {
                let (radius, colors) = (px(radius), art.colors(content, source));
                let (rider, count) = match weapon_of(source) {
                    Some(weapon) if matches!(content[weapon].form, Form::Ring { .. }) => {
                        return self.flourish(
                            Look::Pulse {
                                radius,
                                colors: colors.map(|color| color.faded(0.35)),
                                rider: art.fx.spark,
                                count: 0,
                            },
                            px(at),
                            0.45,
                        );
                    }
                    Some(weapon) => (art.weapon(weapon).object, (radius / 11.0).clamp(3.0, 12.0) as u8),
                    None => (art.fx.spark, 0),
                };
                self.flourish(Look::Pulse { radius, colors, rider, count }, px(at), 0.3 + radius * 0.002);
            }
            Event::Leap { source, from, to } => {
                self.flourish(
                    Look::Spark { to: px(to) + CHEST, color: art.colors(content, source)[0] },
                    px(from) + CHEST,
                    0.18,
                );
            }
            Event::Blast { source, at, radius } => {
                let colors = art.colors(content, source);
                self.flourish(Look::Blast { radius: px(radius), color: colors[0] }, px(at), 0.28);
                self.specks(px(at), 5, radius * 2.0, colors);
                if weapon_of(source).is_some_and(|weapon| content[weapon].side() == Side::Yang) {
                    let size = if px(radius) < 22.0 { 0.5 } else { 1.0 };
                    self.particles.add(Particle { size, ..Particle::flipbook(art.fx.blast, px(at), 0.3) });
                }
            }
            Event::Stamp { source, at, radius, index, .. } => {
                if let Some(weapon) = weapon_of(source) {
                    self.flourish(Look::Stamp(art.weapon(weapon).object.frame(index.into())), px(at), 0.9);
                }
                self.flourish(Look::Blast { radius: px(radius), color: art.colors(content, source)[0] }, px(at), 0.3);
                self.camera.shake(1.0);
            }
            Event::Hit { uid, at, amount, style, source } if in_view(context, at) => {
                let kind = match style {
                    HitStyle::Normal => Kind::Normal,
                    HitStyle::Crit => Kind::Crit,
                    HitStyle::Dot => Kind::Dot,
                    HitStyle::Soul => Kind::Soul(palette::of_soul(&content[run.soul])),
                };
                self.numbers.add(uid, kind, px(at), amount);
                if style != HitStyle::Dot && self.has_room(context, at) {
                    self.flipbook(art.fx.spark, px(at) + CHEST, 0.16);
                    self.specks(px(at) + CHEST, 4, 90.0, art.colors(content, source));
                }
            }
            Event::ShotErased { at } => self.flipbook(art.fx.spark, px(at), 0.2),
            Event::SoulStrike { soul, at } => {
                if matches!(content[soul].skill, Skill::Pounce { .. }) {
                    let leap =
                        Look::Flight { sprite: art.soul(soul), to: Some(px(at) + vec2(0.0, 10.0)), height: 26.0 };
                    self.flourish(leap, px(run.player.position), 0.55);
                    self.flipbook(art.fx.claw, px(at) + CHEST, 0.5);
                }
                self.specks(px(at), 5, 110.0, art.colors(content, Source::Soul(soul)));
            }
            Event::SoulCast { soul, at, .. } if matches!(content[soul].skill, Skill::Gale { .. }) => {
                let colors = art.colors(content, Source::Soul(soul));
                self.flourish(Look::Pulse { radius: 260.0, colors, rider: art.fx.mist, count: 12 }, px(at), 1.0);
                let above = px(at) - vec2(0.0, 24.0);
                self.flourish(
                    Look::Flight { sprite: art.soul(soul), to: Some(above - vec2(-1.0, 16.0)), height: 0.0 },
                    above,
                    1.6,
                );
            }
            _ => {}
        }
    }

    fn show_player(&mut self, context: Context<'_>, event: &Event) {
        let Context { content, run, art } = context;
        let (player, soul) = (px(run.player.position), palette::of_soul(&content[run.soul]));
        match *event {
            Event::Began => self.banners.push(Banner::Began),
            Event::Hurt { from, amount, .. } => {
                if from != Vec2::ZERO {
                    self.flourish(Look::Wound(from), player, 0.35);
                }
                self.flourish(Look::Ripple { radius: 26.0, color: BLOOD }, player, 0.3);
                self.specks(player + CHEST, 8, 110.0, [BLOOD, INK]);
                self.camera.shake((1.0 + amount / 8.0).min(4.0));
            }
            Event::Healed { amount, at } => {
                self.unshown_healing += amount;
                if self.unshown_healing >= LEAST_HEALING_SHOWN {
                    self.numbers.add(0, Kind::Heal, px(at) - vec2(0.0, 8.0), std::mem::take(&mut self.unshown_healing));
                    self.specks(px(at) + CHEST, 6, 60.0, [HEALING, JADE]);
                }
            }
            Event::BandChanged { to, .. } => {
                self.band_age = 0.0;
                let radius = if to.is_extreme() { 70.0 } else { 40.0 };
                self.flourish(Look::Ripple { radius, color: palette::of_band(to) }, player, 0.5);
            }
            Event::Armed => {
                self.flourish(Look::Column(soul), player, 0.5);
                self.specks(player, 14, 130.0, [soul, HANJI]);
            }
            Event::Burst { at, radius, taegeuk, .. } => {
                self.flourishes.push(super::Flourish::new(
                    Look::Burst { radius: px(radius), color: soul, taegeuk },
                    px(at),
                    0.7,
                ));
                self.specks(px(at), 60, radius * 3.0, [soul, HANJI]);
                self.flash(soul.faded(0.55));
                self.camera.shake(4.0);
            }
            Event::LevelUp { .. } => {
                self.flourish(Look::Column(PALE_GOLD), player, 0.3);
                self.specks(player, 16, 140.0, [PALE_GOLD, JADE]);
            }
            Event::Evolved { to, .. } => {
                self.evolved = Some((to, 0.0));
                self.specks(player, 50, 380.0, art.weapon(to).colors);
                self.flash(Color::WHITE.faded(0.9));
            }
            Event::Revived { at } => {
                self.banners.insert(0, Banner::Revived);
                self.flourish(
                    Look::Pulse { radius: 120.0, colors: [ROSE, JADE], rider: art.fx.flower, count: 16 },
                    px(at),
                    1.0,
                );
                self.flourish(Look::Column(ROSE), player, 1.0);
            }
            Event::Died { at, .. } => {
                self.specks(px(at), 30, 170.0, [HANJI, BLOOD]);
                self.camera.shake(4.0);
            }
            Event::CoinsTaken { at, .. } => self.specks(px(at), 3, 60.0, [GOLD, PALE_GOLD]),
            Event::GearTaken { at } => self.specks(px(at), 10, 100.0, [VIOLET, HANJI]),
            Event::ItemTaken { item, at } => {
                let color = match content[item].gift {
                    Gift::Blast { .. } => BLOOD,
                    Gift::Stun { .. } => GOLD,
                    Gift::Magnet => JADE,
                    _ => return,
                };
                self.flourish(
                    Look::Pulse { radius: 340.0, colors: [color, HANJI], rider: art.item(item), count: 12 },
                    px(at),
                    0.7,
                );
                self.camera.shake(2.0);
            }
            Event::LanternBroken { at } => {
                self.specks(px(at) + CHEST, 14, 120.0, [Color::hex(0x9aa2b4), ORANGE]);
                self.flipbook(art.fx.dust, px(at), 0.4);
            }
            Event::PostLit { at } => self.flourish(Look::Blast { radius: 60.0, color: GOLD }, px(at), 0.6),
            Event::AllyArrived { who, at } => {
                self.banners.push(Banner::Ally(who));
                self.flourish(Look::Blast { radius: 34.0, color: JADE }, px(at), 0.5);
            }
            Event::AllyLeft { at, .. } => self.specks(px(at), 16, 100.0, [JADE, HANJI]),
            _ => {}
        }
    }

    fn show_foes(&mut self, context: Context<'_>, event: &Event) {
        let Context { content, art, .. } = context;
        match *event {
            Event::Killed { species, at, facing, scale, elite, .. } if elite || self.has_room(context, at) => {
                let feet = px(at) + vec2(0.0, px(content[species].radius) * 0.7);
                self.flourish(
                    Look::Remains { sprite: art.enemy(species).die, scale, mirrored: facing.x < 0.0 },
                    feet,
                    0.5,
                );
                self.particles.add(Particle {
                    layer: Layer::Floor,
                    size: scale,
                    ..Particle::flipbook(art.fx.ink, px(at), 0.45)
                });
                self.specks(px(at) + CHEST, if elite { 30 } else { 4 }, 80.0 * scale, [INK, VIOLET.mix(INK, 0.3)]);
            }
            Event::BurntAway { who, at } if in_view(context, at) => {
                let ash = Particle::flipbook(art.figure(who).still(0), px(at) + vec2(0.0, 5.0), 0.4);
                self.particles.add(Particle { velocity: vec2(0.0, -40.0), color: ORANGE, ..ash });
                self.flipbook(art.fx.flame, px(at) + vec2(0.0, 5.0), 0.5);
            }
            Event::Captured { who, at } => {
                self.flourish(Look::Flight { sprite: art.fx.seal, to: None, height: 34.0 }, px(at), 1.0);
                self.flourish(Look::Ripple { radius: 24.0, color: HANJI }, px(at), 0.4);
                if let Creature::Boss(boss) = who {
                    self.banners.push(Banner::Captured(boss));
                }
            }
            Event::CaptureFailed { boss, .. } => self.banners.push(Banner::Escaped(boss)),
            Event::EnemyRose { at, .. } | Event::CloneVanished { at, .. } if in_view(context, at) => {
                self.flipbook(art.fx.ink, px(at), 0.4);
                self.specks(px(at), 8, 80.0, [VIOLET, INK]);
            }
            Event::EliteArrived { .. } => self.banners.push(Banner::Elite),
            Event::FormationAnnounced { formation, .. } => self.interject(Banner::Formation(formation)),
            Event::Dawn => self.interject(Banner::Dawn),
            Event::QuizJudged { correct } => self.interject(Banner::Quiz(correct)),
            Event::BossArrived { boss, at } => {
                self.interject(Banner::Boss(boss));
                self.flourish(Look::Blast { radius: 90.0, color: VIOLET }, px(at), 0.8);
                self.camera.shake(4.0);
            }
            Event::BossPhase { at, .. } => {
                self.flourish(Look::Blast { radius: 110.0, color: HANJI }, px(at), 0.6);
                self.specks(px(at), 30, 260.0, [VIOLET, HANJI]);
                self.camera.shake(3.0);
            }
            Event::BossHealed { uid, amount, at } => self.numbers.add(!uid, Kind::Heal, px(at), amount),
            Event::BossDied { boss, phase, at } => {
                self.interject(Banner::BossDown(boss));
                let feet = px(at) + vec2(0.0, px(content[boss].radius) * 0.8);
                let undoing = Look::Undoing(art.boss(boss).phases[usize::from(phase)].0);
                self.flourishes.push(super::Flourish::new(undoing, feet, 1.3));
                self.specks(px(at), 70, 380.0, [GOLD, INK]);
                self.camera.shake(4.0);
            }
            Event::HazardLanded { look, shape } => self.show_landing(context, look, shape),
            _ => {}
        }
    }

    /// Shows a banner at once, since it will not keep.
    fn interject(&mut self, banner: Banner) {
        self.banners = vec![banner];
        self.banner_age = 0.0;
    }

    fn show_landing(&mut self, Context { art, .. }: Context<'_>, look: HazardLook, shape: Shape) {
        let at = px(shape.center());
        let (color, shake) = match look {
            HazardLook::Path | HazardLook::Wave | HazardLook::Whirlpool | HazardLook::Curse => return,
            HazardLook::Arrival => return self.flourish(Look::Ripple { radius: 20.0, color: VIOLET }, at, 0.35),
            HazardLook::Dash | HazardLook::Slash => (HANJI.faded(0.5), 0.0),
            HazardLook::Beam => (Color::hex(0x8fb8ff), 2.0),
            HazardLook::Fire => (ORANGE, 2.0),
            HazardLook::Doom => (DANGER.mix(INK, 0.5).faded(0.7), 4.0),
            HazardLook::Slam => {
                self.specks(at, 24, shape.extent() * 3.0, [Color::hex(0xb8905a), INK]);
                (Color::hex(0xdcc084), 4.0)
            }
            HazardLook::Hand | HazardLook::Lightning => {
                let sprite = if look == HazardLook::Hand { art.fx.hand } else { art.fx.lightning };
                self.particles.add(Particle { layer: Layer::Danger, ..Particle::flipbook(sprite, at, 0.4) });
                (VIOLET.faded(0.7), 2.0)
            }
            HazardLook::Chain => {
                if let Shape::Lane { from, to, .. } = shape {
                    self.flourish(Look::Chain { to: px(to), link: art.fx.chain, hook: art.fx.hook }, px(from), 0.45);
                }
                (HANJI.faded(0.3), 2.0)
            }
        };
        self.flourish(Look::Impact { shape, color }, at, 0.3);
        self.camera.shake(shake);
    }
}

fn in_view(context: Context<'_>, at: Vec2) -> bool {
    px(at - context.run.player.position).abs().cmplt(IN_VIEW).all()
}

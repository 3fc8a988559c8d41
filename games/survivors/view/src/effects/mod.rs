//! What lingers after an event: flourishes, particles, numbers, banners and the camera's jolts.

mod flourish;
mod numbers;
mod reactions;
mod sounds;

use madang_core::{Vec2, vec2};
use madang_stage::{Camera, Canvas, Color, Cues, Dice, Layer, Paint, Particle, Particles};
use survivors_rules::content::{Band, STEP, WeaponId};
use survivors_rules::run::{FULL_RATE, HitStopCause};
use survivors_rules::{Content, Event, Run};

use flourish::{Flourish, Look};
pub use numbers::{Numbers, Shown};
pub use reactions::{Banner, Notice};
use sounds::Sounds;

use crate::art::Art;
use crate::palette::{GOLD, INK, ORANGE};
use crate::world::px;

const MOST_FLOURISHES: usize = 300;
const FLASH_SECONDS: f32 = 0.3;
/// HP a second.
const HP_LAG: f32 = 14.0;
const BURST_ZOOM: f32 = 0.95;
const EVOLUTION_ZOOM: f32 = 0.9;

pub struct Effects {
    pub camera: Camera,
    pub numbers: Numbers,
    /// The first is showing, and has been for `banner_age`.
    pub banners: Vec<Banner>,
    pub banner_age: f32,
    /// The weapon that has just evolved, and the seconds since.
    pub evolved: Option<(WeaponId, f32)>,
    /// Seconds since the gauge changed band.
    pub band_age: f32,
    /// The words over the player, and the seconds since.
    pub notice: Option<(Notice, f32)>,
    /// Health as it was a moment ago, so that a loss can be seen.
    pub lagging_hp: f32,
    /// The weapons that lack only a chest.
    pub ready: Vec<WeaponId>,
    told_of_posts: bool,
    unshown_healing: f32,
    flourishes: Vec<Flourish>,
    particles: Particles,
    flash: (Color, f32),
    sounds: Sounds,
    dice: Dice,
}

/// What an event is read against.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub content: &'a Content,
    pub run: &'a Run,
    pub art: &'a Art,
}

impl Effects {
    pub fn new(content: &Content, run: &Run) -> Self {
        Self {
            camera: Camera::new(px(run.player.position), zoom(content, run)),
            numbers: Numbers::default(),
            banners: Vec::new(),
            banner_age: 0.0,
            evolved: None,
            band_age: f32::MAX,
            notice: None,
            lagging_hp: run.player.hp,
            ready: Vec::new(),
            told_of_posts: false,
            unshown_healing: 0.0,
            flourishes: Vec::new(),
            particles: Particles::default(),
            flash: (Color::CLEAR, 0.0),
            sounds: Sounds::default(),
            dice: Dice::default(),
        }
    }

    pub fn react(&mut self, context: Context<'_>, event: &Event, cues: &mut Cues) {
        self.show(context, event);
        self.sounds.voice(context, event, cues);
    }

    /// The speed of effects: the world's, except that a hit-stop and the coda are their stage.
    pub fn speed(Context { content, run, .. }: Context<'_>) -> f32 {
        if run.hit_stop.is_some() || run.ending.is_some() {
            1.0
        } else {
            f32::from(run.rate(content)) / f32::from(FULL_RATE)
        }
    }

    pub fn tick(&mut self, context: Context<'_>, cues: &mut Cues) {
        let seconds = STEP * Self::speed(context);
        self.aim(context);
        self.particles.advance(seconds);
        self.numbers.advance(seconds);
        self.flourishes.retain_mut(|flourish| flourish.advance(seconds));
        self.flash.1 = (self.flash.1 - STEP).max(0.0);
        self.band_age += STEP;
        self.evolved = self.evolved.map(|(weapon, age)| (weapon, age + STEP));
        self.notice =
            self.notice.map(|(notice, age)| (notice, age + STEP)).filter(|&(notice, age)| age < notice.seconds());
        self.lagging_hp = (self.lagging_hp - HP_LAG * STEP).max(context.run.player.hp);
        self.watch_recipes(context);
        self.banner_age += STEP;
        if self.banners.first().is_none_or(|banner| self.banner_age > banner.seconds()) {
            self.banners.drain(..self.banners.len().min(1));
            self.banner_age = 0.0;
        }
        if self.dice.chance(seconds * 60.0) {
            self.weather(context);
        }
        self.sounds.tick(context, cues);
    }

    fn watch_recipes(&mut self, Context { content, run, .. }: Context<'_>) {
        let is_ready = |weapon: &WeaponId| run.build.readiness(content, *weapon).is_some_and(|it| it.is_ready());
        self.ready.retain(is_ready);
        for weapon in run.build.weapons.iter().map(|wielded| wielded.id).filter(is_ready) {
            if !self.ready.contains(&weapon) {
                self.ready.push(weapon);
                self.banners.push(Banner::Ready(weapon));
            }
        }
    }

    /// Embers or frost at the gauge's extremes, fireflies otherwise, and the dust or splash of walking.
    fn weather(&mut self, Context { run, art, .. }: Context<'_>) {
        let dice = &mut self.dice;
        let player = px(run.player.position);
        let anywhere = player + vec2(dice.between(-340.0, 340.0), dice.between(-200.0, 200.0));
        let drifting =
            |velocity, color| Particle { drag: 0.0, seconds: 1.6, ..Particle::speck(anywhere, velocity, color) };
        match run.gauge.band {
            Band::ExtremeYang if dice.chance(0.5) => {
                let color = ORANGE.mix(GOLD, dice.between(0.0, 1.0));
                self.particles.add(drifting(vec2(dice.between(-8.0, 16.0), -34.0), color));
            }
            Band::ExtremeYin if dice.chance(0.3) => {
                let flake = art.fx.frost.still(dice.between(0.0, 2.0) as u32);
                self.particles.add(Particle {
                    sprite: Some(flake),
                    size: 1.0,
                    ..drifting(vec2(-10.0, 20.0), Color::WHITE.faded(0.7))
                });
                self.particles.add(Particle { size: 3.0, ..drifting(vec2(-16.0, 9.0), INK) });
            }
            _ if dice.chance(0.05) => {
                self.particles.add(Particle {
                    seconds: 3.0,
                    size: 1.0,
                    // Amber and small, or they pass for beads.
                    ..drifting(dice.around(3.0, 9.0), GOLD.faded(0.7))
                });
            }
            _ => {}
        }
        if run.player.idle == 0 && run.ending.is_none() && run.clock.is_multiple_of(14) {
            let feet = player + vec2(0.0, 5.0);
            if run.player.in_water {
                self.flourish(Look::Ripple { radius: 16.0, color: Color::hex(0xa4ccf4) }, feet, 0.5);
            } else {
                self.particles.add(Particle { layer: Layer::Floor, ..Particle::flipbook(art.fx.dust, feet, 0.35) });
            }
        }
    }

    fn flourish(&mut self, look: Look, at: Vec2, seconds: f32) {
        if self.flourishes.len() < MOST_FLOURISHES {
            self.flourishes.push(Flourish::new(look, at, seconds));
        }
    }

    fn aim(&mut self, Context { content, run, .. }: Context<'_>) {
        let zoom = zoom(content, run);
        self.camera.tick(px(run.player.position), zoom);
        match run.hit_stop.map(|stop| stop.cause) {
            Some(HitStopCause::Burst) => self.camera.zoom = zoom * BURST_ZOOM,
            Some(HitStopCause::Evolution(_)) => self.camera.zoom = zoom * EVOLUTION_ZOOM,
            None => {}
        }
    }

    /// `ahead` is the seconds since the last tick; `flash` and `opacity` are the player's settings.
    pub fn draw(&self, canvas: &mut Canvas, player: Vec2, ahead: f32, opacity: f32, flash: f32) {
        self.flourishes.iter().for_each(|flourish| flourish.draw(canvas, player, ahead, opacity));
        self.particles.draw(canvas, opacity.max(0.6));
        let (color, left) = self.flash;
        canvas.wash(Layer::Effects, Paint::Solid, color.faded(flash * (left / FLASH_SECONDS).powi(2)));
    }
}

fn zoom(content: &Content, run: &Run) -> f32 {
    run.view(content).x / content.player.view[0]
}

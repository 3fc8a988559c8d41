//! Motion that follows the rules at a distance: the state is already final while these play out.

mod reactions;
mod spells;

use std::collections::BTreeMap;

use caravan_rules::content::KindId;
use caravan_rules::run::{Actor, ActorId, Side, Who};
use madang_core::{Vec2, vec2};
use madang_stage::motion::arch;
use madang_stage::{Atlas, Canvas, Color, Cues, Dice, Layer, Particle, Particles, Quad};

use crate::world::{TILE, middle};

const MOST_SHOWS: usize = 120;
const STEP_SECONDS: f32 = 0.08;
const LUNGE_SECONDS: f32 = 0.16;
const FLASH_SECONDS: f32 = 0.07;
const SHAKE_SECONDS: f32 = 0.22;
const ZAP_SECONDS: f32 = 0.2;
pub const NUMBER_SECONDS: f32 = 0.9;
pub const FALL_SECONDS: f32 = 0.35;
pub const SPEECH_SECONDS: f32 = 3.0;
pub const BANNER_SECONDS: f32 = 3.2;
const HERALD_SECONDS: f32 = 5.0;

/// Where an actor is drawn, as against where it is.
#[derive(Clone, Copy, Default)]
pub struct Puppet {
    pub at: Vec2,
    pub faces_left: bool,
    hop: f32,
    lunge: Vec2,
    lunge_left: f32,
    flash_left: f32,
}

impl Puppet {
    /// From `at` to where the body is drawn.
    pub fn sway(&self) -> Vec2 {
        self.lunge * arch(self.lunge_left / LUNGE_SECONDS) - vec2(0.0, self.hop)
    }

    pub fn flashes(&self) -> bool {
        self.flash_left > 0.0
    }
}

#[derive(Clone)]
pub enum Label {
    Figure(String),
    /// A message's key.
    Word(&'static str),
}

/// Something that is announced.
#[derive(Clone, Copy)]
pub enum Herald {
    Unique(KindId),
    Rivals,
    Orb,
}

/// One thing to be seen or heard.
#[derive(Clone)]
pub enum Show {
    Sound(&'static str),
    Lunge(ActorId, Vec2),
    Flash(ActorId),
    Shake(f32),
    Float {
        at: Vec2,
        label: Label,
        color: Color,
    },
    Flipbook {
        sprite: &'static str,
        at: Vec2,
        color: Color,
        mirrored: bool,
    },
    Specks {
        at: Vec2,
        color: Color,
        count: u32,
        gravity: f32,
    },
    Shot {
        sprite: &'static str,
        from: Vec2,
        to: Vec2,
        color: Color,
        seconds: f32,
    },
    Zap {
        from: Vec2,
        to: Vec2,
        color: Color,
    },
    Glow {
        at: Vec2,
        color: Color,
    },
    /// A creature that stands until its time comes, and then falls.
    Fall {
        kind: KindId,
        at: Vec2,
        faces_left: bool,
    },
}

#[derive(Default)]
pub struct Effects {
    puppets: BTreeMap<ActorId, Puppet>,
    /// Each with its age, which is below 0 until it starts.
    pub shows: Vec<(Show, f32)>,
    particles: Particles,
    dice: Dice,
    shake: (f32, f32),
    /// Who speaks, on what occasion, and for how long so far.
    pub speech: Option<(Who, &'static str, f32)>,
    /// With its age.
    pub herald: Option<(Herald, f32)>,
    /// Seconds since the employer came to this floor.
    pub since_arrival: f32,
    /// Seconds since the employer was last hurt, if lately.
    pub pain: Option<f32>,
    /// A frame has been drawn since the last events.
    drawn: bool,
}

impl Effects {
    pub fn puppet(&self, actor: &Actor) -> Puppet {
        self.puppets.get(&actor.id).copied().unwrap_or_else(|| {
            // A foe comes into sight facing the employer.
            let east = self.puppets.get(&ActorId::EMPLOYER).is_some_and(|you| you.at.x < middle(actor.pos).x);
            Puppet { at: middle(actor.pos), faces_left: east && actor.side == Side::Foe, ..Puppet::default() }
        })
    }

    pub fn jolt(&self) -> Vec2 {
        let (pixels, left) = self.shake;
        vec2((left * 130.0).sin(), (left * 95.0).cos()) * pixels * left / SHAKE_SECONDS
    }

    fn after(&mut self, delay: f32, show: Show) {
        // A held key in a crowded fight would bury the floor in numbers.
        if self.shows.len() >= MOST_SHOWS
            && let Some(oldest) = self.shows.iter().position(|(show, _)| matches!(show, Show::Float { .. }))
        {
            self.shows.remove(oldest);
        }
        self.shows.push((show, -delay - f32::EPSILON));
    }

    pub fn advance<'a>(
        &mut self,
        seconds: f32,
        actors: impl Iterator<Item = &'a Actor>,
        atlas: &Atlas,
        cues: &mut Cues,
    ) {
        self.drawn = true;
        self.since_arrival += seconds;
        self.shake.1 = (self.shake.1 - seconds).max(0.0);
        self.pain = self.pain.map(|age| age + seconds).filter(|&age| age < 0.4);
        self.speech = self.speech.map(|(who, what, age)| (who, what, age + seconds)).filter(|it| it.2 < SPEECH_SECONDS);
        self.herald = self.herald.map(|(what, age)| (what, age + seconds)).filter(|it| it.1 < HERALD_SECONDS);
        self.puppets = actors.map(|actor| (actor.id, glide(self.puppet(actor), middle(actor.pos), seconds))).collect();
        self.particles.advance(seconds);
        let mut shows = std::mem::take(&mut self.shows);
        shows.retain_mut(|(show, age)| {
            let waited = *age < 0.0;
            *age += seconds;
            if waited && *age >= 0.0 {
                self.start(show, atlas, cues);
            }
            *age < show.seconds()
        });
        self.shows = shows;
    }

    fn start(&mut self, show: &Show, atlas: &Atlas, cues: &mut Cues) {
        match *show {
            Show::Sound(id) => {
                let varies = id.starts_with("hit.") || id.starts_with("step");
                cues.play(id, if varies { self.dice.between(-0.7, 0.7) } else { 0.0 }, 1.0, 0.0);
            }
            Show::Lunge(id, way) => {
                if let Some(puppet) = self.puppets.get_mut(&id) {
                    (puppet.lunge, puppet.lunge_left) = (way, LUNGE_SECONDS);
                    puppet.faces_left = if way.x.abs() < 0.1 { puppet.faces_left } else { way.x < 0.0 };
                }
            }
            Show::Flash(id) => {
                self.puppets.entry(id).and_modify(|puppet| puppet.flash_left = FLASH_SECONDS);
                if id == ActorId::EMPLOYER {
                    (self.pain, cues.rumble) = (Some(0.0), 0.5);
                }
            }
            Show::Shake(pixels) => self.shake = (pixels, SHAKE_SECONDS),
            Show::Flipbook { sprite, at, color, mirrored } => {
                self.particles.add(Particle { color, mirrored, ..Particle::flipbook(atlas.get(sprite), at, 0.3) });
            }
            Show::Specks { at, color, count, gravity } => {
                for _ in 0..count {
                    let speck = Particle::speck(at + self.dice.around(0.0, 4.0), self.dice.around(15.0, 70.0), color);
                    self.particles.add(Particle { gravity, seconds: self.dice.between(0.25, 0.55), ..speck });
                }
            }
            _ => {}
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, atlas: &Atlas) {
        for (show, age) in self.shows.iter().filter(|(_, age)| *age >= 0.0) {
            let share = age / show.seconds().max(f32::EPSILON);
            match *show {
                Show::Shot { sprite, from, to, color, .. } => {
                    let at = from.lerp(to, share);
                    let quad = Quad::sprite(atlas.get(sprite), at).facing(to - from).tinted(color).unlit();
                    canvas.add(Layer::Effects, quad);
                    if atlas.get(sprite).glows {
                        canvas.light(at, 40.0, Color::WHITE);
                        self.particles.add(Particle::speck(at, self.dice.around(2.0, 14.0), color));
                    }
                }
                Show::Zap { from, to, color } => {
                    let joints = (from.distance(to) / 7.0).ceil().max(1.0) as u32;
                    let mut last = from;
                    for joint in 1..=joints {
                        let slack = if joint == joints { Vec2::ZERO } else { self.dice.around(1.0, 4.0) };
                        let next = from.lerp(to, joint as f32 / joints as f32) + slack;
                        canvas.add(Layer::Effects, Quad::line(last, next, 3.0, color.faded(0.6 * (1.0 - share))));
                        canvas.add(Layer::Effects, Quad::line(last, next, 1.2, Color::WHITE));
                        last = next;
                    }
                }
                Show::Glow { at, color } => {
                    canvas.glow(at, 22.0, color.faded(0.45 * (1.0 - share)));
                    canvas.light(at, 56.0, Color::WHITE.faded(1.0 - share));
                }
                _ => {}
            }
        }
        self.particles.draw(canvas, 1.0);
    }
}

impl Show {
    fn seconds(&self) -> f32 {
        match *self {
            Self::Float { .. } => NUMBER_SECONDS,
            Self::Shot { seconds, .. } => seconds,
            Self::Zap { .. } => ZAP_SECONDS,
            Self::Glow { .. } | Self::Fall { .. } => FALL_SECONDS,
            _ => 0.0,
        }
    }
}

fn glide(mut puppet: Puppet, goal: Vec2, seconds: f32) -> Puppet {
    let gap = goal - puppet.at;
    // One that has fallen behind hurries, so that the picture never lags the keys.
    let tiles = gap.abs().max_element() / TILE;
    let speed = gap.length() / tiles.max(f32::EPSILON) / STEP_SECONDS * tiles.max(1.0);
    puppet.at = puppet.at.move_towards(goal, speed * seconds);
    puppet.hop = 2.0 * arch((goal - puppet.at).abs().max_element() / TILE);
    puppet.faces_left = if gap.x.abs() < 1.0 { puppet.faces_left } else { gap.x < 0.0 };
    puppet.lunge_left = (puppet.lunge_left - seconds).max(0.0);
    puppet.flash_left -= seconds;
    puppet
}

//! What a walk in one direction is likely to cost, in HP.

use madang_core::{Vec2, vec2};

use super::Temper;
use crate::content::seconds;
use crate::run::{Harm, Hazard};
use crate::seen::{Glimpse, Sight};
use crate::shape::Shape;

/// The moments of a walk that are imagined, as shares of the bot's foresight.
pub(super) const MOMENTS: [f32; 4] = [0.15, 0.4, 0.7, 1.0];
/// What comes later is less sure, and can still be avoided.
const CERTAINTY: [f32; 4] = [1.0, 0.8, 0.5, 0.3];
/// Only so many bodies are minded, the nearest first.
const MOST_MINDED: usize = 32;
const SHOT_MARGIN: f32 = 10.0;
const HAZARD_MARGIN: f32 = 14.0;
/// The cost of each second that it would take to reach safe ground from an instant kill.
const DOOM_COST: f32 = 300.0;

/// The player's places at each of the `MOMENTS`.
pub(super) struct Walk {
    pub direction: Vec2,
    pub start: Vec2,
    pub places: [Vec2; 4],
    foresight: f32,
}

impl Walk {
    pub fn imagine(sight: &Sight, direction: Vec2, foresight: f32) -> Self {
        let (start, mut so_far) = (sight.player().position, 0.0);
        let mut place = start;
        let places = MOMENTS.map(|moment| {
            place = stride(sight, place, direction, (moment - so_far) * foresight);
            so_far = moment;
            place
        });
        Self { direction, start, places, foresight }
    }

    fn place_at(&self, time: f32) -> Vec2 {
        let (mut from, mut since) = (self.start, 0.0);
        for (place, moment) in self.places.into_iter().zip(MOMENTS.map(|moment| moment * self.foresight)) {
            if time <= moment {
                return from.lerp(place, (time - since) / (moment - since));
            }
            (from, since) = (place, moment);
        }
        from
    }
}

/// Where `time` seconds of walking lead.
fn stride(sight: &Sight, from: Vec2, direction: Vec2, time: f32) -> Vec2 {
    let terrain = sight.terrain();
    let way = (direction * sight.stats().speed * terrain.footing(from) + sight.current()) * time / 2.0;
    (0..2).fold(from, |place, _| terrain.settle(place + way, sight.content().player.radius, sight.arena()))
}

/// Something that moves and hurts to touch.
struct Threat {
    position: Vec2,
    /// Zero for one that chases, at `chase_speed`.
    velocity: Vec2,
    chase_speed: f32,
    /// The distance between centres at which it touches.
    reach: f32,
    damage: f32,
    margin: f32,
}

#[derive(Default)]
pub(super) struct Dangers {
    threats: Vec<Threat>,
    hazards: Vec<Hazard>,
}

impl Dangers {
    /// `luck` decides which warnings are overlooked.
    pub fn look(&mut self, sight: &Sight, foes: &[Glimpse], temper: &Temper, luck: u32) {
        let (player, content) = (sight.player().position, sight.content());
        let horizon = sight.stats().speed * temper.foresight;
        self.threats.clear();
        for foe in foes.iter().filter(|foe| foe.damage > 0.0) {
            let (offset, speed, reach) =
                (player - foe.position, foe.velocity.length(), foe.radius + content.player.radius);
            let distance = offset.length();
            if distance < horizon + speed * temper.foresight + reach + temper.margin {
                let chases = foe.velocity.dot(offset) > 0.97 * speed * distance && speed < sight.stats().speed * 0.7;
                let (velocity, chase_speed) = if chases { (Vec2::ZERO, speed) } else { (foe.velocity, 0.0) };
                self.threats.push(Threat {
                    position: foe.position,
                    velocity,
                    chase_speed,
                    reach,
                    damage: foe.damage,
                    margin: temper.margin,
                });
            }
        }
        if self.threats.len() > MOST_MINDED {
            let gap = |threat: &Threat| threat.position.distance(player) - threat.reach;
            self.threats.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
            self.threats.truncate(MOST_MINDED);
        }
        let near = sight
            .enemy_shots()
            .filter(|shot| shot.position.distance(player) < horizon + shot.speed * temper.foresight + SHOT_MARGIN);
        self.threats.extend(near.map(|shot| Threat {
            position: shot.position,
            velocity: shot.direction * shot.speed,
            chase_speed: 0.0,
            reach: shot.radius + content.player.radius,
            damage: sight.blow(shot.cause, content.boss_fights.shot_damage),
            margin: SHOT_MARGIN,
        }));

        let is_noticed = |hazard: &Hazard| {
            let roll = (hazard.lands_at ^ luck).wrapping_mul(0x9E37_79B9) >> 16;
            hazard.is_lethal() || hazard.is_active(sight.clock()) || roll as f32 / 65536.0 >= temper.oversight
        };
        let matters = |hazard: &Hazard| {
            let reach = horizon + hazard.velocity.length() * temper.foresight + HAZARD_MARGIN;
            !matches!(hazard.harm, Harm::Launch(_)) && hazard.shape.distance(player) < reach
        };
        self.hazards.clear();
        self.hazards.extend(sight.hazards().filter(|hazard| matters(hazard) && is_noticed(hazard)));
    }

    pub fn cost(&self, sight: &Sight, walk: &Walk) -> f32 {
        self.touches(walk) + self.hazards.iter().map(|hazard| hazard_cost(sight, hazard, walk)).sum::<f32>()
    }

    /// The immunity after a hit makes a crowd little worse than its worst member, at any one moment.
    fn touches(&self, walk: &Walk) -> f32 {
        let (mut cost, mut before) = (0.0, (walk.start, 0.0));
        for ((place, moment), certainty) in walk.places.into_iter().zip(MOMENTS).zip(CERTAINTY) {
            let time = moment * walk.foresight;
            let (mut worst, mut all) = (0.0f32, 0.0);
            for threat in &self.threats {
                let now = threat.position + threat.velocity * time - place;
                let distance = if threat.velocity == Vec2::ZERO {
                    now.length() - threat.chase_speed * time
                } else {
                    nearest_approach(threat.position + threat.velocity * before.1 - before.0, now)
                };
                let gap = distance - threat.reach;
                if gap < threat.margin {
                    let nearness = 1.0 - gap / threat.margin;
                    let harm = threat.damage
                        * if gap > 0.0 { 0.5 * nearness * nearness } else { 0.75 + 0.25 * nearness.min(3.0) };
                    (worst, all) = (worst.max(harm), all + harm);
                }
            }
            cost += certainty * (0.7 * worst + 0.3 * all);
            before = (place, time);
        }
        cost
    }
}

/// The least length of an offset that changes evenly from one value to another, after its very start.
fn nearest_approach(from: Vec2, to: Vec2) -> f32 {
    let change = to - from;
    (from + change * (-from.dot(change) / change.length_squared().max(1e-6)).clamp(0.2, 1.0)).length()
}

fn hazard_cost(sight: &Sight, hazard: &Hazard, walk: &Walk) -> f32 {
    let wait = seconds(hazard.lands_at.saturating_sub(sight.clock()));
    let exposure = |shape: Shape, place: Vec2| match shape.distance(place) {
        distance @ 0.0.. => 0.5 * (1.0 - distance / HAZARD_MARGIN).max(0.0),
        depth => 1.0 - depth / 60.0,
    };
    let lasting = |damage: f32| {
        let moments = walk.places.into_iter().zip(MOMENTS).zip(CERTAINTY).map(|((place, moment), certainty)| {
            let active = moment * walk.foresight - wait;
            let looming = if active >= 0.0 { 1.0 } else { 0.3 };
            certainty * looming * exposure(hazard.shape.moved(hazard.velocity * active.max(0.0)), place)
        });
        damage * moments.sum::<f32>()
    };
    // What a mark shows is there for a while after it lands.
    let lingering = || [0.0, 0.3].map(|later| exposure(hazard.shape, walk.place_at(wait + later))).iter().sum::<f32>();
    let strike = sight.blow(hazard.cause, sight.content().boss_fights.strike_damage);
    match hazard.harm {
        Harm::Doom => refuge_cost(sight, walk, wait, |place| -hazard.shape.distance(place)),
        Harm::Pool(pool) => lasting(pool.drain * 0.6),
        Harm::Wave => lasting(strike) + wave_cost(hazard, walk) * strike,
        Harm::Mark => strike * lingering(),
        Harm::Summon(_) | Harm::Clone { .. } => 0.4 * strike * lingering(),
        _ => strike * exposure(hazard.shape, walk.place_at(wait)),
    }
}

/// Draws the walker toward the gap, which is at the `from` end of each half of the wall, while the wall is coming.
fn wave_cost(wave: &Hazard, walk: &Walk) -> f32 {
    let (Shape::Lane { from, to, .. }, place) = (wave.shape, walk.places[1]) else { return 0.0 };
    let local = vec2((place - from).dot(crate::shape::heading(from, to)), (walk.start - from).dot(wave.velocity));
    if local.y > 0.0 { (local.x + HAZARD_MARGIN).max(0.0) / 150.0 } else { 0.0 }
}

/// `shortfall` is how far a place is from safety, and negative within it; `wait` is the time left.
pub(super) fn refuge_cost(sight: &Sight, walk: &Walk, wait: f32, shortfall: impl Fn(Vec2) -> f32) -> f32 {
    const LEG: f32 = 0.15;
    const LEGS: u32 = 12;
    let lack = |place: Vec2| (shortfall(place) + HAZARD_MARGIN).max(0.0) / sight.stats().speed;
    if lack(walk.start) == 0.0 {
        return DOOM_COST * lack(walk.place_at(wait.min(0.45)));
    }
    // Walks on this way while that helps, then supposes a slower way for the rest.
    let (mut place, mut best) = (walk.start, f32::MAX);
    for leg in 1..=LEGS {
        place = stride(sight, place, walk.direction, LEG);
        best = best.min(leg as f32 * LEG + 3.0 * lack(place));
    }
    DOOM_COST * best / wait.max(1.0)
}

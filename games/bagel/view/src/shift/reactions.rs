//! What each event of a shift looks like. Everything grows with the numbers.

use bagel_rules::shop::{Baked, NodeKind};
use bagel_rules::{Event, Fit, Seen};
use madang_core::{Vec2, vec2};
use madang_stage::{Color, Sprite};

use super::layout::{CHAMBER, GOALS, Layout, ROBOTS, TILL, Target};
use crate::art::Art;
use crate::effects::{Effects, Flight, Says, Size};
use crate::palette::{COPPER, CREAM, DIM, EMBER, GOLD, ICE, LEAF, MINT, PALE_GOLD, ROSE, VIOLET, of_tier};

/// The colour of a hit, as one dough's hits mount up.
const HEAT: [Color; 6] = [CREAM, PALE_GOLD, GOLD, EMBER, ROSE, VIOLET];
const CONFETTI: [Color; 5] = [GOLD, ROSE, MINT, ICE, CREAM];

const CROWD: usize = 14;

pub struct Reaction<'a> {
    pub seen: Seen<'a>,
    pub art: &'a Art,
    pub layout: Layout,
    pub effects: &'a mut Effects,
    /// The mouse carries a bagel there itself, so it needs no flight.
    pub by_mouse: bool,
}

/// From 0 for one coin to 1 for a quadrillion.
fn magnitude(value: f64) -> f32 {
    (value.max(1.0).log10() as f32 / 15.0).min(1.0)
}

impl Reaction<'_> {
    pub fn to(&mut self, event: &Event) {
        let (layout, art) = (self.layout, self.art);
        let node = |index: u16| self.seen.shop().oven.nodes.get(usize::from(index)).copied();
        match *event {
            Event::Dropped { at, golden: true, .. } => self.sparkle(layout.in_oven(at), 4, 20.0, GOLD),
            Event::Hit { at, node: index, count, gain, glowing, .. } => {
                let hit = index.and_then(node);
                let is_ice = hit.is_some_and(|hit| matches!(hit.kind, NodeKind::Iced(_)));
                let color = if is_ice { ICE } else { HEAT[usize::from(count / 3).min(HEAT.len() - 1)] };
                self.hit(layout.in_oven(hit.map_or(at, |hit| hit.at)), gain, glowing, color);
            }
            Event::Flavoured { at, flavour } if !self.is_crowded() => {
                let (at, sprite) = (layout.in_oven(at), art.flavour(Some(flavour)).icon);
                self.effects.halo(at, 18.0, ROSE);
                self.toss(sprite, at, at - vec2(0.0, 16.0), 0.3);
            }
            Event::Cloned { at } => self.sparkle(layout.in_oven(at), 3, 20.0, MINT),
            Event::TimeAdded { at, seconds } => {
                self.effects.popups.add(layout.in_oven(at) - vec2(0.0, 16.0), Says::Seconds(seconds), ICE, Size::Small);
            }
            Event::IceCracked { node: index, gain } => {
                let at = layout.in_oven(node(index).map_or(Vec2::ZERO, |node| node.at));
                self.effects.burst(at, 14, 130.0, &[ICE, Color::WHITE]);
                self.effects.halo(at, 28.0, ICE);
                self.effects.popups.add(at, Says::Gain(gain), ICE, Size::Medium);
            }
            Event::GlowMoved { to, .. } if !self.is_crowded() => {
                self.sparkle(layout.in_oven(node(to).map_or(Vec2::ZERO, |node| node.at)), 4, 24.0, EMBER);
            }
            Event::BlownBack { from, to } => {
                self.effects.scatter(art.puff, layout.in_oven(from), 1, 3.0, CREAM.faded(0.6));
                self.effects.scatter(art.puff, layout.in_oven(to), 1, 3.0, CREAM.faded(0.6));
            }
            Event::Swallowed { from, to, .. } => {
                self.effects.burst(layout.in_oven(from), 4, 50.0, &[VIOLET]);
                self.effects.halo(layout.in_oven(to), 16.0, VIOLET);
            }
            Event::Baked { at, .. } => self.sparkle(layout.in_oven(at), 2, 16.0, PALE_GOLD),
            Event::Ripened { slot } => self.sparkle(layout.slot(slot), 3, 18.0, LEAF),
            Event::Merged { from, to, parts, made, reward, perfect, by_robot } => {
                self.toss(art.bagel(&parts[0]), layout.slot(from), layout.slot(to), 0.1);
                self.merged(layout.slot(to), &made, reward, perfect, by_robot);
            }
            Event::TrayGained { seat, slot, .. } => {
                let from = seat.map(Target::Seat).or(slot.map(Target::Slot)).map(|it| layout.place(it).center());
                let dropper = vec2(layout.in_oven(vec2(self.seen.shop().dropper.aim, 0.0)).x, CHAMBER.corner.y - 8.0);
                self.toss(art.raw_dough(), from.unwrap_or(ROBOTS.center() + vec2(-70.0, 45.0)), dropper, 0.5);
            }
            Event::Served { slot, seat, bagel, quote, gift, .. } => {
                let at = self.sold(slot, Target::Seat(seat), &bagel, quote.total().saturating_add(gift), quote.fit);
                if quote.fit == Fit::Exact {
                    let word = Says::Word(if gift > 0 { "pop-gift" } else { "pop-exact" });
                    self.effects.popups.add(at + vec2(0.0, 18.0), word, LEAF, Size::Medium);
                }
                let hearts = (quote.bond / 4.0).ceil().min(6.0) as u32;
                self.effects.scatter(art.heart.still(0), at + vec2(70.0, 0.0), hearts, 22.0, Color::WHITE);
            }
            Event::Couriered { slot, bagel, coins } => {
                self.sold(slot, Target::Courier, &bagel, coins, Fit::Courier);
            }
            Event::Heart { seat, .. } => {
                let at = layout.feet(Target::Seat(seat)) - vec2(0.0, 22.0);
                self.effects.scatter(art.heart.still(0), at, 12, 44.0, Color::WHITE);
                self.effects.halo(at, 52.0, ROSE);
            }
            Event::RobotsStarted | Event::RobotsReady => self.sparkle(ROBOTS.center(), 6, 40.0, ICE),
            Event::GoalMet(_) => {
                self.effects.burst(GOALS.center(), 50, 200.0, &CONFETTI);
                self.effects.burst(CHAMBER.center(), 70, 260.0, &CONFETTI);
            }
            _ => {}
        }
    }

    /// Then the oven's effects are kept small, so that its nodes can still be aimed at.
    fn is_crowded(&self) -> bool {
        self.seen.shop().oven.doughs.len() > CROWD
    }

    fn sparkle(&mut self, at: Vec2, glints: u32, radius: f32, color: Color) {
        self.effects.halo(at, radius, color);
        self.effects.scatter(self.art.glint, at, glints, radius * 0.7, Color::WHITE);
    }

    fn toss(&mut self, sprite: Sprite, from: Vec2, to: Vec2, seconds: f32) {
        self.effects.fly(Flight { sprite, from, to, bend: vec2(0.0, -from.distance(to) * 0.12), seconds, age: 0.0 });
    }

    fn hit(&mut self, at: Vec2, gain: f64, glowing: bool, color: Color) {
        let size = magnitude(gain);
        let (color, boost) = if glowing { (EMBER, if self.is_crowded() { 1.3 } else { 2.0 }) } else { (color, 1.0) };
        self.effects.halo(at, (13.0 + 8.0 * size) * boost, color);
        self.effects.burst(at, ((4.0 + 4.0 * size) * boost) as u32, 60.0 * boost + 60.0 * size, &[color, PALE_GOLD]);
        let popup = if glowing && !self.is_crowded() { Size::Medium } else { Size::Small };
        self.effects.popups.add(at + vec2(0.0, 16.0), Says::Gain(gain), color, popup);
    }

    fn merged(&mut self, at: Vec2, made: &Baked, reward: u64, perfect: bool, by_robot: bool) {
        let (tier, color) = (f32::from(made.tier), of_tier(made.tier));
        let force = if by_robot { 0.6 } else { 1.0 } * (1.0 + magnitude(made.value) / 2.0);
        self.effects.halo(at, (14.0 + 5.0 * tier) * force, color);
        self.effects.burst(at, (tier * 5.0 * force) as u32, (60.0 + 18.0 * tier) * force, &[COPPER, GOLD, color]);
        self.effects.scatter(self.art.puff, at, 2 + u32::from(made.tier) / 2, 14.0 + tier, CREAM.faded(0.8));
        let size = match made.tier {
            _ if by_robot => Size::Small,
            ..5 => Size::Medium,
            _ => Size::Large,
        };
        // Above the top row is the rack's caption.
        let over = (at - vec2(0.0, 16.0)).max(vec2(0.0, self.layout.rack.corner.y + 18.0));
        self.effects.popups.add(over, Says::Value(made.value), color, size);
        if made.tier >= 4 && !by_robot {
            self.effects.shake(tier / 2.0 - 1.0);
        }
        if perfect {
            self.sparkle(at, 8, 40.0, GOLD);
            self.effects.popups.add(at - vec2(0.0, 32.0), Says::Word("pop-perfect"), GOLD, Size::Medium);
        }
        if reward > 0 {
            self.effects.coins(self.art.coin, at, TILL, made.tier.div_ceil(2).into());
            self.effects.popups.add(at + vec2(0.0, 14.0), Says::Gain(reward as f64), GOLD, Size::Small);
        }
    }

    /// Returns where the money changed hands.
    fn sold(&mut self, slot: u8, buyer: Target, bagel: &Baked, coins: u64, fit: Fit) -> Vec2 {
        let (at, face) = (self.layout.slip(buyer).center(), self.layout.feet(buyer) - vec2(0.0, 14.0));
        self.toss(self.art.bagel(bagel), if self.by_mouse { at } else { self.layout.slot(slot) }, face, 0.2);
        let below_top = self.seen.build().top_tier().saturating_sub(bagel.tier);
        let (color, size, force) = match fit {
            Fit::Courier => (DIM.mix(GOLD, 0.5), Size::Medium, 0.4),
            Fit::Accepted => (PALE_GOLD, Size::Large, 0.7),
            Fit::Exact => (GOLD, if below_top <= 1 { Size::Huge } else { Size::Large }, 1.0),
        };
        let force = force * (0.6 + f32::from(bagel.tier) / 8.0 + magnitude(coins as f64));
        self.effects.popups.add(at, Says::Gain(coins as f64), color, size);
        self.effects.halo(at, 20.0 + 22.0 * force, color);
        self.effects.burst(
            at,
            (18.0 * force) as u32,
            90.0 + 50.0 * force,
            if fit == Fit::Exact { &CONFETTI } else { &[GOLD] },
        );
        self.effects.coins(self.art.coin, at, TILL, (10.0 * force) as u32);
        if size == Size::Huge {
            self.effects.shake(1.0 + force);
        }
        at
    }
}

//! What each family of spells looks and sounds like.

use caravan_rules::content::{Element, Look, Shape, Spell};
use caravan_rules::grid::Pos;
use caravan_rules::run::Who;
use madang_core::Vec2;
use madang_stage::Color;

use super::{Effects, Show};
use crate::palette::{CREAM, GOLD, GREEN, ORANGE, TEAL, VIOLET};
use crate::world::{TILE, chest};

const SECONDS_A_TILE: f32 = 0.028;
const ICE: Color = Color::hex(0xa0e4ff);

struct Family {
    color: Color,
    sound: &'static str,
    shot: Option<&'static str>,
    burst: &'static str,
}

fn family(look: Look) -> Family {
    let (color, sound, shot, burst) = match look {
        Look::Fire => (ORANGE, "spell.fire", Some("fx.flame"), "fx.fire"),
        Look::Cold => (ICE, "spell.cold", Some("fx.shard"), "fx.frost"),
        Look::Air => (GOLD, "spell.electric", None, "fx.spark"),
        Look::Earth => (Color::hex(0xd8b484), "spell.earth", Some("fx.stone"), "fx.burst"),
        Look::Poison => (GREEN, "spell.poison", Some("fx.orb"), "fx.burst"),
        Look::Death => (Color::hex(0xc8b0d8), "spell.death", Some("fx.skull"), "fx.ring"),
        Look::Force => (Color::hex(0xf08cff), "spell.force", Some("fx.orb"), "fx.spark"),
        Look::Water => (Color::hex(0x60b0f0), "spell.water", Some("fx.orb"), "fx.burst"),
        Look::Hex => (VIOLET, "spell.hex", Some("fx.note"), "fx.ring"),
        Look::Charm => (GOLD, "spell.buff", None, "fx.ring"),
        Look::Heal => (GREEN, "spell.heal", Some("fx.plus"), "fx.ring"),
        Look::Summon => (VIOLET, "spell.summon", None, "fx.ring"),
        Look::Blink => (TEAL, "spell.blink", None, "fx.spark"),
        Look::Missile => (CREAM, "shoot", Some("fx.arrow"), "fx.spark"),
        Look::Smash => (Color::hex(0xc8b8a0), "smash", None, "fx.burst"),
        Look::Net => (CREAM, "throw", Some("status.netted"), "fx.ring"),
    };
    Family { color, sound, shot, burst }
}

pub fn element_color(element: Element) -> Option<Color> {
    match element {
        Element::Physical => None,
        Element::Fire => Some(ORANGE),
        Element::Cold => Some(ICE),
        Element::Electric => Some(GOLD),
        Element::Poison => Some(GREEN),
    }
}

impl Effects {
    /// Sends a shot off at `time`, and returns when it lands.
    pub(super) fn shoot(&mut self, time: f32, sprite: &'static str, (from, to): (Vec2, Vec2), color: Color) -> f32 {
        let seconds = from.distance(to) / TILE * SECONDS_A_TILE;
        self.after(time, Show::Shot { sprite, from, to, color, seconds });
        time + seconds
    }

    /// Plays a spell from `time` on, and returns when it lands.
    pub(super) fn cast(&mut self, time: f32, by: Who, spell: &Spell, aim: Pos, area: &[Pos]) -> f32 {
        let Family { color, sound, shot, burst } = family(spell.look);
        let shot = if spell.id == "throw_stone" { Some("fx.stone") } else { shot };
        let from = chest(by.pos);
        // Fire and frost are drawn in their own colours.
        let tint = if matches!(spell.look, Look::Fire | Look::Cold) { Color::WHITE } else { color };
        self.after(time, Show::Sound(sound));
        self.after(time, Show::Lunge(by.id, (chest(aim) - from).normalize_or(Vec2::NEG_Y) * 3.0));
        let places = if area.is_empty() { &[aim][..] } else { area };
        let ends = match spell.shape {
            Shape::Spray | Shape::Chain => places,
            Shape::Bolt => places.iter().max_by_key(|place| place.gap(by.pos)).map_or(places, std::slice::from_ref),
            Shape::Single | Shape::Blast => std::slice::from_ref(&aim),
            _ => &[],
        };
        let (mut lands, mut start) = (time, from);
        for to in ends.iter().map(|&end| chest(end)).filter(|&to| to != from) {
            match shot {
                _ if spell.element == Element::Electric => self.after(time, Show::Zap { from: start, to, color }),
                Some(sprite) => lands = lands.max(self.shoot(time, sprite, (start, to), tint)),
                None => {}
            }
            start = if spell.shape == Shape::Chain { to } else { from };
        }
        let spreads = matches!(spell.shape, Shape::Bolt | Shape::Cone | Shape::Burst);
        for &place in places.iter().filter(|_| spell.look != Look::Missile) {
            let when = if spreads { time + place.distance(by.pos) as f32 * SECONDS_A_TILE } else { lands };
            let at = chest(place);
            self.after(when, Show::Flipbook { sprite: burst, at, color: tint, mirrored: false });
            if places.len() <= 12 {
                let gravity = if matches!(spell.look, Look::Earth | Look::Smash | Look::Water) { 200.0 } else { -90.0 };
                self.after(when, Show::Specks { at, color, count: 4, gravity });
                self.after(when, Show::Glow { at, color });
            }
        }
        if spell.look == Look::Smash || (spell.shape == Shape::Blast && spell.look == Look::Fire) {
            self.after(lands, Show::Shake(3.0));
            self.after(lands, Show::Sound(if spell.look == Look::Fire { "blast" } else { sound }));
        }
        lands
    }
}

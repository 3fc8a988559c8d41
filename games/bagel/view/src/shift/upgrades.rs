//! As the shop opens, each skill bought overnight flies to the part of the bakery that it improves.

use bagel_rules::content::{Effect, SkillId};
use bagel_rules::{Seen, State};
use madang_core::{Vec2, vec2};
use madang_stage::{Color, Cues};

use super::layout::{CHAMBER, Layout, ROBOTS, SEATS};
use crate::art::Art;
use crate::effects::{Effects, Flight, Says, Size};
use crate::palette::{CREAM, of_branch};

const MOST_SHOWN: usize = 10;
const FIRST_TICK: u32 = 12;
const TICKS_APART: u32 = 9;
const FLIGHT_TICKS: u32 = 36;
const SCALE: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];

/// Each with the levels that it gained.
fn bought(seen: Seen<'_>, state: &State) -> Vec<(SkillId, u32)> {
    let overnight =
        state.record.purchases.iter().rev().take_while(|bought| bought.1 as usize == state.record.shifts.len());
    let mut skills: Vec<SkillId> = overnight.filter_map(|(id, _)| seen.content.find(id)).collect();
    skills.retain(|&skill| skill != seen.content.centre());
    skills.sort();
    skills.chunk_by(PartialEq::eq).map(|levels| (levels[0], levels.len() as u32)).take(MOST_SHOWN).collect()
}

fn home(seen: Seen<'_>, layout: &Layout, skill: SkillId) -> Vec2 {
    match seen.content[skill].branch.as_deref() {
        Some("dough") => layout.in_oven(vec2(seen.shop().dropper.aim, 1.0)),
        Some("oven") => CHAMBER.center(),
        Some("guest") => SEATS.center(),
        Some("robot") => ROBOTS.center() + vec2(0.0, 30.0),
        _ => layout.rack.center(),
    }
}

pub fn tick(seen: Seen<'_>, state: &State, art: &Art, layout: &Layout, effects: &mut Effects, cues: &mut Cues) {
    let now = state.shop.clock.ticks;
    if now > FIRST_TICK + TICKS_APART * MOST_SHOWN as u32 + FLIGHT_TICKS {
        return;
    }
    for (index, (skill, levels)) in bought(seen, state).into_iter().enumerate() {
        let (entry, leaves) = (&seen.content[skill], FIRST_TICK + TICKS_APART * index as u32);
        let at = home(seen, layout, skill) + vec2((index % 3) as f32 - 1.0, (index % 2) as f32) * vec2(38.0, 16.0);
        if now == leaves {
            let (from, seconds) = (CHAMBER.center() + vec2(0.0, 70.0), FLIGHT_TICKS as f32 / 60.0);
            effects.fly(Flight { sprite: art.skill(skill), from, to: at, bend: vec2(0.0, -50.0), seconds, age: 0.0 });
        } else if now == leaves + FLIGHT_TICKS {
            let color = entry.branch_index.map_or(CREAM, of_branch);
            effects.halo(at, 34.0, color);
            effects.burst(at, 12, 110.0, &[color, Color::WHITE]);
            effects.fly(Flight {
                sprite: art.skill(skill),
                from: at,
                to: at,
                bend: vec2(0.0, -4.0),
                seconds: 0.7,
                age: 0.0,
            });
            if let Some(&effect) = entry.effects.first() {
                let gained = Effect { amount: effect.amount * f64::from(levels), ..effect };
                effects.popups.add(at - vec2(0.0, 16.0), Says::Step(gained), color, Size::Medium);
            }
            cues.play("buy", SCALE[index % SCALE.len()], 0.5, 0.0);
        }
    }
}

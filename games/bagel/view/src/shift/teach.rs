//! One prompt at a time, gone once it is obeyed.

use crate::keys;
use bagel_rules::content::{Id, Stat, seconds};
use bagel_rules::shop::Guest;
use bagel_rules::{Phase, Seen, State};
use madang_core::{Vec2, vec2};
use madang_stage::motion::ease_out;
use madang_stage::ui::{Rect, Ui};
use madang_stage::{Binding, Color};

use super::layout::{CHAMBER, ROBOTS, Target};
use super::{Scene, hand};
use crate::widgets::{self, on_screen};

/// How long a note about something new in the oven stays.
const NOTE_SECONDS: std::ops::Range<f64> = 2.2..10.0;
/// The shortcut to an order is taught until this second of the second day.
const FETCH_UNTIL: f64 = 45.0;

struct Lesson {
    text: String,
    at: Vec2,
    /// Where a hand shows the way from and to.
    gesture: Option<[Vec2; 2]>,
}

pub fn draw(scene: &Scene<'_>, ui: &mut Ui<'_>) {
    let Some(Lesson { text, at, gesture }) = lesson(scene, ui) else { return };
    let point = |ui: &Ui<'_>, at| on_screen(ui, Rect::around(at, Vec2::ZERO)).corner;
    widgets::prompt(ui, point(ui, at), &text);
    if let Some([from, to]) = gesture.filter(|_| scene.look.state.shop.rack.held.is_none()) {
        let share = (scene.seconds / 1.6).fract();
        let at = point(ui, from.lerp(to, ease_out((share - 0.25) / 0.5)) + vec2(2.0, 4.0));
        ui.image_scaled(ui.sprite("ui.hand"), at, 1.0, Color::WHITE.faded((1.0 - share) * 8.0));
    }
}

fn lesson(scene: &Scene<'_>, ui: &Ui<'_>) -> Option<Lesson> {
    let (seen, state, layout) = (scene.look.seen, scene.look.state, &scene.layout);
    let (record, shop) = (&state.record, &state.shop);
    let told = |key, at, gesture| {
        let named: &[Binding] = match key {
            "teach-aim" => &[keys::AIM_LEFT, keys::AIM_RIGHT],
            "teach-merge" => &[keys::QUICK_MERGE],
            "teach-quick" => &[keys::COURIER],
            _ => &[keys::PICK],
        };
        Some(Lesson { text: widgets::for_hand(ui, scene.hand.by_mouse, key, named), at, gesture })
    };
    let by_rack = vec2(layout.rack.center().x, layout.rack.corner.y - 44.0);
    let in_oven = CHAMBER.center() + vec2(0.0, 34.0);
    let slots = || shop.rack.bagels().map(|(slot, _)| slot);
    let pair =
        || slots().find_map(|to| Some([seen.quick_pairs(to).ok()?.first()?.0, to].map(|slot| layout.slot(slot))));
    let elapsed = seconds(shop.clock.ticks);
    let planet = state.profile.planet;
    let is_early = planet.index() == 0 && record.shifts.len() < 3;
    let is_first = is_early && record.shifts.is_empty();

    if shop.dropper.jammed && is_early {
        return told("teach-jam", by_rack, pair().or(Some([layout.slot(0), layout.slip(Target::Courier).center()])));
    }
    if record.first_aim.is_none() && is_first && elapsed < 9.0 {
        let glow = layout.in_oven(shop.oven.nodes.iter().find(|node| node.glow > 0)?.at);
        return told("teach-aim", in_oven, Some([vec2(CHAMBER.center().x, glow.y + 30.0), glow + vec2(0.0, 30.0)]));
    }
    if record.first_merge.is_none()
        && is_early
        && let Some(pair) = pair()
    {
        return told("teach-merge", by_rack, Some(pair));
    }
    if record.first_serve.is_none() && is_early {
        let exact =
            |(seat, guest): (u8, &Guest)| Some((shop.rack.bagels().find(|(_, bagel)| guest.wants(bagel))?.0, seat));
        return match shop.guests().find_map(exact) {
            Some((slot, seat)) => {
                told("teach-serve", by_rack, Some([layout.slot(slot), layout.slip(Target::Seat(seat)).center()]))
            }
            None => told("teach-grow", by_rack, Some(pair()?)),
        };
    }
    let merges = state.receipt.tally.hand_merges;
    if is_first && !scene.hand.has_quick_merged && (4..12).contains(&merges) {
        return told("teach-quick", by_rack, None);
    }
    let is_calm = is_early && state.phase == Phase::Open && elapsed > NOTE_SECONDS.end;
    let is_new_regular = |guest: &Guest| guest.regular.is_some() && seconds(guest.waited) < 5.0;
    if is_calm && seen.total_hearts() == 0 && shop.guests().any(|(_, guest)| is_new_regular(guest)) {
        return told("teach-regular", by_rack, None);
    }
    if is_calm
        && record.shifts.len() == 1
        && !scene.hand.has_fetched
        && elapsed < FETCH_UNTIL
        && let Some((seat, _)) = shop.guests().find(|&(seat, _)| hand::ordered(seen, seat).len() == 1)
    {
        return told("teach-fetch", by_rack, Some([layout.slip(Target::Seat(seat)).center(); 2]));
    }
    if state.phase != Phase::Open || !NOTE_SECONDS.contains(&elapsed) {
        return None;
    }
    if is_new(seen, state, Stat::Merger) && shop.robots.are_ready() {
        return told("teach-robots", ROBOTS.center() + vec2(-50.0, 66.0), None);
    }
    let nodes =
        [(Stat::FlavourNodes, "teach-flavour"), (Stat::CloneNodes, "teach-clone"), (Stat::TimeNodes, "teach-time")];
    let new: Vec<_> = nodes.into_iter().filter(|&(stat, _)| is_new(seen, state, stat)).collect();
    // Those bought on one night take turns.
    let turn = (elapsed - NOTE_SECONDS.start) / (NOTE_SECONDS.end - NOTE_SECONDS.start) * new.len() as f64;
    if let Some(&(_, key)) = new.get(turn as usize) {
        return told(key, in_oven, None);
    }
    if is_early && !is_first && shop.rack.bagels().any(|(_, bagel)| bagel.is_ripe()) {
        return told("teach-ripe", by_rack, None);
    }
    let has_arrived = planet.index() > 0 && record.shifts.iter().all(|shift| shift.planet != planet);
    has_arrived.then(|| Lesson { text: scene.look.words.twist(planet), at: in_oven + vec2(0.0, 100.0), gesture: None })
}

/// Whether the first skill that gives `stat` was bought just before this shift.
fn is_new(seen: Seen<'_>, state: &State, stat: Stat) -> bool {
    let gives = |id: &str| {
        seen.content.skills.iter().any(|skill| skill.id == id && skill.effects.iter().any(|effect| effect.stat == stat))
    };
    let first = state.record.purchases.iter().find(|(id, _)| gives(id));
    first.is_some_and(|&(_, shifts)| shifts as usize == state.record.shifts.len())
}

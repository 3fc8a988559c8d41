//! Pieces that several screens share.

use bagel_rules::Goal;
use bagel_rules::content::PlanetId;
use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Binding, CANVAS, Color, Device};

use crate::palette::{COPPER, CREAM, DIM, GOLD, INK, PINE, over_world};
use crate::{Look, keys};

/// Where a part of a canvas that stands still shows in the window.
pub fn on_screen(ui: &Ui<'_>, place: Rect) -> Rect {
    let world = ui.world_rect();
    let scale = world.size / CANVAS;
    Rect { corner: (world.corner + place.corner * scale).round(), size: (place.size * scale).round() }
}

/// The mouse, on a canvas that stands still.
pub fn pointer(ui: &Ui<'_>) -> Option<Vec2> {
    let world = ui.world_rect();
    ui.pointer().filter(|_| ui.enabled).map(|at| (at - world.corner) / world.size * CANVAS)
}

pub fn backdrop(ui: &Ui<'_>, name: &str) {
    ui.veil(1.0);
    ui.stretch(ui.sprite(name), ui.world_rect(), Color::WHITE);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Plain,
    Lit,
    /// Lit, and pulsing for attention.
    Calling,
    Off,
}

/// A button that takes no focus, because the arrows have other work on its screen. Its key or a click presses it.
pub fn tool(ui: &mut Ui<'_>, place: Rect, label: &str, binding: Option<Binding>, face: Face) -> bool {
    let hovered = ui.enabled
        && (ui.input.mouse_held() || !ui.input.by_touch())
        && ui.pointer().is_some_and(|at| place.contains(at));
    let frame = match face {
        Face::Off => 4,
        _ if hovered && ui.input.mouse_held() => 3,
        Face::Lit | Face::Calling => 2,
        Face::Plain => hovered.into(),
    };
    ui.nine_slice(ui.sprite("ui.button").frame(frame), place);
    if face == Face::Calling {
        ui.block(place.inset(2.0), GOLD.faded(0.3 * pulse(ui.seconds(), 1.0)));
    }
    let mut inside = place.padded(4.0, 0.0);
    if let Some(binding) = binding {
        ui.keycap(&mut inside, ui.input.label(binding));
    }
    if !label.is_empty() {
        // A key with a long name leaves less room.
        let style = Style::of(if face == Face::Off { DIM } else { CREAM }).centered();
        ui.text(inside, label, if ui.text_width(label, style) > inside.size.x { style.small() } else { style });
    }
    ui.pressed_on(place) || binding.is_some_and(|binding| keys::hit(ui, binding))
}

/// A message that is worded for the device in hand, and may name up to two keys.
pub fn for_device(ui: &Ui<'_>, key: &str, bindings: &[Binding]) -> String {
    for_hand(ui, false, key, bindings)
}

/// A mouse that has only moved is not yet the device in hand, so the screen that saw it move says so.
pub fn for_hand(ui: &Ui<'_>, by_mouse: bool, key: &str, bindings: &[Binding]) -> String {
    let device = match ui.input.device {
        _ if ui.input.by_touch() => "touch",
        _ if by_mouse => "mouse",
        Device::Mouse => "mouse",
        Device::Keyboard => "keys",
        Device::Pad => "pad",
    };
    let names =
        ["key", "other"].into_iter().zip(bindings).map(|(slot, &binding)| (slot, ui.input.label(binding).into()));
    ui.fill(key, &names.chain([("device", device.into())]).collect::<Vec<_>>())
}

/// A row of buttons is taller under a finger.
pub fn row_height(ui: &Ui<'_>, usual: f32) -> f32 {
    if ui.input.by_touch() { ui.finger().clamp(usual, 42.0) } else { usual }
}

/// One short prompt, on a slip centred at `at`.
pub fn prompt(ui: &mut Ui<'_>, at: Vec2, text: &str) {
    narrow_prompt(ui, at, text, 188.0);
}

pub fn narrow_prompt(ui: &mut Ui<'_>, at: Vec2, text: &str, width: f32) {
    let style = Style::of(INK).centered();
    let size = ui.measure(text, style, width) + vec2(16.0, 10.0);
    let place = Rect::around(at + vec2(0.0, 2.0 * pulse(ui.seconds(), 0.8)), size);
    ui.nine_slice(ui.sprite("ui.slip"), place);
    ui.text(place.padded(6.0, 2.0), text, style);
}

/// A planet's two goals: what each is, how far along, and that as a text.
pub fn goals(look: &Look<'_>, ui: &Ui<'_>, planet: PlanetId) -> [(String, Goal, String); 2] {
    let (coins, side, numbers) = (look.seen.coin_goal(planet), look.seen.side_goal(planet), &look.words.numbers);
    let need = numbers.brief(coins.need);
    let earned = if coins.is_met() { need } else { format!("{}/{need}", numbers.coins(coins.have)) };
    // With both met on the last planet, one thing is left to do, and it takes the side goal's place.
    let (label, side) = match look.seen.finale_is_due() && planet == look.seen.profile().planet {
        true => (look.words.counted("goal-finale", look.seen.content.orders.finale.tier), Goal { have: 0, need: 1 }),
        false => (look.words.side_goal(planet), side),
    };
    [(ui.say("goal-coins"), coins, earned), (label, side, format!("{}/{}", side.have, side.need))]
}

/// A meter with the goal's name and count written on it.
pub fn goal_bar(ui: &mut Ui<'_>, place: Rect, (label, goal, count): &(String, Goal, String)) {
    let share = (goal.have as f64 / goal.need.max(1) as f64) as f32;
    ui.meter(place, share, if goal.is_met() { PINE } else { COPPER.mix(INK, 0.3) });
    let mut inside = place.padded(5.0, 0.0);
    if goal.is_met() {
        ui.image(ui.sprite("ui.check"), inside.cut_right(12.0).center());
    }
    let style = over_world(CREAM).small();
    let taken = ui.text(inside, count, style.right());
    inside.cut_right(taken.size.x + 2.0);
    ui.text(inside, label, style);
}

/// A row of hearts, centred on `at`.
pub fn hearts(look: &Look<'_>, ui: &Ui<'_>, at: Vec2, won: u32) {
    let most = look.seen.content.orders.hearts.len() as u32;
    for index in 0..most {
        let offset = vec2((index as f32 - (most - 1) as f32 / 2.0) * 9.0, 0.0);
        ui.image(look.art.heart.frame((index >= won).into()), at + offset);
    }
}

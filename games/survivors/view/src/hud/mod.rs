//! What is laid over a run.

mod banners;
mod bosses;
mod gauge;
mod markers;
mod notices;
mod prompts;

use std::f32::consts::FRAC_PI_2;

use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::ui::{Rect, Ui, rect};
use madang_stage::{Color, Sprite};
use survivors_rules::Run;
use survivors_rules::content::{Id, Mode};

pub use prompts::HINTED_RUNS;

use crate::Frame;
use crate::art::Art;
use crate::effects::Effects;
use crate::palette::{BLOOD, BODY, DIM, GOLD, HANJI, INK, JADE, PALE_GOLD, ROSE, over_world};
use crate::words::{Words, clock};
use crate::world::LOW_HEALTH;

const SLOT: f32 = 22.0;
const NIGHT_TRACK: f32 = 168.0;

/// True if the pause button was clicked.
pub fn draw(frame: &mut Frame<'_, '_>, run: &Run, art: &Art, effects: &Effects) -> bool {
    if run.ending.is_some() {
        banners::coda(frame, run, art);
        return false;
    }
    markers::draw(frame, run, art);
    let mut top = frame.ui.screen;
    let level = run.player.xp / frame.content.cards.xp_to_leave(run.player.level);
    let (level, color) = match run.offer {
        Some(_) => (1.0, GOLD.mix(HANJI, pulse(frame.ui.seconds(), 1.5))),
        None => (level, JADE),
    };
    frame.ui.meter(top.cut_top(7.0).padded(-1.0, 0.0), level, color);
    let top = top.inset(3.0);
    build(frame, run, art, effects, top.corner);
    health(frame.ui, run, effects.lagging_hp, rect(top.corner.x, top.corner.y + 2.0 * SLOT + 4.0, 137.0, 14.0));
    let pause = tallies(frame, run, top);
    let mut middle = top.centered(vec2(250.0, top.size.y));
    night(frame, run, art, middle.cut_top(34.0));
    bosses::draw(frame, run, art, &mut middle);
    if run.offer.is_none() {
        let pointed = prompts::draw(frame, run);
        gauge::draw(frame, run, effects.band_age, pointed);
    }
    banners::draw(frame, run, art, effects, middle.corner.y);
    notices::draw(frame, run, effects);
    pause
}

/// An icon in a well, with a level in its corner. `None` is an empty well.
pub fn slot(ui: &mut Ui<'_>, place: Rect, icon: Option<Sprite>, level: Option<(u8, Color)>, gilded: bool) {
    ui.nine_slice(ui.sprite("ui.slot").frame(u32::from(icon.is_some()) + u32::from(gilded)), place);
    if let Some(icon) = icon {
        ui.image(icon, place.center());
    }
    if let Some((level, color)) = level {
        let corner = Rect { corner: place.end() - vec2(24.0, 8.0), size: vec2(24.0, 8.0) };
        ui.text(corner, &level.to_string(), over_world(color).digits().right());
    }
}

fn build(frame: &mut Frame<'_, '_>, run: &Run, art: &Art, effects: &Effects, corner: Vec2) {
    let (content, ui) = (frame.content, &mut *frame.ui);
    let cells = |row: f32| {
        Rect { corner: corner + vec2(0.0, row * (SLOT + 1.0)), size: vec2(999.0, SLOT) }.grid(Vec2::splat(SLOT), 1.0)
    };
    let level = |level: u8, most: u8| (level, if level == most { GOLD } else { HANJI });
    for (index, place) in cells(0.0).take(run.stats().weapon_slots as usize).enumerate() {
        let wielded = run.build.weapons.get(index);
        let evolved = wielded.is_some_and(|wielded| content[wielded.id].evolved);
        let shown = wielded.filter(|_| !evolved).map(|wielded| level(wielded.level, content[wielded.id].max_level()));
        slot(ui, place, wielded.map(|wielded| art.weapon(wielded.id).icon), shown, evolved);
        if wielded.is_some_and(|wielded| effects.ready.contains(&wielded.id)) {
            let beat = pulse(ui.seconds(), 1.0);
            ui.block(place.inset(1.0), PALE_GOLD.faded(0.3 * beat));
            ui.border(place, GOLD.mix(Color::WHITE, beat));
            ui.image_turned(ui.sprite("ui.arrow"), place.corner + vec2(5.0, 6.0 - 2.0 * beat), -FRAC_PI_2);
        }
    }
    for (index, place) in cells(1.0).take(content.player.passive_slots as usize).enumerate() {
        let carried = run.build.passives.get(index);
        let icon = carried.map(|carried| ui.sprite(&format!("icon.{}", carried.id.name(content))));
        slot(ui, place, icon, carried.map(|carried| level(carried.level, content[carried.id].max_level)), false);
    }
}

fn health(ui: &mut Ui<'_>, run: &Run, lagging_hp: f32, mut row: Rect) {
    let (hp, most) = (run.player.hp.max(0.0), run.stats().max_hp);
    let alarm = if hp < most * LOW_HEALTH { pulse(ui.seconds(), 1.0) } else { 0.0 };
    ui.image(ui.sprite("ui.heart"), row.cut_left(14.0).center());
    ui.meter(row, lagging_hp / most, PALE_GOLD);
    let mut inside = row.inset(2.0);
    ui.block(inside.cut_left((inside.size.x * (hp / most).min(1.0)).ceil()), BLOOD.mix(ROSE, alarm));
    ui.border(row, ROSE.faded(alarm));
    ui.text(row, &format!("{:.0}/{most:.0}", hp.ceil()), over_world(HANJI).digits().centered());
}

/// Level, kills, coins and curses, and the pause button.
fn tallies(frame: &mut Frame<'_, '_>, run: &Run, mut top: Rect) -> bool {
    let ui = &mut *frame.ui;
    let mut column = top.cut_right(130.0);
    let mut first = column.cut_top(SLOT);
    let button = first.cut_right(SLOT);
    ui.nine_slice(ui.sprite("ui.button"), button);
    for x in [-4.0, 1.0] {
        ui.block(rect(button.center().x + x, button.corner.y + 6.0, 3.0, 10.0), HANJI);
    }
    ui.text(first.padded(5.0, 0.0), &ui.counted("hud-level", run.player.level), over_world(JADE).bold().right());
    for (icon, count, color) in
        [("ui.skull", run.record.kills, HANJI), ("pickup.coin", run.record.coins as u32, PALE_GOLD)]
    {
        let mut row = column.cut_top(13.0);
        ui.image(ui.sprite(icon), row.cut_right(14.0).center());
        ui.text(row, &count.to_string(), over_world(color).digits().right());
    }
    let mut row = column.cut_top(20.0);
    for curse in &run.curses {
        ui.image(ui.sprite(&format!("icon.{}", curse.name(frame.content))), row.cut_right(17.0).center());
    }
    ui.pressed_on(button)
}

/// The time, and the moon on its way past the bosses to the sun.
fn night(frame: &mut Frame<'_, '_>, run: &Run, art: &Art, mut place: Rect) {
    let (stage, ui) = (&frame.content[run.stage], &mut *frame.ui);
    let dawning = run.dawn(frame.content).is_some();
    let (shown, length) = match stage.mode {
        Mode::Night { limit, dawn, .. } => {
            let length = limit.steps() + dawn.steps();
            (if dawning { length.saturating_sub(run.clock) + 59 } else { run.clock }, Some((limit.steps(), length)))
        }
        _ => (run.clock, None),
    };
    let (mut row, style) = (place.cut_top(15.0), over_world(HANJI).digits().scaled(1.5).centered());
    if dawning {
        // The sky is bright by now, and the clock has turned into a countdown.
        let label = ui.say("hud-cockcrow");
        let [words, digits] = [ui.text_width(&label, BODY) + 10.0, ui.text_width("0:00", style) + 6.0];
        row = row.centered(row.size.with_x(words + digits));
        ui.block(row.padded(0.0, -1.0), INK.faded(0.85));
        ui.text(row.cut_left(words), &label, over_world(PALE_GOLD).centered());
    }
    ui.text(row, &clock(shown), style);
    let Some((limit, length)) = length else { return };

    let track = place.centered(vec2(NIGHT_TRACK, 2.0));
    let at = |steps: u32| track.corner + vec2(NIGHT_TRACK * (steps as f32 / length as f32).min(1.0), 1.0);
    ui.block(track.inset(-1.0), INK);
    ui.block(track, DIM.mix(INK, 0.4));
    ui.block({ track }.cut_left(at(run.clock).x - track.corner.x), HANJI);
    ui.block({ track }.cut_right(track.end().x - at(limit).x), GOLD);
    ui.image(ui.sprite("ui.sun"), at(length) + vec2(5.0, 0.0));
    for appearance in &stage.bosses {
        let slain = run.record.bosses_slain().any(|boss| boss == appearance.boss.id);
        let tint = if slain { Color::hex(0x585068) } else { Color::WHITE };
        ui.image_scaled(art.boss(appearance.boss.id).icon, at(appearance.at.steps()), 1.0, tint);
        if slain {
            ui.image(ui.sprite("ui.check"), at(appearance.at.steps()) + 3.0);
        }
    }
    ui.image(ui.sprite("ui.moon"), at(run.clock));
}

//! The large gauge: where the needle is, what its band gives and costs, and how near the burst is.

use madang_core::vec2;
use madang_stage::Color;
use madang_stage::motion::pulse;
use madang_stage::ui::{Rect, Ui, rect};
use survivors_rules::Run;
use survivors_rules::content::{Band, Content};

use super::prompts::Pointed;
use crate::Frame;
use crate::palette::{self, GOLD, HANJI, INK, JADE, ROSE, over_world};
use crate::words::{Words, is_price};
use crate::world::in_reach;

const SIZE: madang_core::Vec2 = vec2(204.0, 46.0);
const SIDE_WIDTH: f32 = 200.0;

pub fn place(ui: &Ui<'_>) -> Rect {
    ui.screen.inset(3.0).cut_bottom(SIZE.y).centered(SIZE)
}

pub fn draw(frame: &mut Frame<'_, '_>, run: &Run, band_age: f32, pointed: Pointed) {
    let (content, ui, gauge) = (frame.content, &mut *frame.ui, &run.gauge);
    let place = place(ui);
    ui.nine_slice(ui.sprite("ui.slot").frame(1), place);
    let mut inside = place.padded(6.0, 3.0);

    let color = palette::of_band(gauge.band);
    let mut title = inside.cut_top(14.0);
    let fresh = (1.0 - band_age * 2.0).max(0.0);
    ui.text(
        title,
        &ui.say(&format!("band-{}", gauge.band.name())),
        over_world(color.mix(Color::WHITE, fresh)).bold().centered(),
    );
    ui.text(title.cut_left(60.0), &ui.say("side-yin"), over_world(palette::of_band(Band::Yin)));
    ui.text(title.cut_right(60.0), &ui.say("side-yang"), over_world(palette::of_band(Band::Yang)).right());
    let scale_row = inside.cut_top(13.0);
    scale(ui, content, run, scale_row);

    let soul = palette::of_soul(&content[run.soul]);
    let beat = pulse(ui.seconds(), 2.0);
    let label = ui.say(match (gauge.armed, run.stats().taegeuk) {
        (true, _) if run.player.still => "hud-settling",
        (true, _) => "hud-armed",
        (false, true) => "hud-taegeuk",
        (false, false) => "hud-resonance",
    });
    let style = over_world(if gauge.armed { soul.mix(HANJI, beat) } else { HANJI });
    let meter_row = inside;
    ui.text(inside.cut_left(ui.text_width(&label, style) + 5.0), &label, style);
    if gauge.armed {
        // A full meter has nothing more to say; what matters now is when to stop.
        ui.block(inside, soul.mix(INK, 0.65 - 0.2 * beat));
        ui.text(inside, &ui.counted("hud-in-reach", in_reach(run)), over_world(HANJI).centered());
    } else {
        ui.meter(inside.padded(0.0, 2.0), gauge.resonance / content.gauge.burst.resonance, soul);
    }
    match pointed {
        Pointed::Scale => ui.border(scale_row.padded(-2.0, -1.0), GOLD.faded(beat)),
        Pointed::Resonance => ui.border(meter_row.padded(-2.0, -1.0), GOLD.faded(beat)),
        Pointed::Nothing => {}
    }

    let effects = &content.gauge.band(gauge.band).effects;
    let sides = [(false, "▲", JADE, -SIDE_WIDTH - 6.0), (true, "▼", ROSE, SIZE.x + 6.0)];
    for (price, mark, color, offset) in sides {
        let lines: Vec<_> =
            effects.iter().filter(|effect| is_price(effect) == price).map(|effect| ui.effect(effect)).collect();
        let mut column = rect(place.corner.x + offset, place.corner.y, SIDE_WIDTH, SIZE.y - 2.0);
        for (label, value) in lines.iter().rev() {
            let (text, style) = match price {
                true => (format!("{mark} {label} {value}"), over_world(color)),
                false => (format!("{label} {value} {mark}"), over_world(color).right()),
            };
            let (line, width) = (column.cut_bottom(14.0), ui.text_width(&text, style));
            ui.block(
                if price { { line }.cut_left(width) } else { { line }.cut_right(width) }.padded(-3.0, 0.0),
                INK.faded(0.7),
            );
            ui.text(line, &text, style);
        }
    }
}

fn scale(ui: &mut Ui<'_>, content: &Content, run: &Run, mut row: Rect) {
    let (rules, gauge) = (&content.gauge, &run.gauge);
    ui.image(ui.sprite("ui.yin"), row.cut_left(12.0).center() - vec2(1.0, 0.0));
    ui.image(ui.sprite("ui.yang"), row.cut_right(12.0).center() + vec2(1.0, 0.0));
    let bar = row.centered(vec2(row.size.x, 7.0));
    let x = |value: f32| (bar.center().x + value / rules.limit * bar.size.x / 2.0).round();
    ui.block(bar.inset(-1.0), INK);
    let edges = [-rules.limit, -rules.extreme_at, -rules.lean_at, rules.lean_at, rules.extreme_at, rules.limit].map(x);
    for (band, edges) in Band::ALL.into_iter().zip(edges.windows(2)) {
        let color = palette::of_band(band).mix(INK, if band == gauge.band { 0.0 } else { 0.55 });
        let mut part = rect(edges[0], bar.corner.y, edges[1] - edges[0] - 1.0, bar.size.y);
        ui.block(part, color);
        ui.block(part.cut_bottom(2.0), color.mix(INK, 0.3));
    }
    let needle = rect(x(gauge.value) - 1.0, bar.corner.y - 2.0, 3.0, 11.0);
    ui.block(needle.inset(-1.0), INK);
    ui.block(needle, Color::WHITE);
    if gauge.drift.abs() > 1.0 {
        for (step, height) in [(4.0, 5.0), (5.0, 3.0), (6.0, 1.0)] {
            ui.block(Rect::around(needle.center() + vec2(step * gauge.drift.signum(), 0.0), vec2(1.0, height)), INK);
        }
    }
}

//! One hint at a time, gone once it is obeyed.

use madang_core::vec2;
use madang_stage::{Device, MENU_CONTROLS, motion::pulse};
use survivors_rules::Run;
use survivors_rules::content::{Band, SECOND};
use survivors_rules::run::Lesson;

use crate::Frame;
use crate::palette::{GOLD, HANJI, INK, over_world};
use crate::world::in_reach;

/// A player is past hints after this many runs.
pub const HINTED_RUNS: u32 = 3;
/// With fewer enemies in reach, the hint is to gather more.
const WORTH_A_BURST: usize = 4;
const FIRST_STEPS: f32 = 160.0;

/// The part of the gauge that the hint speaks of.
#[derive(Clone, Copy)]
pub enum Pointed {
    Nothing,
    Scale,
    Resonance,
}

fn hint(run: &Run, is_new: bool) -> Option<(&'static str, Pointed)> {
    let burst = match (run.player.still, run.gauge.band) {
        (true, band) if band != Band::Harmony => ("hint-settle", Pointed::Scale),
        _ => ("hint-stop", Pointed::Resonance),
    };
    Some(match (run.lesson, run.clock / SECOND) {
        (Some(Lesson::Move), _) => ("hint-move", Pointed::Nothing),
        (Some(Lesson::Gather), _) => ("hint-gather", Pointed::Nothing),
        (Some(Lesson::Lean), _) => ("hint-lean", Pointed::Scale),
        (Some(Lesson::Charge), _) => ("hint-charge", Pointed::Resonance),
        (Some(Lesson::Stop), _) => burst,
        (Some(Lesson::Practice), _) if run.record.bursts < 2 => ("hint-practice", Pointed::Nothing),
        (Some(Lesson::Boss), _) => ("hint-boss", Pointed::Nothing),
        (Some(_), _) => return None,
        _ if !is_new || !run.bosses.is_empty() => return None,
        (_, ..30) if run.record.walked < FIRST_STEPS => ("hint-move", Pointed::Nothing),
        (_, ..300) if run.gauge.armed && run.record.bursts < 2 => match in_reach(run) {
            ..WORTH_A_BURST => ("hint-lure", Pointed::Resonance),
            _ => burst,
        },
        (_, ..16) if run.player.level == 1 && run.player.xp == 0.0 && !run.orbs.is_empty() => {
            ("hint-gather", Pointed::Nothing)
        }
        (_, 18..26) => ("hint-lean", Pointed::Scale),
        (_, 30..38) => ("hint-charge", Pointed::Resonance),
        (_, 42..50) => ("hint-centre", Pointed::Scale),
        _ => return None,
    })
}

pub fn draw(frame: &mut Frame<'_, '_>, run: &Run) -> Pointed {
    let Some((key, pointed)) = hint(run, frame.state.profile.runs < HINTED_RUNS) else { return Pointed::Nothing };
    let ui = &mut *frame.ui;
    let keys: Vec<&str> = match (key, ui.input.device) {
        ("hint-move", Device::Keyboard) => [0, 2, 1, 3].map(|way| ui.input.label(MENU_CONTROLS[way].binding)).to_vec(),
        _ => Vec::new(),
    };
    let text = ui.say(match (key, ui.input.device) {
        ("hint-move", _) if ui.input.by_touch() => "hint-move-touch",
        ("hint-move", Device::Mouse) => "hint-move-mouse",
        ("hint-move", Device::Pad) => "hint-move-pad",
        _ => key,
    });
    let style = over_world(HANJI);
    let width = ui.text_width(&text, style) + keys.len() as f32 * 18.0 + 18.0;
    let place = ui.screen.moved(0.0, -66.0).cut_bottom(22.0).centered(vec2(width, 22.0));
    ui.block(place, INK.faded(0.8));
    ui.border(place, GOLD.faded(0.5 + 0.4 * pulse(ui.seconds(), 1.0)));
    let mut row = place.padded(8.0, 0.0);
    keys.iter().for_each(|key| ui.keycap(&mut row, key));
    ui.text(row.padded(-4.0, 0.0).moved(if keys.is_empty() { 0.0 } else { 2.0 }, 0.0), &text, style.centered());
    pointed
}

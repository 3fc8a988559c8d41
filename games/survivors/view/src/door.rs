//! What the courtyard shows of the game: the hero on the run under the moon, with the horde at his heels.

use madang_core::vec2;
use madang_stage::Color;
use madang_stage::ui::Ui;
use survivors_rules::State;

use crate::words::clock;

const CHASERS: [&str; 5] = ["japgwi", "dokkaebi", "fox", "egg_ghost", "maiden"];
const LAP_SECONDS: f32 = 7.0;

pub fn draw(ui: &mut Ui<'_>) {
    let (place, seconds) = (ui.screen, ui.seconds());
    ui.stretch(ui.sprite("scene.title").part(vec2(372.0, 152.0), place.size), place, Color::WHITE);
    let ground = vec2(place.corner.x, place.end().y - 8.0);
    let lead = (seconds / LAP_SECONDS).fract() * (place.size.x + 130.0) - 6.0;
    for (rank, id) in CHASERS.iter().enumerate().rev() {
        let behind = vec2(lead - 40.0 - 17.0 * rank as f32, (rank % 2) as f32 * 5.0 - 3.0);
        ui.image(ui.sprite(&format!("enemy.{id}.walk")).looped(seconds + rank as f32), ground + behind);
    }
    let thrown = (seconds * 1.5).fract();
    ui.image_turned(
        ui.sprite("fx.talisman").looped(seconds),
        ground + vec2(lead - 36.0 * thrown, -12.0),
        std::f32::consts::PI,
    );
    ui.image(ui.sprite("hero.exorcist.walk").looped(seconds), ground + vec2(lead, 0.0));
}

pub fn progress(state: &State, ui: &Ui<'_>) -> Option<String> {
    let clears: u32 = state.profile.stages.values().map(|stage| stage.clears).sum();
    match (&state.run, &state.settlement, state.profile.runs) {
        (Some(run), None, _) => Some(ui.fill("door-night", &[("time", clock(run.clock).into())])),
        (.., 0) => None,
        (.., runs) => Some(ui.fill("door-record", &[("runs", runs.into()), ("clears", clears.into())])),
    }
}

use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::ui::{Rect, Ui};
use madang_stage::{Color, Dice, Request};
use survivors_rules::Command;
use survivors_rules::content::Mode;

use crate::Frame;
use crate::hud::HINTED_RUNS;
use crate::palette::{HANJI, PALE_GOLD, over_world};
use crate::words::clock;

const FIREFLIES: i32 = 26;

/// False once the player goes past it.
pub fn draw(frame: &mut Frame<'_, '_>) -> bool {
    let (content, state, ui) = (frame.content, frame.state, &mut *frame.ui);
    super::backdrop(ui, "scene.title");
    fireflies(ui);
    let world = ui.world_rect();
    let middle = world.corner + world.size * vec2(0.227, 0.5);
    ui.image(ui.sprite(&format!("scene.logo.{}", ui.language.code())).centered(), middle - vec2(0.0, 98.0));
    ui.text(
        Rect::around(middle - vec2(0.0, 34.0), vec2(284.0, 16.0)),
        &ui.say("game-tagline"),
        over_world(HANJI).centered(),
    );

    let mut column = Rect { corner: (middle - vec2(80.0, 6.0)).floor(), size: vec2(160.0, 200.0) };
    let mut row = || column.cut_top(27.0).padded(0.0, 2.0);
    let mut stays = true;
    let first = match (&state.run, &state.settlement) {
        (Some(run), None) if run.clock > 0 => ui.fill("title-continue", &[("time", clock(run.clock).into())]),
        _ => ui.say("menu-play"),
    };
    if ui.labelled_button("play", row(), &first, true) {
        frame
            .wishes
            .commands
            .extend(super::move_on_from_tutorial(content, &state.profile).filter(|_| state.run.is_none()));
        stays = false;
    }
    let tutorial = content.stages.iter().find(|stage| matches!(stage.mode, Mode::Tutorial { .. }));
    if let Some(tutorial) =
        tutorial.filter(|_| state.run.is_none() && !state.profile.tutorial_seen && state.profile.runs < HINTED_RUNS)
        && ui.button(row(), "title-tutorial")
    {
        frame.wishes.commands.extend([Command::ChooseStage(tutorial.id.clone()), Command::Begin]);
        stays = false;
    }
    for (key, request) in [("menu-settings", Request::Settings), ("menu-games", Request::Leave)] {
        if ui.button(row(), key) {
            frame.wishes.request = Some(request);
        }
    }
    stays
}

fn fireflies(ui: &Ui<'_>) {
    let world = ui.world_rect();
    for index in 0..FIREFLIES {
        let [x, y, pace] = [0, 1, 2].map(|salt| (Dice::of_cell(index, 0, salt) % 1000) as f32 / 1000.0);
        let time = ui.seconds() * (0.3 + 0.4 * pace) + pace * 40.0;
        let at =
            world.corner + world.size * vec2(x, 0.55 + 0.42 * y) + vec2(time.sin() * 14.0, (time * 1.7).cos() * 6.0);
        let light: Color = PALE_GOLD.faded(pulse(time, 0.4));
        ui.block(Rect::around(at, Vec2::splat(3.0)), light.faded(0.2));
        ui.block(Rect::around(at, Vec2::ONE), light);
    }
}

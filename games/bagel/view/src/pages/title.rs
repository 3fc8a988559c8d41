use bagel_rules::Command;
use madang_core::vec2;
use madang_stage::ui::{Rect, Ui};
use madang_stage::{Dice, Request};

use crate::palette::{CREAM, over_world};
use crate::{Frame, Look, widgets};

const TWINKLES: i32 = 18;

#[derive(Default)]
pub struct Title {
    /// A new voyage has been asked for once, and must be again.
    doubting: bool,
}

impl Title {
    /// False once the player goes past it.
    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, look: &Look<'_>) -> bool {
        let (ui, state) = (&mut *frame.ui, look.state);
        widgets::backdrop(ui, "scene.title");
        twinkle(ui, look);
        let world = ui.world_rect();
        let middle = world.corner + world.size * vec2(0.235, 0.5);
        ui.image(ui.sprite(&format!("scene.logo.{}", ui.language.code())), middle - vec2(0.0, 96.0));
        ui.text(
            Rect::around(middle - vec2(0.0, 30.0), vec2(290.0, 16.0)),
            &ui.say("game-tagline"),
            over_world(CREAM).centered(),
        );

        let mut column = Rect { corner: (middle - vec2(95.0, 4.0)).floor(), size: vec2(190.0, 200.0) };
        let height = widgets::row_height(ui, 28.0);
        let mut row = || column.cut_top(height).padded(0.0, 2.0);
        let has_begun = !state.profile.skills.is_empty();
        let first = if has_begun {
            look.words.about_name("title-continue", look.words.planet(state.profile.planet))
        } else {
            ui.say("menu-play")
        };
        let mut leaves = ui.labelled_button("play", row(), &first, true);
        ui.prefer_last();
        // A shift that was under way waits, paused, until the player has found their bearings.
        let mut resumes = leaves && !state.phase.is_shift();
        if has_begun {
            let (place, label) = (row(), ui.say(if self.doubting { "title-restart-sure" } else { "title-restart" }));
            if ui.labelled_button("restart", place, &label, true) && std::mem::replace(&mut self.doubting, true) {
                frame.wishes.commands.push(Command::Restart);
                (leaves, resumes) = (true, true);
            }
        }
        for (key, request) in [("menu-settings", Request::Settings), ("menu-games", Request::Leave)] {
            if ui.button(row(), key) {
                (frame.wishes.request, self.doubting) = (Some(request), false);
            }
        }
        if resumes {
            frame.wishes.request = Some(Request::Resume);
        }
        !leaves
    }
}

pub fn twinkle(ui: &Ui<'_>, look: &Look<'_>) {
    let world = ui.world_rect();
    for index in 0..TWINKLES {
        let [x, y, phase] = [0, 1, 2].map(|salt| (Dice::of_cell(index, 0, salt) % 1000) as f32 / 1000.0);
        let share = (ui.seconds() * 0.3 + phase).fract() * 5.0;
        if share < 1.0 {
            ui.image(look.art.glint.through(share), world.corner + world.size * vec2(x, y * 0.75));
        }
    }
}

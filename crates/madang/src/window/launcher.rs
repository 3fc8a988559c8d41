//! The list of games.

use madang_stage::ui::{Style, Theme, Ui, rect};
use madang_stage::{Assets, Color};

use crate::{Done, Entry, Options};

pub enum Pick {
    Game(usize),
    List,
    Settings,
    Quit,
}

/// It wears the first game's skin and picture.
pub struct Launcher {
    games: Vec<Assets>,
    theme: Theme,
}

const ROW: f32 = 52.0;
const WIDTH: f32 = 264.0;

impl Launcher {
    pub fn new(games: &[Entry], options: &Options) -> Done<Self> {
        let theme = games.first().ok_or("there are no games")?.screens.theme();
        // Changed content belongs to one game, and is read when that game opens.
        let plain = Options { content: None, set: Vec::new(), ..options.clone() };
        Ok(Self { games: games.iter().map(|game| game.screens.assets(&plain)).collect::<Done<_>>()?, theme })
    }

    pub fn assets(&self) -> &Assets {
        &self.games[0]
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn draw(&self, ui: &mut Ui<'_>) -> Option<Pick> {
        ui.veil(1.0);
        if let Some(picture) = ui.assets.atlas.find("scene.title") {
            ui.stretch(picture, ui.world_rect(), Color::WHITE);
        }
        let world = ui.world_rect();
        let height = 60.0 + self.games.len() as f32 * (ROW + 4.0) + 26.0;
        let mut column = rect(world.corner.x + 20.0, (world.center().y - height / 2.0).floor(), WIDTH, height);
        let heading = Style::of(ui.theme.text).bold().scaled(3.0).outlined(ui.theme.ink).centered().top();
        ui.text(column.cut_top(60.0), &ui.say("madang"), heading);

        let mut pick = None;
        for (index, game) in self.games.iter().enumerate() {
            let place = column.cut_top(ROW);
            column.cut_top(4.0);
            if ui.button_face(("game", index), place, true).activated {
                pick = Some(Pick::Game(index));
            }
            let (text, mut inside) = (game.text(ui.language), place.padded(10.0, 8.0));
            ui.text(inside.cut_top(18.0), &text.get("game-title"), Style::of(ui.theme.text).bold());
            ui.text(inside, &text.get("game-tagline"), Style::of(ui.theme.text));
        }
        let buttons =
            column.cut_bottom(22.0).columns(2, 4.0).zip([("menu-settings", Pick::Settings), ("menu-quit", Pick::Quit)]);
        for (place, (key, asks)) in buttons {
            if ui.button(place, key) {
                pick = Some(asks);
            }
        }
        pick
    }
}

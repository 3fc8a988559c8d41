//! The one screen of the smallest game.

use madang_core::{Game, Outcome, vec2};
use madang_stage::ui::{Style, Theme};
use madang_stage::{Assets, Button, Color, Cues, Frame, Layer, News, Quad, Request, Scene, Sprite, View};
use pebbles_rules::{Command, Content, Pebbles};

pub struct Table {
    pebble: Sprite,
    rival_took: Option<u32>,
}

impl View for Table {
    type Game = Pebbles;
    const THEME: Theme = Theme {
        text: Color::hex(0xf1e6cc),
        dim: Color::hex(0xa9a3b5),
        accent: Color::hex(0xecab11),
        ink: Color::hex(0x14101f),
    };
    const SCENES: &'static [Scene<Self>] = &[Scene {
        name: "table",
        setup: &[],
        bot: "expert",
        until: |_, state| state.turns == 1,
        then_ticks: 0,
        then_seconds: 0.0,
        paused: false,
        open: |_| {},
    }];

    fn new(_: &Content, assets: &Assets) -> Self {
        Self { pebble: assets.atlas.get("pebble"), rival_took: None }
    }

    fn observe(&mut self, news: News<'_, Pebbles>, _: &mut Cues) {
        self.rival_took = news.events.last().map(|took| took.0);
    }

    fn draw(&mut self, Frame { content, state, canvas, ui, wishes, .. }: &mut Frame<'_, '_, Pebbles>) {
        canvas.begin(vec2(0.0, 0.0), 0.5);
        canvas.backdrop = Color::hex(0x3a2630);
        // A sunflower's spiral keeps any number of pebbles apart.
        for index in (0..state.left).map(|index| index as f32) {
            let at = madang_core::Vec2::from_angle(index * 2.4) * (index * 36.0).sqrt();
            canvas.add(Layer::Actors, Quad::sprite(self.pebble, at));
        }
        ui.world(canvas);

        let news = match (state.outcome, self.rival_took) {
            (Some(outcome), _) => ui.say(if outcome == Outcome::Won { "won" } else { "lost" }),
            (None, Some(count)) => ui.fill("rival-took", &[("count", count.into())]),
            (None, None) => ui.say("game-tagline"),
        };
        let mut page = ui.screen.inset(24.0);
        ui.text(page.cut_top(24.0), &news, Style::of(ui.theme.text).centered());
        let row = page.cut_bottom(24.0).centered(vec2(400.0, 24.0));
        if state.outcome.is_some() {
            wishes.commands.extend(ui.button(row, "again").then_some(Command::Again));
        } else {
            let handful = Pebbles::see(content, state).handful;
            for (place, count) in row.columns(handful as usize, 4.0).zip(1..) {
                if ui.labelled_button(count, place, &ui.fill("take", &[("count", count.into())]), count <= state.left) {
                    wishes.commands.push(Command::Take(count));
                }
            }
        }
        if ui.pressed(Button::Back) {
            wishes.request = Some(Request::Leave);
        }
    }
}

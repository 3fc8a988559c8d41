//! The screens, effects and cues of Edengo.

mod controls;
pub mod effects;
mod pages;
mod scenes;
pub mod world;

use eden_rules::{Content, Eden, Held, State};
use madang_core::Problems;
use madang_core::content::Source;
use madang_stage::ui::{Theme, Typeface, Ui};
use madang_stage::{Assets, Choice, Control, Cues, News, Scene, View};

use pages::Pages;
use world::{Lens, Moment, World};

type Frame<'a, 'ui> = madang_stage::Frame<'a, 'ui, Eden>;

pub struct Screens {
    world: World,
    pages: Pages,
    /// Where the last frame looked.
    lens: Lens,
}

impl View for Screens {
    type Game = Eden;
    const THEME: Theme = pages::THEME;
    const TYPEFACE: Typeface = Typeface::Gothic;
    const SCENES: &'static [Scene<Self>] = scenes::SCENES;
    const OPTIONS: &'static [Choice] = pages::OPTIONS;
    const CONTROLS: &'static [Control] = controls::keys::CONTROLS;

    fn new(content: &Content, assets: &Assets) -> Self {
        Self { world: World::new(content, &assets.atlas), pages: Pages::new(content, assets), lens: Lens::default() }
    }

    fn check(content: &Content, assets: &Assets, source: &Source, problems: &mut Problems) {
        world::check(content, problems);
        pages::check(content, assets, source, problems);
    }

    fn door(ui: &mut Ui<'_>) {
        pages::door(ui);
    }

    fn progress(content: &Content, state: &State, ui: &Ui<'_>) -> Option<String> {
        pages::progress(content, state, ui)
    }

    fn skip_title(&mut self) {
        self.pages.skip_title();
    }

    fn held(&self, state: &State, ui: &Ui<'_>) -> Held {
        self.pages.held(state, ui, &self.lens)
    }

    fn observe(&mut self, news: News<'_, Eden>, cues: &mut Cues) {
        self.world.observe(&news, cues);
        self.pages.observe(&news, cues);
    }

    fn draw(&mut self, frame: &mut Frame<'_, '_>) {
        let moment = Moment {
            seconds: frame.seconds,
            between_ticks: frame.between_ticks,
            gentle: pages::gentle(frame.settings),
            muted: frame.settings.music == 0 || frame.settings.effects == 0,
        };
        let atlas = &frame.ui.assets.atlas;
        match frame.state.story().filter(|_| !self.pages.on_title()) {
            Some(story) => {
                self.world.paint(frame.canvas, frame.content, story, atlas, moment);
                self.world.conduct(frame.content, story, frame.ui.cues);
            }
            None => {
                self.world.paint_title(frame.canvas, frame.content, atlas, moment);
                frame.ui.cues.music(Some("title"));
            }
        }
        frame.ui.world(frame.canvas);
        self.lens = Lens::of(frame.canvas);
        self.pages.draw(frame, &self.lens);
    }
}

//! The screens, effects and cues of the Cosmic Bagel Shop.

mod art;
mod effects;
mod figures;
mod keys;
mod music;
mod needs;
mod numbers;
mod pages;
mod palette;
mod scenes;
mod shift;
mod tree;
mod widgets;
mod words;

use bagel_rules::content::Skill;
use bagel_rules::{Bagel, Content, Event, Held, Phase, Seen, State};
use madang_core::Vec2;
use madang_stage::ui::{Theme, Ui};
use madang_stage::{Assets, Button, Control, Cues, News, Request, Scene, View};

use art::Art;
pub use effects::Census;
pub use numbers::Numbers;
use pages::{deck::Deck, ending::Ending, receipt::Receipt, title::Title};
use shift::Shift;
pub use shift::{Layout, Target};
use words::Words;

type Frame<'a, 'ui> = madang_stage::Frame<'a, 'ui, Bagel>;

/// What every screen reads from.
struct Look<'a> {
    seen: Seen<'a>,
    state: &'a State,
    art: &'a Art,
    words: Words<'a>,
}

pub struct Screens {
    art: Art,
    title: Option<Title>,
    shift: Shift,
    receipt: Receipt,
    deck: Deck,
    ending: Ending,
}

impl View for Screens {
    type Game = Bagel;
    const THEME: Theme = palette::THEME;
    const SCENES: &'static [Scene<Self>] = scenes::SCENES;
    const CONTROLS: &'static [Control] = keys::CONTROLS;
    const LINGER_SECONDS: f32 = 0.5;

    fn new(content: &Content, assets: &Assets) -> Self {
        needs::look_up(content, assets);
        let (shift, receipt, deck, ending) = Default::default();
        Self { art: Art::new(content, &assets.atlas), title: Some(Title::default()), shift, receipt, deck, ending }
    }

    fn door(ui: &mut Ui<'_>) {
        pages::door::draw(ui);
    }

    fn progress(_: &Content, state: &State, ui: &Ui<'_>) -> Option<String> {
        let (planet, skills) = (state.profile.reached.number(), state.profile.skills.len());
        (skills > 0).then(|| ui.fill("progress", &[("planet", planet.into()), ("skills", skills.into())]))
    }

    fn skip_title(&mut self) {
        self.title = None;
    }

    fn held(&self, state: &State, ui: &Ui<'_>) -> Held {
        self.shift.held(state, ui)
    }

    fn observe(&mut self, News { content, state, events, ticked }: News<'_, Bagel>, cues: &mut Cues) {
        let seen = Seen::new(content, state);
        if ticked {
            self.shift.tick(seen, state, &self.art, cues);
        }
        for event in events {
            match event {
                Event::Opened => {
                    self.shift.open();
                    self.deck = Deck::default();
                }
                Event::Closed => self.receipt = Receipt::default(),
                Event::Ending => self.ending = Ending::default(),
                _ => {}
            }
            match state.phase {
                Phase::Tree => self.deck.react(seen, &self.art, event, cues),
                _ => self.shift.react(seen, &self.art, event, cues),
            }
        }
    }

    fn draw(&mut self, frame: &mut Frame<'_, '_>) {
        let (content, state, assets) = (frame.content, frame.state, frame.ui.assets);
        let words = Words::new(content, assets.text(frame.ui.language));
        let look = Look { seen: Seen::new(content, state), state, art: &self.art, words };
        music::conduct(look.seen, self.title.is_some(), frame.ui.cues);
        if let Some(title) = &mut self.title {
            if !title.draw(frame, &look) {
                (self.title, self.deck) = (None, Deck::default());
            }
            return;
        }

        let on_top = frame.ui.enabled;
        frame.ui.enabled &= !frame.paused;
        match state.phase {
            Phase::Tree => self.deck.draw(frame, &look),
            Phase::Ending => self.ending.draw(frame, &look),
            Phase::Receipt => {
                self.shift.draw(frame, &look);
                self.receipt.draw(frame, &look);
            }
            Phase::Open | Phase::Finishing | Phase::LastCall => self.shift.draw(frame, &look),
        }
        if frame.ui.pressed(Button::Pause) {
            frame.wishes.request = Some(Request::Pause);
        }
        frame.ui.enabled = on_top;
        if frame.paused && !pages::pause::draw(frame, &look) {
            self.title = Some(Title::default());
        }
    }
}

impl Screens {
    /// The effects on show in the shop, and on the tree.
    pub fn census(&self) -> [Census; 2] {
        [self.shift.effects.census(), self.deck.tree.effects.census()]
    }

    /// What the arrows or the mouse are on, in the shop.
    pub fn cursor(&self) -> Option<Target> {
        self.shift.hand.cursor
    }

    /// Where on the canvas a skill's node is drawn.
    pub fn place_of(&self, skill: &Skill) -> Vec2 {
        self.deck.tree.lens.project(skill.at())
    }
}

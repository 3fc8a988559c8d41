//! The loop around one game: the clock, pausing, and whoever is at the controls. It never asks which game.

mod lab;

use std::rc::Rc;
use std::sync::Arc;

use madang_core::content::Source;
use madang_core::replay::{Playback, Trail};
use madang_core::{Bot, Game, Pace, Session, Settings, TICKS_PER_SECOND};
use madang_stage::ui::{Theme, Ui};
use madang_stage::{Assets, Canvas, Cues, Frame, News, Request, View, Wishes};

use super::bar::Bar;
use super::keeper::Keeper;
use super::live::Live;
use super::notices::Notices;
use super::settings::Subject;
use crate::Done;

pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// A bot may give this many commands between two ticks before the frame goes on without it.
const MOST_COMMANDS: u32 = 64;

/// A [`Host`] with its types hidden.
pub trait Hosted {
    fn theme(&self) -> Theme;
    fn assets(&self) -> &Rc<Assets>;
    fn subject(&self) -> Subject;
    fn is_running(&self) -> bool;
    fn interrupt(&mut self);
    fn trail(&mut self) -> Trail;
    /// Takes up a designer's edits. It comes before the frame, since it may change the assets.
    fn refresh(&mut self, seconds: f32, notices: &mut Notices);
    /// While `ui` is not enabled, something covers the game and its time stands still.
    fn frame(&mut self, ui: &mut Ui<'_>, settings: &Settings, seconds: f32, notices: &mut Notices) -> Option<Request>;
    /// Waits until the save is written.
    fn save_now(&mut self) -> Done;
}

pub enum Driver<G: Game> {
    Person,
    Bot(String, Box<dyn Bot<G>>),
    Replay(Box<Playback<G>>),
}

pub struct Host<V: View> {
    pub session: Session<V::Game>,
    pub view: V,
    pub driver: Driver<V::Game>,
    pub paused: bool,
    /// For screenshots: the picture goes on while the rules stand still.
    pub frozen: bool,
    pub keeper: Keeper,
    pub bar: Option<Bar>,
    pub live: Option<Live>,
    /// What the content and the assets in play were loaded from.
    source: Source,
    assets: Rc<Assets>,
    /// The game has left its title, so a view that is made anew starts past it.
    begun: bool,
    canvas: Canvas,
    /// Seconds not yet spent on ticks.
    owed: f32,
    reported_ticks: u64,
}

impl<V: View> Host<V> {
    pub fn new(session: Session<V::Game>, driver: Driver<V::Game>, source: Source) -> Done<Self> {
        let assets = Rc::new(Assets::load(&source)?);
        let mut view = V::new(session.content(), &assets);
        let watched = !matches!(driver, Driver::Person);
        if watched {
            view.skip_title();
        }
        Ok(Self {
            session,
            view,
            driver,
            paused: !watched,
            frozen: false,
            keeper: Keeper::default(),
            bar: watched.then(Bar::default),
            live: None,
            source,
            assets,
            begun: watched,
            canvas: Canvas::default(),
            owed: 0.0,
            reported_ticks: 0,
        })
    }

    fn is_person(&self) -> bool {
        matches!(self.driver, Driver::Person)
    }

    fn pace(&self) -> Pace {
        V::Game::pace(self.session.state())
    }

    /// One action of a bot or a replay. False if it has none left.
    pub fn drive(&mut self, cues: &mut Cues) -> bool {
        let content = self.session.content().clone();
        let acted = match &mut self.driver {
            Driver::Bot(_, bot) if V::Game::outcome(self.session.state()).is_none() => {
                self.session.step(bot.as_mut());
                true
            }
            Driver::Replay(playback) => playback.step(&mut self.session),
            _ => false,
        };
        if !Arc::ptr_eq(&content, self.session.content()) {
            self.follow_replay();
        }
        if acted {
            self.report(cues);
        }
        acted
    }

    fn report(&mut self, cues: &mut Cues) {
        let session = &self.session;
        let ticked = std::mem::replace(&mut self.reported_ticks, session.ticks()) < session.ticks();
        self.view.observe(
            News { content: &**session.content(), state: session.state(), events: &session.events, ticked },
            cues,
        );
        self.session.events.clear();
        self.keeper.note_change();
    }

    /// One tick, with the commands that a bot or a replay gives before it; or one of those, while the game waits.
    fn step(&mut self, ui: &mut Ui<'_>) {
        if self.is_person() {
            let pressing_the_bar = self.bar.as_ref().is_some_and(|bar| bar.has_the_mouse(ui));
            let held = if pressing_the_bar { Default::default() } else { self.view.held(self.session.state(), ui) };
            self.session.tick(held);
            ui.input.forget_taps();
            return self.report(ui.cues);
        }
        let (before, waited) = (self.session.ticks(), self.pace() == Pace::Wait);
        for _ in 0..MOST_COMMANDS {
            if !self.drive(ui.cues) || waited || self.session.ticks() > before || self.pace() == Pace::Wait {
                break;
            }
        }
    }

    fn advance(&mut self, ui: &mut Ui<'_>, seconds: f32) {
        self.begun = true;
        self.owed += seconds;
        loop {
            let cost = if self.pace() == Pace::Tick { TICK } else { V::LINGER_SECONDS.max(TICK) };
            if self.pace() == Pace::Wait && self.is_person() {
                self.owed = 0.0;
                return ui.input.forget_taps();
            }
            // The margin keeps a frame of exactly one tick from falling short by rounding.
            if self.owed < cost * 0.999 {
                return;
            }
            self.owed -= cost;
            self.step(ui);
        }
    }
}

impl<V: View> Hosted for Host<V> {
    fn theme(&self) -> Theme {
        V::THEME
    }

    fn assets(&self) -> &Rc<Assets> {
        &self.assets
    }

    fn subject(&self) -> Subject {
        Subject { id: V::Game::ID, choices: V::OPTIONS, controls: V::CONTROLS }
    }

    fn is_running(&self) -> bool {
        !self.paused && (self.pace() == Pace::Tick || !self.is_person())
    }

    fn interrupt(&mut self) {
        self.paused |= self.is_person() && self.pace() == Pace::Tick;
        self.keeper.hurry();
        self.keeper.tend(&self.session, 0.0);
    }

    fn trail(&mut self) -> Trail {
        self.session.trail(self.source.overlay())
    }

    fn refresh(&mut self, seconds: f32, notices: &mut Notices) {
        self.take_up_edits(seconds, notices);
    }

    fn frame(&mut self, ui: &mut Ui<'_>, settings: &Settings, seconds: f32, notices: &mut Notices) -> Option<Request> {
        ui.typeface = V::TYPEFACE;
        let (on_top, person) = (ui.enabled, self.is_person());
        let chosen = if person { f32::from(settings.speed.clamp(25, 200)) / 100.0 } else { 1.0 };
        let speed = chosen * self.bar.as_ref().map_or(1.0, Bar::speed);
        if on_top && !self.paused && !self.frozen && speed > 0.0 {
            self.advance(ui, seconds * speed);
        } else {
            ui.input.forget_taps();
        }

        let mut wishes = Wishes { commands: Vec::new(), request: None };
        ui.enabled = on_top && person && !self.bar.as_ref().is_some_and(|bar| bar.has_the_mouse(ui));
        self.view.draw(&mut Frame {
            content: &**self.session.content(),
            state: self.session.state(),
            settings,
            seconds: match (person, self.paused) {
                // A halted game's menus still open.
                (true, _) if speed == 0.0 => seconds,
                (false, true) => 0.0,
                _ => seconds * speed,
            },
            between_ticks: if speed == 0.0 { 1.0 } else { (self.owed / TICK).clamp(0.0, 1.0) },
            paused: self.paused && person,
            hitboxes: self.bar.as_ref().is_some_and(|bar| bar.hitboxes),
            canvas: &mut self.canvas,
            ui,
            wishes: &mut wishes,
        });
        ui.enabled = on_top;
        for command in wishes.commands.iter().filter(|_| person) {
            match self.session.command(command) {
                Ok(()) => self.report(ui.cues),
                Err(_) => ui.cues.sound("ui.refuse"),
            }
            self.keeper.hurry();
        }

        if let Some((name, text)) = self.view.take_file() {
            self.keeper.write_beside(&name, &text);
        }

        let request = if person { wishes.request } else { self.draw_watchers_menu(ui) };
        match request {
            Some(Request::Pause) => {
                self.paused = true;
                self.keeper.hurry();
            }
            Some(Request::Resume) => self.paused = false,
            _ => {}
        }
        self.draw_lab(ui, notices);
        self.keeper.tend(&self.session, seconds);
        notices.take_over(&mut self.keeper.notices);
        request
    }

    fn save_now(&mut self) -> Done {
        self.keeper.save_now(&self.session)
    }
}

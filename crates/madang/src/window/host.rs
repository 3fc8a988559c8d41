//! The loop around one game: the clock, pausing, and whoever is at the controls. It never asks which game.

use madang_core::replay::Playback;
use madang_core::{Bot, Game, Pace, Session, Settings, TICKS_PER_SECOND, vec2};
use madang_stage::ui::{Style, Theme, Ui};
use madang_stage::{Button, Canvas, Choice, Cues, Frame, News, Request, View, Wishes};

use super::keeper::Keeper;
use crate::Done;

pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// A bot may give this many commands between two ticks before the frame goes on without it.
const MOST_COMMANDS: u32 = 64;

/// A [`Host`] with its types hidden.
pub trait Hosted {
    fn theme(&self) -> Theme;
    fn options(&self) -> &'static [Choice];
    fn is_running(&self) -> bool;
    fn interrupt(&mut self);
    /// While `ui` is not enabled, something covers the game and its time stands still.
    fn frame(
        &mut self,
        ui: &mut Ui<'_>,
        settings: &Settings,
        seconds: f32,
        notices: &mut Vec<&'static str>,
    ) -> Option<Request>;
    fn close(&mut self) -> Done;
}

pub enum Driver<G: Game> {
    Person,
    Bot(String, Box<dyn Bot<G>>),
    Replay(Playback<G>),
    /// A replay that has run out.
    Ended,
}

pub struct Host<V: View> {
    pub session: Session<V::Game>,
    pub view: V,
    pub driver: Driver<V::Game>,
    pub paused: bool,
    /// For screenshots: the picture goes on while the rules stand still.
    pub frozen: bool,
    keeper: Keeper,
    canvas: Canvas,
    /// Seconds not yet spent on ticks.
    owed: f32,
    reported_ticks: u64,
}

impl<V: View> Host<V> {
    pub fn new(session: Session<V::Game>, mut view: V, driver: Driver<V::Game>, keeper: Keeper) -> Self {
        let paused = matches!(driver, Driver::Person);
        if !paused {
            view.skip_title();
        }
        Self {
            session,
            view,
            driver,
            paused,
            frozen: false,
            keeper,
            canvas: Canvas::default(),
            owed: 0.0,
            reported_ticks: 0,
        }
    }

    fn is_person(&self) -> bool {
        matches!(self.driver, Driver::Person)
    }

    fn pace(&self) -> Pace {
        V::Game::pace(self.session.state())
    }

    /// One action of a bot or a replay. False if it has none left.
    pub fn drive(&mut self, cues: &mut Cues) -> bool {
        match &mut self.driver {
            Driver::Bot(_, bot) if V::Game::outcome(self.session.state()).is_none() => self.session.step(bot.as_mut()),
            Driver::Replay(playback) => {
                if !playback.step(&mut self.session) {
                    self.driver = Driver::Ended;
                    return false;
                }
            }
            _ => return false,
        }
        self.report(cues);
        true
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

    fn advance(&mut self, ui: &mut Ui<'_>, seconds: f32) {
        self.owed += seconds;
        // The margin keeps a frame of exactly one tick from falling short by rounding.
        while self.pace() == Pace::Tick && self.owed >= TICK * 0.999 {
            self.owed -= TICK;
            if self.is_person() {
                self.session.tick(self.view.held(self.session.state(), ui));
                ui.input.forget_taps();
                self.report(ui.cues);
                continue;
            }
            let before = self.session.ticks();
            for _ in 0..MOST_COMMANDS {
                if !self.drive(ui.cues) || self.session.ticks() > before || self.pace() == Pace::Wait {
                    break;
                }
            }
        }
        if self.pace() == Pace::Wait && (self.is_person() || self.owed >= V::LINGER_SECONDS) {
            self.drive(ui.cues);
            ui.input.forget_taps();
            self.owed = 0.0;
        }
    }

    /// What a watcher of a bot or a replay sees and can press.
    fn draw_watching(&mut self, ui: &mut Ui<'_>) -> Option<Request> {
        let caption = match &self.driver {
            Driver::Person => return None,
            Driver::Bot(name, _) => ui.fill("watching-bot", &[("name", name.as_str().into())]),
            Driver::Replay(playback) if playback.drift().is_some() => ui.say("replay-drift"),
            Driver::Replay(_) => ui.say("watching-replay"),
            Driver::Ended => ui.say("replay-ended"),
        };
        let style = Style::of(ui.theme.accent).outlined(ui.theme.ink).right();
        ui.text(ui.screen.inset(4.0).cut_bottom(16.0), &caption, style);
        if !self.paused {
            return ui.pressed(Button::Pause).then_some(Request::Pause);
        }
        ui.veil(0.5);
        let mut inside = ui.panel(ui.screen.centered(vec2(180.0, 118.0)));
        ui.text(inside.cut_top(22.0), &ui.say("menu-paused"), Style::of(ui.theme.accent).bold().centered());
        let mut request = ui.pressed(Button::Pause).then_some(Request::Resume);
        for (key, asks) in
            [("menu-resume", Request::Resume), ("menu-settings", Request::Settings), ("menu-games", Request::Leave)]
        {
            if ui.button(inside.cut_top(25.0).padded(0.0, 1.0), key) {
                request = Some(asks);
            }
        }
        request
    }
}

impl<V: View> Hosted for Host<V> {
    fn theme(&self) -> Theme {
        V::THEME
    }

    fn options(&self) -> &'static [Choice] {
        V::OPTIONS
    }

    fn is_running(&self) -> bool {
        !self.paused && (self.pace() == Pace::Tick || !self.is_person())
    }

    fn interrupt(&mut self) {
        self.paused |= self.is_person() && self.pace() == Pace::Tick;
        self.keeper.hurry();
        self.keeper.tend(&self.session, 0.0);
    }

    fn frame(
        &mut self,
        ui: &mut Ui<'_>,
        settings: &Settings,
        seconds: f32,
        notices: &mut Vec<&'static str>,
    ) -> Option<Request> {
        ui.typeface = V::TYPEFACE;
        let (on_top, person) = (ui.enabled, self.is_person());
        if on_top && !self.paused && !self.frozen {
            self.advance(ui, seconds);
        } else {
            ui.input.forget_taps();
        }

        let mut wishes = Wishes { commands: Vec::new(), request: None };
        ui.enabled = on_top && person;
        self.view.draw(&mut Frame {
            content: &**self.session.content(),
            state: self.session.state(),
            settings,
            seconds: if self.paused && !person { 0.0 } else { seconds },
            between_ticks: (self.owed / TICK).clamp(0.0, 1.0),
            paused: self.paused && person,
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

        let request = if person { wishes.request } else { self.draw_watching(ui) };
        match request {
            Some(Request::Pause) => {
                self.paused = true;
                self.keeper.hurry();
            }
            Some(Request::Resume) => self.paused = false,
            _ => {}
        }
        self.keeper.tend(&self.session, seconds);
        notices.append(&mut self.keeper.notices);
        request
    }

    fn close(&mut self) -> Done {
        self.keeper.close(&self.session)
    }
}

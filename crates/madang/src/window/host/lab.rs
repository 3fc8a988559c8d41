//! What the host does for a designer or a watcher: reloading, seeking, and changing who plays.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use madang_core::content::Source;
use madang_core::{Game, platform, vec2};
use madang_stage::ui::{Style, Typeface, Ui};
use madang_stage::{Assets, Button, Request, View};

use super::{Driver, Host};
use crate::Done;
use crate::window::bar::{Asked, Status, Timeline};
use crate::window::notices::{Notices, RELOADED};

/// The bot that takes the controls from a person.
const STAND_IN: &str = "expert";

impl<V: View> Host<V> {
    pub(super) fn take_up_edits(&mut self, seconds: f32, notices: &mut Notices) {
        let Some(source) = self.live.as_mut().and_then(|live| live.poll(seconds)) else { return };
        let error = source.and_then(|source| self.reload(source)).err().map(|cause| cause.to_string());
        match &error {
            Some(error) => error.lines().for_each(|line| eprintln!("error: {line}")),
            None => notices.answer(RELOADED),
        }
        self.live.iter_mut().for_each(|live| live.error.clone_from(&error));
    }

    /// All of the edit is taken, or none of it.
    fn reload(&mut self, source: Source) -> Done {
        let (content, assets) = (source.load::<V::Game>()?, self.assets_for(&source)?);
        if source.overlay() != self.source.overlay() {
            self.session.reload(Arc::new(content), source.overlay())?;
            (self.source, self.assets) = (source, assets);
            // A bot's plans may name what is gone.
            if let Driver::Bot(name, bot) = &mut self.driver {
                *bot = madang_lab::sim::bot(name, self.session.ticks())?;
            }
            self.renew_view();
        }
        Ok(())
    }

    /// The assets in play, unless their files differ: new ones would start the music again.
    fn assets_for(&self, source: &Source) -> Done<Rc<Assets>> {
        fn art(source: &Source) -> BTreeMap<&String, &String> {
            source.overlay().files.iter().filter(|(name, _)| name.contains('/')).collect()
        }
        Ok(if art(source) == art(&self.source) { self.assets.clone() } else { Rc::new(Assets::load(source)?) })
    }

    /// A view holds what it looked up in the content, and effects that belong to another moment.
    fn renew_view(&mut self) {
        self.view = V::new(self.session.content(), &self.assets);
        if self.begun {
            self.view.skip_title();
        }
        self.reported_ticks = self.reported_ticks.min(self.session.ticks());
    }

    /// After a replay has leapt, or passed a reload.
    pub(super) fn follow_replay(&mut self) {
        if let Driver::Replay(playback) = &self.driver
            && let Ok(source) = playback.source()
            && let Ok(assets) = self.assets_for(&source)
        {
            (self.source, self.assets) = (source, assets);
        }
        self.renew_view();
    }

    fn change_hands(&mut self, notices: &mut Notices) {
        let stand_in = V::Game::bot(STAND_IN, platform::fresh_seed()).filter(|_| self.is_person());
        if matches!(self.driver, Driver::Replay(_)) {
            notices.tell("notice-scratch");
        }
        self.driver = stand_in.map_or(Driver::Person, |bot| Driver::Bot(STAND_IN.to_owned(), bot));
        (self.paused, self.begun, self.owed) = (false, true, 0.0);
        if !self.is_person() {
            return self.renew_view();
        }
        if let Some(bar) = &mut self.bar {
            bar.slow_down();
            bar.halted = false;
        }
    }

    fn status(&self, ui: &Ui<'_>) -> Status {
        let (caption, playback) = match &self.driver {
            Driver::Person => (String::new(), None),
            Driver::Bot(name, _) => (ui.fill("watching-bot", &[("name", name.as_str().into())]), None),
            Driver::Replay(it) if it.position() == it.length() => (ui.say("replay-ended"), Some(it)),
            Driver::Replay(it) => (ui.say("watching-replay"), Some(it)),
        };
        let timeline = playback.map(|it| Timeline {
            position: it.position(),
            length: it.length(),
            tick: it.tick(),
            last_tick: it.last_tick(),
        });
        Status { caption, by_person: self.is_person(), timeline }
    }

    pub(super) fn draw_lab(&mut self, ui: &mut Ui<'_>, notices: &mut Notices) {
        ui.typeface = Typeface::Pixel;
        self.live.iter().for_each(|live| live.draw(ui));
        // The pause menu has the keys and the pad.
        if self.is_person() || !self.paused {
            let status = self.status(ui);
            match (self.bar.as_mut().and_then(|bar| bar.draw(ui, &status)), &mut self.driver) {
                (Some(Asked::Step), _) => self.step(ui),
                (Some(Asked::ChangeHands), _) => self.change_hands(notices),
                (Some(Asked::Seek(position)), Driver::Replay(playback)) if position != playback.position() => {
                    if let Err(cause) = playback.seek(position, &mut self.session) {
                        notices.warn("replay-drift", &cause);
                    }
                    self.follow_replay();
                }
                _ => {}
            }
        }
        if matches!(&self.driver, Driver::Replay(playback) if playback.drift().is_some()) {
            let style = Style::of(ui.theme.accent).outlined(ui.theme.ink).right();
            ui.text(ui.screen.inset(4.0).moved(0.0, -34.0).cut_bottom(16.0), &ui.say("replay-drift"), style);
        }
        ui.typeface = V::TYPEFACE;
    }

    /// While a bot or a replay plays, the game's own pause menu is out of reach.
    pub(super) fn draw_watchers_menu(&mut self, ui: &mut Ui<'_>) -> Option<Request> {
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

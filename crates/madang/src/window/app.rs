//! One frame of the program, whether in a window, a screenshot or a test.

use std::path::PathBuf;
use std::sync::Arc;

use madang_core::text::Language;
use madang_core::{Settings, platform, vec2};
use madang_stage::ui::{Memory, Style, Ui};
use madang_stage::{Assets, Button, Cue, Cues, Device, Input, PadState, Request};
use madang_synth::Score;

use super::host::Hosted;
use super::launcher::{Launcher, Pick};
use super::live::RELOADED;
use super::{How, Start, settings_page};
use crate::{Done, Entry, Options};

/// After a stall the game slows down rather than leaps ahead.
const LONGEST_FRAME: f32 = 0.2;
const NOTICE_SECONDS: f32 = 6.0;
const BRIEF_SECONDS: f32 = 1.5;

pub type Opened = Box<dyn Hosted>;

pub struct App<'a> {
    games: &'a [Entry],
    options: Options,
    settings: Settings,
    /// `None` where nothing is to be stored.
    settings_folder: Option<PathBuf>,
    /// From `--lang`, the settings or the system, in that order.
    language: Language,
    launcher: Option<Launcher>,
    game: Option<Opened>,
    in_settings: bool,
    quitting: bool,
    /// Message keys; the first is shown, and has been for `notice_age`.
    notices: Vec<&'static str>,
    notice_age: f32,
    input: Input,
    pub(super) memory: Memory,
}

impl<'a> App<'a> {
    /// Opens `first`, or else the list of games.
    pub fn new(games: &'a [Entry], options: &Options, first: Option<(&Entry, Start)>) -> Done<Self> {
        let mut app = Self::showing(None, options);
        app.games = games;
        app.settings_folder = options.save_dir.clone().or_else(platform::data_folder);
        match app.settings_folder.as_deref().map(Settings::load) {
            Some(Ok(settings)) => app.settings = settings,
            Some(Err(cause)) => app.warn("notice-settings", &cause),
            None => {}
        }
        app.language = options.lang.or(app.settings.language).unwrap_or(app.language);
        match first {
            Some((entry, start)) => app.game = Some(entry.screens.open(options, start)?),
            None => app.launcher = Some(Launcher::new(games, options)?),
        }
        Ok(app)
    }

    /// With default settings, and nothing stored.
    pub(super) fn showing(game: Option<Opened>, options: &Options) -> Self {
        Self {
            games: &[],
            options: options.clone(),
            settings: Settings::default(),
            settings_folder: None,
            language: options.lang.unwrap_or_else(Language::of_system),
            launcher: None,
            game,
            in_settings: false,
            quitting: false,
            notices: Vec::new(),
            notice_age: 0.0,
            input: Input::default(),
            memory: Memory::default(),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn wants_to_quit(&self) -> bool {
        self.quitting
    }

    /// Whether time passes in a game.
    pub fn is_running(&self) -> bool {
        !self.in_settings && self.game.as_ref().is_some_and(|game| game.is_running())
    }

    pub fn assets(&self) -> Option<&Assets> {
        self.game.as_ref().map(|game| &**game.assets()).or(self.launcher.as_ref().map(Launcher::assets))
    }

    pub fn score(&self) -> Option<&Arc<Score>> {
        self.assets()?.score.as_ref()
    }

    /// The player has gone elsewhere: pause and save.
    pub fn interrupt(&mut self) {
        if let Some(game) = &mut self.game {
            game.interrupt();
        }
    }

    /// Saves, and waits until that is done.
    pub fn close(&mut self) -> Done {
        self.game.take().map_or(Ok(()), |mut game| game.close())
    }

    pub fn frame(&mut self, context: &egui::Context, pad: &PadState, seconds: f32) -> Cues {
        let seconds = seconds.min(LONGEST_FRAME);
        context.input(|input| self.input.begin_frame(&input.events, pad, seconds));
        if self.input.interrupted {
            self.interrupt();
        }
        let settings_before = self.settings.clone();
        self.settings.fullscreen ^= self.input.pressed(Button::Fullscreen);
        let mut cues = Cues::default();
        let volume = Settings::share;
        cues.list.push(Cue::Volumes { music: volume(self.settings.music), effects: volume(self.settings.effects) });

        match self.draw(context, &mut cues, seconds) {
            Some(Pick::Settings) => self.in_settings = true,
            Some(Pick::Quit) => self.quitting = true,
            Some(Pick::Game(index)) => self.change_game(Some(index)),
            Some(Pick::List) => self.change_game(None),
            None => {}
        }
        cues.rumble *= Settings::share(self.settings.shake) * f32::from(self.input.device == Device::Pad);
        if self.settings != settings_before
            && let Some(folder) = self.settings_folder.clone()
            && let Err(cause) = self.settings.store(&folder)
        {
            self.warn("notice-settings", &format!("{}: {cause}", folder.display()));
        }
        cues
    }

    fn draw(&mut self, context: &egui::Context, cues: &mut Cues, seconds: f32) -> Option<Pick> {
        let of_game = self.game.as_mut().map(|game| {
            game.refresh(seconds, &mut self.notices);
            (game.assets().clone(), game.theme())
        });
        let (assets, theme) = match (&of_game, &self.launcher) {
            (Some((assets, theme)), _) => (&**assets, *theme),
            (None, launcher) => launcher.as_ref().map(|launcher| (launcher.assets(), launcher.theme()))?,
        };
        let mut ui = Ui::new(context, assets, (self.language, theme), &mut self.input, cues, &mut self.memory);
        ui.begin_frame(seconds);
        ui.enabled = !self.in_settings;
        let pick = match &mut self.game {
            Some(game) => match game.frame(&mut ui, &self.settings, seconds, &mut self.notices) {
                Some(Request::Settings) => Some(Pick::Settings),
                Some(Request::Leave) => Some(Pick::List),
                _ => None,
            },
            None => self.launcher.as_ref()?.draw(&mut ui),
        };
        if self.in_settings {
            (ui.enabled, ui.steering) = (true, false);
            let choices = self.game.as_ref().map_or(("", &[][..]), |game| (game.id(), game.options()));
            self.in_settings = settings_page::draw(&mut ui, &mut self.settings, &mut self.language, choices);
        }
        if let Some(&notice) = self.notices.first() {
            draw_notice(&mut ui, notice);
            self.notice_age += seconds;
            if self.notice_age > if notice == RELOADED { BRIEF_SECONDS } else { NOTICE_SECONDS } {
                self.notices.remove(0);
                self.notice_age = 0.0;
            }
        }
        ui.end_frame();
        pick
    }

    /// Opens a game of the list, or the list itself.
    fn change_game(&mut self, index: Option<usize>) {
        if let Err(cause) = self.close() {
            self.warn("notice-write-failed", &cause);
        }
        let changed = match index {
            Some(index) => {
                let start = Start::Play(How::default());
                self.games[index].screens.open(&self.options, start).map(|game| self.game = Some(game))
            }
            None => Launcher::new(self.games, &self.options).map(|launcher| self.launcher = Some(launcher)),
        };
        if let Err(cause) = changed {
            self.warn("notice-cannot-open", &cause);
            self.quitting = self.launcher.is_none();
        }
    }

    fn warn(&mut self, notice: &'static str, cause: &dyn std::fmt::Display) {
        super::keeper::warn(&mut self.notices, notice, cause);
    }
}

fn draw_notice(ui: &mut Ui<'_>, key: &str) {
    let (text, style) = (ui.say(key), Style::of(ui.theme.text).centered());
    let size = ui.measure(&text, style, 420.0) + vec2(24.0, 16.0);
    let place = ui.screen.moved(0.0, -44.0).cut_bottom(size.y).centered(size);
    ui.panel(place);
    ui.text(place.padded(10.0, 8.0), &text, style);
}

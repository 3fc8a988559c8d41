//! One frame of the program, whether in a window, a screenshot or a test.

use std::io;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use madang_core::text::Language;
use madang_core::{Settings, platform};
use madang_stage::ui::{Memory, Style, Theme, Ui};
use madang_stage::{Assets, Button, Cue, Cues, Device, Input, PadState, Remap, Request};
use madang_synth::Score;

use super::courtyard::{self, Courtyard, Pick};
use super::host::Hosted;
use super::notices::Notices;
use super::settings::{self, Asked, Subject};
use super::{How, Start, crash};
use crate::{Done, Entry, Options, saves};

/// After a stall the game slows down rather than leaps ahead.
const LONGEST_FRAME: f32 = 0.2;
const YARD: Subject = Subject { id: "madang", choices: &[], controls: &[] };

pub type Opened = Box<dyn Hosted>;

enum Place {
    Courtyard(Courtyard),
    Game(Opened),
    /// After closing.
    Nowhere,
}

pub struct App<'a> {
    games: &'a [Entry],
    options: Options,
    settings: Settings,
    /// `None` where nothing is to be stored.
    folder: Option<PathBuf>,
    /// From `--lang`, the settings or the system, in that order.
    pub language: Language,
    place: Place,
    settings_page: Option<settings::Page>,
    importing: Option<platform::Asked>,
    quitting: bool,
    notices: Notices,
    input: Input,
    pub(super) memory: Memory,
}

impl<'a> App<'a> {
    /// Opens `first`, or else the courtyard.
    pub fn new(games: &'a [Entry], options: &Options, first: Option<(&Entry, Start)>) -> Done<Self> {
        let mut app = Self::showing(None, options);
        (app.games, app.folder) = (games, saves::folder(options).ok());
        app.load_settings();
        app.place = match first {
            Some((entry, start)) => Place::Game(entry.screens.open(options, start)?),
            None => Place::Courtyard(Courtyard::new(app.folder.clone())?),
        };
        Ok(app)
    }

    /// With default settings, and nothing stored.
    pub(super) fn showing(game: Option<Opened>, options: &Options) -> Self {
        Self {
            games: &[],
            options: options.clone(),
            settings: Settings::default(),
            folder: None,
            language: options.lang.unwrap_or_else(Language::of_system),
            place: game.map_or(Place::Nowhere, Place::Game),
            settings_page: None,
            importing: None,
            quitting: false,
            notices: Notices::default(),
            input: Input::default(),
            memory: Memory::default(),
        }
    }

    fn load_settings(&mut self) {
        match self.folder.as_deref().map(Settings::load) {
            Some(Ok(settings)) => self.settings = settings,
            Some(Err(cause)) => self.notices.warn("notice-settings", &cause),
            None => {}
        }
        self.language = self.options.lang.or(self.settings.language).unwrap_or(self.language);
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn wants_to_quit(&self) -> bool {
        self.quitting
    }

    /// Whether anything is going on that does not wait for the player.
    pub fn is_running(&self) -> bool {
        let by_itself = match &self.place {
            Place::Game(game) => game.is_running() && self.settings_page.is_none(),
            Place::Courtyard(yard) => yard.is_opening(self.games),
            Place::Nowhere => false,
        };
        by_itself || self.notices.any()
    }

    /// Whether something outside must be looked at often, though no input comes.
    pub fn is_watching(&self) -> bool {
        self.options.content.is_some() || self.importing.is_some()
    }

    fn look(&self) -> Option<(&Rc<Assets>, Theme, Subject)> {
        match &self.place {
            Place::Game(game) => Some((game.assets(), game.theme(), game.subject())),
            Place::Courtyard(yard) => Some((&yard.assets, courtyard::THEME, YARD)),
            Place::Nowhere => None,
        }
    }

    pub fn assets(&self) -> Option<&Assets> {
        self.look().map(|(assets, ..)| &**assets)
    }

    pub fn score(&self) -> Option<&Arc<Score>> {
        self.assets()?.score.as_ref()
    }

    /// The player has gone elsewhere: pause and save.
    pub fn interrupt(&mut self) {
        if let Place::Game(game) = &mut self.place {
            game.interrupt();
        }
    }

    /// Saves, and waits until that is done.
    pub fn close(&mut self) -> Done {
        match std::mem::replace(&mut self.place, Place::Nowhere) {
            Place::Game(mut game) => game.save_now(),
            _ => Ok(()),
        }
    }

    /// A frame in which a game's panic leads to the courtyard. What the game then holds may be broken, and is not saved.
    pub fn guarded_frame(&mut self, context: &egui::Context, pad: &PadState, seconds: f32) -> Cues {
        let Place::Game(game) = &mut self.place else { return self.frame(context, pad, seconds) };
        let (trail, folder) = (game.trail(), self.folder.clone().unwrap_or_default());
        crash::guard(trail, &folder, || self.frame(context, pad, seconds)).unwrap_or_else(|report| {
            (self.place, self.settings_page) = (Place::Nowhere, None);
            self.go_to(None);
            match report {
                Some(path) => self.notices.tell_with("notice-fault-reported", &path.display().to_string()),
                None => self.notices.tell("notice-fault"),
            };
            Cues::default()
        })
    }

    pub fn frame(&mut self, context: &egui::Context, pad: &PadState, seconds: f32) -> Cues {
        if let Place::Game(game) = &mut self.place {
            game.refresh(seconds, &mut self.notices);
        }
        if let Some(file) = self.importing.as_mut().and_then(platform::Asked::poll) {
            self.import(file);
        }
        let seconds = seconds.min(LONGEST_FRAME);
        let remap = self.look().and_then(|(.., subject)| self.settings.remaps.get(subject.id));
        self.input.set_remap(remap.map(Remap::of).unwrap_or_default());
        (self.input.toggles, self.memory.size) = (self.settings.toggles, self.settings.ui_size);
        context.input(|input| self.input.begin_frame(&input.events, pad, seconds));
        if self.input.interrupted {
            self.interrupt();
        }
        let settings_before = self.settings.clone();
        self.settings.fullscreen ^= self.input.pressed(Button::Fullscreen);
        let mut cues = Cues::default();
        let volume = Settings::share;
        cues.list.push(Cue::Volumes { music: volume(self.settings.music), effects: volume(self.settings.effects) });

        let (pick, asked) = self.draw(context, &mut cues, seconds).unwrap_or_default();
        match pick {
            Some(Pick::Settings) => self.settings_page = Some(settings::Page::default()),
            Some(Pick::Quit) => self.quitting = true,
            Some(Pick::Game(index)) => self.go_to(Some(index)),
            Some(Pick::Courtyard) => self.go_to(None),
            None => {}
        }
        match asked {
            Some(Asked::Close) => self.settings_page = None,
            Some(Asked::Export) => self.export(),
            Some(Asked::Import) => self.importing = Some(platform::ask_for(saves::FILE_NAME, saves::LARGEST_FILE)),
            None => {}
        }
        cues.rumble *= Settings::share(self.settings.shake) * f32::from(self.input.device == Device::Pad);
        if self.settings != settings_before
            && let Some(folder) = &self.folder
            && let Err(cause) = self.settings.store_changes(&settings_before, folder)
        {
            self.notices.warn("notice-settings", &format!("{}: {cause}", folder.display()));
        }
        cues
    }

    fn draw(
        &mut self,
        context: &egui::Context,
        cues: &mut Cues,
        seconds: f32,
    ) -> Option<(Option<Pick>, Option<Asked>)> {
        let (assets, theme, subject) = self.look().map(|(assets, theme, subject)| (assets.clone(), theme, subject))?;
        let mut ui = Ui::new(context, &assets, (self.language, theme), &mut self.input, cues, &mut self.memory);
        ui.begin_frame(seconds);
        let upright = ui.is_upright_phone();
        ui.enabled = self.settings_page.is_none() && !upright;
        let pick = match &mut self.place {
            Place::Game(game) => match game.frame(&mut ui, &self.settings, seconds, &mut self.notices) {
                Some(Request::Settings) => Some(Pick::Settings),
                Some(Request::Leave) => Some(Pick::Courtyard),
                _ => None,
            },
            Place::Courtyard(yard) => yard.draw(&mut ui, self.games, seconds),
            Place::Nowhere => None,
        };
        (ui.enabled, ui.steering) = (!upright, ui.steering && self.settings_page.is_none());
        let page = self.settings_page.as_mut();
        let asked = page.and_then(|page| page.draw(&mut ui, &mut self.settings, &mut self.language, subject));
        self.notices.draw(&mut ui, seconds);
        if upright {
            ui.cover();
            ui.veil(0.85);
            ui.text(ui.screen.inset(40.0), &ui.say("notice-turn"), Style::of(theme.text).scaled(3.0).centered());
        }
        ui.end_frame();
        Some((pick, asked))
    }

    /// Opens a game by its door, or the courtyard.
    fn go_to(&mut self, door: Option<usize>) {
        if let Err(cause) = self.close() {
            self.notices.warn("notice-write-failed", &cause);
        }
        let opened = match door {
            Some(door) => self.games[door].screens.open(&self.options, Start::Play(How::default())).map(Place::Game),
            None => {
                // Changed content and set-ups belong to the game that was named with them.
                self.options = Options { content: None, set: Vec::new(), setup: Vec::new(), ..self.options.clone() };
                Courtyard::new(self.folder.clone()).map(Place::Courtyard)
            }
        };
        match opened {
            Ok(place) => self.place = place,
            Err(cause) => {
                self.notices.warn("notice-cannot-open", &cause);
                if door.is_some() { self.go_to(None) } else { self.quitting = true }
            }
        }
    }

    fn export(&mut self) {
        let saved = if let Place::Game(game) = &mut self.place { game.save_now() } else { Ok(()) };
        let bundle = saved.and(saves::folder(&self.options)).and_then(|folder| saves::export(self.games, &folder));
        let done = bundle.and_then(|bytes| Ok(platform::hand_over(saves::FILE_NAME, &bytes)?));
        self.answer(done, "notice-exported", "notice-export-failed");
    }

    /// Leaves any open game first, which would otherwise save over what is imported.
    pub fn import(&mut self, file: io::Result<Vec<u8>>) {
        self.importing = None;
        let done = file.map_err(Box::from).and_then(|bytes| {
            self.go_to(None);
            saves::import(self.games, &saves::folder(&self.options)?, &bytes)?;
            self.settings_page = None;
            self.load_settings();
            Ok(())
        });
        self.answer(done, "notice-imported", "notice-import-failed");
    }

    /// A file dropped on the window is taken only where the player was told that it would be.
    pub fn takes_files(&self) -> bool {
        self.settings_page.is_some()
    }

    fn answer(&mut self, done: Done, well: &'static str, badly: &'static str) {
        self.notices.answer(done.inspect_err(|cause| eprintln!("warning: {cause}")).map_or(badly, |()| well));
    }
}

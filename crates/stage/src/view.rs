use madang_core::content::Source;
use madang_core::{Game, Problems, Settings};

use crate::ui::{Theme, Typeface, Ui};
use crate::{Assets, Canvas, Control, Cues};

type Content<V> = <<V as View>::Game as Game>::Content;
type State<V> = <<V as View>::Game as Game>::State;

/// A game's screens. It reads state and events, and changes nothing: it asks the host.
pub trait View: Sized + 'static {
    type Game: Game;
    const THEME: Theme;
    const TYPEFACE: Typeface = Typeface::Pixel;
    /// What `madang shot` can draw.
    const SCENES: &'static [Scene<Self>];
    /// This game's rows on the settings screen.
    const OPTIONS: &'static [Choice] = &[];
    /// The actions that the settings offer to remap, after `MENU_CONTROLS`.
    const CONTROLS: &'static [Control] = &[];
    /// How long a bot or a replay lingers on a screen that waits, so that a watcher can read it.
    const LINGER_SECONDS: f32 = 0.8;

    /// Looks up every sprite and name that the content needs, so that `check` finds the missing ones.
    fn new(content: &Content<Self>, assets: &Assets) -> Self;
    /// The game's own rules for its words and art, which `madang check` enforces.
    fn check(_content: &Content<Self>, _assets: &Assets, _source: &Source, _problems: &mut Problems) {}
    /// A small living picture of the game, which fills `ui.screen` in its door on the courtyard. It moves by
    /// `ui.seconds()`, and has the UI's drawing alone.
    fn door(_ui: &mut Ui<'_>) {}
    /// How far this save has come, in a few words; `None` if it has not begun.
    fn progress(_content: &Content<Self>, _state: &State<Self>, _ui: &Ui<'_>) -> Option<String> {
        None
    }
    /// Goes past the title: a bot or a replay is at the controls.
    fn skip_title(&mut self) {}
    /// What the player holds down for the next tick.
    fn held(&self, _state: &State<Self>, _ui: &Ui<'_>) -> <Self::Game as Game>::Held {
        Default::default()
    }
    /// Told what happened, after every tick and command.
    fn observe(&mut self, news: News<'_, Self::Game>, cues: &mut Cues);
    /// A text file that the view wants in the save folder: its path there, and its contents. Asked after each frame.
    fn take_file(&mut self) -> Option<(String, String)> {
        None
    }
    fn draw(&mut self, frame: &mut Frame<'_, '_, Self::Game>);
}

pub struct News<'a, G: Game> {
    pub content: &'a G::Content,
    pub state: &'a G::State,
    pub events: &'a [G::Event],
    /// False after a command, which takes no time.
    pub ticked: bool,
}

/// All that a view has while it draws.
pub struct Frame<'a, 'ui, G: Game> {
    pub content: &'a G::Content,
    pub state: &'a G::State,
    pub settings: &'a Settings,
    /// Since the last frame.
    pub seconds: f32,
    /// How much of the next tick has passed, for interpolation.
    pub between_ticks: f32,
    /// A game starts paused, and the host pauses it when the window loses focus.
    pub paused: bool,
    /// A designer asks to see the shapes that the rules test; draw each with `Canvas::hitbox`.
    pub hitboxes: bool,
    pub canvas: &'a mut Canvas,
    pub ui: &'a mut Ui<'ui>,
    pub wishes: &'a mut Wishes<G>,
}

/// What the player asked for in a frame.
pub struct Wishes<G: Game> {
    pub commands: Vec<G::Command>,
    pub request: Option<Request>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Pause,
    Resume,
    Settings,
    /// Saves, and goes back to the list of games.
    Leave,
}

/// A setting with a few named values. Its words are `option-ID` and `option-ID-VALUE`.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub id: &'static str,
    pub values: &'static [&'static str],
    pub default: u8,
}

impl Choice {
    pub fn key(&self, game: &str) -> String {
        format!("{game}.{}", self.id)
    }

    pub fn index(&self, game: &str, settings: &Settings) -> u8 {
        let stored = settings.options.get(&self.key(game)).copied();
        stored.filter(|&index| usize::from(index) < self.values.len()).unwrap_or(self.default)
    }
}

/// A moment of a real game: `bot` plays from `setup` until `until` holds.
pub struct Scene<V: View> {
    pub name: &'static str,
    pub setup: &'static [(&'static str, &'static str)],
    pub bot: &'static str,
    pub until: fn(&Content<V>, &State<V>) -> bool,
    /// Ticks that the bot plays on for.
    pub then_ticks: u32,
    /// Seconds that the picture runs on with the rules at rest, for panels to open.
    pub then_seconds: f32,
    pub paused: bool,
    /// Opens the page to show.
    pub open: fn(&mut V),
}

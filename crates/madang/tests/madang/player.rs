//! Someone at a keyboard, a mouse, a pad or a touch screen, who knows only what the screen says.

use std::path::Path;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase};
use include_dir::{Dir, include_dir};
use madang::window::{App, Headless, How, Start};
use madang::{Entry, Options};
use madang_core::text::Language;
use madang_stage::PadButton;

pub fn pebbles() -> Vec<Entry> {
    static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../games/pebbles/content");
    vec![Entry::new::<pebbles_view::Table>(&FILES)]
}

pub fn options(folder: &Path) -> Options {
    Options { save_dir: Some(folder.to_owned()), lang: Some(Language::English), ..Options::default() }
}

pub struct Player<'a>(pub Headless<'a>);

impl<'a> Player<'a> {
    pub fn in_the_courtyard(games: &'a [Entry], options: &Options) -> Self {
        let mut player = Self::of(App::new(games, options, None).unwrap());
        // A door opens in each frame.
        player.frames(games.len() as u32);
        player
    }

    pub fn in_game(games: &'a [Entry], options: &Options, how: How) -> Self {
        Self::of(App::new(games, options, Some((&games[0], Start::Play(how)))).unwrap())
    }

    pub fn of(app: App<'a>) -> Self {
        Self::sized(app, [1280, 720])
    }

    pub fn on_a_phone(games: &'a [Entry], id: &str, options: &Options, how: How) -> Self {
        let game = games.iter().find(|game| game.id == id).unwrap();
        Self::sized(App::new(games, options, Some((game, Start::Play(how)))).unwrap(), [844, 390])
    }

    pub fn sized(app: App<'a>, size: [u32; 2]) -> Self {
        let mut player = Self(Headless::new(app, size));
        player.frames(2);
        player
    }

    /// No text may ever be cut off.
    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.0.frame();
            assert_eq!(self.0.clipped(), [] as [String; 0]);
        }
    }

    pub fn sees(&self, text: &str) -> bool {
        self.0.labels().iter().any(|(label, _)| label.contains(text))
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(
            self.sees(text),
            "no `{text}` among {:?}",
            self.0.labels().iter().map(|label| &label.0).collect::<Vec<_>>()
        );
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str, most_frames: u32) {
        for _ in 0..most_frames {
            if self.sees(text) {
                break;
            }
            self.frames(1);
        }
        self.expect(text);
    }

    /// `physical` is the key's place on the board; `logical` is what the layout makes of it.
    pub fn key(&mut self, physical: Key, logical: Key, pressed: bool) {
        self.0.events.push(Event::Key {
            key: logical,
            physical_key: Some(physical),
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
    }

    pub fn tap(&mut self, key: Key) {
        self.key(key, key, true);
        self.key(key, key, false);
        self.frames(3);
    }

    pub fn push(&mut self, button: PadButton) {
        self.0.pad.changes.extend([(button, true), (button, false)]);
        self.frames(3);
    }

    pub fn mouse(&mut self, pos: Pos2, pressed: bool) {
        let button = Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        self.0.events.extend([Event::PointerMoved(pos), button]);
        self.frames(1);
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.mouse(pos, true);
        self.mouse(pos, false);
        self.frames(2);
    }

    /// Clicks the topmost text that starts so.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        self.click_at(self.place_of(text));
    }

    #[track_caller]
    pub fn place_of(&self, text: &str) -> Pos2 {
        self.expect(text);
        self.0.labels().iter().rev().find(|(label, _)| label.starts_with(text)).unwrap().1.center()
    }

    /// One event of the finger `id`, and a frame.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, pos: Pos2) {
        self.0.events.push(Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None });
        self.frames(1);
    }

    pub fn touch_at(&mut self, pos: Pos2) {
        self.finger(9, TouchPhase::Start, pos);
        self.finger(9, TouchPhase::End, pos);
        self.frames(2);
    }

    /// Touches the topmost text that starts so.
    #[track_caller]
    pub fn touch(&mut self, text: &str) {
        self.touch_at(self.place_of(text));
    }

    pub fn quit(mut self) {
        self.0.app.close().unwrap();
    }
}

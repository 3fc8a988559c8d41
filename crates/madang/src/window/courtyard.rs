//! The courtyard: a door for each game.

use std::path::PathBuf;
use std::rc::Rc;

use include_dir::{Dir, include_dir};
use madang_core::{Vec2, platform, vec2};
use madang_stage::motion::{ease_out, pulse};
use madang_stage::ui::{Rect, Style, Theme, Ui, rect};
use madang_stage::{Assets, CANVAS, Color};

use super::screens::Door;
use crate::registry::Files;
use crate::{Done, Entry};

static CONTENT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/content");

pub const THEME: Theme = Theme {
    text: Color::hex(0xf6ead0),
    dim: Color::hex(0xb0a2a4),
    accent: Color::hex(0xf5c25a),
    ink: Color::hex(0x241a2c),
};
/// Where the picture has its first doorway, and how far the next one is.
const FIRST_DOOR: Vec2 = vec2(64.0, 112.0);
const DOOR: Vec2 = vec2(104.0, 128.0);
const BAY: f32 = 136.0;
const BAYS: usize = 4;
const OPENING_SECONDS: f32 = 0.5;
/// How much of a door's leaves still shows once it is open, and when it has the focus.
const AJAR: [f32; 2] = [9.0, 3.0];

pub enum Pick {
    Game(usize),
    Courtyard,
    Settings,
    Quit,
}

pub struct Courtyard {
    pub assets: Rc<Assets>,
    /// One more is loaded in each frame after the first, so that the yard is up at once.
    doors: Vec<(Done<Door>, f32)>,
    save_folder: Option<PathBuf>,
    shown: bool,
}

impl Courtyard {
    pub fn new(save_folder: Option<PathBuf>) -> Done<Self> {
        let assets = Rc::new(Assets::load(&Files::new("madang", &CONTENT).built_in())?);
        Ok(Self { assets, doors: Vec::new(), save_folder, shown: false })
    }

    pub fn is_opening(&self, games: &[Entry]) -> bool {
        self.doors.len() < games.len()
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, games: &[Entry], seconds: f32) -> Option<Pick> {
        if let Some(game) = games.get(self.doors.len()).filter(|_| self.shown) {
            self.doors.push((game.screens.door(self.save_folder.as_deref()), 0.0));
        }
        self.shown = true;
        ui.cues.music(Some("yard"));
        let yard = ui.screen.centered(CANVAS);
        backdrop(ui, yard);
        let outlined = Style::of(THEME.text).outlined(THEME.ink).centered();
        ui.text(
            rect(0.0, 0.0, CANVAS.x, 36.0).moved(yard.corner.x, yard.corner.y),
            &ui.say("madang"),
            outlined.bold().scaled(2.0),
        );

        let (mut pick, mut tagline) = (None, None);
        for bay in 0..BAYS {
            let place = Rect { corner: yard.corner + FIRST_DOOR + vec2(BAY * bay as f32, 0.0), size: DOOR };
            let whole = Rect { corner: place.corner - vec2(12.0, 26.0), size: DOOR + vec2(24.0, 106.0) };
            let touch = if bay < games.len() { ui.touch(("game", bay), whole) } else { Default::default() };
            pick = pick.or(touch.activated.then_some(Pick::Game(bay)));
            let Some((Ok(door), age)) = self.doors.get_mut(bay) else {
                leaves(ui, place, DOOR.x / 2.0);
                continue;
            };
            *age += seconds;
            let progress = ui.as_guest(&door.assets, place, |ui| {
                (door.picture)(ui);
                (door.progress)(ui)
            });
            let ajar = AJAR[usize::from(touch.focused)];
            leaves(ui, place, ajar + (DOOR.x / 2.0 - ajar) * (1.0 - ease_out((*age / OPENING_SECONDS).min(1.0))));
            let words = door.assets.text(ui.language);
            sign(ui, whole, &words.get("game-title"), progress, touch.focused);
            tagline = tagline.or(touch.focused.then(|| words.get("game-tagline")));
        }
        if pick.is_some() {
            ui.cues.sound("ui.confirm");
        }
        ornaments(ui, yard);

        let mut foot = { yard }.cut_bottom(36.0).padded(8.0, 6.0);
        for (key, place, asks) in
            [("menu-settings", foot.cut_left(84.0), Pick::Settings), ("menu-quit", foot.cut_right(84.0), Pick::Quit)]
        {
            // A page cannot close its own tab.
            if !(platform::IN_BROWSER && matches!(asks, Pick::Quit)) && ui.button(place, key) {
                pick = Some(asks);
            }
        }
        ui.text(foot.padded(6.0, -4.0), &tagline.unwrap_or_else(|| ui.say("yard-welcome")), outlined);
        pick
    }
}

/// The picture, with its edges drawn out to the window's.
fn backdrop(ui: &Ui<'_>, yard: Rect) {
    let (scene, screen) = (ui.sprite("yard.scene"), ui.screen.inset(-1.0));
    let cuts = [Vec2::ZERO, Vec2::ONE, CANVAS - 1.0, CANVAS];
    let edges = [screen.corner, yard.corner + 1.0, yard.end() - 1.0, screen.end()];
    for (column, row) in (0..9).map(|index| (index % 3, index / 3)) {
        let cell = |lines: [Vec2; 4]| {
            let corner = vec2(lines[column].x, lines[row].y);
            Rect { corner, size: vec2(lines[column + 1].x, lines[row + 1].y) - corner }
        };
        ui.stretch(scene.part(cell(cuts).corner, cell(cuts).size), cell(edges), Color::WHITE);
    }
}

/// The two sliding leaves, each with `width` still in the doorway.
fn leaves(ui: &Ui<'_>, mut doorway: Rect, width: f32) {
    let (leaf, size) = (ui.sprite("yard.leaf"), vec2(width.round(), DOOR.y));
    ui.stretch(leaf.part(vec2(leaf.size.x - size.x, 0.0), size), doorway.cut_left(size.x), Color::WHITE);
    ui.stretch(leaf.part(Vec2::ZERO, size), doorway.cut_right(size.x), Color::WHITE);
}

/// The name over a door, and the stepping stone before it.
fn sign(ui: &mut Ui<'_>, mut bay: Rect, title: &str, progress: Option<String>, focused: bool) {
    let style = Style::of(if focused { THEME.accent } else { THEME.text }).centered();
    let board = bay.cut_top(20.0).moved(0.0, 1.0);
    let fits = ui.text_width(title, style) <= board.size.x - 8.0;
    ui.text(board, title, if fits { style } else { style.small() });
    let mut stone = bay.cut_bottom(38.0);
    ui.nine_slice(ui.sprite("ui.button").frame(if focused { 2 } else { 0 }), stone);
    if focused {
        let doorway = Rect { corner: board.corner + vec2(12.0, 25.0), size: DOOR };
        ui.border(doorway.inset(-1.0), THEME.accent.faded(0.6 + 0.4 * pulse(ui.seconds(), 0.6)));
    }
    let verb = ui.say(if progress.is_some() { "menu-continue" } else { "menu-play" });
    if let Some(progress) = progress {
        ui.text(stone.cut_bottom(16.0).moved(0.0, -4.0), &progress, Style::of(THEME.text).small().centered());
    }
    ui.text(stone, &verb, Style::of(THEME.text).bold().centered());
}

fn ornaments(ui: &Ui<'_>, yard: Rect) {
    for pillar in 0..=BAYS {
        let hook = yard.corner + vec2(48.0 + BAY * pillar as f32, 116.0);
        ui.image(ui.sprite("yard.lantern").looped(ui.seconds() + pillar as f32 * 0.3), hook);
    }
    ui.image(ui.sprite("yard.cat").looped(ui.seconds()), yard.corner + vec2(458.0, 253.0));
}

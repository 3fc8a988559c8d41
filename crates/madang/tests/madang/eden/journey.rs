//! A bot's every move, made with one device on the real screens.

use eden_rules::story::Stage;
use eden_rules::{Command, Eden, Held, Story, Tile};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, pos2};
use madang_core::text::Language;
use madang_core::{Action, Game, Vec2, vec2};
use madang_stage::PadButton;

use super::table::Table;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Keyboard,
    Pad,
    Mouse,
    Touch,
}

const ARROWS: [(Vec2, Key); 4] =
    [(Vec2::NEG_X, Key::ArrowLeft), (Vec2::NEG_Y, Key::ArrowUp), (Vec2::X, Key::ArrowRight), (Vec2::Y, Key::ArrowDown)];

pub struct Hands {
    pub table: Table,
    device: Device,
    /// The way that is being held.
    way: Vec2,
}

impl Hands {
    pub fn new(device: Device, language: Language, setup: &[(&str, &str)]) -> Self {
        let mut table = Table::new(setup, language);
        table.window = if device == Device::Touch { [844.0, 390.0] } else { [1280.0, 720.0] };
        table.frame(0.0);
        table.frame(0.0);
        Self { table, device, way: Vec2::ZERO }
    }

    fn points(&self) -> bool {
        matches!(self.device, Device::Mouse | Device::Touch)
    }

    fn key(&mut self, key: Key, pressed: bool) {
        self.table.events.push(Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
    }

    pub fn press(&mut self, key: Key, button: PadButton) {
        for pressed in [true, false] {
            if self.device == Device::Pad {
                self.table.pad.changes.push((button, pressed))
            } else {
                self.key(key, pressed)
            }
        }
        self.table.frame(0.0);
    }

    fn pointer(&mut self, pos: Pos2, phase: TouchPhase) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.table.events.push(match phase {
            _ if self.device == Device::Touch => {
                Event::Touch { device_id: TouchDeviceId(0), id: TouchId(1), phase, pos, force: None }
            }
            TouchPhase::Move => Event::PointerMoved(pos),
            _ => Event::PointerButton { pos, button, pressed: phase == TouchPhase::Start, modifiers },
        });
    }

    fn click(&mut self, pos: Pos2) {
        for phase in [TouchPhase::Start, TouchPhase::End] {
            self.pointer(pos, phase);
            self.table.frame(0.0);
        }
    }

    /// Clicks the topmost label that reads so.
    fn click_on(&mut self, text: &str) {
        let labels = &self.table.memory.labels;
        let found = labels.iter().rev().find(|(label, _)| label == text);
        self.click(found.unwrap_or_else(|| panic!("no `{text}` among {labels:?}")).1.center());
    }

    /// Clicks one of these messages, whichever shows, or presses the key or button.
    fn work(&mut self, messages: &[&str], key: Key, button: PadButton) {
        if !self.points() {
            return self.press(key, button);
        }
        let shown = messages
            .iter()
            .map(|key| self.table.say(key))
            .find(|text| self.table.memory.labels.iter().any(|(label, _)| label == text));
        self.click_on(&shown.unwrap_or_else(|| panic!("none of {messages:?} shows")));
    }

    /// Activates the button that has the focus.
    fn confirm(&mut self, message: &str) {
        self.table.frame(0.3);
        self.table.frame(0.0);
        self.work(&[message], Key::Enter, PadButton::South);
    }

    fn hold(&mut self, way: Vec2) {
        let before = std::mem::replace(&mut self.way, way);
        match self.device {
            _ if before == way => {}
            Device::Keyboard => ARROWS.into_iter().for_each(|(arrow, key)| self.key(key, arrow.dot(way) > 0.0)),
            Device::Pad => self.table.pad.stick = way.normalize_or_zero(),
            _ if way == Vec2::ZERO => {
                self.pointer(pos2(1.0, 200.0), TouchPhase::End);
                self.table.frame(0.0);
            }
            Device::Touch => {
                let from = pos2(150.0, 220.0);
                if before != Vec2::ZERO {
                    self.pointer(from, TouchPhase::End);
                }
                self.table.frame(0.0);
                self.pointer(from, TouchPhase::Start);
                let lean = way.normalize() * 32.0;
                self.pointer(from + egui::vec2(lean.x, lean.y), TouchPhase::Move);
                self.table.frame(0.0);
            }
            Device::Mouse => {
                self.table.frame(0.0);
                let (content, story) = (&self.table.content, self.table.story());
                let here = story.player.tile();
                let bare = [here]
                    .into_iter()
                    .chain(here.neighbours())
                    .find(|&at| story.offer_at(content, at).is_none())
                    .unwrap_or(here);
                let to = self.table.point(story.player.at + way * 3.0);
                if before == Vec2::ZERO {
                    self.pointer(self.table.point(bare.centre()), TouchPhase::Start);
                    self.table.frame(0.0);
                }
                self.pointer(to, TouchPhase::Move);
                self.table.frame(0.4);
            }
        }
    }

    /// Clicks a tile, after walking towards it for as long as it is off the screen or under the HUD.
    fn tap(&mut self, at: Tile) {
        for _ in 0..40 {
            self.table.frame(0.0);
            let (table, story) = (&self.table, self.table.story());
            let [width, height] = table.window;
            let room = egui::Rect::from_min_max(pos2(0.03 * width, 0.27 * height), pos2(0.8 * width, 0.8 * height));
            let is_clear = |at: Tile| room.contains(table.point(at.centre()));
            let path = story
                .ground
                .path(story.player.tile(), at, true, false)
                .filter(|_| !is_clear(at) && story.boat().is_none());
            let is_bare = |&at: &Tile| is_clear(at) && story.offer_at(&table.content, at).is_none();
            let Some(nearer) = path.and_then(|path| path.into_iter().skip(1).rfind(is_bare)) else { break };
            let region = story.region;
            self.click(table.point(nearer.centre()));
            while self.table.story().is_on_errand() {
                self.table.tick(Held::default());
            }
            (0..20).for_each(|_| self.table.tick(Held::default()));
            if !self.table.story().is_free() || self.table.story().region != region {
                return;
            }
        }
        self.click(self.table.point(at.centre()));
    }

    fn pick(&mut self, wanted: usize) {
        let (table, story) = (&self.table, self.table.story());
        let (count, picked) = (story.tray(&table.content).len(), story.picked(&table.content));
        let cell = if self.device == Device::Touch { table.finger.max(30.0) } else { 30.0 };
        let shown = count.min((330.0 / cell) as usize);
        let place = wanted.saturating_sub(picked.saturating_sub(shown / 2).min(count - shown)).min(shown - 1);
        let offset = (place as f32 + 0.5 - shown as f32 / 2.0) * cell;
        self.click(pos2(table.window[0] / 2.0 + offset * table.unit, table.window[1] - 22.0 * table.unit));
    }

    fn hum(&mut self, note: usize) {
        if self.points() {
            let sign = ["●", "←", "↑", "→", "↓"][note];
            return if self.table.sees(sign) && self.table.story().game.is_some() {
                self.click_on(sign)
            } else {
                self.work(&["hud-hum", "hud-hum-mouse"], Key::Space, PadButton::West)
            };
        }
        self.hold(note.checked_sub(1).map_or(Vec2::ZERO, |way| ARROWS[way].0));
        self.table.frame(0.0);
        self.press(Key::Space, PadButton::West);
    }

    fn advance(&mut self) {
        let is_credits = self.table.story().stage == Stage::Credits;
        self.table.frame(if is_credits { 4.0 } else { 0.3 });
        // The first press may only finish the line.
        for _ in 0..2 {
            match self.points() {
                _ if !self.table.given.is_empty() => {}
                true if !is_credits => self.click(pos2(300.0, 100.0)),
                _ => self.work(&["credits-on"], Key::E, PadButton::South),
            }
        }
    }

    fn choose(&mut self, index: usize) {
        self.table.frame(0.3);
        self.table.frame(0.0);
        if self.points() {
            let (table, story) = (&self.table, self.table.story());
            let line = &table.content.script.lines[&story.choices(&table.content)[index].line];
            return self.click_on(&story.words(&table.content, line, story.cursor().unwrap().who, table.language));
        }
        (0..index).for_each(|_| self.press(Key::ArrowDown, PadButton::DPadDown));
        self.press(Key::Enter, PadButton::South);
    }

    pub fn give(&mut self, command: Command) {
        self.hold(Vec2::ZERO);
        self.table.frame(0.0);
        self.table.given.clear();
        match command {
            Command::New { .. } => ["title-new", "maker-begin"].into_iter().for_each(|key| self.confirm(key)),
            Command::Advance => self.advance(),
            Command::Choose(index) => self.choose(index.into()),
            Command::Act => self.press(Key::E, PadButton::South),
            Command::Cycle => self.press(Key::Q, PadButton::LeftTrigger),
            Command::Sit => self.work(&["hud-sit", "hud-stand"], Key::C, PadButton::East),
            Command::Turn => self.work(&["hud-turn", "hud-undo", "hud-reseat"], Key::R, PadButton::RightTrigger),
            Command::Close => self.work(&["menu-back"], Key::Escape, PadButton::East),
            Command::Hum(note) => self.hum(note.into()),
            Command::Tap(at) => return self.tap(at),
            Command::Pick(place) => return self.pick(place.into()),
            Command::Talk => self.confirm("care-talk"),
            Command::Play => self.confirm("care-play"),
            Command::Give(_) if self.points() => {
                self.confirm("care-gift");
                let [width, height] = self.table.window;
                self.click(pos2(width / 2.0 - 125.0 * self.table.unit, height - 52.0 * self.table.unit));
            }
            Command::Give(_) => (0..2).for_each(|_| self.confirm("care-gift")),
            _ => panic!("the story does not need {command:?}"),
        }
        let kinds: Vec<_> = self.table.given.iter().map(std::mem::discriminant).collect();
        assert_eq!(
            kinds,
            [std::mem::discriminant(&command)],
            "{command:?} by {:?} at {:?}",
            self.device,
            self.table.story().step
        );
    }

    pub fn play_until(&mut self, is_over: impl Fn(&Story) -> bool) {
        let mut bot = Eden::bot(if self.points() { "pointer" } else { "story" }, 1).unwrap();
        let (mut step, mut since) = (None, 0);
        while !self.table.state.story().is_some_and(&is_over) {
            match bot.act(&Eden::see(&self.table.content, &self.table.state)) {
                Action::Command(command) => self.give(command),
                Action::Hold(held) => {
                    let way = vec2(held.x.into(), held.y.into()) / 100.0;
                    self.hold(way);
                    let held = if way == Vec2::ZERO { held } else { self.table.held() };
                    self.table.tick(held);
                }
            }
            let now = self.table.story().step;
            since = if std::mem::replace(&mut step, now) == now { since + 1 } else { 0 };
            assert!(since < 20 * 3600, "{:?} is stuck at {step:?}", self.device);
        }
    }
}

/// Each device has a language and a text size of its own, so that between them they see all.
fn journey(device: Device, is_over: impl Fn(&Story) -> bool) -> Hands {
    let mut hands = Hands::new(device, Language::ALL[device as usize % 2], &[]);
    hands.table.settings.options.insert("eden.size".to_owned(), [1, 2, 2, 0][device as usize]);
    hands.play_until(is_over);
    hands
}

const DEVICES: [Device; 4] = [Device::Keyboard, Device::Pad, Device::Mouse, Device::Touch];

#[test]
fn each_device_plays_from_the_title_to_the_first_lit_bed() {
    for device in DEVICES {
        assert!(journey(device, |story| story.is_done("a1_bed")).table.story().is_done("a0_road"));
    }
}

fn to_free_roam(device: Device) {
    let mut hands = journey(device, |story| story.step.is_none() && story.is_free());
    assert!(hands.table.story().has_ended());
    hands.table.frame(0.0);
    let roam = hands.table.content.script.lines_of("goal_roam").next().unwrap();
    assert!(hands.table.sees(roam.raw(hands.table.language)));
}

#[test]
#[ignore = "plays the whole story"]
fn the_keyboard_plays_the_whole_story() {
    to_free_roam(Device::Keyboard);
}

#[test]
#[ignore = "plays the whole story"]
fn the_pad_plays_the_whole_story() {
    to_free_roam(Device::Pad);
}

#[test]
#[ignore = "plays the whole story"]
fn the_mouse_plays_the_whole_story() {
    to_free_roam(Device::Mouse);
}

#[test]
#[ignore = "plays the whole story"]
fn a_finger_plays_the_whole_story() {
    to_free_roam(Device::Touch);
}

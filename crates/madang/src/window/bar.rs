//! The strip of controls under a game that is watched or edited. It takes function keys and clicks alone,
//! which leaves every other input to the game.

use egui::Key;
use madang_core::{TICKS_PER_SECOND, vec2};
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Binding, Color, PadButton};

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 2;
const HEIGHT: f32 = 18.0;
const TIMELINE_HEIGHT: f32 = 16.0;
/// How far a key seeks, as a share of the replay.
const SEEK_SHARE: f64 = 0.02;
const BACKDROP: Color = Color::hex(0x191724);
const FACE: Color = Color::hex(0x37334d);
const LIT: Color = Color::hex(0x2f6f8f);
const WORDS: Color = Color::hex(0xf0ecf8);

pub struct Bar {
    pub hidden: bool,
    /// The rules stand still, with no menu over the picture.
    pub halted: bool,
    pub hitboxes: bool,
    speed: usize,
    /// Where it was last drawn.
    place: Option<Rect>,
}

/// What the bar shows of the host.
pub struct Status {
    pub caption: String,
    pub by_person: bool,
    pub timeline: Option<Timeline>,
}

#[derive(Clone, Copy)]
pub struct Timeline {
    pub position: u64,
    pub length: u64,
    pub tick: u64,
    pub last_tick: u64,
}

pub enum Asked {
    Step,
    /// The person takes the controls, or gives them to the bot.
    ChangeHands,
    Seek(u64),
}

impl Default for Bar {
    fn default() -> Self {
        Self { hidden: false, halted: false, hitboxes: false, speed: NORMAL_SPEED, place: None }
    }
}

impl Bar {
    /// The game's seconds in a real one.
    pub fn speed(&self) -> f32 {
        if self.halted { 0.0 } else { SPEEDS[self.speed] }
    }

    /// A person who takes over gets the game at its own speed.
    pub fn slow_down(&mut self) {
        self.speed = self.speed.min(NORMAL_SPEED);
    }

    /// Whether the mouse is pressing the bar, and so not the game.
    pub fn has_the_mouse(&self, ui: &Ui<'_>) -> bool {
        let is_over = |place: Rect| ui.clicked(place) || ui.dragging().is_some_and(|at| place.contains(at));
        self.place.is_some_and(is_over)
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, status: &Status) -> Option<Asked> {
        let height = HEIGHT + if status.timeline.is_some() { TIMELINE_HEIGHT } else { 0.0 };
        let mut place = { ui.screen }.cut_bottom(height);
        self.place = (!self.hidden).then_some(place);
        if !self.hidden {
            ui.block(place, BACKDROP.faded(0.88));
        }
        let mut row = place.cut_bottom(HEIGHT).padded(2.0, 1.0);
        let sought = status.timeline.and_then(|timeline| self.timeline(ui, place.padded(4.0, 0.0), timeline));

        // A watcher's pad has no game to play, so the bar may have its buttons.
        let pad = |button| (!status.by_person).then_some(button);
        let hidden = self.hidden;
        let mut button = |ui: &mut Ui<'_>, keys: &'static [Key], pad, words: String, lit: bool| {
            let label = format!("{} {words}", ui.input.label(Binding { keys, pad }));
            let style = Style::of(WORDS).small().centered();
            let face = row.cut_left(ui.text_width(&label, style) + 8.0);
            row.cut_left(2.0);
            if !hidden {
                ui.block(face, if lit { LIT } else { FACE });
                ui.text(face, &label, style);
            }
            hit(ui, keys, pad) || (!hidden && ui.pressed_on(face))
        };
        self.hidden ^= button(ui, &[Key::F4], None, ui.say("lab-hide"), false);
        self.halted ^= button(ui, &[Key::F5], pad(PadButton::West), ui.say("lab-halt"), self.halted);
        let step = button(ui, &[Key::F6], None, ui.say("lab-step"), false);
        let slower =
            button(ui, &[Key::F7], pad(PadButton::LeftTrigger), ui.say("lab-slower"), self.speed < NORMAL_SPEED);
        let faster =
            button(ui, &[Key::F8], pad(PadButton::RightTrigger), ui.say("lab-faster"), self.speed > NORMAL_SPEED);
        self.hitboxes ^= button(ui, &[Key::F9], None, ui.say("lab-hitboxes"), self.hitboxes);
        let hands = ui.say(if status.by_person { "lab-let-bot" } else { "lab-take-over" });
        let change_hands = button(ui, &[Key::F10], pad(PadButton::North), hands, false);
        self.speed = (self.speed + usize::from(faster)).saturating_sub(usize::from(slower)).min(SPEEDS.len() - 1);
        self.halted |= step;
        if !hidden {
            let caption = format!("×{}  {}", SPEEDS[self.speed], status.caption);
            ui.text(row.padded(2.0, 0.0), caption.trim_end(), Style::of(WORDS).small().right());
        }
        sought.map(Asked::Seek).or(step.then_some(Asked::Step)).or(change_hands.then_some(Asked::ChangeHands))
    }

    fn timeline(&self, ui: &mut Ui<'_>, mut place: Rect, timeline: Timeline) -> Option<u64> {
        let Timeline { position, length, tick, last_tick } = timeline;
        let stride = (length as f64 * SEEK_SHARE).ceil() as u64;
        if hit(ui, &[Key::ArrowLeft], Some(PadButton::DPadLeft)) {
            return Some(position.saturating_sub(stride));
        }
        if hit(ui, &[Key::ArrowRight], Some(PadButton::DPadRight)) {
            return Some((position + stride).min(length));
        }
        if self.hidden {
            return None;
        }
        let words = if last_tick > 0 {
            format!("{} / {}", clock(tick), clock(last_tick))
        } else {
            format!("{position} / {length}")
        };
        ui.text(place.cut_right(96.0), &words, Style::of(WORDS).small().right());
        let mut track = place.padded(0.0, 6.0);
        ui.block(track, FACE);
        let played = track.cut_left((place.size.x * position as f32 / length.max(1) as f32).round());
        ui.block(played, LIT);
        ui.block(Rect::around(vec2(played.end().x, played.center().y), vec2(2.0, 10.0)), WORDS);
        let at = ui
            .pointer()
            .filter(|_| ui.clicked(place))
            .or(ui.dragging().filter(|&at| ui.enabled && place.contains(at)))?;
        Some((f64::from((at.x - place.corner.x) / place.size.x).clamp(0.0, 1.0) * length as f64).round() as u64)
    }
}

fn hit(ui: &Ui<'_>, keys: &'static [Key], pad: Option<PadButton>) -> bool {
    ui.enabled && ui.input.hit(Binding { keys, pad })
}

fn clock(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

//! Scenes and asides: the typewriter, the speaker, the choices.

use eden_rules::content::GARDENER;
use eden_rules::script::{Choice, Line};
use eden_rules::story::{Cursor, Said};
use eden_rules::{Command, Id};
use madang_core::text::Language;
use madang_core::vec2;
use madang_stage::motion::ease_out;
use madang_stage::ui::{Rect, Style, rect};
use madang_stage::{Button, Device};

use super::desk::Desk;
use super::style::{self, BODY, CREAM, DAWN, NIGHT, SMALL};
use super::{Page, Turn, photo};
use crate::controls::keys;

const WIDTH: f32 = 580.0;
const PORTRAIT: f32 = 124.0;
const SKIP_SECONDS: f32 = 0.6;
/// A scene or a choice takes no press for this long, since the player was still pressing for something else.
const GUARD_SECONDS: f32 = 0.25;
/// Letters' worth of silence after a sentence.
const BREATH: f32 = 9.0;
const CLOSING: &str = "a7_closing";
/// The last words hang this far above the middle, clear of the two who sit there.
const CLOSING_RISE: f32 = 92.0;

/// Reveals one line.
#[derive(Default)]
struct Typewriter {
    line: Option<Id>,
    letters: usize,
    /// Letters' worth of time not yet spent.
    owed: f32,
    /// Seconds since the last letter.
    rested: f32,
}

impl Typewriter {
    /// Types on, and returns whether the line is whole.
    fn run(&mut self, desk: &mut Desk<'_, '_>, line: &Line, words: &str) -> bool {
        if self.line != Some(line.id) {
            *self = Self { line: Some(line.id), ..Self::default() };
        }
        let letters: Vec<char> = words.chars().collect();
        let (cost, every) = if desk.ui.language == Language::Korean { (2.0, 2) } else { (1.0, 4) };
        self.owed += desk.seconds * desk.options.speed;
        while let Some(&letter) = letters.get(self.letters).filter(|_| self.owed > 0.0) {
            self.letters += 1;
            let ends = ".?!…".contains(letter) && letters.get(self.letters) == Some(&' ');
            self.owed -= if ends { BREATH } else { cost };
            if let Some(speaker) = line.speaker.filter(|_| letter.is_alphanumeric() && self.letters % every == 1) {
                blip(desk, speaker, letter);
            }
        }
        let is_whole = self.letters >= letters.len();
        self.rested += if is_whole { desk.seconds } else { 0.0 };
        is_whole
    }
}

fn blip(desk: &mut Desk<'_, '_>, speaker: Id, letter: char) {
    const STEPS: [f32; 7] = [0.0, 2.0, -5.0, 5.0, -3.0, 7.0, 9.0];
    let lion = desk.content.lions.iter().position(|lion| lion.id == speaker);
    let has_a_voice =
        desk.content.person(speaker).is_some_and(|person| person.phase.is_some() || !person.wisps.is_empty());
    let (sound, semitones) = match lion {
        Some(index) => ("blip.lion".to_owned(), STEPS[index % STEPS.len()]),
        None if has_a_voice => (format!("blip.{speaker}"), STEPS[letter as usize % 2]),
        None => ("blip.other".to_owned(), STEPS[speaker.len() % 4]),
    };
    if desk.options.voices > 0.0 {
        desk.ui.cues.play(&sound, semitones, desk.options.voices, 0.0);
    }
}

#[derive(Default)]
pub struct Dialogue {
    scene: Typewriter,
    aside: Typewriter,
    /// Seconds for which the box, and the choices, have been up.
    shown: f32,
    asked: f32,
    skipping: f32,
    /// How far the dark bands of a scene have come in.
    bands: f32,
}

impl Dialogue {
    pub fn forget(&mut self) {
        (self.scene, self.shown, self.skipping) = (Typewriter::default(), 0.0, 0.0);
    }

    /// Shades the top and bottom while the story has the controls. A peak's light must run off the frame.
    pub fn frame_the_scene(&mut self, desk: &Desk<'_, '_>) {
        let is_on = desk.story.cursor().is_some_and(|cursor| !cursor.peak);
        self.bands = (self.bands + desk.seconds * if is_on { 2.0 } else { -2.0 }).clamp(0.0, 1.0);
        let (mut screen, dark, clear) = (desk.ui.screen, NIGHT.faded(0.55 * self.bands), NIGHT.faded(0.0));
        desk.ui.gradient(screen.cut_top(36.0), [dark, dark, clear, clear]);
        desk.ui.gradient(screen.cut_bottom(70.0), [clear, clear, dark, dark]);
    }

    pub fn draw(&mut self, desk: &mut Desk<'_, '_>, cursor: &Cursor) -> Option<Turn> {
        photo::of_scene(desk, cursor);
        let (said, choices) = (desk.story.said(), desk.story.choices(desk.content));
        self.asked = if choices.is_empty() { 0.0 } else { self.asked + desk.seconds };
        self.shown = if said.is_none() && choices.is_empty() { 0.0 } else { self.shown + desk.seconds };
        let style = Style::of(CREAM).scaled(desk.options.size);
        let height = (48.0 * desk.options.size + 22.0).round();
        let rise = (1.0 - ease_out(self.shown / 0.18)) * 12.0;
        let place = desk.ui.screen.inset(8.0).cut_bottom(height).centered(vec2(WIDTH, height)).moved(0.0, rise);
        let Some((line, words)) = said.and_then(|said| desk.line(said)) else {
            self.choose(desk, place, choices);
            return None;
        };
        if !choices.is_empty() {
            (self.scene.line, self.scene.letters) = (Some(line.id), usize::MAX);
        }
        let is_whole = self.scene.run(desk, line, &words);
        let mut clicked = desk.ui.clicked(desk.ui.screen);
        let mut turn = None;
        if cursor.root == CLOSING {
            self.closing(desk, line);
        } else {
            desk.ui.set_opacity(self.shown / 0.15);
            self.speak(desk, place, (line, &words), style, is_whole);
            if choices.is_empty() {
                turn = self.tools(desk, place, &mut clicked);
            }
            desk.ui.set_opacity(1.0);
        }
        if !choices.is_empty() {
            self.choose(desk, place, choices);
            return turn;
        }
        if is_whole {
            let bob = (desk.ui.seconds() * 5.0).sin().round();
            let corner = if cursor.root == CLOSING {
                desk.ui.screen.center() + vec2(0.0, 44.0 - CLOSING_RISE)
            } else {
                place.end() - vec2(16.0, 12.0)
            };
            desk.ui.image(desk.ui.sprite("ui.next"), corner + vec2(0.0, bob));
        }
        let pressed = (clicked || desk.hit(keys::ACT) || desk.hit(keys::HUM)) && self.shown > GUARD_SECONDS;
        let has_been_read =
            desk.options.auto && desk.ui.enabled && self.scene.rested > 1.2 + line.english.len() as f32 * 0.025;
        if pressed && !is_whole {
            self.scene.letters = usize::MAX;
        } else if (pressed || has_been_read) && desk.commands.is_empty() {
            desk.ui.cues.sound("ui.next");
            desk.ask(Command::Advance);
        }
        turn
    }

    fn speak(&self, desk: &mut Desk<'_, '_>, place: Rect, (line, words): (&Line, &str), style: Style, is_whole: bool) {
        desk.ui.panel(place);
        let mut inside = place.padded(22.0, 11.0);
        let Some(speaker) = line.speaker else {
            desk.ui.typed(inside, words, Style { color: DAWN, ..style }.centered(), self.scene.letters);
            return;
        };
        desk.speaker(speaker, vec2(place.corner.x + PORTRAIT / 2.0 + 4.0, place.end().y - 2.0), line.mood, !is_whole);
        inside.cut_left(PORTRAIT - 14.0);
        let (name, bold) = (desk.plate(speaker), Style { color: DAWN, ..BODY }.bold().centered());
        let plate = rect(inside.corner.x - 4.0, place.corner.y - 12.0, desk.ui.text_width(&name, bold) + 20.0, 20.0);
        desk.ui.nine_slice(desk.ui.sprite("ui.plate"), plate);
        desk.ui.text(plate, &name, bold);
        desk.ui.typed(inside.moved(0.0, 2.0), words, style.top(), self.scene.letters);
    }

    /// The backlog and skipping. A click on either does not also advance.
    fn tools(&mut self, desk: &mut Desk<'_, '_>, place: Rect, clicked: &mut bool) -> Option<Turn> {
        let mut row = rect(place.corner.x, place.corner.y - 18.0, place.size.x - 4.0, 17.0);
        let mut chip = |desk: &mut Desk<'_, '_>, binding, key: &str| {
            let label = desk.ui.say(key);
            let place = row.cut_right(style::chip_width(desk.ui, binding, &label));
            row.cut_right(2.0);
            (style::chip(desk.ui, place, binding, &label, false), place)
        };
        let by_mouse = desk.ui.input.device == Device::Mouse;
        let (skips, skip_place) = chip(desk, keys::SKIP, if by_mouse { "skip" } else { "skip-hold" });
        let (looks_back, _) = chip(desk, keys::CYCLE, "tab-backlog");
        let pauses = by_mouse && chip(desk, Button::Pause.binding(), "menu-pause").0;
        let is_held = desk.ui.enabled && desk.ui.input.holds(keys::SKIP);
        self.skipping = if is_held { self.skipping + desk.seconds } else { 0.0 };
        desk.ui
            .block(skip_place.inset(1.0).cut_left(skip_place.size.x * self.skipping / SKIP_SECONDS), DAWN.faded(0.35));
        if skips || self.skipping > SKIP_SECONDS {
            self.skipping = 0.0;
            desk.ask(Command::Skip);
        }
        *clicked &= !(skips || looks_back || pauses);
        (looks_back || desk.hit(keys::CYCLE))
            .then_some(Turn::To(Page::Backlog))
            .or(pauses.then_some(Turn::To(Page::Pause)))
    }

    fn choose(&self, desk: &mut Desk<'_, '_>, place: Rect, choices: &[Choice]) {
        let who = desk.story.cursor().and_then(|cursor| cursor.who);
        let style = Style::of(CREAM).scaled(desk.options.size * 0.92);
        let texts: Vec<_> = choices.iter().filter_map(|choice| desk.line(Said { line: choice.line, who })).collect();
        let size =
            texts.iter().map(|(_, words)| desk.ui.measure(words, style, 380.0)).fold(vec2(110.0, 0.0), |a, b| a.max(b));
        let size = size + vec2(34.0, 10.0);
        let top = place.corner.y - 12.0 - (size.y + 3.0) * texts.len() as f32;
        let mut column = rect(place.end().x - size.x - 4.0, top, size.x, 0.0);
        for (index, (line, words)) in texts.into_iter().enumerate() {
            let mut row = style::row(&mut column, size.y);
            let touch = desk.ui.button_face(&*line.id, row, true);
            let mark = row.cut_left(20.0);
            if touch.focused {
                style::icon(desk.ui, "ui.spark", mark.moved(2.0, 0.0));
            }
            desk.ui.text(row, &words, style);
            if (style::is_chosen(desk.ui, touch) || desk.ui.digit() == Some(index)) && self.asked > GUARD_SECONDS {
                desk.ask(Command::Choose(index as u8));
            }
        }
    }

    /// The last words stand alone, and each stays as the next comes.
    fn closing(&self, desk: &mut Desk<'_, '_>, current: &Line) {
        let (screen, style) = (desk.ui.screen.moved(0.0, -CLOSING_RISE), Style::of(CREAM).scaled(1.5).centered());
        style::haze(desk.ui, screen.centered(vec2(screen.size.x, 150.0)), 0.7 * ease_out(self.shown));
        let mut column = screen.centered(vec2(WIDTH, 60.0));
        for line in desk.content.script.lines_of(CLOSING) {
            let letters = if line.id == current.id { self.scene.letters } else { usize::MAX };
            desk.ui.typed(column.cut_top(30.0), &desk.words(line, None), style, letters);
            if line.id == current.id {
                break;
            }
        }
    }

    /// A remark that passes while the player walks on. It rests on `floor`.
    pub fn aside(&mut self, desk: &mut Desk<'_, '_>, floor: f32) {
        let Some((aside, (line, words))) = desk.story.aside.and_then(|aside| Some((aside, desk.line(aside.said)?)))
        else {
            return self.aside = Typewriter::default();
        };
        self.aside.owed += desk.seconds * desk.options.speed;
        self.aside.run(desk, line, &words);
        let style = Style::of(if line.speaker.is_some() { CREAM } else { DAWN }).scaled(desk.options.size * 0.86);
        let speaker = line.speaker.filter(|speaker| *speaker != GARDENER);
        let (name, name_style) =
            (speaker.map(|speaker| desk.plate(speaker)).unwrap_or_default(), Style { color: DAWN, ..SMALL }.bold());
        let text = desk.ui.measure(&words, style, 400.0).max(vec2(desk.ui.text_width(&name, name_style), 0.0));
        let size = text + vec2(20.0, 10.0) + if speaker.is_some() { vec2(36.0, 11.0) } else { vec2(0.0, 0.0) };
        let place = Rect::around(vec2(desk.ui.screen.center().x, floor - size.y / 2.0 - 3.0), size);
        let lasts = f32::from(desk.content.feel.aside_ticks) / 60.0;
        desk.ui.set_opacity(style::presence(aside.age as f32 / 60.0 + 0.1, lasts + 0.4));
        style::pill(desk.ui, place);
        let mut inside = place.padded(8.0, 5.0);
        if let Some(speaker) = speaker {
            desk.figure(speaker, inside.cut_left(36.0).moved(-3.0, 3.0));
            desk.ui.text(inside.cut_top(11.0), &name, name_style);
        }
        desk.ui.typed(inside, &words, style, self.aside.letters);
        desk.ui.set_opacity(1.0);
    }
}

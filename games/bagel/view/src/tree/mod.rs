//! The skill tree: choosing, buying, and moving about.

mod lens;
pub mod picture;
mod tags;
mod tooltip;
pub mod waypoint;

use bagel_rules::content::{Id, SkillId};
use bagel_rules::{Command, Seen, Standing};
use madang_core::{Settings, Vec2, vec2};
use madang_stage::ui::{Rect, Ui};
use madang_stage::{Button, Color, Cues, Device};

pub use self::lens::{EDGE_PIXELS, Lens};
use crate::art::Art;
use crate::effects::{Clearing, Effects, Says, Size};
use crate::pages::deck::PAGE;
use crate::palette::{CREAM, GOLD};
use crate::widgets::{self, Face, on_screen, pointer, tool};
use crate::{Frame, Look, keys};

/// The tree is fitted to this part of the page, which leaves the rest for its tooltip.
const STAGE: Rect = Rect { corner: PAGE.corner, size: vec2(316.0, PAGE.size.y) };
const DRAG_PIXELS: f32 = 5.0;
/// Canvas pixels a second.
const STICK_PAN: f32 = 320.0;
/// At this zoom, nodes are a fingertip apart on a phone.
const FINGER_ZOOM: f32 = 0.75;
/// The mouse has been off every node this long before the camera moves under it.
const REST_SECONDS: f32 = 0.4;

fn toolbox(ui: &Ui<'_>) -> Rect {
    let size = vec2(104.0, 3.0 * widgets::row_height(ui, 24.0));
    Rect { corner: on_screen(ui, PAGE).end() - size - 4.0, size }
}

/// A press of the mouse that has not ended.
#[derive(Clone, Copy)]
struct Press {
    last: Vec2,
    dragged: bool,
}

pub struct Tree {
    pub effects: Effects,
    pub lens: Lens,
    pub chosen: Option<SkillId>,
    by_mouse: bool,
    /// Until the player moves the camera, it keeps the whole tree in view.
    pub follows: bool,
    /// The seconds of rest since a click stopped it following. It follows again if a new node would be missed.
    held_still: Option<f32>,
    has_opened: bool,
    press: Option<Press>,
    /// Purchases whose light is still on its way from the centre, each with its age.
    pulses: Vec<(SkillId, f32)>,
}

impl Default for Tree {
    fn default() -> Self {
        Self {
            effects: Effects::default(),
            lens: Lens::new(STAGE),
            chosen: None,
            by_mouse: false,
            follows: true,
            held_still: None,
            has_opened: false,
            press: None,
            pulses: Vec::new(),
        }
    }
}

pub fn shown(seen: Seen<'_>) -> impl Iterator<Item = SkillId> {
    seen.content.ids().filter(move |&skill| seen.standing(skill) != Standing::Hidden)
}

/// How many levels of `skill` the purse could pay for at once, and what they cost together.
pub fn within_means(seen: Seen<'_>, skill: SkillId) -> (usize, u64) {
    let costs = seen.content[skill].costs.iter().skip(seen.level(skill) as usize);
    let sums = costs.scan(0_u64, |sum, &cost| {
        *sum = sum.checked_add(cost)?;
        Some(*sum)
    });
    (1..).zip(sums).take_while(|&(_, sum)| sum <= seen.profile().coins).last().unwrap_or((0, 0))
}

impl Tree {
    pub fn bought(&mut self, seen: Seen<'_>, art: &Art, skill: SkillId, cues: &mut Cues) {
        let (entry, level) = (&seen.content[skill], seen.level(skill));
        let (at, is_maxed) = (self.lens.project(entry.at()), level == entry.max_level);
        let color = if is_maxed { GOLD } else { picture::color(entry) };
        let force = 1.0 + entry.planet as f32 / 6.0 + f32::from(is_maxed) / 2.0;
        match (entry.max_level, is_maxed) {
            (1, _) => cues.sound("unlock"),
            (_, true) => cues.sound("buy_max"),
            _ => cues.play("buy", [0.0, 2.0, 4.0, 7.0, 9.0][(level as usize - 1) % 5], 1.0, 0.0),
        }
        self.effects.halo(at, 34.0 * force, color);
        self.effects.burst(at, (20.0 * force) as u32, 130.0 * force, &[color, CREAM]);
        self.effects.scatter(art.glint, at, 6, 30.0, Color::WHITE);
        let says = entry.effects.first().map_or(Says::Word("pop-unlocked"), |&effect| Says::Step(effect));
        self.effects.popups.add(at - vec2(0.0, 20.0 * self.lens.zoom), says, color, Size::Large);
        self.effects.shake(if entry.is_final { 4.0 } else { force - 0.5 });
        self.pulses.push((skill, 0.0));
    }

    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, look: &Look<'_>) {
        let seen = look.seen;
        self.steer(frame, seen);
        self.held_still = self.held_still.map(|rest| if self.chosen.is_some() { 0.0 } else { rest + frame.seconds });
        let has_rested = self.held_still.is_some_and(|rest| rest > REST_SECONDS) && self.press.is_none();
        if self.follows || has_rested && !shown(seen).all(|skill| self.lens.shows(seen.content[skill].at())) {
            self.fit(seen);
        }
        if !std::mem::replace(&mut self.has_opened, true) {
            self.lens.ease(1.0);
        }
        self.lens.glide(frame.seconds);
        self.effects.advance(frame.seconds);
        self.pulses.retain_mut(|(_, age)| {
            *age += frame.seconds;
            *age < picture::PULSE_SECONDS
        });

        let (canvas, ui) = (&mut *frame.canvas, &mut *frame.ui);
        let closed = f32::from(seen.profile().finished);
        let picture = picture::Picture { look, lens: &self.lens, pulses: &self.pulses, joined: closed, baked: closed };
        picture.paint(canvas, ui, self.effects.jolt(Settings::share(frame.settings.shake)));
        self.effects.draw(canvas, Settings::share(frame.settings.flash));
        ui.world(canvas);
        picture.nodes(canvas, ui, self.chosen);
        tags::draw(canvas, ui, look, &self.lens);
        self.tools(ui, seen);
    }

    /// What lies over the side panel too.
    pub fn draw_over(&self, frame: &mut Frame<'_, '_>, look: &Look<'_>) {
        let (ui, seen) = (&mut *frame.ui, look.seen);
        let centre = seen.content.centre();
        let place =
            |ui: &Ui<'_>, skill: SkillId| ui.from_world(frame.canvas, self.lens.project(seen.content[skill].at()));
        if seen.level(centre) == 0 {
            let text = widgets::for_hand(ui, self.by_mouse, "teach-begin", &[Button::Confirm.binding()]);
            widgets::prompt(ui, place(ui, centre) + vec2(0.0, 70.0), &text);
        }
        if let Some(skill) = self.chosen.filter(|_| !self.press.is_some_and(|press| press.dragged)) {
            let mut room = on_screen(ui, PAGE).inset(4.0);
            room.cut_bottom(toolbox(ui).size.y + 2.0);
            tooltip::draw(
                ui,
                look,
                skill,
                Rect::around(place(ui, skill), Vec2::splat(48.0 * self.lens.zoom + 8.0)),
                room,
                self.by_mouse,
            );
        }
        for label in self.effects.popups.lay_out(&look.words, ui, &mut Clearing::default()) {
            label.write(frame.canvas, ui);
        }
    }

    fn fit(&mut self, seen: Seen<'_>) {
        (self.follows, self.held_still) = (true, None);
        if seen.profile().finished {
            let rim = Vec2::splat(picture::rim(seen.content) - 0.4);
            self.lens.fit([rim, -rim].into_iter());
        } else {
            // With room for what the next purchase may bring to light.
            let next = seen.content.edges().filter(|&(from, _)| seen.standing(from) == Standing::Affordable);
            let next = next.map(|(_, to)| to).filter(|&to| seen.is_in_tree(to));
            self.lens.fit(shown(seen).chain(next).map(|skill| seen.content[skill].at()));
        }
    }

    /// The player has moved the camera, and it stays where they put it.
    fn take_camera(&mut self) {
        (self.follows, self.held_still) = (false, None);
    }

    fn choose(&mut self, seen: Seen<'_>, skill: SkillId, cues: &mut Cues) {
        (self.chosen, self.by_mouse) = (Some(skill), false);
        self.lens.keep_in_view(seen.content[skill].at());
        cues.sound("ui.move");
    }

    fn steer(&mut self, frame: &mut Frame<'_, '_>, seen: Seen<'_>) {
        let (ui, content) = (&mut *frame.ui, seen.content);
        self.chosen = self.chosen.filter(|&skill| seen.standing(skill) != Standing::Hidden);
        if !ui.enabled {
            return self.press = None;
        }
        let mut buys = self.by_pointer(ui, seen);
        if !self.has_opened {
            self.by_mouse = ui.input.device == Device::Mouse;
            let outermost = seen.affordable().max_by_key(|&skill| content[skill].depth);
            self.chosen = outermost.filter(|_| !self.by_mouse);
        }
        if let Some(way) = ui.input.focus_step() {
            let from = self.chosen.unwrap_or(content.centre());
            self.choose(seen, neighbour(seen, from, way).unwrap_or(from), ui.cues);
        }
        if ui.input.right_stick() != Vec2::ZERO {
            self.take_camera();
            self.lens.pan(-ui.input.right_stick() * STICK_PAN * frame.seconds, picture::rim(content));
        }
        if ui.pressed(Button::Confirm) {
            buys = self.chosen.is_some();
            if !buys {
                self.choose(seen, seen.affordable().next().unwrap_or(content.centre()), ui.cues);
            }
        }
        let buys_most = keys::hit(ui, keys::BUY_MOST) || self.by_mouse && ui.right_click().is_some();
        let Some(skill) = self.chosen.filter(|_| buys || buys_most) else { return };
        // The camera must not slide a node from under a mouse that is buying level after level.
        if self.by_mouse && self.follows && skill != content.centre() {
            (self.follows, self.held_still) = (false, Some(0.0));
        }
        let is_open = seen.standing(skill) == Standing::Affordable;
        let levels = if buys_most && is_open { within_means(seen, skill).0 } else { 1 };
        frame.wishes.commands.extend((0..levels).map(|_| Command::Buy(content[skill].id.clone())));
    }

    /// True on a click.
    fn by_pointer(&mut self, ui: &mut Ui<'_>, seen: Seen<'_>) -> bool {
        let Some(at) = pointer(ui) else { return false };
        let is_on_tools = ui.pointer().is_some_and(|at| toolbox(ui).contains(at));
        let (is_on_tree, by_touch) = (PAGE.contains(at) && !is_on_tools, ui.input.by_touch());
        if ui.clicked(ui.screen) && is_on_tree {
            (self.press, self.by_mouse) = (Some(Press { last: at, dragged: false }), true);
        }
        self.by_mouse |= ui.input.mouse_moved() && !is_on_tools;
        if let Some(press) = self.press.as_mut().filter(|press| press.dragged || press.last.distance(at) > DRAG_PIXELS)
        {
            self.lens.pan(at - press.last, picture::rim(seen.content));
            *press = Press { last: at, dragged: true };
            self.take_camera();
        }
        if ui.input.wheel() != 0 && is_on_tree {
            self.lens.step(ui.input.wheel() < 0, at);
            self.take_camera();
        }
        let gap = |skill: SkillId| self.lens.project(seen.content[skill].at()).distance(at);
        let reach = if by_touch { ui.finger() / 2.0 } else { 11.0_f32 }.max(0.4 * self.lens.pixels());
        let nearest = shown(seen).min_by(|&a, &b| gap(a).total_cmp(&gap(b)));
        let under = nearest.filter(|&skill| is_on_tree && gap(skill) < reach);
        // A pinch ends the press too, but is no click.
        let ended = self.press.take_if(|_| !ui.input.mouse_held());
        let mut clicked = ended.is_some_and(|press| !press.dragged) && (!by_touch || ui.tap().is_some());
        let is_pointing = if by_touch { clicked } else { self.by_mouse };
        if is_pointing
            && std::mem::replace(&mut self.chosen, under) != under
            && let Some(skill) = under
        {
            ui.cues.sound("ui.move");
            // A finger cannot hover, so its first tap only reads.
            if by_touch && seen.cost(skill) != Some(0) {
                clicked = false;
                self.take_camera();
                if self.lens.zoom < FINGER_ZOOM {
                    self.lens.look_at(seen.content[skill].at(), FINGER_ZOOM);
                }
            }
        }
        clicked
    }

    fn tools(&mut self, ui: &mut Ui<'_>, seen: Seen<'_>) {
        if seen.level(seen.content.centre()) == 0 {
            return;
        }
        let (mut column, height) = (toolbox(ui), widgets::row_height(ui, 24.0));
        let mut row = || column.cut_bottom(height).padded(0.0, 1.0);
        let later = seen.affordable().find(|skill| self.chosen.is_none_or(|chosen| skill.index() > chosen.index()));
        let next = later.or(seen.affordable().next());
        let face = if next.is_some() { Face::Plain } else { Face::Off };
        if tool(ui, row(), &ui.say("tree-next"), Some(keys::NEXT_AFFORDABLE), face) {
            match next {
                Some(skill) => self.choose(seen, skill, ui.cues),
                None => ui.cues.sound("ui.refuse"),
            }
        }
        if tool(ui, row(), &ui.say("tree-fit"), Some(keys::FIT), Face::Plain) {
            self.fit(seen);
        }
        for (place, (label, key)) in row().columns(2, 2.0).zip([("-", keys::ZOOM_OUT), ("+", keys::ZOOM_IN)]) {
            if tool(ui, place, label, Some(key), Face::Plain) {
                let pivot = self.chosen.map(|skill| self.lens.project(seen.content[skill].at()));
                self.lens.step(key == keys::ZOOM_IN, pivot.filter(|&at| PAGE.contains(at)).unwrap_or(STAGE.center()));
                self.take_camera();
            }
        }
    }
}

/// The node that a step leads to: a near one, more ahead than aside.
fn neighbour(seen: Seen<'_>, from: SkillId, way: Vec2) -> Option<SkillId> {
    let offset = |skill: SkillId| seen.content[skill].at() - seen.content[from].at();
    let cost = |skill| offset(skill).length() + 0.8 * offset(skill).perp_dot(way).abs();
    shown(seen)
        .filter(|&skill| offset(skill).dot(way) > 0.35 * offset(skill).length())
        .min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
}

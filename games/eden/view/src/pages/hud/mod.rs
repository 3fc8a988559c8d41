//! What shows while the player is on foot. Everything in it can also be clicked.

mod doors;
pub mod guide;
mod marks;
mod play;
mod progress;
mod tray;
mod verbs;

use eden_rules::boards::Pieces;
use eden_rules::story::LionStage;
use eden_rules::{Command, Id};
use madang_core::vec2;
use madang_stage::motion::pulse;
use madang_stage::ui::{Rect, Style, rect};
use madang_stage::{Button, Color};

use super::Page;
use super::desk::Desk;
use super::style::{self, BODY, CREAM, DAWN, SMALL};
use crate::controls::{self, keys};
use crate::world::Lens;

const MARGIN: f32 = 6.0;
const GOAL_WIDTH: f32 = 400.0;

#[derive(Clone, Copy)]
pub enum Click {
    Command(Command),
    Hum(u8),
    Sit,
    Page(Page),
}

#[derive(Default)]
pub struct Hud {
    /// The goal line, and the seconds that it has been up.
    goal: Option<(Id, f32)>,
    guide: guide::Guide,
    /// The top of what stands at the bottom of the screen.
    pub floor: f32,
}

impl Hud {
    pub fn draw(&mut self, desk: &mut Desk<'_, '_>, lens: &Lens) -> Option<Click> {
        let screen = desk.ui.screen.inset(MARGIN);
        self.floor = screen.end().y - 20.0;
        // A sitting has no goal line, and no other words either.
        let goal = desk.story.goal(desk.content)?;
        let age = self.goal.filter(|&(id, _)| id == goal.id).map_or(0.0, |(_, age)| age + desk.seconds);
        if self.goal.replace((goal.id, age)).is_none_or(|(id, _)| id != goal.id) {
            desk.ui.cues.sound("ui.goal");
        }
        desk.ui.touch_stick(desk.ui.screen);
        let is_far = self.guide.draw(desk, lens);
        marks::player(desk, lens);
        let verbs = verbs::lay_out(desk, screen);
        marks::prompts(desk, lens, &verbs);
        let text = play::goal(desk).unwrap_or_else(|| desk.words(goal, None));
        let mut column = screen;
        draw_goal(desk, &mut column, &text, age);
        if is_far && !desk.story.opened {
            progress::note(desk, &mut column, &desk.ui.say("hud-follow"));
        } else {
            progress::draw(desk, &mut column);
        }
        let help = controls::is_help_offered(desk.story).then(|| draw_help(desk, &mut column)).flatten();
        draw_lantern(desk, screen);
        let middle = match (&desk.story.game, desk.story.boat()) {
            (Some(game), _) => play::game(desk, game, &mut self.floor),
            (_, Some(boat)) if !boat.is_becalmed() => play::oars(desk, boat, &mut self.floor),
            _ => match desk.story.active_board(desk.content).map(|board| &board.pieces) {
                Some(Pieces::Gifts(gifts)) => doors::draw(desk, gifts, &mut self.floor),
                _ => tray::draw(desk, &mut self.floor),
            },
        };
        draw_walking_hint(desk, screen);
        [draw_pages(desk, screen), verbs::draw(desk, &verbs), middle, help].into_iter().flatten().next()
    }
}

fn draw_goal(desk: &mut Desk<'_, '_>, column: &mut Rect, text: &str, age: f32) {
    let fresh = (1.0 - (age - 2.5)).clamp(0.0, 1.0);
    let style = Style { color: CREAM.mix(DAWN, fresh), ..BODY }.scaled(desk.options.size * 0.8);
    let size = desk.ui.measure(text, style, GOAL_WIDTH) + vec2(30.0, 7.0);
    let mut place = style::row(column, size.y).cut_left(size.x);
    desk.ui.set_opacity(age / 0.3 + 0.2);
    style::pill(desk.ui, place);
    style::icon(desk.ui, "ui.spark", place.cut_left(20.0).moved(1.0, 0.0));
    desk.ui.text(place, text, style);
    desk.ui.set_opacity(1.0);
}

fn draw_help(desk: &mut Desk<'_, '_>, column: &mut Rect) -> Option<Click> {
    let label = desk.ui.say("hud-help");
    let place = style::row(column, 19.0).cut_left(style::chip_width(desk.ui, keys::HELP, &label));
    style::chip(desk.ui, place, keys::HELP, &label, true).then_some(Click::Command(Command::Help))
}

/// The lantern fills from the bottom with the light that it holds.
fn draw_lantern(desk: &Desk<'_, '_>, mut screen: Rect) {
    let (ui, sprite) = (&*desk.ui, desk.ui.sprite("icon.lantern"));
    let pill = screen.cut_bottom(26.0).cut_left(24.0);
    let mut place = pill.centered(sprite.size);
    let share = (desk.story.light as f32 / (f32::from(desk.content.economy.lantern) * 1000.0).max(1.0)).min(1.0);
    style::pill(ui, pill);
    ui.stretch(sprite, place, Color::hex(0x6a6490));
    let lit = place.cut_bottom((3.0 + share * (sprite.size.y - 3.0)).round());
    ui.stretch(sprite.part(vec2(0.0, sprite.size.y - lit.size.y), lit.size), lit, Color::WHITE);
}

fn draw_pages(desk: &mut Desk<'_, '_>, mut screen: Rect) -> Option<Click> {
    let (mut row, mut click) = (screen.cut_top(26.0), None);
    let best = desk.story.lions.iter().map(|lion| lion.stage).filter(|&stage| stage != LionStage::Unmet);
    let stirs = best.clone().any(|stage| stage == LionStage::Stirring);
    let pages = [
        (Page::Pause, "icon.pause", Button::Pause.binding(), true),
        (Page::Map, "icon.map", keys::MAP, desk.story.act > 0 || desk.story.is_done("a0_sit")),
        (Page::Album, "icon.album", keys::ALBUM, desk.story.act > 0 || desk.story.is_done("a0_water")),
        (Page::Codex, "icon.paw", keys::CODEX, best.count() > 0),
    ];
    for (page, icon, binding, _) in pages.into_iter().filter(|&(.., is_known)| is_known) {
        let place = row.cut_right(style::reachable(desk.ui, style::keycap_width(desk.ui, binding) + 28.0));
        row.cut_right(2.0);
        style::pill(desk.ui, place);
        if page == Page::Codex && stirs {
            desk.ui.block(place.inset(2.0), DAWN.faded(0.4 * pulse(desk.ui.seconds(), 0.6)));
        }
        let mut inside = place.padded(4.0, 0.0);
        style::keycap(desk.ui, &mut inside, binding);
        style::icon(desk.ui, icon, inside);
        click = click.or(desk.ui.pressed_on(place).then_some(Click::Page(page)));
    }
    click
}

/// How to walk, until the player first has.
fn draw_walking_hint(desk: &mut Desk<'_, '_>, screen: Rect) {
    let story = desk.story;
    let has_set_off = story.ground.mark("start").is_none_or(|start| start.at.distance(story.player.tile()) > 5.0);
    if story.step.is_some_and(|step| step == "a0_first") && !has_set_off {
        let input = &*desk.ui.input;
        let key = if input.by_touch() {
            "walk-touch"
        } else {
            ["walk-keys", "walk-mouse", "walk-pad"][input.device as usize]
        };
        let slots = [("keys", keys::walking(input).into()), ("key", input.label(keys::RUN).into())];
        caption(desk, &desk.ui.fill(key, &slots), &mut { screen.end().y });
    }
}

/// One small line in the middle, resting on `floor`, which it raises.
fn caption(desk: &mut Desk<'_, '_>, text: &str, floor: &mut f32) {
    let size = vec2(desk.ui.text_width(text, SMALL) + 14.0, 16.0);
    let place = rect((desk.ui.screen.center().x - size.x / 2.0).floor(), *floor - size.y, size.x, size.y);
    style::pill(desk.ui, place);
    desk.ui.text(place, text, SMALL.centered());
    *floor -= size.y + 2.0;
}

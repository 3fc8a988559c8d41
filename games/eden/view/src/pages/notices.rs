//! What passes by itself: a region's name, a meeting, a caption, the count on the pier.

use std::collections::VecDeque;

use eden_rules::content::{GARDENER, Task};
use eden_rules::script::Sound;
use eden_rules::story::{Show, Stage};
use eden_rules::{Content, Event, Id, Story};
use madang_core::text::Language;
use madang_core::vec2;
use madang_stage::ui::{Rect, Style, rect};
use madang_stage::{Color, Cues};

use super::desk::Desk;
use super::figures;
use super::style::{self, BODY, CREAM, DAWN, NIGHT, SMALL};

const TICK: f32 = 1.0 / 60.0;
const NOTICE_SECONDS: f32 = 4.0;
const NAME_SECONDS: f32 = 4.5;
const MOST_SHOWN: usize = 3;

#[derive(Clone, Copy)]
enum Notice {
    /// A message about a person or a lion.
    About(&'static str, Id),
    Got(Id),
    Mam(u32),
    Day,
}

/// Each has its age in seconds. They age by the tick, so none is missed under a page.
#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<(Notice, f32)>,
    region: Option<(Id, f32)>,
    caption: Option<(&'static str, f32)>,
    /// The last one counted on the pier, and the total.
    counted: Option<(Id, u32)>,
}

impl Notices {
    pub fn tick(&mut self, story: &Story) {
        if story.is_free() {
            self.waiting.iter_mut().take(MOST_SHOWN).for_each(|(_, age)| *age += TICK);
            self.waiting.retain(|&(_, age)| age < NOTICE_SECONDS);
        }
        self.region = self.region.map(|(id, age)| (id, age + TICK)).filter(|&(_, age)| age < NAME_SECONDS);
        self.caption = self.caption.map(|(key, age)| (key, age + TICK)).filter(|&(_, age)| age < NOTICE_SECONDS);
    }

    pub fn note(&mut self, content: &Content, story: &Story, event: &Event, cues: &mut Cues) {
        let is_lion = |id: Id| content.lion(id).is_some();
        let notice = match *event {
            // The last sitting, like the first, has no words.
            Event::Entered(map) => {
                let is_named = content.region(map).is_some() && story.step.is_none_or(|step| step != "a7_yard");
                return self.region = is_named.then_some((map, 0.0));
            }
            Event::Sound(Sound::Choir) | Event::ShowBegan(Show::Growth { .. } | Show::Rising { .. }) => {
                return self.caption = Some(("caption-choir", 0.0));
            }
            Event::Sound(Sound::Bell) => return self.caption = Some(("caption-bell", 0.0)),
            Event::Counted { who, total } => return self.counted = Some((who, total)),
            Event::WispTaken { .. } => return cues.sound("ui.stamp"),
            Event::Joined(who) => Notice::About("notice-joined", who),
            Event::Met(lion) => Notice::About("notice-met", lion),
            Event::Stirred(lion) => Notice::About("notice-stirred", lion),
            Event::Woke(lion) if is_lion(lion) => Notice::About("notice-woke", lion),
            Event::Got(gift) if story.menu.is_none() => Notice::Got(gift),
            Event::Welcomed { who, .. } if who != GARDENER => Notice::About("notice-welcomed", who),
            Event::Mam(mam) => {
                match self.waiting.iter_mut().find(|(notice, age)| matches!(notice, Notice::Mam(_)) && *age < 1.0) {
                    Some((Notice::Mam(sum), _)) => return *sum += mam,
                    _ => Notice::Mam(mam),
                }
            }
            Event::Night => Notice::Day,
            _ => return,
        };
        // The school is too quiet a place for them.
        if story.act > 0 {
            self.waiting.push_back((notice, 0.0));
        }
    }

    pub fn draw(&self, desk: &mut Desk<'_, '_>) {
        if desk.story.is_free() && desk.story.goal(desk.content).is_some() {
            let mut column = rect(0.0, 38.0, desk.ui.screen.size.x - 6.0, 0.0);
            self.waiting.iter().take(MOST_SHOWN).for_each(|&(notice, age)| draw_notice(desk, &mut column, notice, age));
        }
        if let Some((region, age)) = self.region {
            draw_region(desk, region, age);
        }
        if let Some((key, age)) = self.caption.filter(|_| desk.options.captions) {
            let (text, style) = (desk.ui.say(key), Style::of(CREAM).scaled(desk.options.size * 0.86).centered());
            let place = Rect::around(
                vec2(desk.ui.screen.center().x, 58.0),
                desk.ui.measure(&text, style, 400.0) + vec2(20.0, 8.0),
            );
            desk.ui.set_opacity(style::presence(age + 0.1, NOTICE_SECONDS));
            style::pill(desk.ui, place);
            desk.ui.text(place, &text, style);
        }
        desk.ui.set_opacity(1.0);
        let is_counting =
            matches!(desk.story.task(desk.content), Some(Task::Count { .. })) && desk.story.stage == Stage::Free;
        if let Some((who, total)) = self.counted.filter(|_| is_counting) {
            let mut place = Rect::around(vec2(desk.ui.screen.center().x, 84.0), vec2(240.0, 38.0));
            style::pill(desk.ui, place);
            desk.figure(who, place.cut_left(44.0).moved(0.0, -2.0));
            let (mut inside, gate) = (place.padded(8.0, 5.0), desk.content.gates.ferry);
            let text = desk.ui.fill("count-light", &[("count", total.into()), ("most", gate.into())]);
            desk.ui.text(inside.cut_top(17.0), &text, BODY);
            desk.ui.meter(inside.cut_top(8.0), total as f32 / gate as f32, DAWN);
        }
    }
}

fn draw_notice(desk: &mut Desk<'_, '_>, column: &mut Rect, notice: Notice, age: f32) {
    let text = match notice {
        Notice::About(key, who) => {
            let mam = desk.content.economy.mam_welcome;
            desk.ui.fill(key, &[("name", desk.name(who).into()), ("count", mam.into())])
        }
        Notice::Got(gift) => {
            let name = desk.content.gift(gift).map_or("", |gift| gift.named(desk.ui.language));
            desk.ui.fill("notice-got", &[("name", name.into())])
        }
        Notice::Mam(mam) => desk.ui.fill("notice-mam", &[("count", mam.into())]),
        Notice::Day => desk.ui.fill("notice-day", &[("count", desk.story.day.into())]),
    };
    let height = if matches!(notice, Notice::About(..)) { 34.0 } else { 22.0 };
    let width = desk.ui.measure(&text, SMALL, 150.0).x + height + 16.0;
    let mut place = style::row(column, height).cut_right(width);
    desk.ui.set_opacity(style::presence(age, NOTICE_SECONDS));
    style::pill(desk.ui, place);
    let square = place.cut_left(height + 6.0);
    match notice {
        Notice::About(_, who) => desk.figure(who, square),
        Notice::Got(gift) => {
            style::picture(desk.ui, figures::gift(&desk.ui.assets.atlas, desk.content, gift), square, Color::WHITE)
        }
        Notice::Mam(_) => style::icon(desk.ui, "icon.mam", square),
        Notice::Day => style::icon(desk.ui, "icon.moon", square),
    }
    desk.ui.text(place.padded(2.0, 0.0), &text, SMALL);
}

fn draw_region(desk: &mut Desk<'_, '_>, region: Id, age: f32) {
    let ([name, reading], screen) = (desk.story.names(desk.content, region), desk.ui.screen);
    let ui = &mut *desk.ui;
    ui.set_opacity(style::presence((age - 0.3) / 2.0, (NAME_SECONDS - 0.3) / 2.0));
    let mut strip = rect(0.0, 62.0, screen.size.x, 84.0);
    style::haze(ui, strip, 0.4);
    strip.cut_top(16.0);
    ui.text(strip.cut_top(34.0), name, Style::of(CREAM).bold().scaled(2.0).outlined(NIGHT.faded(0.3)).centered());
    style::flourish(ui, vec2(screen.center().x, strip.corner.y), 200.0);
    if ui.language == Language::English {
        ui.text(strip.cut_top(20.0), reading, Style { color: DAWN, ..BODY }.centered());
    }
}

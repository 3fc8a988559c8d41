//! The ending: the regulars gather, the tree closes and bakes, and the voyage is totted up.

use std::f32::consts::TAU;

use bagel_rules::Command;
use bagel_rules::content::{Id, MOST_TIERS, RegularId};
use madang_core::{Settings, TICKS_PER_SECOND, Vec2, vec2};
use madang_stage::motion::{arch, closing, ease_out, overshoot};
use madang_stage::ui::{Rect, Ui, rect};
use madang_stage::{CANVAS, Color};

use super::title::twinkle;
use crate::art::Mood;
use crate::effects::Effects;
use crate::numbers::clock;
use crate::palette::{BODY, CREAM, GOLD, HEADING, QUIET, over_world};
use crate::tree::picture::{self, Picture};
use crate::tree::{EDGE_PIXELS, Lens};
use crate::widgets::{self, on_screen};
use crate::{Frame, Look};

// When each part begins, in seconds.
const PULL_BACK: f32 = 12.0;
const JOIN: f32 = 15.0;
const BAKE: f32 = 19.5;
const TOTALS: f32 = 23.5;
const LINE_SECONDS: f32 = 3.8;
const GUARD_SECONDS: f32 = 1.0;

pub struct Ending {
    pub age: f32,
    lens: Lens,
    effects: Effects,
}

impl Default for Ending {
    fn default() -> Self {
        Self { age: 0.0, lens: Lens::new(Rect { corner: Vec2::ZERO, size: CANVAS }), effects: Effects::default() }
    }
}

impl Ending {
    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, look: &Look<'_>) {
        let before = self.age;
        self.age += if frame.paused { 0.0 } else { frame.seconds };
        if self.age < PULL_BACK {
            self.gathering(frame.ui, look);
        } else {
            self.closing(frame, look, before);
        }
        let ui = &mut *frame.ui;
        let place = on_screen(ui, rect(516.0, 330.0, 120.0, 26.0));
        if self.age >= TOTALS {
            totals(ui, look, self.age - TOTALS);
            if ui.labelled_button("on", place, &ui.say("ending-free"), true) && self.age > TOTALS + GUARD_SECONDS {
                frame.wishes.commands.push(Command::Continue);
            }
        } else if self.age > GUARD_SECONDS && ui.labelled_button("on", place, &ui.say("ending-next"), true) {
            self.age = if self.age < PULL_BACK { PULL_BACK } else { TOTALS };
        }
    }

    fn gathering(&self, ui: &mut Ui<'_>, look: &Look<'_>) {
        let content = look.seen.content;
        widgets::backdrop(ui, "scene.space");
        twinkle(ui, look);
        let middle = ui.world_rect().center() - vec2(0.0, 22.0);
        ui.image(look.art.planet(content.last_planet()).small, middle - vec2(20.0, 58.0));
        let host = content.orders.finale.regular_id;
        let others = content.regulars.len().saturating_sub(1).max(1) as f32;
        for (index, regular) in content.ids::<RegularId>().filter(|&regular| regular != host).enumerate() {
            let come = ease_out((self.age - index as f32 * 0.22) / 1.2);
            let way = Vec2::from_angle((index as f32 / others - 0.25) * TAU + self.age * 0.03) * vec2(215.0, 112.0);
            let hop = 6.0 * arch((self.age * 1.5 + regular.index() as f32 * 0.3).fract());
            let feet = middle + way * (3.0 - 2.0 * come) + vec2(0.0, 24.0 - hop);
            ui.image(look.art.regular(regular, Mood::Delighted), feet);
            ui.image(look.art.order(2, Some(content[regular].favourite_id)), feet + vec2(0.0, -1.0));
        }
        let swim = vec2(0.0, 3.0 * (self.age * 1.4).sin());
        ui.image(ui.sprite("scene.whale"), middle + vec2(66.0, 8.0) + swim);
        ui.image(look.art.order(MOST_TIERS, None), middle + vec2(-14.0, 24.0) + swim);
        ui.image(ui.sprite("shop.ship"), middle - vec2(96.0, -14.0) - swim);

        let line = (self.age / LINE_SECONDS).min(2.0).floor();
        let letters = ((self.age - line * LINE_SECONDS) * 36.0) as usize;
        let caption = on_screen(ui, rect(130.0, 312.0, 380.0, 40.0));
        ui.typed(caption, &ui.say(&format!("ending-line-{}", line + 1.0)), over_world(CREAM).centered(), letters);
        ui.veil((1.0 - self.age * 1.5).max((self.age - PULL_BACK) * 2.0 + 1.0));
    }

    fn closing(&mut self, frame: &mut Frame<'_, '_>, look: &Look<'_>, before: f32) {
        let (content, canvas, ui) = (frame.content, &mut *frame.canvas, &mut *frame.ui);
        self.lens.look_at(Vec2::ZERO, (CANVAS.y / 2.0 - 4.0) / picture::rim(content) / EDGE_PIXELS);
        self.lens.ease(if self.age >= BAKE { 1.0 } else { closing(0.028, frame.seconds) });
        let finals = content.finals();
        for (index, &skill) in finals.iter().enumerate() {
            if (before..self.age).contains(&(JOIN + (BAKE - JOIN) * index as f32 / finals.len() as f32)) {
                let (at, color) = (self.lens.project(content[skill].at()), picture::color(&content[skill]));
                ui.cues.sound(&format!("ring_{}", index % 6));
                self.effects.halo(at, 50.0, color);
                self.effects.burst(at, 40, 170.0, &[color, GOLD]);
            }
        }
        if (before..self.age).contains(&BAKE) {
            ui.cues.sound("baked");
            self.effects.halo(CANVAS / 2.0, 240.0, GOLD);
            self.effects.shake(4.0);
        }
        if self.age > BAKE && self.effects.dice.chance(frame.seconds * 14.0) {
            let at = CANVAS / 2.0 + self.effects.dice.around(60.0, 175.0);
            self.effects.scatter(look.art.glint, at, 1, 2.0, Color::WHITE);
        }
        self.effects.advance(frame.seconds);
        let (joined, baked) = ((self.age - JOIN) / (BAKE - JOIN), (self.age - BAKE) / (TOTALS - BAKE - 1.0));
        let picture =
            Picture { look, lens: &self.lens, pulses: &[], joined: joined.min(1.0), baked: baked.clamp(0.0, 1.0) };
        picture.paint(canvas, ui, self.effects.jolt(Settings::share(frame.settings.shake)));
        self.effects.draw(canvas, Settings::share(frame.settings.flash));
        ui.world(canvas);
        picture.nodes(canvas, ui, None);
        ui.veil(1.0 - (self.age - PULL_BACK) * 2.0);
    }
}

fn totals(ui: &mut Ui<'_>, look: &Look<'_>, age: f32) {
    let (record, numbers) = (&look.state.record, &look.words.numbers);
    let slide = 150.0 * (1.0 - overshoot(age * 2.0));
    let mut column = ui.panel(on_screen(ui, rect(4.0 - slide, 22.0, 132.0, 300.0)));
    ui.text(column.cut_top(22.0), &ui.say("ending-totals"), HEADING);
    let figures = [
        ("total-time", clock(record.total.ticks / u64::from(TICKS_PER_SECOND))),
        ("total-shifts", record.shifts.len().to_string()),
        ("total-coins", numbers.coins(record.total.coins())),
        ("total-baked", numbers.coins(record.total.baked)),
        ("total-merges", numbers.coins(record.total.hand_merges + record.total.robot_merges)),
        ("total-orders", numbers.coins(record.total.orders)),
        ("total-hearts", look.seen.total_hearts().to_string()),
        ("total-best", numbers.coins(record.best_coins)),
    ];
    for (key, figure) in figures {
        ui.text(column.cut_top(13.0), &ui.say(key), QUIET.small());
        ui.text(column.cut_top(19.0), &figure, BODY.bold().top());
    }
    let mut column = ui.panel(on_screen(ui, rect(504.0 + slide, 22.0, 132.0, 300.0)));
    ui.paragraph(&mut column, &ui.say("game-title"), HEADING);
    for key in ["credits-design", "credits-made", "credits-fonts"] {
        column.cut_top(10.0);
        ui.paragraph(&mut column, &ui.say(key), BODY.small());
    }
    ui.text(column.cut_bottom(50.0), &ui.say("credits-thanks"), HEADING.centered());
}

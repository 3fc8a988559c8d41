//! The first flight to a planet, and what the shop gains there.

use bagel_rules::content::{Id, PlanetId, RegularId};
use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, ease_out, overshoot};
use madang_stage::ui::{Rect, Style, Ui, rect};
use madang_stage::{Color, Dice, Sprite};

use super::deck::PAGE;
use crate::art::Mood;
use crate::palette::{BODY, CREAM, EMBER, GOLD, ICE, QUIET, over_world};
use crate::widgets::{self, on_screen};
use crate::{Frame, Look};

const FLIGHT_SECONDS: f32 = 2.2;
const GAIN_SECONDS: f32 = 0.35;
const STREAKS: i32 = 60;
const PLANET: Vec2 = vec2(262.0, 160.0);
const CARD: Rect = Rect { corner: vec2(392.0, 40.0), size: vec2(240.0, 280.0) };
const SCALE: [f32; 4] = [0.0, 4.0, 7.0, 12.0];

#[derive(Default)]
pub struct Arrival {
    age: f32,
}

fn point(ui: &Ui<'_>, at: Vec2) -> Vec2 {
    on_screen(ui, Rect::around(at, Vec2::ZERO)).corner
}

impl Arrival {
    /// True when the player asks for the tree.
    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, look: &Look<'_>) -> bool {
        let (ui, here, before) = (&mut *frame.ui, look.seen.profile().planet, self.age - FLIGHT_SECONDS);
        self.age += if frame.paused { 0.0 } else { frame.seconds };
        let left = PlanetId::new(here.index().saturating_sub(1));
        self.flight(ui, look, left, here);
        let since = self.age - FLIGHT_SECONDS;
        if since <= 0.0 {
            return false;
        }
        if before <= 0.0 {
            ui.cues.sound("goal");
        }
        welcome(ui, look, here, since);

        let mut column = ui.panel(on_screen(ui, CARD.moved(260.0 * (1.0 - ease_out(since * 4.0)), 0.0)));
        let button = column.cut_bottom(widgets::row_height(ui, 28.0));
        for (index, (icon, heading, text)) in gains(ui, look, left, here).into_iter().enumerate() {
            let due = GAIN_SECONDS * (index + 1) as f32;
            if (before..since).contains(&due) {
                ui.cues.play("buy", SCALE[index % SCALE.len()], 0.7, 0.0);
            }
            let mut row = column.cut_top(54.0);
            if since > due {
                ui.image_scaled(
                    icon,
                    row.cut_left(40.0).center() - vec2(2.0, 6.0),
                    overshoot((since - due) * 4.0),
                    Color::WHITE,
                );
                ui.text(
                    row.cut_top(20.0),
                    &heading,
                    Style::of(GOLD.mix(Color::WHITE, 1.0 - (since - due) * 3.0)).bold(),
                );
                ui.text(row, &text, BODY.small().top());
            }
        }
        ui.labelled_button("arrived", button, &ui.say("arrival-on"), true)
    }

    /// One planet falls behind, the stars draw out into lines, and the next comes up.
    fn flight(&self, ui: &Ui<'_>, look: &Look<'_>, left: PlanetId, here: PlanetId) {
        let share = (self.age / FLIGHT_SECONDS).min(1.0);
        let (gone, speed) = (share * share * (3.0 - 2.0 * share), arch(share));
        widgets::backdrop(ui, "scene.space");
        for index in (0..STREAKS).filter(|_| share < 1.0) {
            let [x, y, depth] = [0, 1, 2].map(|salt| (Dice::of_cell(index, 5, salt) % 1000) as f32 / 1000.0);
            let (at, length) = (
                PAGE.corner + PAGE.size * vec2((x - gone * (2.0 + 4.0 * depth)).rem_euclid(1.0), y),
                90.0 * depth * speed,
            );
            let streak = rect(at.x, at.y, (2.0 + length).min(PAGE.end().x - at.x), 1.0);
            ui.block(on_screen(ui, streak), ICE.mix(CREAM, x).faded(speed * (0.3 + 0.7 * depth)));
        }
        let drift = Vec2::Y * 2.0 * (ui.seconds() * 0.7).sin();
        for (planet, away) in [(left, -gone), (here, 1.0 - gone)] {
            let (at, sprite) = (PLANET + vec2(1100.0 * away, 0.0) + drift, look.art.planet(planet).large);
            // The side panel is drawn over one that leaves.
            if (PAGE.corner.x - 40.0..PAGE.end().x + 60.0).contains(&at.x) {
                ui.image_scaled(sprite, point(ui, at), 1.5, Color::WHITE);
            }
        }
        let ship = vec2(196.0, 96.0).lerp(PAGE.center(), speed) - drift;
        for puff in 0..8 {
            let age = ((ui.seconds() * 3.0).fract() + puff as f32) / 8.0;
            let behind = ship + vec2(-36.0 - age * (14.0 + 110.0 * speed), 2.0);
            ui.image_scaled(
                look.art.puff.through(age),
                point(ui, behind),
                1.0,
                EMBER.mix(CREAM, age * 2.0).faded(1.0 - age),
            );
        }
        ui.image(ui.sprite("shop.ship"), point(ui, ship));
    }
}

/// The planet's name, and its regulars, who come out to meet the ship.
fn welcome(ui: &mut Ui<'_>, look: &Look<'_>, here: PlanetId, since: f32) {
    let content = look.seen.content;
    ui.set_opacity((since * 4.0).min(1.0));
    let slots = [("n", here.number().into()), ("most", content.planets.len().into())];
    let mut title = on_screen(ui, rect(PAGE.corner.x + 4.0, 10.0, 248.0, 52.0));
    ui.text(title.cut_top(16.0), &ui.fill("arrival-count", &slots), QUIET.small().centered());
    ui.text(title, &look.words.planet(here), over_world(GOLD).bold().scaled(2.0).centered());
    let locals = content.ids().filter(|&regular: &RegularId| content[regular].home() == here);
    let row = on_screen(ui, rect(PAGE.corner.x + 14.0, 262.0, 228.0, 70.0));
    for (mut cell, regular) in row.columns(2, 4.0).zip(locals) {
        let hop = 5.0 * arch((since * 1.5 + regular.index() as f32 * 0.4).fract());
        ui.text(cell.cut_bottom(16.0), &look.words.regular(regular), over_world(CREAM).small().centered());
        ui.image(look.art.regular(regular, Mood::Delighted), vec2(cell.center().x, cell.end().y - hop));
    }
    ui.set_opacity(1.0);
}

/// Each as an icon, a heading and a sentence.
fn gains(ui: &Ui<'_>, look: &Look<'_>, left: PlanetId, here: PlanetId) -> Vec<(Sprite, String, String)> {
    let (content, words, art) = (look.seen.content, &look.words, look.art);
    let richer = words.numbers.fine(content[here].factor / content[left].factor);
    let skills = content.skills.iter().filter(|skill| skill.opens_on() == here).count();
    let flavour = content[here].menu.iter().copied().find(|flavour| !content[left].menu.contains(flavour));
    let flavour = flavour.map(|flavour| {
        let heading = words.about_name("arrival-flavour", words.flavour(Some(flavour)));
        (art.order(4, Some(flavour)), heading, ui.say("arrival-flavour-more"))
    });
    let dough = (art.raw_dough(), words.counted("arrival-dough", richer), ui.say("arrival-dough-more"));
    let skills = (art.skill(content.centre()), words.counted("arrival-skills", skills), ui.say("arrival-skills-more"));
    let oven = (ui.sprite("node.hot"), ui.say("arrival-oven"), words.twist(here));
    [Some(dough), flavour, Some(oven), Some(skills)].into_iter().flatten().collect()
}

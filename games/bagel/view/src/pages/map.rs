//! The star map: the voyage's planets, what each holds, and the flight between them.

use bagel_rules::content::{Id, PlanetId, RegularId};
use bagel_rules::{Command, Content, Refusal};
use madang_core::{Vec2, vec2};
use madang_stage::Color;
use madang_stage::motion::{arch, pulse};
use madang_stage::ui::{Rect, Style, Ui};

use super::deck::PAGE;
use crate::art::Mood;
use crate::palette::{BODY, CREAM, DIM, EMBER, GOLD, GREY, HEADING, INK, LEAF, QUIET, over_world};
use crate::widgets::{self, Face, on_screen, tool};
use crate::{Frame, Look};

const FLIGHT_SECONDS: f32 = 1.8;
/// The ship flies along this line, between the two rows of planets.
const LANE: f32 = 112.0;
const CARD_HEIGHT: f32 = 134.0;

#[derive(Default)]
pub struct Map {
    chosen: Option<PlanetId>,
    /// Where the ship lay when last drawn at rest.
    berth: Option<PlanetId>,
    /// Seconds since it set off.
    flight: Option<f32>,
}

fn place(ui: &Ui<'_>, content: &Content, planet: PlanetId) -> Vec2 {
    let along = planet.index() as f32 / content.last_planet().index().max(1) as f32;
    let at = PAGE.corner
        + vec2(
            54.0 + along * (PAGE.size.x - 110.0),
            if planet.index().is_multiple_of(2) { LANE + 52.0 } else { LANE - 52.0 },
        );
    on_screen(ui, Rect::around(at, Vec2::ZERO)).corner
}

impl Map {
    pub fn set_off(&mut self, to: PlanetId) {
        (self.flight, self.chosen) = (Some(0.0), Some(to));
    }

    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, look: &Look<'_>) {
        let (ui, seen, content) = (&mut *frame.ui, look.seen, frame.content);
        let (profile, next) = (seen.profile(), seen.next_planet());
        widgets::backdrop(ui, "scene.space");
        for (from, to) in content.ids::<PlanetId>().zip(content.ids().skip(1)) {
            let color = if to <= profile.reached || seen.route(to).is_ok() { GOLD } else { GREY };
            for step in 0..14 {
                let along = (step as f32 + (ui.seconds() * f32::from(seen.route(to).is_ok())).fract()) / 14.0;
                ui.block(
                    Rect::around(place(ui, content, from).lerp(place(ui, content, to), along), Vec2::splat(2.0)),
                    color,
                );
            }
        }
        let start = next.filter(|&next| !profile.finished && self.flight.is_none() && seen.route(next).is_ok());
        let mut bound_for = None;
        for planet in content.ids::<PlanetId>() {
            let at = place(ui, content, planet);
            // Each has a whole column, so that left and right go through them in order.
            let column = Rect::around(vec2(at.x, on_screen(ui, PAGE.moved(0.0, LANE)).corner.y), vec2(72.0, 200.0));
            let touch = ui.touch(("planet", planet.index()), column);
            if planet == start.unwrap_or(profile.planet) {
                ui.prefer_last();
            }
            if touch.focused {
                self.chosen = Some(planet);
                ui.nine_slice(
                    ui.sprite("ui.cursor"),
                    Rect::around(at, Vec2::splat(68.0 + (2.0 * pulse(ui.seconds(), 1.0)).round())),
                );
            }
            // A finger cannot hover, so its tap only shows the planet.
            if touch.activated && planet != profile.planet && !ui.input.by_touch() {
                bound_for = Some(planet);
            }
            let is_known = planet.index() <= profile.reached.index() + 1;
            let bob = vec2(0.0, 1.5 * (ui.seconds() * 0.7 + planet.index() as f32).sin());
            ui.image_scaled(
                look.art.planet(planet).small,
                at + bob,
                1.0,
                if is_known { Color::WHITE } else { GREY.mix(INK, 0.3) },
            );
            let color = if planet == profile.planet {
                GOLD
            } else if is_known {
                CREAM
            } else {
                DIM
            };
            ui.text(
                Rect::around(
                    at + vec2(0.0, if planet.index().is_multiple_of(2) { 43.0 } else { -43.0 }),
                    vec2(104.0, 16.0),
                ),
                &look.words.planet(planet),
                over_world(color).centered(),
            );
            if profile.progress[planet.index()].is_cleared() {
                ui.image(ui.sprite("ui.check"), at + vec2(24.0, 24.0));
            } else if planet > profile.reached && seen.route(planet).is_err() {
                ui.image(ui.sprite("ui.lock"), at + vec2(24.0, 24.0));
            }
        }
        self.ship(ui, look, frame.seconds);
        let shown = self.chosen.unwrap_or(profile.planet);
        if card(ui, look, shown, self.flight.is_some()) {
            bound_for = Some(shown);
        }
        frame.wishes.commands.extend(bound_for.map(|planet| Command::Travel(content[planet].id.clone())));
    }

    fn ship(&mut self, ui: &Ui<'_>, look: &Look<'_>, seconds: f32) {
        let (content, here) = (look.seen.content, look.seen.profile().planet);
        self.flight = self.flight.map(|age| age + seconds);
        let share = self.flight.map_or(1.0, |age| (age / FLIGHT_SECONDS).min(1.0));
        let (from, to) = (place(ui, content, self.berth.unwrap_or(here)), place(ui, content, here));
        let lane = on_screen(ui, PAGE.moved(0.0, LANE)).corner.y;
        let at = |share: f32| {
            let eased = share * share * (3.0 - 2.0 * share);
            vec2(from.lerp(to, eased).x, lane - 8.0 * arch(share) + 2.0 * (ui.seconds() * 2.0).sin())
        };
        if share >= 1.0 {
            self.berth = Some(here);
        }
        for puff in 0..6 {
            let age = ((ui.seconds() * 2.0).fract() + puff as f32) / 6.0;
            let behind =
                at(if share < 1.0 { (share - age * 0.15).max(0.0) } else { 1.0 }) + vec2(-36.0 - age * 16.0, 2.0);
            ui.image_scaled(look.art.puff.through(age), behind, 1.0, EMBER.mix(CREAM, age * 2.0).faded(1.0 - age));
        }
        ui.image(ui.sprite("shop.ship"), at(share));
    }
}

/// True if the player asks to fly there.
fn card(ui: &mut Ui<'_>, look: &Look<'_>, planet: PlanetId, has_flown: bool) -> bool {
    let (seen, words, content) = (look.seen, &look.words, look.seen.content);
    let mut page = on_screen(ui, PAGE).inset(4.0);
    let mut inside = ui.panel(page.cut_bottom(CARD_HEIGHT));
    let (mut right, mut middle) = (inside.cut_right(204.0), inside.cut_right(110.0));
    let is_known = planet.index() <= seen.profile().reached.index() + 1;
    ui.text(inside.cut_top(18.0), &words.planet(planet), HEADING);
    let mut menu = inside.cut_bottom(22.0);
    ui.paragraph(&mut inside, &if is_known { words.twist(planet) } else { ui.say("map-unknown") }, BODY.small());
    if !is_known {
        return false;
    }
    let opens = content.skills.iter().filter(|skill| skill.opens_on() == planet).count();
    inside.cut_top(4.0);
    ui.paragraph(&mut inside, &words.counted("map-skills", opens), Style::of(LEAF).small());
    let label = ui.text(menu, &ui.say("map-menu"), QUIET.small());
    menu.cut_left(label.size.x + 4.0);
    for &flavour in &content[planet].menu {
        ui.image(look.art.order(2, Some(flavour)), menu.cut_left(24.0).center());
    }

    ui.text(middle.cut_top(22.0), &ui.say("tab-book"), QUIET.small().centered());
    let locals: Vec<RegularId> =
        content.ids().filter(|&regular: &RegularId| content[regular].home() == planet).take(2).collect();
    for (cell, &regular) in middle.cut_top(52.0).padded(4.0, 0.0).columns(2, 2.0).zip(&locals) {
        let (feet, joined) = (vec2(cell.center().x, cell.end().y), seen.has_joined(regular));
        ui.image_scaled(look.art.regular(regular, Mood::Waiting), feet, 1.0, if joined { Color::WHITE } else { INK });
        widgets::hearts(look, ui, feet + vec2(0.0, 8.0), seen.hearts(regular));
    }

    ui.text(right.cut_top(22.0), &ui.say("map-goals"), QUIET.small());
    for goal in &widgets::goals(look, ui, planet) {
        widgets::goal_bar(ui, right.cut_top(22.0).padded(0.0, 2.0), goal);
    }
    let foot = right.cut_bottom(widgets::row_height(ui, 32.0));
    let note = match seen.route(planet) {
        Ok(()) => return tool(ui, foot, &words.about_name("map-fly", words.planet(planet)), None, Face::Calling),
        _ if planet == seen.profile().planet && has_flown => ui.say("map-arrived"),
        _ if planet == seen.profile().planet && seen.finale_is_due() => ui.say("banner-finale"),
        _ if planet == seen.profile().planet => ui.say("map-here"),
        Err(Refusal::GoalsUnmet) => words.about_name("map-unmet", words.planet(seen.profile().planet)),
        Err(_) => ui.say("map-behind"),
    };
    ui.text(foot, &note, Style::of(if has_flown { GOLD } else { DIM }).small().centered());
    false
}

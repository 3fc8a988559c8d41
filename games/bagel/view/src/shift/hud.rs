//! The bar over the bakery, its two buttons, and what is announced.

use bagel_rules::content::{SideGoal, TICK, seconds};
use bagel_rules::{Bagel, Command, Phase};
use madang_core::vec2;
use madang_stage::motion::{arch, ease_out, overshoot, pulse};
use madang_stage::ui::{Rect, Style, Ui, rect};
use madang_stage::{Color, Request, Wishes};

use super::Scene;
use super::layout::{CHAMBER, CLOCK, GOALS, PAUSE, PURSE, ROBOTS, SHUT, WINDOW};
use super::motions::{BANNER_SECONDS, STORY_SECONDS, Thing};
use crate::keys;
use crate::numbers::clock;
use crate::palette::{BODY, CREAM, GOLD, ICE, INK, ROSE, over_world};
use crate::widgets::{self, Face, on_screen, tool};

const HURRY_SECONDS: f64 = 10.0;
const LETTERS_A_SECOND: f32 = 40.0;

pub fn draw(scene: &Scene<'_>, ui: &mut Ui<'_>, wishes: &mut Wishes<Bagel>) {
    let (look, state) = (scene.look, scene.look.state);
    let mut purse = on_screen(ui, PURSE);
    let bump = arch(scene.motions.share(Thing::Purse, 0.6));
    ui.image(ui.sprite("ui.coin"), purse.cut_left(18.0).center() - vec2(0.0, 3.0 * bump));
    let counting = scene.motions.coins.filter(|&shown| shown < state.profile.coins as f64 && state.phase.is_shift());
    let coins = look.words.numbers.coins(counting.map_or(state.profile.coins, |shown| shown as u64));
    ui.text(purse, &coins, Style::of(GOLD.mix(Color::WHITE, 0.5 * bump)).bold().scaled(1.5));
    timer(scene, ui);

    let mut bars = on_screen(ui, GOALS);
    let height = (bars.size.y / 2.0).floor();
    for goal in &widgets::goals(look, ui, state.profile.planet) {
        widgets::goal_bar(ui, bars.cut_top(height), goal);
    }
    if let SideGoal::EachFlavour { .. } = look.seen.planet().side_goal {
        let here = state.profile.here();
        let missing =
            look.seen.planet().menu.iter().filter(|flavour| !here.side_met && !here.flavours.contains(flavour));
        for (index, &flavour) in missing.enumerate() {
            ui.image(
                look.art.flavour(Some(flavour)).icon,
                on_screen(ui, GOALS).end() - vec2(29.0 + 11.0 * index as f32, 8.0),
            );
        }
    }
    if tool(ui, on_screen(ui, PAUSE), "", None, Face::Plain) {
        wishes.request = Some(Request::Pause);
    }
    ui.image(ui.sprite("ui.pause"), on_screen(ui, PAUSE).center());

    let shut = state.shop.dropper.shut;
    let (label, face) =
        if shut { (ui.say("dropper-open"), Face::Calling) } else { (ui.say("dropper-shut"), Face::Plain) };
    if tool(ui, on_screen(ui, SHUT), &label, Some(keys::SHUT), face) {
        ui.cues.sound("shut");
        wishes.commands.push(Command::Shut(!shut));
    }
    if state.build.has_robots() && robots(scene, ui) {
        wishes.commands.push(Command::Robots);
    }
}

fn timer(scene: &Scene<'_>, ui: &mut Ui<'_>) {
    let state = scene.look.state;
    let left = match state.phase {
        Phase::Finishing => scene.look.seen.content.shift.last_call_s,
        Phase::LastCall => seconds(state.shop.clock.last_call),
        _ => scene.look.seen.seconds_left(),
    };
    let color = match scene.motions.share(Thing::Clock, 0.4) {
        ..1.0 => ICE,
        _ if left < HURRY_SECONDS => ROSE.mix(CREAM, 0.5 * pulse(scene.seconds, 1.0)),
        _ => CREAM,
    };
    let mut place = on_screen(ui, CLOCK);
    ui.image(ui.sprite("ui.clock"), place.cut_left(15.0).center());
    ui.text(place, &clock(left.ceil() as u64), Style::of(color).digits());
}

fn robots(scene: &Scene<'_>, ui: &mut Ui<'_>) -> bool {
    let (robots, place) = (&scene.look.state.shop.robots, on_screen(ui, ROBOTS));
    let left = robots.running.max(robots.recharging);
    let share = left as f32 / robots.span.max(1) as f32;
    let (key, face, filled) = match (robots.running, robots.recharging) {
        (0, 0) => ("robots-start", Face::Calling, 0.0),
        (0, _) => ("robots-charging", Face::Off, 1.0 - share),
        _ => ("robots-running", Face::Plain, share),
    };
    let label = scene.look.words.counted(key, (f64::from(left) * TICK).ceil());
    let pressed = tool(ui, place, &label, Some(keys::ROBOTS), face);
    let mut gauge = place.padded(3.0, 2.0).cut_bottom(2.0);
    ui.block(gauge.cut_left((gauge.size.x * filled).round()), ICE);
    pressed
}

pub fn announce(scene: &Scene<'_>, ui: &mut Ui<'_>) {
    let words = &scene.look.words;
    if let Some((key, age)) = scene.motions.banner {
        let opacity = (BANNER_SECONDS - age) * 3.0;
        let band = on_screen(
            ui,
            Rect::around(CHAMBER.center() + vec2(0.0, 90.0), vec2(CHAMBER.size.x, 54.0 * ease_out(age * 6.0))),
        );
        ui.block(band, INK.faded(0.75 * opacity.min(1.0)));
        let heading = over_world(GOLD).bold().scaled(2.0).faded(opacity);
        ui.floating_text(band.center() - vec2(40.0 * (1.0 - overshoot(age * 4.0)), 8.0), &ui.say(key), heading);
        let under = match key {
            "banner-open" => words.counted("banner-shift", scene.look.state.record.shifts.len() + 1),
            "banner-cleared" if scene.look.seen.next_planet().is_none() => ui.say("banner-finale"),
            _ => ui.say(&format!("{key}-more")),
        };
        ui.floating_text(band.center() + vec2(0.0, 16.0), &under, over_world(CREAM).faded(opacity.min(age * 5.0)));
    }
    if let Some(&(regular, line)) = scene.motions.stories.front() {
        let (age, story, style) = (scene.motions.story_age, words.story(regular, line), BODY.small().top());
        let mut place = on_screen(ui, rect(WINDOW.corner.x - 4.0, 64.0, WINDOW.size.x + 6.0, 0.0));
        place.size.y = ui.measure(&story, style, place.size.x - 20.0).y + 30.0;
        ui.set_opacity((age * 6.0).min((STORY_SECONDS - age) * 3.0));
        ui.panel(place);
        let mut inside = place.padded(10.0, 7.0);
        let head = inside.cut_top(15.0);
        ui.text(head, &words.regular(regular), Style::of(ROSE).bold());
        widgets::hearts(scene.look, ui, head.end() - vec2(24.0, 7.0), line);
        ui.typed(inside, &story, style, (age * LETTERS_A_SECOND) as usize);
        ui.set_opacity(1.0);
    }
}
